#include "staging.h"

const struct pokemon_item idle_item = {""};
const struct pokemon_ability idle_ability = {""};

static bool is_switched_off(const struct snapshot *snapshot, const struct presence *presence,
                            struct outfit outfit)
{
    bool is_shielded = outfit.ability->is_unsuppressible ||
                       outfit.ability->effect == ABILITY_NEUTRALIZING_GAS ||
                       (outfit.item && outfit.item->effect == ITEM_ABILITY_SHIELD);
    return (presence->states & STATE_SUPPRESSED) ||
           (!is_shielded && snapshot_announces(snapshot, 0, ABILITY_NEUTRALIZING_GAS));
}

enum likelihood presence_has(const struct snapshot *snapshot, int position,
                             enum ability_effect ability)
{
    const struct presence *presence = &snapshot->positions[position];
    if (!is_standing(presence) ||
        is_switched_off(snapshot, presence, (struct outfit){NULL, &idle_ability})) {
        return SURELY_NOT;
    }
    if (presence->ability_source == SOURCE_UNKNOWN) {
        return PERHAPS;
    }
    const struct species *species = presence->member->species;
    const struct pokemon_ability *known =
        presence_outfit(presence, (struct outfit){NULL, presence->member->ability}).ability;
    bool may_have = known && known->effect == ability;
    for (int slot = 0; !known && slot < species->ability_count; slot++) {
        may_have |= species->abilities[slot]->effect == ability;
    }
    bool is_sure = (known || species->ability_count == 1) && !(presence->states & STATE_DOUBTFUL);
    return !may_have ? SURELY_NOT : is_sure ? SURELY : PERHAPS;
}

bool snapshot_may_be_calm(const struct snapshot *snapshot, const struct dex *dex, unsigned excepted)
{
    bool is_undeclared = snapshot->field.weather && (GEN(dex->generation) & GENS(3, 4));
    for (int position = 0; is_undeclared && position < POSITION_COUNT; position++) {
        if (!(excepted >> position & 1) && (presence_has(snapshot, position, ABILITY_CLOUD_NINE) ||
                                            presence_has(snapshot, position, ABILITY_AIR_LOCK))) {
            return true;
        }
    }
    return false;
}

struct outfit presence_outfit(const struct presence *presence, struct outfit outfit)
{
    return (struct outfit){presence->item_source == SOURCE_SHOWN ? presence->item : outfit.item,
                           presence->ability_source == SOURCE_SHOWN ? presence->ability
                                                                    : outfit.ability};
}

static bool is_set_off(const struct presence *presence, struct outfit outfit)
{
    switch (outfit.ability->effect) {
    case ABILITY_FLASH_FIRE:
        return presence->states & STATE_FLASH_FIRE;
    case ABILITY_SLOW_START:
        return presence->states & STATE_SLOW_START;
    case ABILITY_UNBURDEN:
        return (presence->states & STATE_UNBURDENED) && !outfit.item;
    default:
        return false;
    }
}

/* Roost takes the Flying type away, and leaves Normal if that was all. */
static void stage_types(struct species_overrides *overrides, const struct presence *presence)
{
    const uint8_t *types = presence->type_count ? presence->types : presence->species->types;
    bool is_roosting = presence->states & STATE_ROOSTING;
    for (int index = 0; index < 2 && (presence->type_count || is_roosting); index++) {
        if (types[index] && !(is_roosting && types[index] == TYPE_FLYING)) {
            overrides->types[overrides->type_count++] = types[index];
        }
    }
    if (is_roosting && overrides->type_count == 0) {
        overrides->types[overrides->type_count++] = TYPE_NORMAL;
    }
}

/* These set a type as their holder enters, but the log has any change since. */
static bool is_overruled(const struct presence *presence, const struct pokemon_ability *ability)
{
    return presence->type_count &&
           (ability->effect == ABILITY_FORECAST || ability->effect == ABILITY_MIMICRY);
}

static void stage_pokemon(struct pokemon *pokemon, const struct snapshot *snapshot, int position,
                          const struct guess *guess)
{
    const struct presence *presence = &snapshot->positions[position];
    struct outfit outfit = presence_outfit(presence, guess->outfit);
    if (is_switched_off(snapshot, presence, outfit) || is_overruled(presence, outfit.ability)) {
        outfit.ability = &idle_ability;
    }
    *pokemon = guess->set ? *guess->set : (struct pokemon){.dynamax_level = DYNAMAX_LEVEL_MAX};
    pokemon->species = presence->species;
    pokemon->level = presence->member->level;
    pokemon->gender = presence->member->gender ? presence->member->gender : GENDER_GENDERLESS;
    pokemon->item = outfit.item;
    pokemon->ability = outfit.ability;
    pokemon->ability_on = is_set_off(presence, outfit);
    pokemon->given.ability_on = true;
    pokemon->status = presence->status;
    pokemon->tera_type = presence->tera_type;
    pokemon->is_terastallized = presence->tera_type != TYPE_NONE;
    pokemon->dynamax = presence->dynamax;
    pokemon->boosted_stat = outfit.ability == &idle_ability ? 0 : presence->boosted_stat;
    pokemon->allies_fainted = presence->fallen;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        pokemon->boosts.values[stat] = (int16_t)presence->stages[stat];
    }
    stage_types(&pokemon->overrides, presence);
}

/* Returns a bit for each position whose ability is off, as far as its item is known. */
static unsigned list_switched_off(const struct snapshot *snapshot)
{
    unsigned positions = 0;
    for (int position = 0; position < POSITION_COUNT; position++) {
        const struct presence *presence = &snapshot->positions[position];
        struct outfit own = {presence->member ? presence->member->item : NULL, &idle_ability};
        if (is_switched_off(snapshot, presence, presence_outfit(presence, own))) {
            positions |= 1U << position;
        }
    }
    return positions;
}

static void stage_bystanders(struct battlefield *field, const struct snapshot *snapshot,
                             unsigned pair)
{
    unsigned excepted = pair | list_switched_off(snapshot);
    if (snapshot_announces(snapshot, excepted, ABILITY_CLOUD_NINE) ||
        snapshot_announces(snapshot, excepted, ABILITY_AIR_LOCK)) {
        field->weather = WEATHER_NONE;
    }
    field->fairy_aura = snapshot_announces(snapshot, excepted, ABILITY_FAIRY_AURA);
    field->dark_aura = snapshot_announces(snapshot, excepted, ABILITY_DARK_AURA);
    field->aura_break = snapshot_announces(snapshot, excepted, ABILITY_AURA_BREAK);
    field->beads_of_ruin = snapshot_announces(snapshot, excepted, ABILITY_BEADS_OF_RUIN);
    field->sword_of_ruin = snapshot_announces(snapshot, excepted, ABILITY_SWORD_OF_RUIN);
    field->tablets_of_ruin = snapshot_announces(snapshot, excepted, ABILITY_TABLETS_OF_RUIN);
    field->vessel_of_ruin = snapshot_announces(snapshot, excepted, ABILITY_VESSEL_OF_RUIN);
}

void lineup_stage(struct lineup *lineup, const struct snapshot *snapshot,
                  const uint8_t positions[ROLE_COUNT],
                  const struct guess *const guesses[ROLE_COUNT])
{
    lineup->field = snapshot->field;
    for (int role = 0; role < ROLE_COUNT; role++) {
        unsigned states = snapshot->positions[positions[role]].states;
        struct side *side = &lineup->field.sides[role];
        stage_pokemon(&lineup->pokemon[role], snapshot, positions[role], guesses[role]);
        *side = snapshot->field.sides[positions[role] / 2];
        side->helping_hand = states & STATE_HELPED;
        side->charge = states & STATE_CHARGED;
        side->foresight = states & STATE_FORESEEN;
        side->switching = states & STATE_LEAVING ? SWITCHING_OUT : SWITCHING_NONE;
    }
    if (snapshot->field.is_doubles) {
        stage_bystanders(&lineup->field, snapshot, 1U << positions[0] | 1U << positions[1]);
    }
}

static void restore_stages(struct battle *battle)
{
    for (struct fighter *fighter = battle->fighters; fighter < battle->fighters + ROLE_COUNT;
         fighter++) {
        for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
            fighter->stages[stat] = (int8_t)fighter->set->boosts.values[stat];
        }
    }
}

void battle_stage(struct battle *battle, const struct dex *dex, const struct lineup *lineup,
                  const struct trace *trace)
{
    struct matchup matchup = {dex, &lineup->pokemon[ATTACKER], &lineup->pokemon[DEFENDER],
                              &lineup->field};
    battle_enter(battle, &matchup, trace);
    restore_stages(battle);
}

void fighter_set_stat(struct fighter *fighter, enum battle_stat stat, int value)
{
    for (int place = 0; place < STAT_COUNT; place++) {
        if (fighter->origins[place] == stat) {
            fighter->stats[place] = (uint16_t)value;
        }
    }
}
