/* A Pokémon's state in battle, and the changing of its stages. */
#include "fighter.h"

#include <math.h>

enum {
    OLD_STAT_MAX = 999,
    SLOW_START_TURNS = 5,
};

static int dynamax_percent(const struct fighter *fighter)
{
    bool grows = fighter->set->dynamax && fighter->stats[STAT_HP] > 1;
    return grows ? 150 + 5 * fighter->set->dynamax_level : 100;
}

static int weight_of(const struct pokemon *pokemon)
{
    if (pokemon->dynamax) {
        return 0;
    }
    double kilograms = pokemon->overrides.weight_kg;
    return kilograms > 0 ? (int)floor(kilograms * 10 + 1e-9) : pokemon->species->weight;
}

void fighter_start(struct fighter *fighter, const struct pokemon *pokemon, int generation)
{
    const struct species_overrides *overrides = &pokemon->overrides;
    const uint8_t *types = overrides->type_count ? overrides->types : pokemon->species->types;
    *fighter = (struct fighter){
        .set = pokemon,
        .species = pokemon->species,
        .own_ability = pokemon_ability(pokemon),
        .held_item = pokemon->item,
        .working_item = pokemon->item,
        .item = pokemon->item ? pokemon->item->effect : ITEM_PLAIN,
        .types = {types[0], types[1]},
        .tera_type = pokemon->is_terastallized ? pokemon->tera_type : TYPE_NONE,
        .status = pokemon->status,
        .boosted_stat = pokemon->boosted_stat,
        .weight = weight_of(pokemon),
        .marks = {.toxic_counter =
                      pokemon->status == AILMENT_TOXIC ? MAX(pokemon->toxic_counter, 1) : 0,
                  .is_switched_on = pokemon->ability_on,
                  .has_focus_energy = pokemon->has_focus_energy},
    };
    fighter_set_ability(fighter, fighter->own_ability);
    if (fighter->ability == ABILITY_SLOW_START && pokemon->ability_on) {
        fighter->marks.slow_start = SLOW_START_TURNS;
    }
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        fighter->stats[stat] = pokemon_stat(pokemon, generation, stat);
        fighter->origins[stat] = (uint8_t)stat;
        fighter->stages[stat] = (int8_t)pokemon->boosts.values[stat];
    }
    int full = fighter->stats[STAT_HP];
    int percent = dynamax_percent(fighter);
    fighter->max_hp = full * percent / 100;
    int hp = ((pokemon->hp ? pokemon->hp : full) * percent + 99) / 100;
    fighter->hp = MIN(hp, fighter->max_hp);
}

void fighter_change_forme(struct fighter *fighter, const struct dex *dex, const char *name)
{
    struct pokemon changed = *fighter->set;
    changed.species = dex_species(dex, name);
    if (!changed.species) {
        return;
    }
    struct fighter fresh;
    fighter_start(&fresh, &changed, dex->generation);
    fighter->species = changed.species;
    fighter->types[0] = fresh.types[0];
    fighter->types[1] = fresh.types[1];
    fighter->weight = fresh.weight;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        fighter->stats[stat] = fresh.stats[fighter->origins[stat]];
    }
    if (fighter->marks.has_grown) {
        fighter->stats[STAT_HP] = fresh.stats[STAT_HP];
        fighter->max_hp = fresh.max_hp;
    }
}

int fighter_plain_hp(const struct fighter *fighter)
{
    if (fighter->hp == fighter->max_hp) {
        return fighter->stats[STAT_HP];
    }
    return (fighter->hp - 1) * 100 / dynamax_percent(fighter) + 1;
}

void fighter_set_ability(struct fighter *fighter, const struct pokemon_ability *ability)
{
    fighter->working_ability = ability;
    fighter->ability = ability ? ability->effect : ABILITY_PLAIN;
}

void fighter_lose_item(struct fighter *fighter)
{
    bool is_held_back = fighter->set->given.ability_on && !fighter->set->ability_on;
    if (fighter->ability == ABILITY_UNBURDEN && fighter->held_item && !is_held_back) {
        fighter->marks.is_switched_on = true;
    }
    fighter->held_item = NULL;
    fighter->working_item = NULL;
    fighter->item = ITEM_PLAIN;
}

bool fighter_restore_stages(struct fighter *fighter)
{
    bool was_lowered = false;
    for (int stat = STAT_ATK; stat < STAGED_STAT_COUNT; stat++) {
        was_lowered |= fighter->stages[stat] < 0;
        fighter->stages[stat] = (int8_t)MAX(fighter->stages[stat], 0);
    }
    return was_lowered;
}

void fighter_become(struct fighter *fighter, enum type type)
{
    fighter->types[0] = type;
    fighter->types[1] = TYPE_NONE;
}

bool fighter_had_type(const struct fighter *fighter, enum type type)
{
    return fighter->types[0] == type || fighter->types[1] == type;
}

bool fighter_has_type(const struct fighter *fighter, enum type type)
{
    bool retyped = fighter->tera_type && fighter->tera_type != TYPE_STELLAR;
    return retyped ? fighter->tera_type == type : fighter_had_type(fighter, type);
}

uint32_t at_stage(uint32_t value, int stage, unsigned generation)
{
    if (generation & GENS(1, 2)) {
        static const uint16_t percents[] = {25,  28,  33,  40,  50,  66, 100,
                                            150, 200, 250, 300, 350, 400};
        return CLAMP(value * percents[stage + STAGE_MAX] / 100, 1, OLD_STAT_MAX);
    }
    return stage >= 0 ? value * (2 + stage) / 2 : value * 2 / (2 - stage);
}

int battle_staged_stat(const struct battle *battle, const struct fighter *fighter,
                       enum battle_stat stat)
{
    battle_note_read(battle, fighter, stat);
    return (int)at_stage(fighter->stats[stat], fighter->stages[stat], battle->generation);
}

/* Opportunist and a Mirror Herb copy a foe's rises once the move is over. */
static void show_rise(struct fighter *onlooker, enum battle_stat stat, int rise)
{
    if (onlooker->ability == ABILITY_OPPORTUNIST || onlooker->item == ITEM_MIRROR_HERB) {
        onlooker->marks.rises_seen[stat] = (int8_t)(onlooker->marks.rises_seen[stat] + rise);
    }
}

int fighter_change_stage(struct fighter *fighter, unsigned generation, enum battle_stat stat,
                         int change)
{
    if (fighter->ability == ABILITY_CONTRARY) {
        change = -change;
    } else if (fighter->ability == ABILITY_SIMPLE && (generation & SINCE(5))) {
        change *= 2;
    }
    int before = (int)fighter->stages[stat];
    fighter->stages[stat] = (int8_t)CLAMP(before + change, -STAGE_MAX, STAGE_MAX);
    return fighter->stages[stat] - before;
}

int battle_change_stage(struct battle *battle, enum role role, enum battle_stat stat, int change)
{
    int moved = fighter_change_stage(&battle->fighters[role], battle->generation, stat, change);
    if (moved > 0) {
        show_rise(&battle->fighters[!role], stat, moved);
    }
    if (moved > 0 && role == DEFENDER) {
        show_rise(&battle->ally, stat, moved);
    }
    return moved;
}

static bool resists_drop(const struct fighter *fighter, enum battle_stat stat)
{
    switch (fighter->ability) {
    case ABILITY_CLEAR_BODY:
    case ABILITY_FULL_METAL_BODY:
    case ABILITY_WHITE_SMOKE:
        return true;
    case ABILITY_FLOWER_VEIL:
        return fighter_has_type(fighter, TYPE_GRASS);
    case ABILITY_HYPER_CUTTER:
        return stat == STAT_ATK;
    case ABILITY_BIG_PECKS:
        return stat == STAT_DEF;
    default:
        return false;
    }
}

static void suffer_drop(struct battle *battle, enum role role, enum battle_stat stat, int drop)
{
    const struct fighter *fighter = &battle->fighters[role];
    if (fighter->item == ITEM_CLEAR_AMULET || resists_drop(fighter, stat) ||
        battle_change_stage(battle, role, stat, -drop) >= 0) {
        return;
    }
    if (fighter->ability == ABILITY_DEFIANT) {
        battle_change_stage(battle, role, STAT_ATK, 2);
    } else if (fighter->ability == ABILITY_COMPETITIVE) {
        battle_change_stage(battle, role, STAT_SPA, 2);
    }
}

void battle_inflict_drop(struct battle *battle, enum role role, enum battle_stat stat, int drop)
{
    const struct fighter *fighter = &battle->fighters[role];
    bool returns = fighter->ability == ABILITY_MIRROR_ARMOR && fighter->item != ITEM_CLEAR_AMULET &&
                   fighter->stages[stat] > -STAGE_MAX;
    suffer_drop(battle, returns ? !role : role, stat, drop);
}
