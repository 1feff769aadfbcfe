/* A character as a target: its hit points, armour and saves. */
#include "plan.h"

#include "reckoner/base/text.h"

enum {
    SHIELD_BONUS = 2,
    BEST_ARMOR_LEVEL = 5, /* from which a character has found or bought the best of its kind */
    EVASION_LEVEL = 7,
};

/* One way to have an AC. */
struct outfit {
    const char *name;
    int ac;
    bool is_armor;
};

static int hit_points(const struct plan *plan)
{
    int constitution = plan_modifier(plan, DND_CON);
    int hp = 0;
    for (size_t index = 0; index < plan->sheet.class_count; index++) {
        const struct dnd_class_level *taken = &plan->sheet.classes[index];
        for (int level = 0; level < taken->level; level++) {
            int die = taken->class->hit_die;
            hp += MAX((hp == 0 ? die : die / 2 + 1) + constitution, 1);
        }
    }
    return hp;
}

static struct outfit usual_outfit(const struct plan *plan, enum dnd_armor armor)
{
    int dexterity = plan_modifier(plan, DND_DEX);
    bool is_rich = plan->sheet.level >= BEST_ARMOR_LEVEL;
    struct outfit light = {"studded leather", 12 + dexterity, true};
    struct outfit medium = {is_rich ? "half plate" : "scale mail", 14 + is_rich + MIN(dexterity, 2),
                            true};
    struct outfit heavy = {is_rich ? "plate" : "chain mail", is_rich ? 18 : 16, true};
    const struct outfit outfits[] = {
        [DND_MAGE_ARMOR] = {"Mage Armor", 13 + dexterity},
        [DND_LIGHT_ARMOR] = light,
        [DND_MEDIUM_ARMOR] = light.ac > medium.ac ? light : medium,
        [DND_HEAVY_ARMOR] = light.ac > heavy.ac ? light : heavy,
        [DND_HARDY_SKIN] = {"Unarmored Defense", 10 + dexterity + plan_modifier(plan, DND_CON)},
        [DND_WARY_SKIN] = {"Unarmored Defense", 10 + dexterity + plan_modifier(plan, DND_WIS)},
    };
    return outfits[armor];
}

static bool has_a_free_hand(const struct plan *plan)
{
    const struct strike *main = &plan->strikes[0];
    return !main->in_two_hands && !strike_has(main, DND_AMMUNITION) && !plan->has_off_hand;
}

static int armor_class(const struct plan *plan, struct text *reason, struct notes *notes)
{
    const struct dnd_class *class = plan->sheet.classes[0].class;
    struct outfit outfit = usual_outfit(plan, class->armor);
    bool has_shield = class->uses_shield && has_a_free_hand(plan);
    bool has_style = outfit.is_armor && plan->options[DND_DEFENSE];
    if (plan->wanted[DND_DEFENSE] && !has_style) {
        notes_add(notes, plan->arena, "inactive",
                  "Defense does nothing: it needs armour, and Fighter 1, Paladin 2 or Ranger 2.");
    }
    text_add(reason, outfit.name);
    text_add(reason, has_shield ? " and a shield" : "");
    text_add(reason, has_style ? ", with the Defense style" : "");
    return outfit.ac + has_shield * SHIELD_BONUS + has_style;
}

static void write_saves(const struct plan *plan, struct dnd_by_ability *saves, struct text *words)
{
    unsigned proficient = plan->sheet.classes[0].class->saving_throws;
    for (enum dnd_ability ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        saves->of[ability] =
            plan_modifier(plan, ability) + (proficient & DND_BIT(ability) ? plan->proficiency : 0);
        text_add_format(words, "%s%.3s %+d", ability > 0 ? ", " : "", dnd_ability_title(ability),
                        saves->of[ability]);
    }
}

static void add_features(const struct plan *plan, struct dnd_toughness *toughness,
                         struct dnd_remarks *remarks)
{
    static struct dnd_defence weapons[] = {{DND_BLUDGEONING}, {DND_PIERCING}, {DND_SLASHING}};
    if (plan->options[DND_RAGE] && plan->levels[DND_BARBARIAN] > 0) {
        toughness->resistances = (struct dnd_defences){weapons, COUNT_OF(weapons)};
        dnd_assume(remarks, plan->arena,
                   "Rage lasts the fight, and halves bludgeoning, piercing and slashing damage.");
    }
    if (MAX(plan->levels[DND_ROGUE], plan->levels[DND_MONK]) >= EVASION_LEVEL) {
        toughness->evasion = true;
        dnd_assume(remarks, plan->arena, "It has Evasion.");
    }
    if (plan->used[DND_STUNNING_STRIKE]) {
        notes_add(&remarks->notes, plan->arena, "notModelled",
                  "A stun gives only its maker advantage here, and costs the enemy no turn.");
    }
    if (plan->options[DND_RECKLESS_ATTACK] && plan->used[DND_RECKLESS_ATTACK]) {
        notes_add(&remarks->notes, plan->arena, "notModelled",
                  "Reckless Attack gives its enemies no advantage here.");
    }
}

struct dnd_physique plan_physique(const struct plan *plan, struct dnd_remarks *remarks)
{
    struct dnd_physique physique = {.initiative = plan_modifier(plan, DND_DEX),
                                    .level = plan->sheet.level};
    struct dnd_toughness *toughness = &physique.toughness;
    struct text armor = text_make(plan->arena);
    struct text saves = text_make(plan->arena);
    toughness->hp = hit_points(plan);
    toughness->ac = armor_class(plan, &armor, &remarks->notes);
    write_saves(plan, &toughness->save_bonuses, &saves);
    dnd_assume(remarks, plan->arena,
               "Unless they were given, it has %d hit points (Constitution %d), AC %d (%s), "
               "initiative %+d, and the saves %s.",
               toughness->hp, plan->scores[DND_CON], toughness->ac, text_string(&armor),
               physique.initiative, text_string(&saves));
    add_features(plan, toughness, remarks);
    return physique;
}
