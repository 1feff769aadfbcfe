#include "position_key.h"

#include <stddef.h>

#include "reckoner/base/hash.h"

void position_key_make(struct position_key *key, const struct battle *battle)
{
    struct battle *state = &key->battle;
    *state = *battle;

    struct fighter *defender = &state->fighters[DEFENDER];
    defender->stats[STAT_HP] = 0;
    defender->max_hp = 0;
    defender->hp = 0;
    defender->is_unhurt = false;

    state->trace = (struct trace){0};
    state->named_stages = (struct stage_set){0};
    state->has_landed = false;
    state->heeds_health = false;
    state->heeds_hp = false;
}

/* Hashes a struct from `first` on. The addresses before that would vary the work by process. */
static uint64_t hash_tail(const void *whole, size_t first, size_t size)
{
    return hash_words((const char *)whole + first, (size - first) / sizeof(uint64_t));
}

static uint64_t hash_fighter(const struct fighter *fighter)
{
    return hash_tail(fighter, offsetof(struct fighter, spent_stellar_types), sizeof *fighter);
}

uint32_t position_key_hash(const struct position_key *key)
{
    const struct battle *battle = &key->battle;
    const uint64_t parts[] = {
        hash_fighter(&battle->fighters[ATTACKER]),
        hash_fighter(&battle->fighters[DEFENDER]),
        battle->ally.set ? hash_fighter(&battle->ally) : 0,
        hash_tail(&battle->move, offsetof(struct strike, flags), sizeof battle->move),
        hash_tail(&battle->moment, 0, sizeof battle->moment),
        battle->field.weather << 8 | battle->field.terrain,
    };
    return (uint32_t)hash_words(parts, COUNT_OF(parts));
}
