/*
 * The items that can change a hit or the order of moving with no line in the log. Those that show
 * themselves, as a Gem does, are in a snapshot already.
 */
#include "dossier.h"
#include "pokemon/strike.h"

static bool may_have_type(const struct blow *blow, enum type type)
{
    const struct pokemon_move *move = blow->move;
    const struct presence *user = PRESENCE_OF(blow, ATTACKER);
    bool may_change = move->type == TYPE_NORMAL || (move->flags & FLAG(SOUND)) ||
                      is_among(move->name, "|Aura Wheel|Ivy Cudgel|Struggle|");
    bool is_normalized =
        presence_has(&blow->snapshot, blow->positions[ATTACKER], ABILITY_NORMALIZE);
    bool is_lent = false;
    for (int slot = 0; slot < user->species->ability_count; slot++) {
        is_lent |=
            type_lent_by(user->species->abilities[slot]->effect) == type ||
            (user->species->abilities[slot]->effect == ABILITY_LIQUID_VOICE && type == TYPE_WATER);
    }
    bool is_open = move->effect != MOVE_PLAIN || user->ability_source == SOURCE_SHOWN ||
                   blow->snapshot.is_ionized;
    return move->type == type || (is_normalized && type == TYPE_NORMAL) ||
           (may_change && (is_lent || is_open));
}

static bool bears_on_attacker(const struct blow *blow, const struct pokemon_item *item)
{
    switch (item->effect) {
    case ITEM_TYPE_BOOSTER:
    case ITEM_PLATE:
        return may_have_type(blow, item->type);
    case ITEM_METRONOME:
        return blow->repeats.high > 0;
    case ITEM_PUNCHING_GLOVE:
        return blow->move->flags & FLAG(PUNCH);
    case ITEM_EXPERT_BELT:
        return blow->effectiveness > 0;
    case ITEM_CHOICE_BAND:
    case ITEM_CHOICE_SPECS:
    case ITEM_LIFE_ORB:
    case ITEM_MUSCLE_BAND:
    case ITEM_WISE_GLASSES:
    case ITEM_SEA_INCENSE:
        return true;
    default:
        return false;
    }
}

static bool bears_on_defender(const struct blow *blow, const struct pokemon_item *item)
{
    const struct species *species = PRESENCE_OF(blow, DEFENDER)->species;
    switch (item->effect) {
    case ITEM_ASSAULT_VEST:
        return true;
    case ITEM_RING_TARGET:
        return blow->meets_immunity;
    case ITEM_EVIOLITE:
        return species->can_evolve;
    default:
        return blow->move->effect == MOVE_KNOCK_OFF &&
               (item->effect == ITEM_Z_CRYSTAL || item_bond(item, species));
    }
}

static bool may_break_mold(const struct blow *blow)
{
    enum ability_effect declared = PRESENCE_OF(blow, ATTACKER)->announced;
    return (blow->move->flags & FLAG(IGNORES_ABILITY)) || declared == ABILITY_MOLD_BREAKER ||
           declared == ABILITY_TERAVOLT || declared == ABILITY_TURBOBLAZE;
}

/* Items that work for only one or two families of species. */
static const struct heirloom {
    uint8_t item;
    uint8_t families[2];
} heirlooms[] = {
    {ITEM_ADAMANT_ORB, {SPECIES_DIALGA}},      {ITEM_LUSTROUS_ORB, {SPECIES_PALKIA}},
    {ITEM_GRISEOUS_ORB, {SPECIES_GIRATINA}},   {ITEM_SOUL_DEW, {SPECIES_LATIAS, SPECIES_LATIOS}},
    {ITEM_LIGHT_BALL, {SPECIES_PIKACHU}},      {ITEM_THICK_CLUB, {SPECIES_CUBONE, SPECIES_MAROWAK}},
    {ITEM_DEEP_SEA_TOOTH, {SPECIES_CLAMPERL}}, {ITEM_DEEP_SEA_SCALE, {SPECIES_CLAMPERL}},
    {ITEM_METAL_POWDER, {SPECIES_DITTO}},      {ITEM_QUICK_POWDER, {SPECIES_DITTO}},
};

static bool is_heirloom_of(const struct pokemon_item *item, const struct species *species)
{
    for (const struct heirloom *row = heirlooms; row < heirlooms + COUNT_OF(heirlooms); row++) {
        if (row->item == item->effect && species->family != SPECIES_PLAIN) {
            return species->family == row->families[0] || species->family == row->families[1];
        }
    }
    return false;
}

static bool bears_on_speed(const struct snapshot *snapshot, const struct presence *presence,
                           const struct pokemon_item *item)
{
    switch (item->effect) {
    case ITEM_CHOICE_SCARF:
    case ITEM_IRON_BALL:
    case ITEM_MACHO_BRACE:
        return true;
    case ITEM_QUICK_POWDER:
        return presence->species->family == SPECIES_DITTO;
    case ITEM_UTILITY_UMBRELLA:
        return snapshot->field.weather;
    case ITEM_ABILITY_SHIELD:
        return snapshot_announces(snapshot, 0, ABILITY_NEUTRALIZING_GAS);
    default:
        return false;
    }
}

bool item_bears_on_blow(const void *evidence, enum role role, const struct pokemon_item *item)
{
    const struct blow *blow = evidence;
    const struct presence *presence = PRESENCE_OF(blow, role);
    enum move_effect effect = blow->move->effect;
    if (!item) {
        return effect == MOVE_ACROBATICS || effect == MOVE_KNOCK_OFF;
    }
    if (is_heirloom_of(item, presence->species)) {
        return true;
    }
    if (item->effect == ITEM_FLOAT_STONE) {
        return effect == MOVE_LOW_KICK || effect == MOVE_HEAVY_SLAM;
    }
    if (item->effect == ITEM_CHOICE_SCARF || item->effect == ITEM_MACHO_BRACE) {
        return effect == MOVE_GYRO_BALL || effect == MOVE_ELECTRO_BALL;
    }
    if (item->effect == ITEM_ABILITY_SHIELD && role == DEFENDER && may_break_mold(blow)) {
        return true;
    }
    return bears_on_speed(&blow->snapshot, presence, item) ||
           (role == ATTACKER ? bears_on_attacker(blow, item) : bears_on_defender(blow, item));
}

bool item_bears_on_race(const void *evidence, enum role role, const struct pokemon_item *item)
{
    const struct race *race = evidence;
    return item && (item->effect == ITEM_LAGGING_TAIL ||
                    bears_on_speed(&race->snapshot, PRESENCE_OF(race, role), item) ||
                    (race->hides_quick_claw && is_named(item->name, "Quick Claw")));
}

struct outfit outfit_as_it_bears(struct outfit outfit, const struct presence *presence,
                                 struct bearing bearing)
{
    outfit = presence_outfit(presence, outfit);
    if (!presence->member->knows_item &&
        !bearing.test(bearing.evidence, bearing.role, outfit.item)) {
        outfit.item = &idle_item;
    }
    return outfit;
}
