/* What a request left open about its damage. Where it can, it finds out by calculating again. */
#include "reckoner/pokemon/caveats.h"

#include "reckoner/pokemon/activation.h"

struct review {
    const struct matchup *matchup;
    const struct damage_result *result;
    const struct strike *move;
    struct notes *notes;
    struct arena *arena;
};

/* Calculates in the same moment as the result, so that two Pledges stay combined. */
static void calculate_again(const struct review *review, const struct matchup *matchup,
                            const struct move_choice *choice, struct damage_result *again)
{
    struct battle battle;
    battle_enter(&battle, matchup, NULL);
    battle.moment = review->result->entered.moment;
    battle_survey(&battle);
    damage_calculate_in(&battle, choice, again);
}

static bool ignores_given_power(const struct review *review)
{
    struct move_choice other = *review->move->choice;
    other.overrides.power = other.overrides.power < 100 ? 200 : 50;
    struct damage_result again;
    calculate_again(review, review->matchup, &other, &again);
    return again.hits[0].base_power == review->result->hits[0].base_power;
}

static void review_failure(const struct review *review)
{
    const struct strike *move = review->move;
    const char *name = move->record->name;
    const struct pokemon_ability *shield = battle_shield(&review->result->first);
    if (move->obstacle) {
        notes_add(review->notes, review->arena, "noDamage", "%s is stopped by %s.", name,
                  move->obstacle);
    } else if (!review->result->has_figure) {
        notes_add(
            review->notes, review->arena, "incalculable", "%s%s.", name,
            move->flags & FLAG(INCALCULABLE) ? "'s damage comes from luck or from the damage taken"
            : move->flags & FLAG(INHERITS_POWER)
                ? " has the power of the move that it replaces. Name that move, with `useZ` or "
                  "`useMax`"
                : "'s power comes from luck or from the battle so far. Set `overrides.basePower`");
    } else if (!move->is_fixed && review->result->hits[0].base_power == 0) {
        notes_add(review->notes, review->arena, "noDamage", "%s needs a power above 0.", name);
    } else if (shield) {
        notes_add(review->notes, review->arena, "noDamage", "%s takes the first hit.",
                  shield->name);
    }
}

static void review_power(const struct review *review)
{
    const struct strike *move = review->move;
    const char *name = move->record->name;
    const struct pokemon *user = review->matchup->attacker;
    int power = review->result->hits[0].base_power;
    bool is_loved = move->effect == MOVE_RETURN || move->effect == MOVE_FRUSTRATION;
    if (move->choice->overrides.has_power) {
        if (ignores_given_power(review)) {
            notes_add(review->notes, review->arena, "inactive",
                      "%s works out its own power or damage, so `basePower` has no effect.", name);
        }
    } else if (is_loved && !user->given.happiness) {
        notes_add(review->notes, review->arena, "assumed",
                  "%s is taken at its highest power. Set `happiness` for another.", name);
    } else if (move->effect == MOVE_LAST_RESPECTS) {
        if (user->allies_fainted == 0) {
            notes_add(
                review->notes, review->arena, "basePowerNotSet",
                "No ally is taken to have fainted, so %s has its least power. Set `alliesFainted`.",
                name);
        }
    } else if (move->flags & FLAG(NEEDS_HISTORY)) {
        notes_add(
            review->notes, review->arena, "basePowerNotSet",
            "%s's power depends on luck or on the battle so far, and is taken to start at %d. "
            "Set `overrides.basePower` for another.",
            name, power);
    }
}

static void review_form(const struct review *review)
{
    const struct strike *move = review->move;
    const struct move_choice *choice = move->choice;
    const char *name = choice->move->name;
    if (move->record != choice->move && (move->flags & FLAG(MAX_MOVE)) && !choice->as_max_move) {
        notes_add(review->notes, review->arena, "assumed",
                  "Under Dynamax, %s is used as %s. Set `useMax` to false for the plain move.",
                  name, move->record->name);
    } else if ((move->flags & FLAG(GIGANTAMAX)) && move->record != choice->move &&
               !choice->gigantamax_move) {
        notes_add(review->notes, review->arena, "assumed", "Under Gigantamax, %s is used as %s.",
                  name, move->record->name);
    }
    if ((choice->as_max_move && !(move->flags & FLAG(MAX_MOVE))) ||
        (choice->as_z_move && !(move->flags & FLAG(Z_MOVE)))) {
        notes_add(review->notes, review->arena, "inactive",
                  "%s has no such form here, and is used as it is.", name);
    }
    if (move->effect == MOVE_HIDDEN_POWER && !choice->overrides.type) {
        notes_add(review->notes, review->arena, "assumed",
                  "Hidden Power is taken as %s, by its user's IVs. For another type, name it: "
                  "Hidden Power Ice.",
                  choice_name(&move_type_choices, move->type));
    }
}

static void review_switch(const struct review *review, enum role role)
{
    struct matchup other = *review->matchup;
    const struct pokemon **side = role == ATTACKER ? &other.attacker : &other.defender;
    const struct pokemon_ability *ability = pokemon_ability(*side);
    if (!ability || !ability->uses_ability_on || (*side)->given.ability_on) {
        return;
    }
    struct pokemon switched = **side;
    switched.ability_on = true;
    *side = &switched;
    struct damage_result again;
    calculate_again(review, &other, review->move->choice, &again);
    if (again.min != review->result->min || again.max != review->result->max) {
        notes_add(review->notes, review->arena, "abilityOnNotSet",
                  "%s's %s is not counted. With `abilityOn` the damage is %d-%d.",
                  switched.species->name, ability->name, again.min, again.max);
    }
}

static void review_critical(const struct review *review)
{
    const struct strike *move = review->move;
    if ((review->result->first.generation & GEN(1)) && move->is_critical &&
        !move->choice->is_critical && move->category != CATEGORY_STATUS) {
        notes_add(review->notes, review->arena, "assumed",
                  "%s is taken as a critical hit. `move.critChance` is the true chance.",
                  move->choice->move->name);
    }
}

static void review_hp(const struct review *review)
{
    enum move_effect effect = review->move->effect;
    bool reads_hp = effect == MOVE_BRINE || effect == MOVE_CRUSH_GRIP || effect == MOVE_HARD_PRESS;
    if (reads_hp && review->result->hit_count > 1) {
        notes_add(review->notes, review->arena, "assumed",
                  "Each hit's rolls are for the HP given; `ko` follows the HP as it falls.");
    }
}

void caveats_of_power(const struct matchup *matchup, const struct damage_result *result,
                      struct notes *notes, struct arena *arena)
{
    const struct review review = {matchup, result, &result->first.move, notes, arena};
    if (review.move->category == CATEGORY_STATUS) {
        if (review.move->record != review.move->choice->move) {
            review_form(&review);
        }
        return;
    }
    review_failure(&review);
    if (!review.move->obstacle && result->has_figure) {
        review_power(&review);
    }
    review_form(&review);
}

void caveats_of_switches(const struct matchup *matchup, const struct damage_result *result,
                         struct notes *notes, struct arena *arena)
{
    const struct review review = {matchup, result, &result->first.move, notes, arena};
    review_switch(&review, ATTACKER);
    review_switch(&review, DEFENDER);
}

void caveats_of_damage(const struct matchup *matchup, const struct damage_result *result,
                       struct notes *notes, struct arena *arena)
{
    const struct review review = {matchup, result, &result->first.move, notes, arena};
    caveats_of_power(matchup, result, notes, arena);
    review_critical(&review);
    review_hp(&review);
    caveats_of_switches(matchup, result, notes, arena);
    activation_note_missing(matchup, notes, arena);
}
