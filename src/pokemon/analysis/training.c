#include "reckoner/pokemon/training.h"

struct ev_steps ev_steps_of(int generation)
{
    return generation == GENERATION_CHAMPIONS ? (struct ev_steps){1, CHAMPIONS_POINTS_MAX + 1}
                                              : (struct ev_steps){4, EV_STEPS_MAX};
}

struct pokemon stance_apply(const struct stance *stance, const struct pokemon *pokemon)
{
    struct pokemon standing = *pokemon;
    standing.boosts = stance->given.boosts ? stance->boosts : pokemon->boosts;
    standing.status = stance->given.status ? stance->status : pokemon->status;
    standing.dynamax = stance->given.dynamax ? stance->dynamax : pokemon->dynamax;
    standing.boosted_stat =
        stance->given.boosted_stat ? stance->boosted_stat : pokemon->boosted_stat;
    if (stance->given.tera_type) {
        standing.tera_type = stance->tera_type;
        standing.is_terastallized = true;
    }
    if (stance->given.is_terastallized) {
        standing.is_terastallized = stance->is_terastallized;
    }
    if (stance->given.ability_on) {
        standing.ability_on = stance->ability_on;
        standing.given.ability_on = true;
    }
    return standing;
}
