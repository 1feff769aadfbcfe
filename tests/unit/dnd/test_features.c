/*
 * Every feature moves the damage wherever a reply says that it acts, from its level and not before.
 * How far it moves it is for the cases, in dnd-levels.jsonl.
 */
#include <math.h>

#include "reckoner/base/text.h"
#include "reckoner/dnd/data.h"
#include "support.h"

/* Between them, these give every feature an attack to act on. */
static const char *const kits[] = {
    "\"weapon\":\"Maul\",\"recklessAttack\":true,\"mastery\":false",
    "\"weapon\":\"Rapier\",\"mastery\":false",
    "\"weapon\":\"Unarmed Strike\"",
    "\"cantrip\":\"Fire Bolt\"",
    "\"cantrip\":\"Sacred Flame\"",
    "\"cantrip\":\"Acid Splash\"",
    "\"cantrip\":\"Produce Flame\"",
    "\"cantrip\":\"Eldritch Blast\"",
    "\"weapon\":\"Rapier\",\"cantrip\":\"Booming Blade\",\"mastery\":false",
    "\"weapon\":\"Rapier\",\"pactWeapon\":true,\"mastery\":false",
    "\"weapon\":\"Unarmed Strike\",\"flurry\":true",
    "\"weapon\":\"Longbow\",\"targets\":4",
    "\"cantrip\":\"Fire Bolt\",\"spell\":\"Fireball\"",
    "\"mastery\":false",
};

/* It makes a magical attack count. */
static const char target[] = "{\"resistances\":[{\"type\":\"bludgeoning\",\"nonmagical\":true},"
                             "{\"type\":\"piercing\",\"nonmagical\":true}]}";

struct trial {
    enum dnd_rules rules;
    const struct dnd_class *class;
    const struct dnd_feature *feature;
    const char *kit;
};

struct effect {
    bool is_mentioned;
    double dpr;
};

static bool any_starts_with(json_t *list, const char *pointer, const char *start)
{
    for (size_t index = 0; index < json_array_size(list); index++) {
        if (strncmp(string_at(json_array_get(list, index), pointer), start, strlen(start)) == 0) {
            return true;
        }
    }
    return false;
}

/* Levels of Bard or Cleric make up 20, so that proficiency and a cantrip's dice never move. */
static void add_classes(struct text *text, const struct trial *trial, int level)
{
    const char *subclass = choice_name(&dnd_subclass_names, trial->feature->subclass);
    text_add(text, "\"classes\":[");
    if (level > 0) {
        text_add_format(text, "{\"class\":\"%s\",\"subclass\":\"%s\",\"level\":%d}%s",
                        trial->class->name, subclass ? subclass : "", level,
                        level < DND_LEVEL_LIMIT ? "," : "");
    }
    if (level < DND_LEVEL_LIMIT) {
        text_add_format(text, "{\"class\":\"%s\",\"level\":%d}",
                        trial->class->id == DND_BARD ? "Cleric" : "Bard", DND_LEVEL_LIMIT - level);
    }
    text_add(text, "]");
}

static struct effect effect_at(const struct trial *trial, int level)
{
    const struct dnd_feature *feature = trial->feature;
    const char *flag = choice_name(&dnd_flag_names, feature->option);
    struct arena arena = arena_make(1 << 20);
    struct text text = text_make(&arena);
    text_add_format(&text, "{\"rules\":\"%s\",\"target\":%s,\"character\":{%s,",
                    choice_name(&dnd_rules_names, trial->rules), target, trial->kit);
    if (flag && !feature->is_on_by_default && !strstr(trial->kit, flag)) {
        text_add_format(&text, "\"%s\":true,", flag);
    }
    /* Only then is Charisma or Intelligence, where a feature allows it, the better ability. */
    if (trial->class->id == DND_WARLOCK) {
        text_add(&text, "\"abilities\":{\"str\":12,\"dex\":12,\"cha\":18},");
    } else if (feature->subclass == DND_BLADESINGER) {
        text_add(&text, "\"abilities\":{\"str\":12,\"dex\":12,\"int\":18},");
    }
    add_classes(&text, trial, level);
    text_add(&text, "}}");
    json_t *reply = ask(200, "/v1/dnd/character", text_string(&text));
    const char *sentence =
        text_format(&arena, "%s%s: %s", feature->name, feature->modelled ? "" : " is not modelled",
                    feature->effect);
    struct effect effect = {
        feature->modelled ? any_starts_with(at(reply, "/assumptions"), "", sentence)
                          : any_starts_with(at(reply, "/notes"), "/text", sentence),
        number_at(reply, "/dpr"),
    };
    json_decref(reply);
    arena_release(&arena);
    return effect;
}

/*
 * A score is raised or allowed whether or not the attack needs it, a crit adds nothing without
 * dice, and advantage nothing without a later roll.
 */
static bool may_be_idle(const struct dnd_feature *feature)
{
    static const char *const names[] = {"Primal Champion", "Body and Mind",     "Hex Warrior",
                                        "Pact weapon",     "Improved Critical", "Stunning Strike",
                                        "Studied Attacks"};
    bool may = false;
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        may |= strcmp(feature->name, names[index]) == 0;
    }
    return may;
}

/* Nobody rages with a cantrip, and before level 1 the default attack is another class's. */
static bool suits(const struct dnd_feature *feature, const char *kit)
{
    bool is_default = !strstr(kit, "weapon") && !strstr(kit, "cantrip");
    return is_default ? feature->subclass == DND_SOULKNIFE
                      : feature->option != DND_RAGE || !strstr(kit, "cantrip");
}

static void check_feature(struct trial trial)
{
    const struct dnd_feature *feature = trial.feature;
    bool has_acted = false;
    for (size_t kit = 0; kit < COUNT_OF(kits); kit++) {
        trial.kit = kits[kit];
        if (!suits(feature, trial.kit)) {
            continue;
        }
        struct effect before = effect_at(&trial, feature->level - 1);
        struct effect after = effect_at(&trial, feature->level);
        bool does_its_part = !feature->modelled || after.dpr > before.dpr + 1e-6;
        ck_assert_msg(!before.is_mentioned, "%s acts early", feature->name);
        ck_assert_msg(!after.is_mentioned || does_its_part || may_be_idle(feature),
                      "%s adds nothing to %s", feature->name, trial.kit);
        has_acted |= after.is_mentioned && does_its_part;
    }
    ck_assert_msg(has_acted, "%s never acts", feature->name);
}

START_TEST(every_class_feature_adds_damage_or_is_noted_from_its_level)
{
    const struct name_index *classes = &test_catalog()->dnd->editions[_i].classes;
    size_t checked = 0;
    for (size_t index = 0; index < classes->count; index++) {
        const struct dnd_class *class = classes->entries[index].record;
        for (size_t row = 0; row < class->feature_count; row++, checked++) {
            ck_assert(row == 0 || class->features[row - 1].level <= class->features[row].level);
            check_feature((struct trial){(enum dnd_rules)_i, class, &class->features[row]});
        }
    }
    ck_assert_uint_gt(checked, 50);
}
END_TEST

/*
 * What anyone can take, on a level 1 Fighter with +3 and +5 to hit against AC 15: it hits on 55% of
 * rolls, of which 5% crit. So a die's mean counts 0.6 times, and a bonus 0.55 times.
 */
static const struct {
    const char *rules;
    const char *without;
    const char *option;
    double gain;
} options[] = {
    {"2014", "\"weapon\":\"Longsword\"", "\"twoHanded\":true", 0.6 * (5.5 - 4.5)},
    {"2014", "\"weapon\":\"Longsword\"", "\"magicBonus\":1", 0.55 + 0.05 * 8.5},
    {"2014", "\"weapon\":\"Longsword\"", "\"hex\":true", 0.6 * 3.5},
    {"2014", "\"weapon\":\"Longsword\"", "\"huntersMark\":true", 0.6 * 3.5},
    {"2024", "\"weapon\":\"Longsword\"", "\"huntersMark\":true", 0.6 * 3.5},
    {"2014", "\"weapon\":\"Longsword\"", "\"bless\":true", 2.5 * 0.05 * 7.5},
    {"2014", "\"weapon\":\"Longsword\"", "\"advantage\":true", 0.2475 * 7.5 + 0.0475 * 4.5},
    {"2014", "\"weapon\":\"Longsword\"", "\"disadvantage\":true", -0.2475 * 7.5 - 0.0475 * 4.5},
    {"2014", "\"weapon\":\"Longsword\"", "\"fightingStyles\":[\"Dueling\"]", 0.55 * 2},
    {"2014", "\"weapon\":\"Longbow\"", "\"fightingStyles\":[\"Archery\"]", 0.1 * 7.5},
    {"2014", "\"weapon\":\"Maul\"", "\"fightingStyles\":[\"GWF\"]", 0.6 * 2 * 2 / 3},
    {"2024", "\"weapon\":\"Maul\"", "\"fightingStyles\":[\"GWF\"]", 0.6 * 2 * 0.5},
    {"2014", "\"weapon\":\"Dagger\"", "\"offHand\":\"Dagger\"", 0.6 * 2.5},
    {"2014", "\"weapon\":\"Dagger\",\"offHand\":\"Dagger\"", "\"fightingStyles\":[\"TWF\"]",
     0.55 * 3},
    {"2014", "\"weapon\":\"Glaive\"", "\"feats\":[\"PAM\"]", 0.6 * 2.5 + 0.55 * 3},
    {"2014", "\"weapon\":\"Hand Crossbow\"", "\"feats\":[\"CBE\"]", 0.6 * 3.5 + 0.55 * 3},
    {"2014", "\"weapon\":\"Longsword\"", "\"feats\":[\"GWM\"]", 0.05 * (0.6 * 4.5 + 0.55 * 3)},
    {"2014", "\"weapon\":\"Longbow\",\"powerAttack\":\"on\"", "\"feats\":[\"SS\"]",
     0.3 * 10 - 0.25 * 7.5},
    /* The better of two d4 has a mean of 50/16, and the better of two 2d4 one of 1508/256. */
    {"2024", "\"weapon\":\"Dagger\"", "\"feats\":[\"Savage Attacker\"]",
     0.5 * (50.0 / 16 - 2.5) + 0.05 * (1508.0 / 256 - 5)},
    {"2014", "\"weapon\":\"Longbow\",\"advantage\":true", "\"feats\":[\"Elven Accuracy\"]",
     0.45 * 0.45 * 0.55 * 7.5 + 0.95 * 0.95 * 0.05 * 4.5},
};

static double fighter_dpr(const char *rules, const char *keys, const char *more)
{
    struct arena arena = arena_make(1 << 20);
    const char *request =
        text_format(&arena, "{\"rules\":\"%s\",\"character\":{\"class\":\"Fighter\",%s,%s}}", rules,
                    keys, more);
    json_t *reply = ask(200, "/v1/dnd/character", request);
    double dpr = number_at(reply, "/dpr");
    json_decref(reply);
    arena_release(&arena);
    return dpr;
}

START_TEST(every_style_feat_and_spell_adds_what_it_should)
{
    double with = fighter_dpr(options[_i].rules, options[_i].without, options[_i].option);
    double without = fighter_dpr(options[_i].rules, options[_i].without, "\"level\":1");
    ck_assert_msg(fabs(with - without - options[_i].gain) < 1e-9, "%s adds %g", options[_i].option,
                  with - without);
}
END_TEST

/* The features that are only noted, at their level under each set of rules; 0 is none. */
static const struct {
    const char *name;
    int levels[DND_RULES_COUNT];
} left_out[] = {
    {"Accursed Specter", {6, 6}},
    {"Dread Lord", {20, 20}},
    {"Envenom Weapons", {0, 13}},
    {"Foe Slayer", {20, 0}},
    {"Holy Nimbus", {20, 20}},
    {"Hurl Through Hell", {14, 14}},
    {"Metamagic", {3, 2}},
    {"Peerless Skill", {0, 14}},
    {"Quivering Palm", {17, 17}},
    {"Retaliation", {14, 10}},
    {"Stalker's Flurry", {0, 11}},
    {"Stroke of Luck", {20, 20}},
    {"Superior Hunter's Prey", {0, 11}},
    {"Wild Shape", {2, 2}},
    {"Battle Magic", {14, 14}},
    {"Flurry of Healing and Harm", {11, 11}},
    {"Homing Strikes", {9, 9}},
    {"Improved War Magic", {18, 18}},
    {"Master Duelist", {17, 17}},
    {"Rapid Strike", {15, 15}},
    {"Relentless", {15, 15}},
    {"Song of Victory", {0, 14}},
};

static int level_noted(enum dnd_rules rules, const char *name)
{
    const struct name_index *classes = &test_catalog()->dnd->editions[rules].classes;
    for (size_t index = 0; index < classes->count; index++) {
        const struct dnd_class *class = classes->entries[index].record;
        for (size_t row = 0; row < class->feature_count; row++) {
            if (!class->features[row].modelled && strcmp(class->features[row].name, name) == 0) {
                return class->features[row].level;
            }
        }
    }
    return 0;
}

START_TEST(what_is_left_out_is_noted_at_the_games_level)
{
    for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
        ck_assert_msg(level_noted(rules, left_out[_i].name) == left_out[_i].levels[rules], "%s",
                      left_out[_i].name);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_class_feature_adds_damage_or_is_noted_from_its_level, 0,
                        DND_RULES_COUNT);
    tcase_add_loop_test(tests, every_style_feat_and_spell_adds_what_it_should, 0,
                        COUNT_OF(options));
    tcase_add_loop_test(tests, what_is_left_out_is_noted_at_the_games_level, 0, COUNT_OF(left_out));
}
