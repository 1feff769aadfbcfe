/* A Pokémon's state in battle, and the changing of its stages. */
#include "fighter.h"

#include <math.h>

enum {
    OLD_STAT_MAX = 999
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
        .own_ability = pokemon_ability(pokemon),
        .held_item = pokemon->item,
        .working_item = pokemon->item,
        .item = pokemon->item ? pokemon->item->effect : ITEM_PLAIN,
        .types = {types[0], types[1]},
        .tera_type = pokemon->is_terastallized ? pokemon->tera_type : TYPE_NONE,
        .status = pokemon->status,
        .boosted_stat = pokemon->boosted_stat,
        .weight = weight_of(pokemon),
    };
    fighter_set_ability(fighter, fighter->own_ability);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        fighter->stats[stat] = pokemon_stat(pokemon, generation, stat);
        fighter->origins[stat] = (uint8_t)stat;
        fighter->stages[stat] = (int8_t)pokemon->boosts.values[stat];
    }
    int full = fighter->stats[STAT_HP];
    int percent = dynamax_percent(fighter);
    fighter->max_hp = full * percent / 100;
    fighter->hp = ((pokemon->hp ? MIN(pokemon->hp, full) : full) * percent + 99) / 100;
}

int fighter_plain_hp(const struct fighter *fighter)
{
    return (fighter->hp - 1) * 100 / dynamax_percent(fighter) + 1;
}

void fighter_set_ability(struct fighter *fighter, const struct pokemon_ability *ability)
{
    fighter->working_ability = ability;
    fighter->ability = ability ? ability->effect : ABILITY_PLAIN;
}

void fighter_lose_item(struct fighter *fighter)
{
    fighter->held_item = NULL;
    fighter->working_item = NULL;
    fighter->item = ITEM_PLAIN;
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

int battle_change_stage(struct battle *battle, enum role role, enum battle_stat stat, int change)
{
    struct fighter *fighter = &battle->fighters[role];
    if (fighter->ability == ABILITY_CONTRARY) {
        change = -change;
    } else if (fighter->ability == ABILITY_SIMPLE && (battle->generation & SINCE(5))) {
        change *= 2;
    }
    int before = (int)fighter->stages[stat];
    fighter->stages[stat] = (int8_t)CLAMP(before + change, -STAGE_MAX, STAGE_MAX);
    return fighter->stages[stat] - before;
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
