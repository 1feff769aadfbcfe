#include "twins.h"

#include "reckoner/base/hash.h"

static void fold(uint64_t *hash, uint64_t value)
{
    *hash = hash_words((const uint64_t[]){*hash, value}, 2);
}

static void fold_rule(const struct rule *rule, void *hash)
{
    fold(hash, (uintptr_t)rule);
}

static uint64_t fingerprint(struct study *study, struct attempt *attempt,
                            const struct guess *const guesses[ROLE_COUNT])
{
    struct contest alone = {study, attempt, 1};
    struct battle *battle = &attempt->battle;
    uint64_t hash = 0;
    fold(&hash, battle->move.choice->overrides.power);
    fold(&hash, (uint64_t)battle->move.effectiveness);
    battle->trace.on_rule = fold_rule;
    battle->trace.context = &hash;
    for (int extreme = 0; extreme < EXTREME_COUNT; extreme++) {
        int damage = contest_damage(&alone, guesses, extreme);
        fold(&hash, (uint64_t)damage);
    }
    battle->trace.on_rule = NULL;
    battle->trace.context = NULL;
    return hash;
}

static uint64_t print_of_stats(const struct guess *guess)
{
    uint64_t hash = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        fold(&hash, (uint64_t)guess->stats[stat].low);
        fold(&hash, (uint64_t)guess->stats[stat].high);
    }
    return hash;
}

/* Before gen 5 the type also decides the category, or how two types' factors are rounded. */
static bool may_have_twins(const struct contest *contest)
{
    const struct study *study = contest->study;
    return contest->count > 2 && study->blow->move->effect == MOVE_HIDDEN_POWER &&
           (GEN(study->replay->dex->generation) & SINCE(5));
}

uint64_t contest_drop_twins(struct contest *contest, const struct guess *const guesses[ROLE_COUNT])
{
    if (!may_have_twins(contest)) {
        return 0;
    }
    uint64_t whole = print_of_stats(guesses[ATTACKER]);
    uint64_t prints[VARIATIONS_MAX];
    size_t kept = 0;
    for (size_t index = 0; index < contest->count; index++) {
        prints[kept] = fingerprint(contest->study, &contest->attempts[index], guesses);
        size_t first = 0;
        while (prints[first] != prints[kept]) {
            first++;
        }
        if (first == kept) {
            whole += prints[kept];
            /* A battle points into its lineup, which therefore stays where it is. */
            contest->attempts[kept++].battle = contest->attempts[index].battle;
        }
    }
    contest->count = kept;
    return whole;
}
