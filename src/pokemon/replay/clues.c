#include "clues.h"

#include "staging.h"

/* For what the other Pokémon's ability or item might have kept from happening. */
#define UNLIKELY 0.02

/* Klutz excuses every item. */
static const struct {
    enum clue clue;
    const char *items;
    const char *excuses; /* abilities with which it proves nothing */
    double weight;
} item_clues[] = {
    {CLUE_CHANGED_MOVE, "|Choice Band|Choice Specs|Choice Scarf|", "|"},
    {CLUE_STATUS_MOVE, "|Assault Vest|", "|"},
    {CLUE_NO_RECOIL, "|Life Orb|", "|Magic Guard|"},
    {CLUE_NO_RECOIL_WITH_EFFECT, "|Life Orb|", "|Magic Guard|Sheer Force|"},
    {CLUE_NO_RECOVERY, "|Leftovers|Black Sludge|", "|Magic Guard|"},
    {CLUE_NO_BERRY_AT_HALF, "|Sitrus Berry|Oran Berry|Berry Juice|", "|"},
    {CLUE_NO_STATUS, "|Flame Orb|Toxic Orb|", "|", UNLIKELY},
    {CLUE_FELLED_FROM_FULL, "|Focus Sash|", "|"},
    {CLUE_HURT_BY_HAZARD, "|Heavy-Duty Boots|", "|"},
    {CLUE_NO_BALLOON, "|Air Balloon|", "|"},
    {CLUE_NO_BOOSTER, "|Booster Energy|", "|"},
    {CLUE_NO_BARBS, "|Rocky Helmet|", "|", UNLIKELY},
    {CLUE_NO_POLICY, "|Weakness Policy|", "|", UNLIKELY},
};

/* The abilities that would have shown themselves as their holder entered. */
static const struct {
    enum clue clue;
    unsigned generations;
    const char *abilities;
} ability_clues[] = {
    {CLUE_QUIET_ENTRY, SINCE(4), "|Pressure|Mold Breaker|Slow Start|"},
    {CLUE_QUIET_ENTRY, SINCE(5),
     "|Intimidate|Cloud Nine|Air Lock|Unnerve|Teravolt|Turboblaze|Neutralizing Gas|Download|"},
    {CLUE_NO_WEATHER, SINCE(3), "|Drizzle|Drought|Sand Stream|Snow Warning|"},
    {CLUE_NO_TERRAIN, SINCE(7), "|Electric Surge|Grassy Surge|Misty Surge|Psychic Surge|"},
};

static bool has_clue(const struct member *member, enum clue clue)
{
    return member->clues.seen >> clue & 1;
}

static double weigh_item(const struct member *member, const struct pokemon_item *item,
                         const struct pokemon_ability *ability)
{
    if (has_clue(member, CLUE_Z_MOVE)) {
        return item && (item->effect == ITEM_Z_CRYSTAL || item == &idle_item);
    }
    if (!item || ability->effect == ABILITY_KLUTZ) {
        return 1;
    }
    bool is_uneaten =
        item->effect == ITEM_RESIST_BERRY && member->clues.unresisted >> item->type & 1;
    double weight = is_uneaten ? UNLIKELY : 1;
    for (size_t row = 0; row < COUNT_OF(item_clues); row++) {
        if (has_clue(member, item_clues[row].clue) && is_among(item->name, item_clues[row].items) &&
            !is_among(ability->name, item_clues[row].excuses)) {
            weight *= item_clues[row].weight;
        }
    }
    return weight;
}

double clues_weigh(const struct member *member, int generation, const struct pokemon_item *item,
                   const struct pokemon_ability *ability)
{
    for (size_t row = 0; !member->ability && row < COUNT_OF(ability_clues); row++) {
        if (has_clue(member, ability_clues[row].clue) &&
            (ability_clues[row].generations & GEN(generation)) &&
            is_among(ability->name, ability_clues[row].abilities)) {
            return 0;
        }
    }
    return member->knows_item ? 1 : weigh_item(member, item, ability);
}
