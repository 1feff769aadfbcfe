/* Finds the hidden state that gives a move the power that its line prints. */
#include <math.h>

#include "reading.h"

/* What may lie behind a printed power. With no `value`, it is a number from `least` to `most`. */
static const struct cause {
    enum move_effect move;
    const char *path;
    const char *value;
    int least;
    int most; /* 0 for the Pokémon's present HP */
} causes[] = {
    {MOVE_KNOCK_OFF, "defender/item", "Heavy-Duty Boots"},
    {MOVE_KNOCK_OFF, "defender/item", "Shed Shell"},
    {MOVE_ACROBATICS, "attacker/item", "Heavy-Duty Boots"},
    {MOVE_ACROBATICS, "attacker/item", "Shed Shell"},
    {MOVE_FACADE, "attacker/status", "psn"},
    {MOVE_HEX, "defender/status", "par"},
    {MOVE_SMELLING_SALTS, "defender/status", "par"},
    {MOVE_VENOSHOCK, "defender/status", "psn"},
    {MOVE_BARB_BARRAGE, "defender/status", "psn"},
    {MOVE_WAKE_UP_SLAP, "defender/status", "slp"},
    {MOVE_GRAV_APPLE, "field/isGravity", "true"},
    {MOVE_EXPANDING_FORCE, "field/terrain", "Psychic"},
    {MOVE_MISTY_EXPLOSION, "field/terrain", "Misty"},
    {MOVE_RISING_VOLTAGE, "field/terrain", "Electric"},
    {MOVE_PSYBLADE, "field/terrain", "Electric"},
    {MOVE_TRIPLE_KICK, "move/hits", NULL, 1, 3},
    {MOVE_TRIPLE_AXEL, "move/hits", NULL, 1, 3},
    {MOVE_ERUPTION, "attacker/curHP", NULL, 1},
    {MOVE_FLAIL, "attacker/curHP", NULL, 1},
    {MOVE_BRINE, "defender/curHP", NULL, 1},
    {MOVE_CRUSH_GRIP, "defender/curHP", NULL, 1},
    {MOVE_HARD_PRESS, "defender/curHP", NULL, 1},
    {MOVE_STORED_POWER, "attacker/boosts/spe", NULL, 0, STAGE_MAX},
    {MOVE_PUNISHMENT, "defender/boosts/spe", NULL, 0, STAGE_MAX},
    {MOVE_PAYBACK, "attacker/boosts/spe", NULL, -STAGE_MAX, STAGE_MAX},
    {MOVE_BOLT_BEAK, "attacker/boosts/spe", NULL, -STAGE_MAX, STAGE_MAX},
    {MOVE_ELECTRO_BALL, "attacker/boosts/spe", NULL, -STAGE_MAX, STAGE_MAX},
    {MOVE_GYRO_BALL, "defender/evs/spe", NULL, 0, CHAMPIONS_POINTS_MAX},
};

/* Returns by how much the request's power is above the line's; NAN if the call has failed. */
static double excess_power(const struct draft *draft, const struct damage_reply *probed)
{
    if (!probed) {
        return NAN;
    }
    double described = probed->result.description.power;
    double excess = (described > 0 ? described : probed->base_power) - draft->reading.power.value;
    return fabs(excess) < 0.05 ? 0 : excess;
}

static double try_value(struct draft *draft, const char *path, json_t *value)
{
    tree_set(draft->query->request, path, value);
    return excess_power(draft, pokemon_probe(draft->query));
}

/* The power moves one way with the number, so halving the range finds it if it is there. */
static bool search_range(struct draft *draft, const char *path, int least, int most)
{
    double at_most = try_value(draft, path, json_integer(most));
    bool rises = try_value(draft, path, json_integer(least)) < at_most;
    while (least <= most) {
        int middle = least + (most - least) / 2;
        double excess = try_value(draft, path, json_integer(middle));
        if (excess == 0 || isnan(excess)) {
            return excess == 0;
        }
        least = (excess < 0) == rises ? middle + 1 : least;
        most = (excess < 0) == rises ? most : middle - 1;
    }
    return false;
}

static bool try_cause(struct draft *draft, const struct damage_reply *probed,
                      const struct cause *cause)
{
    struct query *query = draft->query;
    json_t *before = query->request;
    enum role role = *cause->path == 'd' ? DEFENDER : ATTACKER;
    /* HP that an ability only implied may fall further. */
    bool is_hp = !cause->value && !cause->most;
    bool is_fixed =
        is_hp ? draft->reading.sides[role].percent.given : tree_get(before, cause->path) != NULL;
    if (is_fixed || (cause->value && strstr(cause->path, "/item") &&
                     !name_index_find(&draft->dex->items, cause->value, strlen(cause->value)))) {
        return false;
    }
    query->request = json_deep_copy(before);
    int most = is_hp ? fighter_plain_hp(&probed->result.first.fighters[role]) : cause->most;
    bool fits = cause->value ? try_value(draft, cause->path, tree_literal(cause->value)) == 0
                             : search_range(draft, cause->path, cause->least, most);
    if (!fits) {
        query->request = before;
        return false;
    }
    const char *value = cause->value;
    if (!value) {
        value = text_format(query->call->arena, "%g",
                            json_number_value(tree_get(query->request, cause->path)));
    }
    notes_add(&query->notes, query->call->arena, "assumed", "To give %g BP, %s is taken as %s.",
              draft->reading.power.value, cause->path, value);
    return true;
}

/* A printed power has its modifiers in it, so as an override it would count them twice. */
void draft_explain_power(struct draft *draft, const struct damage_reply *probed)
{
    if (excess_power(draft, probed) == 0) {
        return;
    }
    const struct pokemon_move *move = draft->reading.sides[ATTACKER].names[NAME_MOVE];
    struct query *query = draft->query;
    double power = draft->reading.power.value;
    if (move->flags & (FLAG(NEEDS_HISTORY) | FLAG(INHERITS_POWER) | FLAG(MAX_MOVE))) {
        tree_set(query->request, "move/overrides/basePower", tree_number(power));
        return;
    }
    for (const struct cause *cause = causes; cause < causes + COUNT_OF(causes); cause++) {
        if (cause->move == move->effect && try_cause(draft, probed, cause)) {
            return;
        }
    }
    notes_add(&query->notes, query->call->arena, "powerDiffers",
              "The line says %g BP, but nothing in it gives %s that power; %g is used.", power,
              move->name, power + excess_power(draft, probed));
}
