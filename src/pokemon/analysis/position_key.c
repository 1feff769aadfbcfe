#include "position_key.h"

#include <stddef.h>

#include "reckoner/base/hash.h"

enum {
    HASHED_WORDS = offsetof(struct position_key, addresses) / sizeof(uint64_t)
};

_Static_assert(sizeof(struct fighter_key) == 24 && sizeof(struct move_key) == 16 &&
                   HASHED_WORDS == 12,
               "a key has no padding");

static void add_fighter(struct position_key *key, int index, const struct fighter *fighter)
{
    key->fighters[index] = (struct fighter_key){
        .spent_stellar_types = fighter->spent_stellar_types,
        .ability = fighter->ability,
        .status = fighter->status,
        .toxic_counter = fighter->toxic_counter,
        .heal_block = fighter->heal_block,
        .streak = fighter->streak,
        .has_item = fighter->held_item != NULL,
        .is_unmasked = fighter->is_unmasked,
        .charge = fighter->side.charge,
        .screens = (uint8_t)(fighter->side.reflect | fighter->side.light_screen << 1 |
                             fighter->side.aurora_veil << 2),
        .types = {fighter->types[0], fighter->types[1]},
        .salt_cure = fighter->side.salt_cure,
    };
    memcpy(key->fighters[index].stages, fighter->stages, sizeof fighter->stages);
    key->addresses.abilities[index] = fighter->own_ability;
    key->addresses.last_moves[index] = fighter->last_move;
}

static void add_move(struct position_key *key, const struct strike *move)
{
    key->move = (struct move_key){
        .effectiveness = move->effectiveness,
        .type = move->type,
        .category = move->category,
        .hit = move->hit,
        .hits = move->hits,
        .lottery = move->lottery,
        .repeats = move->repeats,
        .retyped_by = move->retyped_by,
        .priority = move->priority,
        .is_critical = move->is_critical,
        .cannot_crit = move->cannot_crit,
        .is_stellar = move->is_stellar,
        .is_braced = move->is_braced,
        .ignores_screens = move->ignores_screens,
        .ignores_abilities = move->ignores_abilities,
    };
    key->addresses.choice = move->choice;
    key->addresses.obstacle = move->obstacle;
    key->addresses.record = move->record;
}

void position_key_make(struct position_key *key, const struct stand *stand)
{
    const struct battle *battle = &stand->battle;
    add_fighter(key, ATTACKER, &battle->fighters[ATTACKER]);
    add_fighter(key, DEFENDER, &battle->fighters[DEFENDER]);
    add_fighter(key, ROLE_COUNT, &stand->bench);
    add_move(key, &battle->move);
    key->weather = battle->field.weather;
    key->terrain = battle->field.terrain;
}

uint32_t position_key_hash(const struct position_key *key)
{
    return (uint32_t)hash_words(key, HASHED_WORDS);
}
