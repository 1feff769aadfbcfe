/* An action as an entry of the record: its name, its limit, and what of it is left out. */
#include "turn.h"

/* What would change the damage of later attacks. */
#define SIDE_EFFECTS                                                                        \
    "prone|restrained|paralyzed|stunned|blinded|unconscious|petrified|swallowed|advantage|" \
    "critical|casts|to cast|summons|invisible|vulnerable"

/* 5e-database has `usage`, Open5e's version 2 `usage_limits`, and its version 1 only the name. */
static struct dnd_limit limit_of(const struct turn *turn, const struct feature *feature)
{
    const json_t *usage =
        either(get(feature->foreign, "usage"), get(feature->foreign, "usage_limits"));
    struct prose type = prose_split(turn->conversion->arena, text_of(get(usage, "type")));
    int stated = integer_of(
        either(get(usage, "param"), either(get(usage, "min_value"), get(usage, "times"))));
    struct prose remark = prose_starts(feature->text, "( recharge|recharge|( # / day")
                              ? prose_until(feature->text, ")|.")
                              : feature->title;
    int recharge = prose_number(remark, "recharge #|recharges #|recharge : #|recharges on a #");
    int uses = prose_number(remark, "# / day|# / *|# per");
    if (prose_has(type, "rest|day") || prose_has(remark, "rest")) {
        uses = MAX(uses, MAX(stated, 1));
    } else if (prose_has(type, "recharge")) {
        recharge = stated;
    }
    if (recharge >= 2 && recharge <= DND_RECHARGE_DIE) {
        return (struct dnd_limit){.recharge = recharge};
    }
    return (struct dnd_limit){.uses = CLAMP(uses, 0, DND_COUNT_LIMIT)};
}

static void read_limit(const struct turn *turn, const struct feature *feature, json_t *action)
{
    struct dnd_limit limit = limit_of(turn, feature);
    bool is_breath = prose_has(feature->title, "breath") && get(action, "area");
    if (!dnd_is_limited(limit) && is_breath) {
        limit = turn->breath;
    }
    if (dnd_is_limited(limit)) {
        json_object_set_new(action, limit.recharge ? "recharge" : "uses",
                            json_integer(limit.recharge ? limit.recharge : limit.uses));
    } else if (prose_has(feature->title, "recharge|recharges")) {
        json_object_set_new(action, "uses", json_integer(1));
        feature_warn(turn->conversion, feature->name, "recharges in its own way, and is used once");
    } else if (is_breath) {
        feature_warn(turn->conversion, feature->name,
                     "has no recharge in the file, and so is used in every round");
    }
}

/* One book heads its breaths with an action that has only their recharge. */
void turn_find_breath(struct turn *turn, const struct feature *feature)
{
    if (prose_has(feature->title, "breath") && prose_has(feature->text, "following")) {
        turn->breath = limit_of(turn, feature);
    }
}

static void review_damage(const struct turn *turn, const struct feature *feature,
                          const struct effect *effect)
{
    struct prose rest = feature->text;
    bool has_more = false;
    const struct damage *read[] = {&effect->damage, &effect->save_damage};
    for (size_t index = 0; index < COUNT_OF(read); index++) {
        if (read[index]->dice) {
            has_more |= damage_is_in(prose_before(rest, read[index]->words.start));
            rest.start = read[index]->words.end;
        }
    }
    if (has_more || damage_is_in(rest)) {
        feature_warn(turn->conversion, feature->name, "has further damage, which is left out");
    }
    if (effect->damage.is_misprinted || effect->save_damage.is_misprinted) {
        feature_warn(turn->conversion, feature->name,
                     "has an average that does not fit its dice; the dice are used");
    }
    if (effect->damage.has_alternative || effect->save_damage.has_alternative ||
        prose_has(feature->text, "up to # creatures|up to # targets")) {
        feature_omit(turn->conversion, "dealt", feature->name);
    }
}

struct effect turn_read_effect(struct turn *turn, const struct feature *feature, bool is_legendary)
{
    struct effect effect = effect_read(turn->conversion, feature, is_legendary);
    if (prose_has(feature->text, SIDE_EFFECTS)) {
        feature_omit(turn->conversion, "dealt", feature->name);
    }
    if (!effect.action) {
        if (damage_is_in(feature->text)) {
            feature_warn(turn->conversion, feature->name,
                         "looks like damage but was not understood, and is left out");
        }
        return effect;
    }
    read_limit(turn, feature, effect.action);
    turn->limited += is_limited(effect.action);
    if (is_limited(effect.action) && turn->limited > DND_LIMITED_LIMIT) {
        feature_warn(turn->conversion, feature->name,
                     "is one limited action too many, and is left out");
        return (struct effect){0};
    }
    review_damage(turn, feature, &effect);
    return effect;
}

/* "Breath Weapons" lists its options on lines of their own, and the first with dice names it. */
static const char *name_of(const struct turn *turn, const struct feature *feature)
{
    struct arena *arena = turn->conversion->arena;
    const char *text = text_of(get(feature->foreign, "desc"));
    const char *line = prose_has(feature->text, "one of the following") ? strchr(text, '\n') : NULL;
    for (; line && !arena->failed; line = strchr(line + 1, '\n')) {
        const char *option = text_format(arena, "%.*s", (int)strcspn(line + 1, "\n"), line + 1);
        struct prose words = prose_split(arena, option);
        struct prose heading = prose_until(words, ".|:");
        if (damage_is_in(words)) {
            bool is_name = heading.end - heading.start <= 3 && !prose_has(heading, "#");
            return is_name ? feature_name(arena, option, strcspn(option, ".:")) : feature->name;
        }
    }
    return feature->name;
}

static bool has_action(const struct turn *turn, const char *name)
{
    for (size_t index = 0; index < json_array_size(turn->actions); index++) {
        if (names_fold_alike(text_of(json_array_get(turn->actions, index)), name)) {
            return true;
        }
    }
    return false;
}

void turn_add_action(struct turn *turn, const struct feature *feature)
{
    struct arena *arena = turn->conversion->arena;
    struct repertoire *repertoire = &turn->repertoire;
    if (repertoire->count == REPERTOIRE_LIMIT ||
        json_array_size(turn->actions) == DND_ACTION_LIMIT) {
        feature_warn(turn->conversion, feature->name, "is one action too many, and is left out");
        return;
    }
    struct effect effect = turn_read_effect(turn, feature, false);
    const char *name = effect.action ? name_of(turn, feature) : feature->name;
    uint64_t bit = (uint64_t)1 << repertoire->count;
    repertoire->items[repertoire->count++] =
        (struct known_action){prose_split(arena, name), effect.action};
    if (!effect.action) {
        return;
    }
    /* The same name may stand twice, for two forms. */
    struct prose remark = prose_until(prose_after(feature->title, "("), ")");
    if (has_action(turn, name) && !prose_is_empty(remark)) {
        name = text_format(arena, "%s (%s)", name, prose_text(arena, remark));
    }
    if (has_action(turn, name)) {
        name = text_format(arena, "%s %zu", name, repertoire->count);
    }
    json_object_set_new(effect.action, "name", json_string(name));
    json_array_append(turn->actions, effect.action);
    repertoire->damaging |= bit;
    if (get(effect.action, "toHit")) {
        repertoire->melee |= get(effect.action, "ranged") ? 0 : bit;
        repertoire->ranged |= get(effect.action, "ranged") || effect.is_thrown ? bit : 0;
    }
}
