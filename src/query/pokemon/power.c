/* Finds the hidden state that gives a move the power that its line prints. */
#include <math.h>

#include "pokemon.h"
#include "reckoner/query/tree.h"

/* What may lie behind a printed power. With no `value`, it is a number from `least` to `most`. */
static const struct cause {
    enum move_effect move;
    enum role role;
    const char *slot; /* a * is Speed */
    const char *value;
    int least;
    int most; /* 0 for the Pokémon's present HP */
} causes[] = {
    {MOVE_KNOCK_OFF, DEFENDER, "set/item", "Heavy-Duty Boots"},
    {MOVE_KNOCK_OFF, DEFENDER, "set/item", "Shed Shell"},
    {MOVE_ACROBATICS, ATTACKER, "set/item", "Heavy-Duty Boots"},
    {MOVE_ACROBATICS, ATTACKER, "set/item", "Shed Shell"},
    {MOVE_FACADE, ATTACKER, "set/status", "psn"},
    {MOVE_HEX, DEFENDER, "set/status", "par"},
    {MOVE_SMELLING_SALTS, DEFENDER, "set/status", "par"},
    {MOVE_VENOSHOCK, DEFENDER, "set/status", "psn"},
    {MOVE_BARB_BARRAGE, DEFENDER, "set/status", "psn"},
    {MOVE_WAKE_UP_SLAP, DEFENDER, "set/status", "slp"},
    {MOVE_GRAV_APPLE, ATTACKER, "/field/isGravity", "true"},
    {MOVE_EXPANDING_FORCE, ATTACKER, "/field/terrain", "Psychic"},
    {MOVE_MISTY_EXPLOSION, ATTACKER, "/field/terrain", "Misty"},
    {MOVE_RISING_VOLTAGE, ATTACKER, "/field/terrain", "Electric"},
    {MOVE_PSYBLADE, ATTACKER, "/field/terrain", "Electric"},
    {MOVE_TRIPLE_KICK, ATTACKER, "move/hits", NULL, 1, 3},
    {MOVE_TRIPLE_AXEL, ATTACKER, "move/hits", NULL, 1, 3},
    {MOVE_ERUPTION, ATTACKER, "set/curHP", NULL, 1},
    {MOVE_FLAIL, ATTACKER, "set/curHP", NULL, 1},
    {MOVE_BRINE, DEFENDER, "set/curHP", NULL, 1},
    {MOVE_CRUSH_GRIP, DEFENDER, "set/curHP", NULL, 1},
    {MOVE_HARD_PRESS, DEFENDER, "set/curHP", NULL, 1},
    {MOVE_STORED_POWER, ATTACKER, "set/boosts/*", NULL, 0, STAGE_MAX},
    {MOVE_PUNISHMENT, DEFENDER, "set/boosts/*", NULL, 0, STAGE_MAX},
    {MOVE_PAYBACK, ATTACKER, "set/boosts/*", NULL, -STAGE_MAX, STAGE_MAX},
    {MOVE_BOLT_BEAK, ATTACKER, "set/boosts/*", NULL, -STAGE_MAX, STAGE_MAX},
    {MOVE_ELECTRO_BALL, ATTACKER, "set/boosts/*", NULL, -STAGE_MAX, STAGE_MAX},
    {MOVE_GYRO_BALL, DEFENDER, "set/evs/*", NULL, 0, CHAMPIONS_POINTS_MAX},
};

/* Returns by how much the bout's power is above the line's; NAN if it is refused. */
static double excess_power(const struct bout *bout)
{
    const struct damage_reply *reply = bout_try(bout);
    if (!reply) {
        return NAN;
    }
    double described = reply->result.description.power;
    double excess = (described > 0 ? described : reply->base_power) -
                    reading_number(bout->reading, bout->mover, "~power");
    return fabs(excess) < 0.05 ? 0 : excess;
}

static double try_number(const struct bout *bout, struct fact *fact, int number)
{
    fact->value = json_integer(number);
    return excess_power(bout);
}

/* The power moves one way with the number, so halving the range finds it if it is there. */
static bool search_range(const struct bout *bout, struct fact *fact, int least, int most)
{
    double at_most = try_number(bout, fact, most);
    bool rises = try_number(bout, fact, least) < at_most;
    while (least <= most) {
        int middle = least + (most - least) / 2;
        double excess = try_number(bout, fact, middle);
        if (excess == 0 || isnan(excess)) {
            return excess == 0;
        }
        least = (excess < 0) == rises ? middle + 1 : least;
        most = (excess < 0) == rises ? most : middle - 1;
    }
    return false;
}

/* HP that an ability only implied may fall further; whatever was typed stays. */
static bool try_cause(const struct bout *bout, const struct damage_reply *reply,
                      const struct cause *cause)
{
    size_t part = *cause->slot == 'm' ? bout->mover : bout->parts[cause->role];
    const char *key = strchr(cause->slot, '*') ? "spe" : NULL;
    const struct fact *held = reading_find(bout->reading, part, cause->slot, key);
    if (held && (held->end > 0 || held->is_silent || cause->most || cause->value)) {
        return false;
    }
    struct reading changed = reading_copy(bout->reading);
    const struct bout trial = {
        &changed, {bout->parts[ATTACKER], bout->parts[DEFENDER]}, bout->mover};
    struct fact *fact = reading_set(&changed, part, cause->slot, key,
                                    tree_literal(cause->value ? cause->value : "0"));
    int most =
        cause->most ? cause->most : fighter_plain_hp(&reply->result.first.fighters[cause->role]);
    if (cause->value ? excess_power(&trial) != 0
                     : !search_range(&trial, fact, cause->least, most)) {
        return false;
    }
    struct fact said = *fact;
    fact->is_silent = strcmp(cause->slot, "set/boosts/*") == 0;
    said.slot = fact->is_silent ? "~stages/*" : said.slot;
    READING_NOTE(&changed, "assumed", "To give %g BP, the %s is taken with \"%s\".",
                 reading_number(&changed, bout->mover, "~power"),
                 cause->role == ATTACKER ? "attacker" : "defender",
                 reading_print_fact(&changed, &said));
    *bout->reading = changed;
    return true;
}

/* A printed power has its modifiers in it, so as an override it would count them twice. */
void bout_explain_power(const struct bout *bout)
{
    struct reading *reading = bout->reading;
    struct fact *power = reading_find(reading, bout->mover, "~power", NULL);
    const struct pokemon_move *move = part_move(reading, bout->mover);
    const struct damage_reply *reply = bout_try(bout);
    double excess = excess_power(bout);
    if (!reply || excess == 0) {
        fact_drop(power);
        return;
    }
    if (move->flags & (FLAG(NEEDS_HISTORY) | FLAG(INHERITS_POWER) | FLAG(MAX_MOVE))) {
        reading_derive(reading, power, "move/overrides/basePower", power->value);
        return;
    }
    for (const struct cause *cause = causes; cause < causes + COUNT_OF(causes); cause++) {
        if (cause->move == move->effect && try_cause(bout, reply, cause)) {
            return;
        }
    }
    READING_NOTE(reading, "powerDiffers",
                 "The line says %g BP, but nothing in it gives %s that power; %g is used.",
                 json_number_value(power->value), move->name,
                 json_number_value(power->value) + excess);
    fact_drop(power);
}
