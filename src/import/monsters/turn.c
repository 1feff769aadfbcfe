/* A monster's turn: which paragraph is which kind of action, and the order of reading them. */
#include "turn.h"

enum {
    USUAL_LEGENDARY_USES = 3
};

enum timing {
    TIMING_ACTION,
    TIMING_MULTIATTACK,
    TIMING_LEGENDARY,
    TIMING_OTHER, /* a bonus action or a reaction */
};

static void add_multiattack(struct turn *turn, const struct feature *feature)
{
    convert_multiattack(turn->conversion, &turn->repertoire, feature);
}

static void add_other(struct turn *turn, const struct feature *feature)
{
    feature_review(turn->conversion, feature);
    if (damage_is_in(feature->text)) {
        feature_warn(turn->conversion, feature->name,
                     "is a bonus action or a reaction, and its damage is left out");
    }
}

static enum timing timing_of(const struct feature *feature, enum timing listed)
{
    const char *type = text_of(get(feature->foreign, "action_type"));
    if (names_fold_alike(type, "legendary action") || prose_has(feature->title, "costs #")) {
        return TIMING_LEGENDARY;
    }
    if ((*type && !names_fold_alike(type, "action")) ||
        prose_starts(feature->text, "as a bonus action|as a reaction") ||
        prose_has(feature->title, "bonus action")) {
        return TIMING_OTHER;
    }
    bool is_multiattack = prose_starts(feature->title, "multiattack|multi attack|multiattacks");
    return listed == TIMING_ACTION && is_multiattack ? TIMING_MULTIATTACK : listed;
}

static void read_each(struct turn *turn, enum timing timing,
                      void (*add)(struct turn *turn, const struct feature *feature))
{
    static const struct {
        const char *key;
        enum timing timing;
    } lists[] = {
        {"actions", TIMING_ACTION},
        {"legendary_actions", TIMING_LEGENDARY},
        {"bonus_actions", TIMING_OTHER},
        {"reactions", TIMING_OTHER},
    };
    const struct conversion *conversion = turn->conversion;
    for (size_t row = 0; row < COUNT_OF(lists); row++) {
        const json_t *list = get(conversion->foreign, lists[row].key);
        for (size_t index = 0; index < json_array_size(list) && !conversion->arena->failed;
             index++) {
            struct feature feature = feature_read(conversion, json_array_get(list, index));
            if (timing_of(&feature, lists[row].timing) == timing) {
                add(turn, &feature);
            }
        }
    }
}

static json_t *list_attacks(const json_t *actions)
{
    json_t *attacks = json_array();
    for (size_t index = 0; index < json_array_size(actions); index++) {
        const json_t *action = json_array_get(actions, index);
        if (get(action, "toHit") && strcmp(text_of(get(action, "damage")), "0") != 0 &&
            json_array_size(attacks) < DND_ATTACK_LIMIT) {
            json_array_append_new(attacks,
                                  json_pack("{sO sO sO}", "name", get(action, "name"), "toHit",
                                            get(action, "toHit"), "damage", get(action, "damage")));
        }
    }
    return attacks;
}

void convert_turn(const struct conversion *conversion)
{
    struct turn turn = {conversion, .actions = json_array(), .options = json_array()};
    const char *preamble = text_of(get(conversion->foreign, "legendary_desc"));
    turn.legendary_uses = prose_number(prose_split(conversion->arena, preamble), LEGENDARY_USES);
    read_each(&turn, TIMING_ACTION, turn_find_breath);
    read_each(&turn, TIMING_ACTION, turn_add_action);
    read_each(&turn, TIMING_MULTIATTACK, add_multiattack);
    read_each(&turn, TIMING_LEGENDARY, turn_add_legendary);
    read_each(&turn, TIMING_OTHER, add_other);
    json_object_set(conversion->record, "actions", turn.actions);
    json_object_set_new(conversion->record, "attacks", list_attacks(turn.actions));
    if (json_array_size(turn.options) > 0) {
        int uses = turn.legendary_uses > 0 ? turn.legendary_uses : USUAL_LEGENDARY_USES;
        json_object_set_new(conversion->record, "legendaryActions",
                            json_pack("{si sO}", "uses", MIN(uses, DND_LEGENDARY_USE_LIMIT),
                                      "options", turn.options));
    }
}
