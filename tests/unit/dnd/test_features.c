/* Every feature that a class lists acts, or is noted, from its level and not before. */
#include "reckoner/base/text.h"
#include "reckoner/dnd/data.h"
#include "support.h"

/* Between them, these give every feature an attack to act on. */
static const char *const kits[] = {
    "\"weapon\":\"Rapier\",\"recklessAttack\":true,\"mastery\":false",
    "\"weapon\":\"Unarmed Strike\"",
    "\"cantrip\":\"Fire Bolt\"",
    "\"cantrip\":\"Sacred Flame\"",
    "\"cantrip\":\"Produce Flame\"",
    "\"cantrip\":\"Eldritch Blast\"",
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

static json_t *ask_with_kit(struct arena *arena, enum dnd_rules rules,
                            const struct dnd_class *class, const struct dnd_feature *feature,
                            int level, const char *kit)
{
    const char *subclass = choice_name(&dnd_subclass_names, feature->subclass);
    const char *flag = choice_name(&dnd_flag_names, feature->option);
    struct text text = text_make(arena);
    text_add_format(&text, "{\"rules\":\"%s\",\"character\":{\"class\":\"%s\",\"subclass\":\"%s\",",
                    choice_name(&dnd_rules_names, rules), class->name, subclass ? subclass : "");
    if (flag && !strstr(kit, flag)) {
        text_add_format(&text, "\"%s\":true,", flag);
    }
    text_add_format(&text, "\"level\":%d,%s}}", level, kit);
    return ask(200, "/v1/dnd/character", text_string(&text));
}

static bool is_mentioned(enum dnd_rules rules, const struct dnd_class *class,
                         const struct dnd_feature *feature, int level)
{
    struct arena arena = arena_make(1 << 20);
    const char *sentence =
        text_format(&arena, "%s%s: %s", feature->name, feature->modelled ? "" : " is not modelled",
                    feature->effect);
    bool mentioned = false;
    for (size_t kit = 0; kit < COUNT_OF(kits) && !mentioned; kit++) {
        if (feature->option == DND_RAGE && strstr(kits[kit], "cantrip")) {
            continue;
        }
        json_t *reply = ask_with_kit(&arena, rules, class, feature, level, kits[kit]);
        mentioned = feature->modelled ? any_starts_with(at(reply, "/assumptions"), "", sentence)
                                      : any_starts_with(at(reply, "/notes"), "/text", sentence);
        json_decref(reply);
    }
    arena_release(&arena);
    return mentioned;
}

START_TEST(every_feature_starts_at_its_level)
{
    size_t checked = 0;
    for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
        const struct name_index *classes = &test_catalog()->dnd->editions[rules].classes;
        for (size_t index = 0; index < classes->count; index++) {
            const struct dnd_class *class = classes->entries[index].record;
            for (size_t row = 0; row < class->feature_count; row++, checked++) {
                const struct dnd_feature *feature = &class->features[row];
                ck_assert_msg(is_mentioned(rules, class, feature, feature->level), "%s never acts",
                              feature->name);
                ck_assert_msg(feature->level == 1 ||
                                  !is_mentioned(rules, class, feature, feature->level - 1),
                              "%s acts early", feature->name);
            }
        }
    }
    ck_assert_uint_gt(checked, 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_feature_starts_at_its_level);
}
