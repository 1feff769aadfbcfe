/* What a result's damage leaves out. Where it can, it finds out by calculating again. */
#include "reckoner/pokemon/caveats.h"

#include <string.h>

#include "reckoner/pokemon/activation.h"

struct review {
    const struct matchup *matchup;
    const struct damage_result *result;
    const struct strike *move;
    struct notes *notes;
    struct arena *arena;
};

static bool ignores_given_power(const struct review *review)
{
    struct move_choice other = *review->move->choice;
    other.overrides.power = other.overrides.power < 100 ? 200 : 50;
    struct damage_result again;
    damage_calculate(review->matchup, &other, NULL, &again);
    return again.hits[0].base_power == review->result->hits[0].base_power;
}

static void review_power(const struct review *review)
{
    const struct strike *move = review->move;
    const char *name = move->record->name;
    bool is_given = move->choice->overrides.has_power;
    if (move->flags & FLAG(INCALCULABLE)) {
        notes_add(review->notes, review->arena, "incalculable",
                  "%s's damage comes from luck or from the battle so far, and not from a power. "
                  "The figure given is not its damage.",
                  name);
    } else if (move->obstacle) {
        if (move->category != CATEGORY_STATUS) {
            notes_add(review->notes, review->arena, "noDamage", "%s is stopped by %s.", name,
                      move->obstacle);
        }
    } else if (move->effect == MOVE_FLING && review->result->max == 0) {
        notes_add(review->notes, review->arena, "noDamage",
                  "Fling needs an item that can be thrown.");
    } else if ((move->flags & FLAG(HIDDEN_POWER)) && move->record->type == TYPE_NORMAL &&
               !move->choice->overrides.type) {
        notes_add(review->notes, review->arena, "typeNotSet",
                  "Hidden Power is never Normal, as it is taken here. Name its type, as in Hidden "
                  "Power Ice.");
    } else if (!is_given && (move->choice->move->flags & FLAG(INHERITS_POWER))) {
        notes_add(review->notes, review->arena, "basePowerNotSet",
                  "%s has the power of the move that it replaces, so this figure is not its "
                  "damage. Name that move, with `useZ` or `useMax`.",
                  name);
    } else if (is_given && ignores_given_power(review)) {
        notes_add(review->notes, review->arena, "inactive",
                  "%s works out its own power or damage, so `basePower` has no effect.", name);
    } else if (!is_given && (move->flags & FLAG(NEEDS_HISTORY))) {
        notes_add(review->notes, review->arena, "basePowerNotSet",
                  "%s's power depends on luck or on the battle so far, and is taken as %d. "
                  "Set `overrides.basePower` for another.",
                  name, review->result->hits[0].base_power);
    } else if (!is_given && !move->is_fixed && review->result->hits[0].base_power == 0) {
        notes_add(review->notes, review->arena, "basePowerNotSet",
                  "%s has no power here. Give the item or the typed move that it needs, or set "
                  "`overrides.basePower`.",
                  name);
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
    damage_calculate(&other, review->move->choice, NULL, &again);
    if (again.min != review->result->min || again.max != review->result->max) {
        notes_add(review->notes, review->arena, "abilityOnNotSet",
                  "%s's %s is not counted. With `abilityOn` the damage is %d-%d.",
                  switched.species->name, ability->name, again.min, again.max);
    }
}

static void review_form(const struct review *review)
{
    const struct strike *move = review->move;
    const char *name = move->choice->move->name;
    bool is_max = move->flags & FLAG(MAX_MOVE);
    if (move->category == CATEGORY_STATUS) {
        return;
    }
    if (review->matchup->attacker->dynamax && !is_max && !move->choice->as_max_move) {
        notes_add(review->notes, review->arena, "useMaxNotSet",
                  "The attacker is Dynamaxed, but %s is not used as a Max move. Set `useMax`.",
                  name);
    }
    if ((move->choice->as_max_move && !is_max) ||
        (move->choice->as_z_move && !(move->flags & FLAG(Z_MOVE)))) {
        notes_add(review->notes, review->arena, "inactive",
                  "%s has no such form here, and is used as it is.", name);
    }
}

/* Arceus-Fire without its plate, say. A Mega's stone changes nothing, and so gets no note. */
static void review_required_item(const struct review *review)
{
    struct matchup other = *review->matchup;
    const char *name = other.attacker->species->required_item;
    if (!name || other.attacker->item) {
        return;
    }
    struct pokemon holder = *other.attacker;
    holder.item = name_index_find(&other.dex->items, name, strlen(name));
    other.attacker = &holder;
    struct damage_result again;
    damage_calculate(&other, review->move->choice, NULL, &again);
    if (again.min != review->result->min || again.max != review->result->max) {
        notes_add(review->notes, review->arena, "itemNotSet",
                  "%s must hold %s, which is not counted. With it the damage is %d-%d.",
                  holder.species->name, name, again.min, again.max);
    }
}

static void review_mimicry(const struct review *review)
{
    for (int role = 0; role < ROLE_COUNT && review->matchup->field->terrain; role++) {
        const struct fighter *fighter = &review->result->first.fighters[role];
        if (fighter->own_ability && fighter->own_ability->effect == ABILITY_MIMICRY &&
            !fighter->set->overrides.type_count) {
            notes_add(review->notes, review->arena, "notModelled",
                      "Mimicry would give %s the terrain's type. Set `overrides.types`.",
                      fighter->set->species->name);
        }
    }
}

static void note_laggard(const struct review *review, const struct fighter *fighter,
                         const char *cause)
{
    notes_add(review->notes, review->arena, "notModelled",
              "%s moves last at equal priority because of %s; `movesFirst` goes by Speed.",
              fighter->set->species->name, cause);
}

static void review_order(const struct review *review)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        const struct fighter *fighter = &review->result->first.fighters[role];
        if (fighter->item == ITEM_LAGGING_TAIL) {
            note_laggard(review, fighter, fighter->working_item->name);
        }
        if (fighter->ability == ABILITY_STALL) {
            note_laggard(review, fighter, fighter->working_ability->name);
        }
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

static void review_abilities(const struct review *review)
{
    const struct fighter *attacker = &review->result->first.fighters[ATTACKER];
    const struct fighter *defender = &review->result->first.fighters[DEFENDER];
    const struct strike *move = review->move;
    bool explodes = move->effect == MOVE_EXPLOSION || move->effect == MOVE_MISTY_EXPLOSION ||
                    (move->flags & FLAG(COSTS_HALF_HP) && move->type == TYPE_FIRE);
    bool is_shielded =
        defender->ability == ABILITY_DISGUISE ||
        (defender->ability == ABILITY_ICE_FACE && move->category == CATEGORY_PHYSICAL) ||
        (defender->ability == ABILITY_MOUNTAINEER && move->type == TYPE_ROCK) ||
        (defender->ability == ABILITY_DAMP && explodes);
    if (is_shielded && review->result->max > 0) {
        notes_add(review->notes, review->arena, "notModelled",
                  "%s can stop this hit, and is not counted.", defender->working_ability->name);
    }
    bool recoils =
        move->record->recoil.parts[0] || (move->flags & (FLAG(CRASHES) | FLAG(COSTS_HALF_HP)));
    if (recoils && attacker->ability == ABILITY_MAGIC_GUARD) {
        notes_add(review->notes, review->arena, "notModelled",
                  "Magic Guard prevents the recoil that is given here.");
    }
    if (defender->ability == ABILITY_LIQUID_OOZE && move->record->drain.parts[0]) {
        notes_add(review->notes, review->arena, "notModelled",
                  "Liquid Ooze turns the recovery that is given here into damage.");
    }
}

void caveats_of_power(const struct matchup *matchup, const struct damage_result *result,
                      struct notes *notes, struct arena *arena)
{
    review_power(&(struct review){matchup, result, &result->first.move, notes, arena});
}

void caveats_of_switches(const struct matchup *matchup, const struct damage_result *result,
                         struct notes *notes, struct arena *arena)
{
    const struct review review = {matchup, result, &result->first.move, notes, arena};
    review_form(&review);
    review_required_item(&review);
    review_mimicry(&review);
    review_switch(&review, ATTACKER);
    review_switch(&review, DEFENDER);
}

void caveats_of_damage(const struct matchup *matchup, const struct damage_result *result,
                       struct notes *notes, struct arena *arena)
{
    const struct review review = {matchup, result, &result->first.move, notes, arena};
    review_power(&review);
    review_critical(&review);
    caveats_of_switches(matchup, result, notes, arena);
    review_abilities(&review);
    review_order(&review);
    activation_note_missing(matchup, notes, arena);
}
