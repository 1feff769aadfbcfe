/* From what a D&D line says to all that it means. */
#include <stdlib.h>
#include <strings.h>

#include "dnd.h"
#include "reckoner/query/tree.h"

enum {
    LOWEST_USUAL_AC = 10,
    HIGHEST_USUAL_AC = 25,
};

/* "... vs ac 15 with advantage" is said of the attacks, unless the target has a save to make. */
static void share_out(struct reading *reading, const char *late, const char *slot)
{
    struct fact *fact = reading_find(reading, WHOLE_LINE, late, NULL);
    if (fact && reading_part(reading, 0, SAVE)) {
        reading_object(reading, fact, ERROR_SYNTAX,
                       "%s may be the attacks' or the save's. Put it with the one that has it.",
                       fact_quoted(reading, fact));
    }
    if (fact && reading->asks & (ASK_SPELL | ASK_MONSTER)) {
        reading_imply(reading, WHOLE_LINE, text_format(reading_arena(reading), "/%s", slot),
                      json_true());
    }
    for (size_t part = 0; fact && (part = reading_part(reading, part, ATTACK | CHARACTER)) > 0;) {
        reading_imply(reading, part, slot, json_true());
    }
    fact_drop(fact);
}

static void resolve_action(struct reading *reading, size_t part)
{
    dice_resolve_damage(reading, part);
    dice_resolve_bonuses(reading, part);
    fact_drop(reading_find(reading, part, "~less", NULL));
    fact_drop(reading_find(reading, part, "~more", NULL));
    const struct fact *when = reading_find(reading, part, "when", NULL);
    if (when && part == 1 && tree_choice(when->value, &dnd_when_names) == DND_NO_CRIT) {
        reading_object(reading, when, ERROR_UNSUPPORTED,
                       "Crits cannot be turned off. \"no crit\" marks a later attack "
                       "that is made only if no earlier one was a crit.");
    }
    if (reading->kinds[part] == SAVE && !reading_get(reading, part, "onSave")) {
        reading_imply(reading, part, "onSave", json_string("none"));
        READING_NOTE(reading, "assumed",
                     "A successful save takes no damage. Add \"half\" if it takes half.");
    }
    if (reading->edition == DND_2024 && reading_get(reading, part, "powerAttack")) {
        READING_NOTE(reading, "assumed",
                     "The feat is taken as 2014's -5/+10. Name a class for its 2024 form.");
    }
    struct fact *smite = reading_find(reading, part, "~smite", NULL);
    if (smite && !reading_get(reading, part, "perTurn")) {
        reading_imply(reading, part, "perTurn", json_integer(1));
        READING_NOTE(reading, "assumed",
                     "The Smite is taken once a turn. For every hit, write \"each 2d8 radiant\".");
    }
    fact_drop(smite);
}

/* The dice of "smite 2d8" are one more than its slot's level. */
static void resolve_smite(struct reading *reading, size_t part)
{
    struct fact *dice = reading_find(reading, part, "~smite", NULL);
    char *sides = NULL;
    long count = dice ? strtol(json_string_value(dice->value), &sides, 10) : 0;
    if (dice && (count < 1 || strcasecmp(sides, "d8") != 0)) {
        reading_object(reading, dice, ERROR_SYNTAX, "A Smite's dice are d8s, as in \"smite 2d8\".");
    } else if (dice) {
        dice->value = json_integer(count - 1);
        reading_move(reading, dice, part, "smite/slotLevel", NULL);
        READING_NOTE(
            reading, "assumed",
            "%ldd8 is taken as a slot of level %ld, or the character's highest if that is lower.",
            count, count - 1);
    }
}

/* With no level beside it, "upcast" spends the highest slots first. */
static void resolve_upcast(struct reading *reading, size_t part)
{
    struct fact *upcast = reading_find(reading, part, "~upcast", NULL);
    bool casts = reading_get(reading, part, "spell/name");
    const char *slot = casts ? "spell/slotLevel" : "concentration/slotLevel";
    if (upcast && !casts && !reading_get(reading, part, "concentration/name")) {
        reading_object(reading, upcast, ERROR_REQUIRED, "a spell, as in \"upcast fireball\"");
    } else if (upcast && !reading_get(reading, part, slot)) {
        reading_set(reading, part, slot, NULL, json_integer(DND_SLOT_LIMIT));
        READING_NOTE(reading, "assumed",
                     "An upcast spell takes the highest slot left. For another, add \"at 4\".");
    }
    fact_drop(upcast);
}

/* The class takes its subclass's place, so that the classes keep their order. */
static void name_classes(struct reading *reading, size_t part)
{
    FOR_FACTS (subclass, reading, part, "classes/*/subclass") {
        if (!reading_find(reading, part, "classes/*/class", subclass->key)) {
            struct fact named = *subclass;
            subclass->slot = "classes/*/class";
            subclass->value = json_string(reading_class_with(reading, named.value)->name);
            reading_set(reading, part, named.slot, named.key, named.value);
        }
    }
}

/* A level that stands apart is the last class's, and a class with none has level 1. */
static void place_levels(struct reading *reading, size_t part)
{
    const char *last = "0";
    FOR_FACTS (class, reading, part, "classes/*/class") {
        last = class->key;
    }
    struct fact *level = reading_find(reading, part, "level", NULL);
    if (*last == '0' && reading_get(reading, part, "classes/*/class")) {
        reading_move(reading, level, part, "classes/*/level", last);
    } else if (*last != '0' && level && !reading_find(reading, part, "classes/*/level", last)) {
        /* A list is built in the order of its facts, so this one must come after its class. */
        reading_set(reading, part, "classes/*/level", last, level->value);
        fact_drop(level);
    }
    bool is_given =
        reading_get(reading, part, "level") || reading_get(reading, WHOLE_LINE, "/levelRange/*");
    FOR_FACTS (class, reading, part, "classes/*/class") {
        if (!is_given && !reading_find(reading, part, "classes/*/level", class->key)) {
            reading_set(reading, part, "classes/*/level", class->key, json_integer(1));
        }
    }
}

static void refuse_denials(struct reading *reading, size_t part)
{
    for (const struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        if (fact->part == part && fact->is_denied && !json_is_true(fact->value)) {
            reading_object(reading, fact, ERROR_UNSUPPORTED,
                           "%s cannot be taken from a build. Name its class instead.",
                           fact_quoted(reading, fact));
        }
    }
}

static void resolve_character(struct reading *reading, size_t part)
{
    name_classes(reading, part);
    if (reading_get(reading, part, "build")) {
        refuse_denials(reading, part);
    } else {
        place_levels(reading, part);
    }
    resolve_smite(reading, part);
    resolve_upcast(reading, part);
    if (reading->asks == ASK_ENCOUNTER && reading_find(reading, part, "classes/*/class", "1")) {
        READING_NOTE(reading, "assumed",
                     "Classes with no comma between them are taken as one character's.");
    }
}

/* In "fighter vs rogue at level 11", the one level is everyone's. */
static void share_level(struct reading *reading)
{
    json_t *level = NULL;
    size_t count = 0;
    for (const struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        if (strcmp(fact->slot, "level") == 0 || strcmp(fact->slot, "classes/*/level") == 0) {
            level = fact->value;
            count++;
        }
    }
    for (size_t part = 0; count == 1 && (part = reading_part(reading, part, PERSON)) > 0;) {
        if (!reading_get(reading, part, "classes/*/level") &&
            !reading_get(reading, part, "~party/level")) {
            reading_imply(reading, part, "level", level);
        }
    }
}

/* In "wizard 9 fireball vs 4 ogres", the four are in reach of everyone who is compared. */
static void share_targets(struct reading *reading)
{
    struct fact *targets = reading_find(reading, WHOLE_LINE, "/~targets", NULL);
    for (size_t part = 0; targets && (part = reading_part(reading, part, CHARACTER)) > 0;) {
        reading_imply(reading, part, "targets", targets->value);
    }
    fact_drop(targets);
}

/* "At 5" is a slot, but a cantrip has none, and grows with its caster. */
static void resolve_spell_level(struct reading *reading)
{
    const struct dnd_spell *spell =
        reading_record(reading, WHOLE_LINE, "/spell", &reading_edition(reading)->spells);
    struct fact *level = reading_find(reading, WHOLE_LINE, "/~level", NULL);
    if (spell && level) {
        bool is_slot = spell->level > 0 && json_number_value(level->value) <= DND_SLOT_LIMIT;
        reading_move(reading, level, WHOLE_LINE, is_slot ? "/slotLevel" : "/casterLevel", NULL);
    }
}

/* These are read only so that the refusal can say what is wrong. */
static void refuse_near_misses(struct reading *reading)
{
    const struct fact *spell = reading_find(reading, WHOLE_LINE, "/spell", NULL);
    if (spell && reading_get(reading, WHOLE_LINE, "?elsewhere")) {
        const char *other =
            choice_name(&dnd_rules_names, reading->edition == DND_2014 ? DND_2024 : DND_2014);
        reading_object(reading, spell, ERROR_UNKNOWN_NAME,
                       "%s is listed as a spell only in the %s rules. Start the line with \"%s\".",
                       json_string_value(spell->value), other, other);
    }
    const struct fact *many = reading_find(reading, WHOLE_LINE, "?many", NULL);
    if (many && json_number_value(many->value) != 1) {
        reading_object(reading, many, ERROR_UNSUPPORTED,
                       "%s is not one creature. Ask for one, and multiply its damage; or name "
                       "whom they fight, as in \"2 owlbears vs fighter 5\".",
                       fact_quoted(reading, many));
    }
}

static void resolve_day(struct reading *reading)
{
    const struct fact *rests = reading_find(reading, WHOLE_LINE, "/day/shortRests", NULL);
    bool has_fights = reading_get(reading, WHOLE_LINE, "/day/encounters");
    if (rests && !has_fights) {
        reading_object(reading, rests, ERROR_REQUIRED,
                       "the day's fights, as in \"4 fights a day\"");
    }
    if (has_fights && !reading_get(reading, WHOLE_LINE, "/rounds")) {
        READING_NOTE(reading, "assumed", "Each fight lasts one round. For more, add \"3 rounds\".");
    }
}

/* The break-even AC comes with any range of ACs. */
static void resolve_break_even(struct reading *reading)
{
    struct fact *even = reading_find(reading, WHOLE_LINE, "/~breakEven", NULL);
    if (even && !reading_get(reading, WHOLE_LINE, "/acRange/*")) {
        reading_set(reading, WHOLE_LINE, "/acRange/*", "0", json_integer(LOWEST_USUAL_AC));
        reading_set(reading, WHOLE_LINE, "/acRange/*", "1", json_integer(HIGHEST_USUAL_AC));
    }
    fact_drop(even);
}

void dnd_resolve(struct reading *reading)
{
    if (reading->asks == ASK_DICE) {
        dice_resolve(reading);
        return;
    }
    if (reading->inquiry->defaults.has_rules) {
        reading_imply(reading, WHOLE_LINE, "/rules",
                      tree_literal(choice_name(&dnd_rules_names, reading->edition)));
    }
    refuse_near_misses(reading);
    resolve_day(reading);
    resolve_break_even(reading);
    share_targets(reading);
    share_level(reading);
    share_out(reading, "/~advantage", "advantage");
    share_out(reading, "/~disadvantage", "disadvantage");
    for (size_t part = 1; part < reading->part_count; part++) {
        if (reading->kinds[part] & PERSON) {
            resolve_character(reading, part);
        } else if (!(reading->kinds[part] & CREATURE)) {
            resolve_action(reading, part);
        }
    }
    resolve_spell_level(reading);
    const struct fact *save = reading_find(reading, WHOLE_LINE, "/~save", NULL);
    for (int ability = 0; save && ability < DND_ABILITY_COUNT; ability++) {
        const char *key = choice_name(&dnd_ability_names, ability);
        if (!reading_find(reading, WHOLE_LINE, "/target/saveBonuses/*", key)) {
            fact_silence(
                reading_set(reading, WHOLE_LINE, "/target/saveBonuses/*", key, save->value));
        }
    }
}
