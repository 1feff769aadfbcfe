/* What a move costs its user, and gives back. The texts are the standard calculator's. */
#include <math.h>

#include "reckoner/pokemon/damage.h"

static int rounded(int value, const struct share *share)
{
    return (2 * value * share->parts[0] + share->parts[1]) / (2 * share->parts[1]);
}

static const char *percent_range(struct arena *arena, double least, double most, const char *what)
{
    struct text text = text_make(arena);
    text_add_real(&text, least);
    text_add(&text, " - ");
    text_add_real(&text, most);
    text_add(&text, "% ");
    text_add(&text, what);
    return text_string(&text);
}

/* A share of the damage. Once any roll is more than `limit`, the text has only that, at both ends.
 */
static struct hp_range share_of_damage(const struct damage_result *result, struct share share,
                                       int limit, const char *what, struct arena *arena)
{
    const struct battle *battle = &result->last;
    int dealt[2] = {MIN(result->min, limit), MIN(result->max, limit)};
    int hp[2];
    double percents[2];
    for (int end = 0; end < 2; end++) {
        int lost = battle->generation & GENS(1, 4) ? dealt[end] * share.parts[0] / share.parts[1]
                                                   : rounded(dealt[end], &share);
        hp[end] = MAX(lost, dealt[end] > 0);
        bool flattened = result->max > limit &&
                         !(battle->generation & GEN(2) && battle->move.flags & FLAG(CRASHES));
        double percent = (double)share.parts[0] / share.parts[1] * 100;
        percents[end] = floor((flattened ? limit : dealt[end]) * percent * 10 /
                              battle->fighters[ATTACKER].max_hp) /
                        10;
    }
    return (struct hp_range){hp[0], hp[1], percent_range(arena, percents[0], percents[1], what)};
}

static struct hp_range exactly(int hp, const char *text)
{
    return (struct hp_range){hp, hp, text};
}

static struct hp_range crash(const struct damage_result *result, struct arena *arena)
{
    const struct battle *battle = &result->last;
    const struct fighter *defender = &battle->fighters[DEFENDER];
    int own_hp = battle->fighters[ATTACKER].max_hp;
    if (battle->generation & GEN(1)) {
        return exactly(1, "1hp damage on miss");
    }
    if (battle->generation & SINCE(5)) {
        return exactly(battle->fighters[ATTACKER].stats[STAT_HP] / 2, "50% crash damage");
    }
    if (!fighter_has_type(defender, TYPE_GHOST)) {
        bool is_gen2 = battle->generation & GEN(2);
        return share_of_damage(result, (struct share){{1, is_gen2 ? 8 : 2}},
                               is_gen2 ? defender->max_hp : defender->hp, "crash damage on miss",
                               arena);
    }
    if (battle->generation & GEN(4)) {
        int percent = (int)floor(defender->max_hp * 0.5 / own_hp * 100);
        return exactly(defender->max_hp / 2, text_format(arena, "%d%% crash damage", percent));
    }
    return exactly(0, "no crash damage on Ghost types");
}

struct hp_range damage_recoil(const struct damage_result *result, struct arena *arena)
{
    const struct battle *battle = &result->last;
    const struct fighter *attacker = &battle->fighters[ATTACKER];
    const struct strike *move = &battle->move;
    int own_hp = attacker->stats[STAT_HP];
    if (move->record->recoil.parts[0] && result->max > 0 &&
        attacker->ability != ABILITY_ROCK_HEAD) {
        return share_of_damage(result, move->record->recoil, battle->fighters[DEFENDER].hp,
                               "recoil damage", arena);
    }
    if (move->flags & FLAG(CRASHES)) {
        return crash(result, arena);
    }
    if (move->flags & FLAG(COSTS_QUARTER_HP)) {
        return battle->generation & GEN(4)
                   ? exactly(MAX(own_hp / 4, 1), "25% struggle damage (rounded down)")
                   : exactly(MAX((own_hp + 2) / 4, 1), "25% struggle damage");
    }
    if (move->flags & FLAG(COSTS_HALF_HP)) {
        return exactly((own_hp + 1) / 2, "50% recoil damage");
    }
    return exactly(0, NULL);
}

static int roll_at(const struct rolls *rolls, bool highest)
{
    return rolls->values[highest ? rolls->count - 1 : 0];
}

/* Shell Bell rings once a use. */
static int from_shell_bell(const struct damage_result *result, bool highest)
{
    const struct battle *battle = &result->last;
    const struct share eighth = {{1, 8}};
    if (battle->fighters[ATTACKER].item != ITEM_SHELL_BELL ||
        (battle->move.effect == MOVE_FUTURE_SIGHT && (battle->generation & GEN(3)))) {
        return 0;
    }
    int healed = 0;
    int dealt = 0;
    for (size_t hit = 0; hit < result->hit_count; hit++) {
        dealt += roll_at(&result->hits[hit], highest);
        if ((hit + 1) % battle->move.hits == 0) {
            healed += MAX(rounded(dealt, &eighth), dealt > 0);
            dealt = 0;
        }
    }
    return MIN(healed, rounded(battle->fighters[DEFENDER].hp, &eighth));
}

static int with_big_root(const struct battle *battle, int healed)
{
    return battle->fighters[ATTACKER].item == ITEM_BIG_ROOT ? healed * 5324 / 4096 : healed;
}

static int from_draining(const struct damage_result *result, bool highest)
{
    const struct battle *battle = &result->last;
    const struct share *drain = &battle->move.record->drain;
    if (!drain->parts[0] || result->max == 0) {
        return 0;
    }
    int most = with_big_root(battle, rounded(battle->fighters[DEFENDER].hp, drain));
    int healed = 0;
    for (size_t hit = 0; hit < result->hit_count; hit++) {
        int drained = rounded(roll_at(&result->hits[hit], highest), drain);
        healed += MIN(with_big_root(battle, MAX(drained, 1)), most);
    }
    return healed;
}

static int from_move(const struct battle *battle)
{
    const struct fighter *attacker = &battle->fighters[ATTACKER];
    switch (battle->move.effect) {
    case MOVE_G_MAX_FINALE:
        return rounded(attacker->max_hp, &(struct share){{1, 6}});
    case MOVE_PAIN_SPLIT:
        return (attacker->hp + battle->fighters[DEFENDER].hp) / 2 - attacker->hp;
    default:
        return 0;
    }
}

struct hp_range damage_recovery(const struct damage_result *result, struct arena *arena)
{
    int healed[2];
    for (int end = 0; end < 2; end++) {
        healed[end] =
            from_shell_bell(result, end) + from_draining(result, end) + from_move(&result->last);
    }
    if (healed[1] == 0) {
        return exactly(0, NULL);
    }
    int own_hp = result->last.fighters[ATTACKER].max_hp;
    const char *text =
        percent_range(arena, damage_percent(healed[0], own_hp), damage_percent(healed[1], own_hp),
                      healed[0] < 0 ? "lost" : "recovered");
    return (struct hp_range){healed[0], healed[1], text};
}
