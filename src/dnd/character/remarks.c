/* What the rule tables say to a reader: a class's features, and why an option did nothing. */
#include "spending.h"

#include "reckoner/base/text.h"

static const struct feature_table *const tables[] = {
    &grip_features,   &action_features,  &bonus_features, &roll_features,
    &damage_features, &martial_features, &magic_features, &unmodelled_features,
};

/* Returns the row at `index` of all the tables end to end, or NULL past the last. */
static const struct feature *row_at(size_t index, bool *modelled)
{
    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        if (index < tables[table]->count) {
            *modelled = tables[table] != &unmodelled_features;
            return &tables[table]->rows[index];
        }
        index -= tables[table]->count;
    }
    return NULL;
}

void dnd_class_list_features(struct dnd_class *class, enum dnd_rules rules, struct arena *arena)
{
    bool modelled = false;
    const struct feature *row = NULL;
    for (size_t index = 0; (row = row_at(index, &modelled)); index++) {
        if (row->class != class->id || !(row->rules & DND_BIT(rules))) {
            continue;
        }
        struct dnd_feature *features =
            arena_extend(arena, class->features, class->feature_count, sizeof *features);
        if (!features) {
            return;
        }
        int level = feature_level(row, rules);
        size_t place = class->feature_count++;
        for (; place > 0 && features[place - 1].level > level; place--) {
            features[place] = features[place - 1];
        }
        features[place] = (struct dnd_feature){row->name,
                                               level,
                                               row->subclass,
                                               row->option,
                                               row->effect,
                                               modelled,
                                               option_is_usual(row->option, row->subclass)};
        class->features = features;
    }
}

/* Returns the row that comes nearest to acting on an option: one already earned, or the lowest. */
static const struct feature *nearest_row(const struct plan *plan, enum dnd_option option)
{
    const struct feature *nearest = NULL;
    bool modelled = false;
    const struct feature *row = NULL;
    for (size_t index = 0; (row = row_at(index, &modelled)); index++) {
        if (row->option != option || !(row->rules & DND_BIT(plan->setting->rules))) {
            continue;
        }
        if (plan_has_earned(plan, row)) {
            return row;
        }
        if (!nearest || row->level < nearest->level ||
            plan->levels[row->class] > plan->levels[nearest->class]) {
            nearest = row;
        }
    }
    return nearest;
}

static bool lacks_a_slot(const struct plan *plan, enum dnd_option option)
{
    const struct strike *main = &plan->strikes[0];
    if (option == DND_SMITE) {
        return strike_is_melee(plan, main) && !smite_is_possible(plan, main);
    }
    return option == DND_ELDRITCH_SMITE && plan->purse.pact_slots == 0;
}

static const char *why_inactive(const struct plan *plan, enum dnd_option option)
{
    enum dnd_rules rules = plan->setting->rules;
    static const char *const wants[DND_OPTION_COUNT] = {
        [DND_SPELL] = "the character has no slot left that can cast it",
        [DND_CHARGE] = "it needs the 2024 Charger feat, and a melee attack",
        [DND_REACTION_CHANCE] =
            "it needs Sentinel, Polearm Master or War Caster, and an attack that the feat can make",
        [DND_MOVE_CHANCE] = "it needs Booming Blade",
        [DND_MASTERY] =
            "the character has no mastery of a weapon with Cleave, Graze, Nick, Topple or Vex",
    };
    if (plan->denials[option] || wants[option]) {
        return plan->denials[option] ? plan->denials[option] : wants[option];
    }
    const struct feature *row =
        nearest_row(plan, option == DND_SURPRISE ? DND_FIRST_ROUND : option);
    if (!row) {
        return text_format(plan->arena, "it has no effect under the %s rules",
                           choice_name(&dnd_rules_names, rules));
    }
    if (plan_has_earned(plan, row)) {
        return lacks_a_slot(plan, option)
                   ? "no slot is left for it"
                   : text_format(plan->arena, "no attack qualifies (%s)", row->effect);
    }
    const char *subclass = choice_name(&dnd_subclass_names, row->subclass);
    return text_format(plan->arena, "%s needs %s%s%s %d", row->name, subclass ? subclass : "",
                       subclass ? " " : "", choice_name(&dnd_class_names, row->class),
                       feature_level(row, rules));
}

static const char *option_name(const struct plan *plan, enum dnd_option option)
{
    static const struct choices *const lists[] = {&dnd_style_names, &dnd_feat_names,
                                                  &dnd_species_names, &dnd_concentration_names,
                                                  &dnd_flag_names};
    const char *name = option == DND_SPELL ? plan->character->spell.spell->name : NULL;
    for (size_t index = 0; !name && index < COUNT_OF(lists); index++) {
        name = choice_name(lists[index], option);
    }
    return name;
}

/* A feat that was paid for is of some use if it has raised the score. */
static bool is_of_use(const struct plan *plan, enum dnd_option option)
{
    bool raises = plan->character->increases == DND_PAID_INCREASES && plan->options[option] &&
                  !plan->character->abilities.given[plan->rising] &&
                  (feat_raises(option, plan->setting->rules) & DND_BIT(plan->rising));
    return raises || plan->used[option] || (option == DND_SURPRISE && plan->used[DND_FIRST_ROUND]);
}

static void note_idle_magic(const struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    if (is_weapon_cantrip(character->cantrip) && !plan->sheet.cantrip) {
        notes_add(&plan->remarks->notes, plan->arena, "inactive",
                  "%s does nothing: the character cannot conjure its blade, and has no other "
                  "weapon to cast it with.",
                  character->cantrip->name);
    }
    if (plan->lasting.rider_count > 0 && !plan->is_spell_carried) {
        notes_add(&plan->remarks->notes, plan->arena, "inactive",
                  "%s adds nothing to a hit: the character makes no attack that can carry it.",
                  character->spell.spell->name);
    }
}

void plan_note_inactive(const struct plan *plan)
{
    note_idle_magic(plan);
    if (plan->character->precision_within > 0 &&
        plan->character->maneuvers != DND_PRECISION_MANEUVERS) {
        notes_add(&plan->remarks->notes, plan->arena, "inactive",
                  "precisionWithin does nothing: the maneuvers are not precision.");
    }
    for (enum dnd_option option = DND_NO_OPTION + 1; option < DND_OPTION_COUNT; option++) {
        if (plan->wanted[option] && !is_of_use(plan, option)) {
            notes_add(&plan->remarks->notes, plan->arena, "inactive", "%s does nothing: %s.",
                      option_name(plan, option), why_inactive(plan, option));
        }
    }
}
