/* What the rule tables say to a reader: a class's features, and why an option did nothing. */
#include "plan.h"

#include "reckoner/base/text.h"

static const struct feature_table *const tables[] = {
    &grip_features, &turn_features, &roll_features, &damage_features, &unmodelled_features,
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
        features[place] = (struct dnd_feature){row->name,   level,       row->subclass,
                                               row->option, row->effect, modelled};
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

static const char *why_inactive(const struct plan *plan, enum dnd_option option)
{
    enum dnd_rules rules = plan->setting->rules;
    if (choice_name(&dnd_style_names, option) && !plan_has_styles(plan)) {
        return "a fighting style needs Fighter 1, Paladin 2 or Ranger 2";
    }
    const struct feature *row =
        nearest_row(plan, option == DND_SURPRISE ? DND_FIRST_ROUND : option);
    if (!row) {
        return text_format(plan->arena, "it has no effect under the %s rules",
                           choice_name(&dnd_rules_names, rules));
    }
    if (option == DND_MASTERY) {
        return "the character has no mastery of a weapon with Graze, Nick, Topple or Vex";
    }
    if (plan_has_earned(plan, row)) {
        return text_format(plan->arena, "no attack qualifies (%s)", row->effect);
    }
    const char *subclass = choice_name(&dnd_subclass_names, row->subclass);
    return text_format(plan->arena, "%s needs %s%s%s %d", row->name, subclass ? subclass : "",
                       subclass ? " " : "", choice_name(&dnd_class_names, row->class),
                       feature_level(row, rules));
}

/* A flag that is merely on by default, or implied by another, is no wish of the player's. */
static bool was_wanted(const struct plan *plan, enum dnd_option option)
{
    const struct dnd_character *character = plan->character;
    switch (option) {
    case DND_MASTERY:
        return plan->options[option] && character->mastery_given;
    case DND_SNEAK_ATTACK:
        return plan->options[option] && (character->sneak_attack_given || plan->levels[DND_ROGUE]);
    case DND_FIRST_ROUND:
        return character->flags[option];
    default:
        return plan->options[option] || ((uint64_t)character->styles >> option & 1);
    }
}

static const char *option_name(enum dnd_option option)
{
    const char *style = choice_name(&dnd_style_names, option);
    const char *feat = choice_name(&dnd_feat_names, option);
    if (style || feat) {
        return style ? style : feat;
    }
    return choice_name(&dnd_flag_names, option);
}

void plan_note_inactive(const struct plan *plan)
{
    for (enum dnd_option option = DND_NO_OPTION + 1; option < DND_OPTION_COUNT; option++) {
        bool used = plan->used[option] || (option == DND_SURPRISE && plan->used[DND_FIRST_ROUND]);
        if (!used && was_wanted(plan, option)) {
            notes_add(&plan->remarks->notes, plan->arena, "inactive", "%s does nothing: %s.",
                      option_name(option), why_inactive(plan, option));
        }
    }
}
