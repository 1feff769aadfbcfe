/* What was stated of a character, in words that tell it from another. */
#include "plan.h"

#include <ctype.h>

#include "reckoner/base/text.h"

struct describer {
    struct arena *arena;
    const struct dnd_character *character;
    struct dnd_names traits;
};

static void add(struct describer *describer, const char *trait)
{
    struct dnd_names *traits = &describer->traits;
    const char **items = trait
                             ? (const char **)arena_extend(describer->arena, (void *)traits->items,
                                                           traits->count, sizeof *items)
                             : NULL;
    if (items) {
        items[traits->count++] = trait;
        traits->items = items;
    }
}

/* Returns a key such as actionSurge as "action surge". */
static const char *in_words(struct arena *arena, const char *key, bool is_denied)
{
    struct text text = text_make(arena);
    text_add(&text, is_denied ? "no " : "");
    for (; *key; key++) {
        text_add(&text, isupper((unsigned char)*key) ? " " : "");
        text_add_char(&text, (char)tolower((unsigned char)*key));
    }
    return text_string(&text);
}

static void add_choices(struct describer *describer)
{
    const struct dnd_character *character = describer->character;
    const struct dnd_weapon *off = character->off_hand;
    add(describer, choice_name(&dnd_species_names, character->species));
    add(describer, character->weapon ? character->weapon->name : NULL);
    add(describer, off ? text_format(describer->arena, "off-hand %s", off->name) : NULL);
    add(describer, character->cantrip ? character->cantrip->name : NULL);
    for (unsigned left = character->styles; left; left &= left - 1) {
        add(describer, choice_name(&dnd_style_names, __builtin_ctz(left)));
    }
    for (size_t index = 0; index < character->feat_count; index++) {
        add(describer, choice_name(&dnd_feat_names, character->feats[index]));
    }
    add(describer, character->has_spell ? character->spell.spell->name : NULL);
    add(describer, choice_name(&dnd_concentration_names, character->concentration.running));
}

static void add_flags(struct describer *describer)
{
    const struct dnd_character *character = describer->character;
    for (enum dnd_option flag = DND_TWO_HANDED; flag < DND_SMITE; flag++) {
        bool is_on = character->flags[flag];
        if (is_on ? !option_is_usual(flag, DND_NO_SUBCLASS) : character->given[flag]) {
            add(describer, in_words(describer->arena, choice_name(&dnd_flag_names, flag), !is_on));
        }
    }
    add(describer, character->smite.active ? "smite" : NULL);
    add(describer, character->eldritch_smite.active ? "eldritch smite" : NULL);
    add(describer, character->extras.source ? "extras" : NULL);
    add(describer, character->maneuvers == DND_PRECISION_MANEUVERS ? "precision" : NULL);
    add(describer, character->maneuvers == DND_NO_MANEUVERS ? "no maneuvers" : NULL);
    add(describer, character->power_attack == DND_POWER_ON ? "-5/+10" : NULL);
    add(describer, character->power_attack == DND_POWER_OFF ? "no -5/+10" : NULL);
    add(describer, character->slots.source == DND_UNLIMITED_SLOTS ? "unlimited slots" : NULL);
    add(describer, character->increases == DND_PAID_INCREASES ? "paid feats" : NULL);
    add(describer, character->increases == DND_UNLIMITED_INCREASES ? "unlimited feats" : NULL);
}

static void add_numbers(struct describer *describer)
{
    const struct dnd_character *character = describer->character;
    struct arena *arena = describer->arena;
    if (character->magic_bonus > 0) {
        add(describer, text_format(arena, "+%d weapon", character->magic_bonus));
    }
    if (character->targets > 1) {
        add(describer, text_format(arena, "%d targets", character->targets));
    }
    for (enum dnd_ability ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        if (character->abilities.given[ability]) {
            add(describer, text_format(arena, "%.3s %d", dnd_ability_title(ability),
                                       character->abilities.of[ability]));
        }
    }
}

struct dnd_names dnd_character_traits(const struct dnd_character *character, struct arena *arena)
{
    struct describer describer = {arena, character};
    add_choices(&describer);
    add_flags(&describer);
    add_numbers(&describer);
    return describer.traits;
}
