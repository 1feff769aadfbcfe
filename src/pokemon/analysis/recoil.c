/* In the games these go by the HP that the target really loses, not by the roll. */
#include "reckoner/pokemon/recoil.h"

#include "pokemon/rules/rule.h"

/* The attacker's HP over all uses, if every hit has its lowest roll, or its highest. */
struct ledger {
    int recoil;
    int drained;
    int rung; /* by Shell Bell */
    int uses; /* that landed */
};

/* A share of what was dealt is at least 1. It is rounded down until gen 5, and then to nearest. */
static int share_of_dealt(const struct battle *battle, int dealt, struct share share)
{
    if (dealt == 0 || share.parts[0] == 0) {
        return 0;
    }
    int half = battle->generation & SINCE(5) ? share.parts[1] / 2 : 0;
    return MAX((dealt * share.parts[0] + half) / share.parts[1], 1);
}

static int drained_from(const struct battle *battle, int dealt)
{
    int drained = share_of_dealt(battle, dealt, battle->move.record->drain);
    if (battle->fighters[ATTACKER].item != ITEM_BIG_ROOT) {
        return drained;
    }
    return battle->generation & GEN(4) ? drained * 13 / 10 : (int)times_q12(drained, 5324);
}

static bool rings_bell(const struct battle *battle)
{
    const struct fighter *attacker = &battle->fighters[ATTACKER];
    const struct strike *move = &battle->move;
    bool is_forced = attacker->ability == ABILITY_SHEER_FORCE && (move->flags & FLAG(SECONDARY));
    bool is_delayed = move->effect == MOVE_FUTURE_SIGHT && (battle->generation & GEN(3));
    return attacker->item == ITEM_SHELL_BELL && move->category != CATEGORY_STATUS && !is_forced &&
           !is_delayed;
}

/* Tells whether something leaves the target 1 HP after the first hit. */
static bool is_spared(const struct damage_result *result)
{
    struct battle battle = result->first;
    const struct fighter *defender = &battle.fighters[DEFENDER];
    struct hp_changes changes;
    return battle_may_endure(&battle, defender->is_unhurt) &&
           battle_undergo(&battle, PHASE_ENDURE, &changes);
}

static struct ledger keep_ledger(const struct damage_result *result, bool at_highest)
{
    const struct battle *battle = &result->first;
    struct ledger ledger = {0};
    int left = damage_start_hp(result);
    int dealt = 0; /* by the use in hand */
    for (size_t hit = 0; hit < result->hit_count && left > 0; hit++) {
        const struct rolls *rolls = &result->hits[hit];
        int roll = rolls->values[at_highest ? rolls->count - 1 : 0];
        bool may_spare = hit == 0 || battle->move.effect == MOVE_FALSE_SWIPE;
        int lost = roll < left ? roll : left - (may_spare && is_spared(result));
        left -= lost;
        dealt += lost;
        ledger.drained += drained_from(battle, lost);
        if ((hit + 1) % battle->move.hits == 0 || left == 0) {
            ledger.recoil += share_of_dealt(battle, dealt, battle->move.record->recoil);
            ledger.rung += rings_bell(battle) && dealt > 0 ? MAX(dealt / 8, 1) : 0;
            ledger.uses++;
            dealt = 0;
        }
    }
    return ledger;
}

/* As in "12.1 - 14.3% recoil damage". There is none if both ends are 0. */
static struct hp_range worded(const struct damage_result *result, int one, int other,
                              const char *what, struct arena *arena)
{
    if (one == 0 && other == 0) {
        return (struct hp_range){0};
    }
    struct hp_range range = {MIN(one, other), MAX(one, other)};
    int own_hp = result->first.fighters[ATTACKER].max_hp;
    struct text text = text_make(arena);
    text_add_real(&text, damage_percent(range.min, own_hp));
    text_add(&text, " - ");
    text_add_real(&text, damage_percent(range.max, own_hp));
    text_add(&text, "% ");
    text_add(&text, what);
    range.text = text_string(&text);
    return range;
}

static struct hp_range exactly(int hp, const char *text)
{
    return (struct hp_range){hp, hp, text};
}

/* Gens 2-4 take a share of the damage that the miss would have done. */
static int crash_from(const struct battle *battle, int damage)
{
    int most = battle->fighters[DEFENDER].max_hp / 2;
    return battle->generation & GEN(2) ? MAX(damage / 8, 1) : CLAMP(damage / 2, 1, MAX(most, 1));
}

static struct hp_range crash(const struct damage_result *result, struct arena *arena)
{
    const struct battle *battle = &result->first;
    const struct rolls *rolls = &result->hits[0];
    if (battle->generation & GEN(1)) {
        return exactly(1, "1hp damage on miss");
    }
    if (battle->generation & SINCE(5)) {
        return exactly(MAX(battle->fighters[ATTACKER].stats[STAT_HP] / 2, 1), "50% crash damage");
    }
    if (battle->move.effectiveness > 0) {
        return worded(result, crash_from(battle, rolls->values[0]),
                      crash_from(battle, rolls->values[rolls->count - 1]), "crash damage on miss",
                      arena);
    }
    if (battle->generation & GEN(4)) {
        int hp = crash_from(battle, battle->fighters[DEFENDER].max_hp);
        int own_hp = battle->fighters[ATTACKER].max_hp;
        int percent = (100 * hp + own_hp / 2) / own_hp;
        return exactly(hp, text_format(arena, "%d%% crash damage", percent));
    }
    return exactly(0, "no crash damage on Ghost types");
}

/* A share of its own HP, which it pays for each use. */
static struct hp_range fee(const struct damage_result *result, int hp, const char *text,
                           struct arena *arena)
{
    if (result->uses == 1) {
        return exactly(hp, text);
    }
    return worded(result, hp * keep_ledger(result, false).uses, hp * keep_ledger(result, true).uses,
                  "recoil damage", arena);
}

static bool drains_ooze(const struct battle *battle)
{
    bool is_dream = battle->move.effect == MOVE_DREAM_EATER && (battle->generation & GENS(1, 4));
    return battle->fighters[DEFENDER].ability == ABILITY_LIQUID_OOZE && !is_dream;
}

/* Steel Beam costs its user even if it misses; Chloroblast is recoil, and needs damage. */
static bool pays_half(const struct damage_result *result)
{
    const struct battle *battle = &result->first;
    const struct strike *move = &battle->move;
    if (move->effect == MOVE_CHLOROBLAST) {
        return result->max > 0 && battle->fighters[ATTACKER].ability != ABILITY_ROCK_HEAD;
    }
    bool is_damped =
        move->effect == MOVE_MIND_BLOWN && (battle->fighters[ATTACKER].ability == ABILITY_DAMP ||
                                            battle->fighters[DEFENDER].ability == ABILITY_DAMP);
    return (move->flags & FLAG(COSTS_HALF_HP)) && !is_damped;
}

static struct hp_range struggle(const struct damage_result *result, struct arena *arena)
{
    int own_hp = result->first.fighters[ATTACKER].stats[STAT_HP];
    if (result->first.generation & GEN(4)) {
        return fee(result, MAX(own_hp / 4, 1), "25% struggle damage (rounded down)", arena);
    }
    return fee(result, MAX((own_hp + 2) / 4, 1), "25% struggle damage", arena);
}

struct hp_range damage_recoil(const struct damage_result *result, struct arena *arena)
{
    const struct battle *battle = &result->first;
    const struct fighter *attacker = &battle->fighters[ATTACKER];
    const struct strike *move = &battle->move;
    bool struggles = move->effect == MOVE_STRUGGLE;
    if ((move->flags & FLAG(COSTS_QUARTER_HP)) && !move->obstacle) {
        return struggle(result, arena);
    }
    if (attacker->ability == ABILITY_MAGIC_GUARD && !struggles) {
        return (struct hp_range){0};
    }
    if (move->flags & FLAG(CRASHES)) {
        return crash(result, arena);
    }
    if (pays_half(result)) {
        return fee(result, (attacker->max_hp + 1) / 2, "50% recoil damage", arena);
    }
    if (move->record->drain.parts[0] && drains_ooze(battle)) {
        return worded(result, keep_ledger(result, false).drained, keep_ledger(result, true).drained,
                      "Liquid Ooze damage", arena);
    }
    if (move->record->recoil.parts[0] && (attacker->ability != ABILITY_ROCK_HEAD || struggles)) {
        return worded(result, keep_ledger(result, false).recoil, keep_ledger(result, true).recoil,
                      "recoil damage", arena);
    }
    return (struct hp_range){0};
}

static int regained(const struct damage_result *result, bool at_highest)
{
    const struct battle *battle = &result->first;
    const struct fighter *attacker = &battle->fighters[ATTACKER];
    if (battle->move.effect == MOVE_PAIN_SPLIT) {
        int shared = (attacker->hp + fighter_plain_hp(&battle->fighters[DEFENDER])) / 2;
        return MIN(shared, attacker->max_hp) - attacker->hp;
    }
    struct ledger ledger = keep_ledger(result, at_highest);
    int finale = battle->move.effect == MOVE_G_MAX_FINALE ? attacker->max_hp / 6 : 0;
    return ledger.rung + ledger.uses * finale + (drains_ooze(battle) ? 0 : ledger.drained);
}

struct hp_range damage_recovery(const struct damage_result *result, struct arena *arena)
{
    const struct battle *battle = &result->first;
    const struct strike *move = &battle->move;
    bool may_heal = move->record->drain.parts[0] || rings_bell(battle) ||
                    move->effect == MOVE_PAIN_SPLIT || move->effect == MOVE_G_MAX_FINALE;
    if (move->obstacle || !may_heal) {
        return (struct hp_range){0};
    }
    int least = regained(result, false);
    return worded(result, least, regained(result, true), least < 0 ? "lost" : "recovered", arena);
}
