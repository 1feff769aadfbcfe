/* How an assault stands before its first turn, with one attacker or two. */
#include "../rules/conditions.h"
#include "positions.h"

enum {
    UNITS_PER_ENTRY = 700
};

/* Lets the other attacker feel the abilities that act on the whole field. */
static void radiate(struct battlefield *field, const struct fighter *fighter)
{
    field->beads_of_ruin |= fighter->ability == ABILITY_BEADS_OF_RUIN;
    field->sword_of_ruin |= fighter->ability == ABILITY_SWORD_OF_RUIN;
    field->tablets_of_ruin |= fighter->ability == ABILITY_TABLETS_OF_RUIN;
    field->vessel_of_ruin |= fighter->ability == ABILITY_VESSEL_OF_RUIN;
    field->fairy_aura |= fighter->ability == ABILITY_FAIRY_AURA;
    field->dark_aura |= fighter->ability == ABILITY_DARK_AURA;
    field->aura_break |= fighter->ability == ABILITY_AURA_BREAK;
}

static void enter(struct graph *graph, struct battle *battle, const struct matchup *matchup,
                  int index)
{
    const struct assailant *assailant = &graph->assault->assailants[index];
    struct trace trace = graph->trace;
    trace.reads = graph->reads[index];
    graph_charge(graph, UNITS_PER_ENTRY);
    battle_enter(battle, matchup, &trace);
    battle->fighters[ATTACKER].stages[STAT_ACCURACY] = assailant->accuracy_stage;
    battle->fighters[ATTACKER].has_focus_energy = assailant->has_focus_energy;
}

/* Adds what the partner's entry does to the defender, such as Intimidate. */
static void feel_partner(struct graph *graph, struct fighter *defender, const struct battle *met)
{
    struct matchup matchup = assault_matchup(graph->assault, 1);
    struct pokemon quiet = *matchup.attacker;
    quiet.ability_on = false;
    matchup.attacker = &quiet;
    matchup.field = &met->field;
    struct battle unmet;
    enter(graph, &unmet, &matchup, 1);
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        int change = met->fighters[DEFENDER].stages[stat] - unmet.fighters[DEFENDER].stages[stat];
        defender->stages[stat] =
            (int8_t)CLAMP(defender->stages[stat] + change, -STAGE_MAX, STAGE_MAX);
    }
}

static void enter_both(struct graph *graph, struct stand *stand)
{
    struct matchup matchup = assault_matchup(graph->assault, 1);
    struct battle partners;
    enter(graph, &partners, &matchup, 1);
    stand->bench = partners.fighters[ATTACKER];

    matchup = assault_matchup(graph->assault, 0);
    matchup.field = &partners.field;
    struct battle *battle = &stand->battle;
    enter(graph, battle, &matchup, 0);
    radiate(&battle->field, &battle->fighters[ATTACKER]);
    radiate(&battle->field, &stand->bench);
    struct fighter *defender = &battle->fighters[DEFENDER];
    defender->is_unnerved = unnerves(&battle->fighters[ATTACKER]) || unnerves(&stand->bench);
    if (stand->bench.set->ability_on) {
        feel_partner(graph, defender, &partners);
    }
}

struct stand opening_stand(struct graph *graph)
{
    const struct assault *assault = graph->assault;
    struct stand stand = {0};
    if (assault_size(assault) > 1) {
        enter_both(graph, &stand);
    } else {
        struct matchup matchup = assault_matchup(assault, 0);
        enter(graph, &stand.battle, &matchup, 0);
    }
    stand.battle.is_played = true;
    struct fighter *defender = &stand.battle.fighters[DEFENDER];
    defender->stages[STAT_EVASION] = assault->evasion_stage;
    defender->toxic_counter = MAX(assault->defender.toxic_counter, 1);
    return stand;
}
