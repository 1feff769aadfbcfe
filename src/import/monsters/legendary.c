/* Legendary actions: each has an effect of its own, or names ordinary actions. */
#include "turn.h"

/* Returns the words after "makes" or "uses", or none if it is another who acts. */
static struct prose find_reference(struct prose text)
{
    const char *verbs = "makes|make|uses|use|attacks with|attacks once with|attacks twice with";
    struct prose rest = prose_until(prose_after(text, verbs), ".");
    if (!prose_has(text, verbs)) {
        rest = prose_until(text, ".");
        rest.end = prose_starts(rest, "#") || prose_has(rest, "attack") ? rest.end : rest.start;
    }
    if (prose_has(text, "to hit|reaction|commands|ally|allies|friendly|target can")) {
        rest.end = rest.start;
    }
    return prose_until(rest, "against|to|this|if|without|on a|at a|with advantage");
}

/* Makes an option take the actions that it names, or returns false if it names none. */
static bool refer(struct turn *turn, const struct feature *feature, json_t *option)
{
    const struct repertoire *repertoire = &turn->repertoire;
    struct prose rest = find_reference(feature->text);
    uint64_t named = repertoire_named(repertoire, rest);
    int count =
        prose_starts(rest, "#") ? rest.start->number : 1 + prose_has(feature->text, "twice");
    prose_take(&rest, "#|a|an");
    named = (named ? named : repertoire_take_kind(repertoire, &rest)) & repertoire->damaging;
    if (!named) {
        return false;
    }
    bool is_choice = (named & (named - 1)) != 0;
    const json_t *first = repertoire->items[__builtin_ctzll(named)].action;
    if (count > 1 && count <= DND_COUNT_LIMIT && !is_choice && !is_limited(first)) {
        json_t *action = json_deep_copy(first);
        json_object_del(action, "name");
        json_object_set_new(action, "count", json_integer(count));
        json_object_set_new(option, "action", action);
        return true;
    }
    json_object_set_new(option, "of", repertoire_names(repertoire, named));
    if (count > 1 || (is_choice && prose_has(rest, "and #|and a|and then|and uses"))) {
        feature_warn(turn->conversion, feature->name, "takes several actions, and one is counted");
    } else if (prose_has(feature->text, "if|each")) {
        feature_omit(turn->conversion, "dealt", feature->name);
    }
    return true;
}

void turn_add_legendary(struct turn *turn, const struct feature *feature)
{
    int uses = prose_number(feature->title, LEGENDARY_USES);
    if (uses > 0) {
        turn->legendary_uses = uses;
        return;
    }
    int cost = prose_number(feature->title, "costs #|cost #|( # )|# actions");
    cost = cost > 0 ? cost : integer_of(get(feature->foreign, "legendary_action_cost"));
    json_t *option = json_pack("{ss si}", "name", feature->name, "cost",
                               CLAMP(cost, 1, DND_LEGENDARY_USE_LIMIT));
    set_flag(option, "oncePerRound",
             prose_has(feature->text, "this action again|once per round|once per turn"));
    json_object_set(option, "action", turn_read_effect(turn, feature, true).action);
    if (!get(option, "action") && !refer(turn, feature, option)) {
        return;
    }
    if (json_array_size(turn->options) == DND_LEGENDARY_OPTION_LIMIT) {
        feature_warn(turn->conversion, feature->name, "is one option too many, and is left out");
        return;
    }
    json_array_append(turn->options, option);
}
