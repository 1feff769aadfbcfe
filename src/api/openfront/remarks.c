#include "remarks.h"

double side_cap(const struct wording *wording, const struct openfront_side *side)
{
    const struct openfront_player *player = &side->player;
    /* The cap of the nearest whole tile may be just under the one that was stated. */
    return side->has_max_troops ? side->max_troops
                                : openfront_troop_cap(wording->constants, player, player->tiles);
}

void remark_on_size(struct wording *wording, const struct openfront_side *side)
{
    if (side->has_max_troops) {
        wording_assume(wording, "Tiles are worked out from a troop cap, which the screen rounds.");
    }
    if (side->has_max_troops && !side->has_city_levels) {
        wording_default(wording, "no cities, so that a cap is all from land",
                        "A cap that comes without city levels is all from land; with "
                        "cities the player has fewer tiles.");
    }
    if (side->has_land_percent) {
        wording_assume(wording,
                       "Tiles are worked out from a share of the land, which the screen rounds.");
    }
}

static void remark_on_fewest_cities(struct wording *wording, int levels)
{
    if (levels == 0) {
        wording_default(
            wording, "no cities",
            "No city levels were given, and the troops at home need none, so there are none.");
        return;
    }
    const char *sentence = text_format(wording->summary.arena,
                                       "No city levels were given, so the fewest whose cap holds "
                                       "the troops at home are taken: %d.",
                                       levels);
    wording_default(wording, NULL, sentence);
}

void remark_on_cap(struct wording *wording, const struct openfront_side *side)
{
    const struct openfront_player *player = &side->player;
    remark_on_size(wording, side);
    wording_caveat(wording, OPENFRONT_TOPIC_TROOP_CAP);
    if (player->type != OPENFRONT_NATION && player->difficulty != OPENFRONT_MEDIUM) {
        wording_note(wording, "inactive",
                     "Difficulty affects only nations, and this player's type is not \"nation\".");
    }
    if (!side->has_city_levels && !side->has_max_troops) {
        remark_on_fewest_cities(wording, player->city_levels);
    }
}

void remark_on_growth(struct wording *wording, const struct openfront_side *side)
{
    remark_on_cap(wording, side);
    if (side->player.type != OPENFRONT_HUMAN) {
        wording_caveat(wording, OPENFRONT_TOPIC_GROWTH_FACTOR);
    }
    if (side->player.troops > side_cap(wording, side)) {
        wording_note(wording, "aboveCap",
                     "The troops at home are above the cap, so the excess is lost in the first "
                     "tick. Check the troops, the land and the city levels.");
    }
}

static int count_terrains(const struct openfront_terrain_mix *mix)
{
    int terrains = 0;
    for (int terrain = 0; terrain < OPENFRONT_TERRAIN_COUNT; terrain++) {
        terrains += mix->weights[terrain] > 0;
    }
    return terrains;
}

static void assume_front(struct wording *wording, const struct openfront_engagement *engagement)
{
    const struct openfront_attack *attack = &engagement->query.attack;
    const struct openfront_side *attacker = &engagement->attacker;
    if (!engagement->has_front_width) {
        wording_default(wording, "a front of 100 tiles",
                        "No width was given, so the front is 100 tiles wide.");
    }
    if (!engagement->has_terrain) {
        wording_default(wording, "all plains", "No terrain was given, so all of it is plains.");
    }
    if (count_terrains(&attack->terrain) > 1) {
        wording_assume(wording, "Every tile is the average of the mix of terrain.");
    }
    if (!attack->has_defender) {
        return;
    }
    if (!attacker->has_tiles && !attacker->has_max_troops && !attacker->has_land_percent) {
        wording_default(wording, "1,000 tiles for the attacker",
                        "The attacker's land was not given, so it is 1,000 tiles; a large "
                        "country loses fewer troops.");
    }
    remark_on_size(wording, attacker);
    remark_on_size(wording, &engagement->defender);
}

void remark_on_attack(struct wording *wording, const struct openfront_engagement *engagement,
                      int most_tiles)
{
    const struct openfront_attack *attack = &engagement->query.attack;
    assume_front(wording, engagement);
    if (attack->has_defense_post && !attack->has_defender) {
        wording_note(wording, "inactive", "A defense post does not protect neutral land.");
    }
    if (attack->has_fallout) {
        wording_caveat(wording, OPENFRONT_TOPIC_FALLOUT);
    }
    bool has_threshold = wording->heading->basis.ruleset->formulas.attack == OPENFRONT_BLEND;
    if (attack->has_defender &&
        (!has_threshold || most_tiles > wording->constants->blend_large_attacker_tiles)) {
        wording_caveat(wording, OPENFRONT_TOPIC_LARGE_ATTACKER);
    }
}

static void assume_of_defender(struct wording *wording, const struct openfront_battle_query *query)
{
    const struct openfront_defender *defender = &query->attack.defender;
    wording_assume(wording, "Nobody is annexed by encirclement.");
    if (query->attack.has_defense_post) {
        wording_assume(wording, "The defense post covers every tile.");
    }
    if (defender->is_traitor) {
        wording_assume(wording, "The traitor mark lasts throughout.");
    }
    if (query->regrowth && defender->player.city_levels > 0) {
        wording_assume(wording, "The defender keeps every city to the end.");
    }
    if (defender->has_gold && defender->player.type == OPENFRONT_HUMAN) {
        wording_assume(wording,
                       "The defender has attacked someone; a human who never did pays no gold.");
    }
}

void remark_on_battle(struct wording *wording, const struct openfront_engagement *engagement,
                      int furthest)
{
    const struct openfront_battle_query *query = &engagement->query;
    const struct openfront_attack *attack = &query->attack;
    int most_gained = MIN(furthest, attack->defender.player.tiles);
    remark_on_attack(wording, engagement, attack->attacker.tiles + most_gained - 1);
    if (attack->has_defender && query->regrowth) {
        remark_on_growth(wording, &engagement->defender);
    }
    wording_assume(wording,
                   "The front keeps its width, and nobody reinforces, counters or retreats.");
    if (attack->has_defender) {
        assume_of_defender(wording, query);
    }
    if (attack->has_fallout) {
        wording_assume(wording, "Fallout covers every tile.");
    }
    if (query->has_boat) {
        wording_assume(wording, "The boat is not sunk, and lands on the whole front; a real "
                                "beachhead starts at one tile.");
    }
    if (count_terrains(&attack->terrain) > 1) {
        wording_note(wording, "mixedTerrain",
                     "On mixed terrain a real front turns ragged and widens, so the game tends to "
                     "take more tiles, and sooner, than this.");
    }
}
