/* How an assault stands before its first turn, with one attacker or two. */
#include "positions.h"

enum {
    UNITS_PER_ENTRY = 700
};

static void enter(struct graph *graph, struct battle *battle, const struct matchup *matchup,
                  int index)
{
    const struct assailant *assailant = &graph->assault->assailants[index];
    struct trace trace = graph->trace;
    trace.reads = graph->reads[index];
    graph_charge(graph, UNITS_PER_ENTRY);
    battle_enter(battle, matchup, &trace);
    struct fighter *attacker = &battle->fighters[ATTACKER];
    attacker->stages[STAT_ACCURACY] = assailant->accuracy_stage;
    attacker->marks.has_focus_energy |= assailant->has_focus_energy;
    /* Any other attacker may as well forget a miss, which spares half the positions. */
    for (size_t move = 0; move < assailant->move_count; move++) {
        attacker->marks.minds_failure |=
            assailant->moves[move].move->effect == MOVE_STOMPING_TANTRUM;
    }
    battle_survey(battle);
}

/* Adds what the partner's entry does to the defender, such as Intimidate, to what the first did. */
static void feel_partner(struct graph *graph, struct fighter *defender,
                         const struct battlefield *field)
{
    struct pokemon partner = graph->assault->assailants[1].pokemon;
    struct pokemon standing = graph->assault->defender;
    standing.item = defender->held_item;
    struct matchup matchup = {graph->assault->dex, &partner, &standing, field};
    struct battle met;
    enter(graph, &met, &matchup, 1);
    partner.ability_on = false;
    struct battle unmet;
    enter(graph, &unmet, &matchup, 1);

    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        int change = met.fighters[DEFENDER].stages[stat] - unmet.fighters[DEFENDER].stages[stat];
        defender->stages[stat] =
            (int8_t)CLAMP(defender->stages[stat] + change, -STAGE_MAX, STAGE_MAX);
    }
    if (met.fighters[DEFENDER].held_item != unmet.fighters[DEFENDER].held_item) {
        fighter_lose_item(defender);
    }
}

static void enter_both(struct graph *graph, struct battle *battle)
{
    struct matchup matchup = assault_matchup(graph->assault, 1);
    struct battle partners;
    enter(graph, &partners, &matchup, 1);

    matchup = assault_matchup(graph->assault, 0);
    matchup.field = &partners.field;
    enter(graph, battle, &matchup, 0);
    battle->ally = partners.fighters[ATTACKER];
    if (battle->ally.set->ability_on) {
        feel_partner(graph, &battle->fighters[DEFENDER], &partners.field);
    }
    battle_survey(battle);
    battle_meet_ally(battle);
    battle_update_speed(battle, DEFENDER);
}

void opening_make(struct graph *graph, struct battle *battle)
{
    const struct assault *assault = graph->assault;
    if (assault_size(assault) > 1) {
        enter_both(graph, battle);
    } else {
        struct matchup matchup = assault_matchup(assault, 0);
        enter(graph, battle, &matchup, 0);
    }
    battle->fighters[DEFENDER].stages[STAT_EVASION] = assault->evasion_stage;
}
