#include "position_key.h"

#include <stddef.h>

#include "reckoner/base/hash.h"

enum {
    HASHED_WORDS = offsetof(struct position_key, addresses) / sizeof(uint64_t)
};

_Static_assert(_Alignof(struct marks) == 1 && _Alignof(struct side) == 1 &&
                   _Alignof(struct moment) == 1 && sizeof(struct move_key) == 18,
               "what is copied whole into a key has no padding");

static void add_fighter(struct position_key *key, int index, const struct fighter *fighter)
{
    struct fighter_key *part = &key->fighters[index];
    part->spent_stellar_types = fighter->spent_stellar_types;
    part->weight = fighter->weight;
    part->ability = fighter->ability;
    part->status = fighter->status;
    part->marks = fighter->marks;
    part->side = fighter->side;
    memcpy(part->types, fighter->types, sizeof part->types);
    memcpy(part->stages, fighter->stages, sizeof part->stages);
    key->addresses.fighters[index] =
        (struct fighter_addresses){fighter->species, fighter->own_ability, fighter->held_item,
                                   fighter->eaten_berry, fighter->last_move};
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
        .streak = move->streak,
        .retyped_by = move->retyped_by,
        .priority = move->priority,
        .is_critical = move->is_critical,
        .cannot_crit = move->cannot_crit,
        .is_stellar = move->is_stellar,
        .is_braced = move->is_braced,
        .joins_round = move->joins_round,
        .ignores_screens = move->ignores_screens,
        .ignores_abilities = move->ignores_abilities,
    };
    key->addresses.choice = move->choice;
    key->addresses.obstacle = move->obstacle;
    key->addresses.record = move->record;
}

void position_key_make(struct position_key *key, const struct battle *battle)
{
    memset(key, 0, sizeof *key);
    add_fighter(key, ATTACKER, &battle->fighters[ATTACKER]);
    add_fighter(key, DEFENDER, &battle->fighters[DEFENDER]);
    if (battle->ally.set) {
        add_fighter(key, ROLE_COUNT, &battle->ally);
    }
    if (battle->move.choice) {
        add_move(key, &battle->move);
    }
    key->moment = battle->moment;
    key->weather = battle->field.weather;
    key->terrain = battle->field.terrain;
    key->gravity = battle->field.gravity;
}

uint32_t position_key_hash(const struct position_key *key)
{
    return (uint32_t)hash_words(key, HASHED_WORDS);
}
