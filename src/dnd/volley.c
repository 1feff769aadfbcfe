#include "volley.h"

#include "binomial.h"

/* How many of some targets succeed, and the least and most that can. */
struct successes {
    struct binomial binomial;
    int fewest;
    int most;
};

static void count_successes(struct successes *successes, struct save_odds odds, int targets)
{
    binomial_start(&successes->binomial, odds.success, odds.failure);
    binomial_extend(&successes->binomial, targets);
    successes->fewest = odds.failure > 0 ? 0 : targets;
    successes->most = odds.success > 0 ? targets : 0;
}

/* Returns the total of one roll of the damage, to so many that failed and that succeeded. */
static struct distribution dealt_to(struct effect_aim *aim, int failed, int saved)
{
    if (failed + saved == 1) {
        return failed ? aim->on_failure.damage : aim->on_success.damage;
    }
    size_t width = (size_t)aim->effect->targets + 1;
    if (!aim->volleys) {
        aim->volleys = workspace_alloc(aim->work, width * width, sizeof *aim->volleys);
    }
    if (!aim->volleys) {
        return (struct distribution){0};
    }
    struct distribution *dealt = &aim->volleys[(size_t)failed * width + (size_t)saved];
    if (dealt->count == 0) {
        int taking[PORTION_COUNT] = {0};
        taking[aim->save.on_failure] = failed;
        taking[aim->save.on_success] = saved;
        *dealt = typed_damage_taken(aim->work, &aim->effect->damage, aim->guard,
                                    taking[PORTION_WHOLE], taking[PORTION_HALF]);
    }
    return *dealt;
}

struct distribution effect_in_a_round(struct effect_aim *aim, int targets)
{
    struct successes successes;
    count_successes(&successes, aim->save.odds, targets);
    struct distribution once = {0};
    for (int saved = successes.most; saved >= successes.fewest; saved--) {
        once = distribution_mix(aim->work, once, dealt_to(aim, targets - saved, saved),
                                successes.binomial.chances[saved]);
    }
    return distribution_repeat(aim->work, once, aim->effect->count);
}

struct volley volley_in(const struct situation *now, const struct prepared_routine *routine,
                        const struct prepared_effect *effect, int targets)
{
    unsigned casting = effect_watched_casting(routine, effect);
    if (!casting) {
        return (struct volley){true, 0, targets - 1};
    }
    bool spares = effect->after == DND_AFTER_FAILED_SAVES;
    int saved = MIN(now->others_saved[__builtin_ctz(casting)], targets - 1);
    return (struct volley){
        .catches_first = !spares || !(now->first_has_saved & casting),
        .watched = targets - 1 - saved,
        .unwatched = spares ? 0 : saved,
    };
}

size_t volley_branch_limit(int targets)
{
    size_t half = (size_t)targets / 2 + 1;
    return 2 * half * half;
}

static struct situation after_saves(struct situation now, unsigned casting, int first, int others)
{
    if (casting) {
        now.first_has_saved |= first ? casting : 0;
        now.others_saved[__builtin_ctz(casting)] += others;
    }
    return now;
}

static const struct harm *sole_harm(const struct effect_aim *aim, int caught, int saved)
{
    if (caught != 1) {
        return NULL;
    }
    return saved ? &aim->on_success : &aim->on_failure;
}

void volley_branch(struct effect_aim *aim, const struct prepared_routine *routine,
                   const struct situation *now, struct volley volley, branch_taker *take,
                   void *context)
{
    unsigned casting = effect_watched_casting(routine, aim->effect);
    int caught = volley.catches_first + volley.watched + volley.unwatched;
    struct successes first;
    struct successes watched;
    struct successes rest;
    count_successes(&first, aim->save.odds, volley.catches_first);
    count_successes(&watched, aim->save.odds, volley.watched);
    count_successes(&rest, aim->save.odds, volley.unwatched);
    for (int one = first.fewest; one <= first.most; one++) {
        for (int some = watched.fewest; some <= watched.most; some++) {
            struct branch branch = {after_saves(*now, casting, one, some), .damage_chance = 1};
            double chance = first.binomial.chances[one] * watched.binomial.chances[some];
            for (int more = rest.fewest; more <= rest.most; more++) {
                int saved = one + some + more;
                branch.weight = chance * rest.binomial.chances[more];
                branch.damage = dealt_to(aim, caught - saved, saved);
                branch.harm = sole_harm(aim, caught, saved);
                take(context, &branch);
            }
        }
    }
}
