/* Figures of damage, such as "13 (2d8 + 4) piercing damage plus 3 (1d6) cold". */
#include <stdlib.h>

#include "stat_block.h"

/* One figure and its type. */
struct part {
    const struct word *amount;
    const struct choice *type; /* NULL if the text leaves it open */
    bool has_choice;
    bool is_misprinted;
};

const struct choice *damage_type_at(struct prose prose)
{
    if (prose_is_empty(prose) || prose_starts(prose, "cold iron")) {
        return NULL;
    }
    const struct choice *type =
        choice_find(&dnd_damage_type_names, prose.start->text, strlen(prose.start->text));
    return type && type->value != DND_UNTYPED ? type : NULL;
}

/* Takes "7 (2d6)", "2d6" or "7". */
static bool take_amount(struct prose *prose, struct part *part)
{
    const struct word *first = prose->start;
    if (prose_starts(*prose, "# ( * )") && first[2].kind == WORD_DICE) {
        part->amount = &first[2];
        part->is_misprinted = abs(first->number - first[2].number) > MAX(2, first->number / 5);
        return prose_take(prose, "# ( * )");
    }
    if (prose_starts(*prose, "( * )") && first[1].kind == WORD_DICE) {
        part->amount = &first[1];
        return prose_take(prose, "( * )");
    }
    part->amount = first;
    bool is_figure = !prose_is_empty(*prose) && first->kind != WORD_OTHER;
    return is_figure && prose_take(prose, "*");
}

/* Takes the rest of "acid, cold, or fire". */
static bool take_other_types(struct prose *prose)
{
    struct prose rest = *prose;
    bool has_choice = false;
    while (true) {
        bool is_last = prose_take(&rest, ", or|or|/");
        if ((!is_last && !prose_take(&rest, ",") && !damage_type_at(rest)) ||
            !damage_type_at(rest)) {
            return has_choice;
        }
        rest.start++;
        has_choice |= is_last;
        *prose = is_last ? rest : *prose;
    }
}

static bool take_part(struct prose *prose, struct part *part)
{
    struct prose rest = *prose;
    *part = (struct part){0};
    if (!take_amount(&rest, part)) {
        return false;
    }
    prose_take(&rest, "points of|magical|magic|nonmagical");
    part->type = damage_type_at(rest);
    if (part->type) {
        rest.start++;
        part->has_choice = take_other_types(&rest);
    }
    bool is_named = prose_take(&rest, "damage");
    /* "Two Psychic Lash attacks" are no damage. */
    bool is_plain = is_named || prose_is_empty(rest) || prose_starts(rest, ".|,|(|+|and|plus");
    if (part->amount->kind == WORD_DICE ? !part->type && !is_named : !part->type || !is_plain) {
        return false;
    }
    *prose = rest;
    return true;
}

/* Passes over ", or 8 (1d10 + 3) slashing damage if used with two hands". */
static bool take_alternative(struct prose *prose)
{
    struct prose rest = *prose;
    struct part part;
    if (!prose_take(&rest, ", or|( or|or") || !take_part(&rest, &part)) {
        return false;
    }
    struct prose condition = prose_until(rest, ",|.|)|;|plus|+|and");
    while (prose_is_empty(condition) && prose_take(&rest, "plus|+|and") &&
           take_part(&rest, &part)) {
        condition = prose_until(rest, ",|.|)|;|plus|+|and");
    }
    prose->start = condition.end;
    prose_take(prose, ")");
    return true;
}

static bool take_addition(struct prose *prose, struct part *part)
{
    struct prose rest = *prose;
    prose_take(&rest, ",");
    if (!prose_take(&rest, "plus|+|and")) {
        return false;
    }
    prose_take(&rest, "an additional|an extra|another");
    if (!take_part(&rest, part) || !part->type ||
        prose_starts(rest, "if|when|while|against|vs|to|unless|on a critical|at the|each|every|for|"
                           "per|in * form|( dc|( if|, if the attack|from a")) {
        return false;
    }
    *prose = rest;
    return true;
}

static void add_part(struct damage *damage, struct text *dice, struct part part)
{
    text_add(dice, dice->length > 0 ? " + " : "");
    text_add(dice, part.amount->kind == WORD_DICE
                       ? part.amount->text
                       : text_format(dice->arena, "%d", part.amount->number));
    if (part.type) {
        text_add_format(dice, " [%s]", part.type->name);
    }
    damage->has_alternative |= part.has_choice;
    damage->is_misprinted |= part.is_misprinted;
}

/* Returns the start of the first figure that looks like damage, or the end. */
static const struct word *find_figure(struct prose prose)
{
    for (; !prose_is_empty(prose); prose.start++) {
        struct prose rest = prose;
        struct part part = {0};
        if (take_part(&rest, &part)) {
            break;
        }
        if (take_amount(&rest, &part) && part.amount->kind == WORD_DICE &&
            prose_has(prose_until(rest, ".|,|hit points|hp|feet|rounds|minutes|hours|days"),
                      "damage")) {
            break;
        }
    }
    return prose.start;
}

bool damage_is_in(struct prose prose)
{
    return find_figure(prose) < prose.end;
}

struct damage damage_find(struct arena *arena, struct prose prose)
{
    prose.start = find_figure(prose);
    struct damage damage = {.words = {prose.start, prose.start}};
    struct text dice = text_make(arena);
    struct part part;
    if (!take_part(&prose, &part)) {
        return damage;
    }
    /* A term with no tag would take the type of one that is added to it. */
    bool is_typed = part.type != NULL;
    do {
        add_part(&damage, &dice, part);
        damage.has_alternative |= take_alternative(&prose);
    } while (is_typed && take_addition(&prose, &part));

    struct dice_fault fault;
    if (dice_parse(arena, text_string(&dice), DICE_DAMAGE, &fault)) {
        damage.dice = text_string(&dice);
        damage.words.end = prose.start;
    }
    return damage;
}
