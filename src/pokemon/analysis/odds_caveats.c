/* What a fight leaves out, where it could matter: luck, a switch, or harm to the attacker. */
#include "reckoner/pokemon/caveats.h"

struct review {
    const struct battle *battle;
    struct extent extent;
};

static bool always(const struct review *review)
{
    (void)review;
    return true;
}

static bool has_later_turn(const struct review *review)
{
    return review->extent.has_later_turn;
}

static bool has_later_hit(const struct review *review)
{
    return review->extent.has_later_hit;
}

static bool may_regrow(const struct review *review)
{
    const struct pokemon_item *item = review->battle->fighters[DEFENDER].held_item;
    enum weather weather = review->battle->field.weather;
    return has_later_turn(review) && item && item->is_berry && weather != WEATHER_SUN &&
           weather != WEATHER_HARSH_SUNSHINE;
}

static bool inflicts_status(const struct review *review)
{
    const struct battle *battle = review->battle;
    return has_later_hit(review) && battle->move.record->inflicts &&
           strike_effect_is_certain(&battle->move, &battle->fighters[ATTACKER]);
}

static bool may_shed(const struct review *review)
{
    return review->battle->fighters[DEFENDER].status || inflicts_status(review);
}

static bool may_enrage(const struct review *review)
{
    enum move_effect effect = review->battle->move.effect;
    return has_later_hit(review) && review->extent.can_crit &&
           (effect == MOVE_FOUL_PLAY || effect == MOVE_PUNISHMENT || effect == MOVE_SPECTRAL_THIEF);
}

static bool is_gorging(const struct review *review)
{
    return has_later_hit(review) &&
           review->battle->fighters[DEFENDER].species->effect == SPECIES_CRAMORANT_GORGING;
}

static bool awaits_orb(const struct review *review)
{
    struct battle later = *review->battle;
    battle_set_off_orbs(&later);
    return has_later_turn(review) &&
           later.fighters[ATTACKER].status != review->battle->fighters[ATTACKER].status;
}

static const char luck[] = "is left to luck";
static const char switches[] = "would make a Pokémon switch out";
static const char harms[] = "would give the attacker a status";
static const char orb[] = "would give its holder a status after the first turn";

/* A row has an ability or an item. */
// clang-format off
static const struct omission {
    uint8_t role;
    uint16_t ability;
    uint8_t item;
    bool (*matters)(const struct review *review);
    const char *reason;
} omissions[] = {
    {ATTACKER, ABILITY_MOODY,          0,                 has_later_turn,  luck},
    {DEFENDER, ABILITY_MOODY,          0,                 has_later_turn,  luck},
    {DEFENDER, ABILITY_HARVEST,        0,                 may_regrow,      luck},
    {DEFENDER, ABILITY_SHED_SKIN,      0,                 may_shed,        luck},
    {DEFENDER, ABILITY_ANGER_POINT,    0,                 may_enrage,      luck},
    {DEFENDER, 0,                      ITEM_STARF_BERRY,  has_later_hit,   luck},
    {DEFENDER, 0,                      ITEM_FOCUS_BAND,   always,          luck},
    {DEFENDER, ABILITY_EMERGENCY_EXIT, 0,                 has_later_hit,   switches},
    {DEFENDER, ABILITY_WIMP_OUT,       0,                 has_later_hit,   switches},
    {DEFENDER, 0,                      ITEM_EJECT_BUTTON, has_later_hit,   switches},
    {DEFENDER, 0,                      ITEM_EJECT_PACK,   has_later_hit,   switches},
    {ATTACKER, 0,                      ITEM_EJECT_PACK,   has_later_turn,  switches},
    {DEFENDER, 0,                      ITEM_RED_CARD,     has_later_hit,   switches},
    {DEFENDER, ABILITY_SPICY_SPRAY,    0,                 has_later_hit,   harms},
    {DEFENDER, ABILITY_SYNCHRONIZE,    0,                 inflicts_status, harms},
    {DEFENDER, ABILITY_GULP_MISSILE,   0,                 is_gorging,      harms},
    {ATTACKER, 0,                      ITEM_FLAME_ORB,    awaits_orb,      orb},
    {ATTACKER, 0,                      ITEM_TOXIC_ORB,    awaits_orb,      orb},
};
// clang-format on

static void note_omission(const char *name, const char *reason, struct notes *notes,
                          struct arena *arena)
{
    const char *advice = reason == orb ? " Set its `status`, or `activate`, to start with it." : "";
    notes_add(notes, arena, "notModelled", "%s %s, and is not counted.%s", name, reason, advice);
}

void caveats_of_omissions(const struct damage_result *result, struct extent extent,
                          struct notes *notes, struct arena *arena)
{
    const struct battle *battle = &result->first;
    const struct review review = {battle, extent};
    for (const struct omission *row = omissions; row < omissions + COUNT_OF(omissions); row++) {
        const struct fighter *fighter = &battle->fighters[row->role];
        bool is_there =
            row->ability ? fighter->ability == row->ability : fighter->item == row->item;
        if (is_there && row->matters(&review)) {
            note_omission(row->ability ? fighter->working_ability->name
                                       : fighter->working_item->name,
                          row->reason, notes, arena);
        }
    }
    if (battle->move.effect == MOVE_G_MAX_BEFUDDLE) {
        note_omission(text_format(arena, "The status from %s", battle->move.record->name), luck,
                      notes, arena);
    }
}

/* Works out an attacker's move of a turn. Returns false if it only lends itself to a Pledge. */
static bool calculate_turn(const struct assault *assault, int index, size_t turn,
                           struct damage_result *result)
{
    const struct move_choice *choice = assailant_move(&assault->assailants[index], turn);
    struct matchup matchup = assault_matchup(assault, index);
    struct battle battle;
    battle_enter(&battle, &matchup, NULL);
    if (assault->has_partner) {
        const struct assailant *ally = &assault->assailants[!index];
        battle_pair_moves(&battle, choice, &ally->pokemon, assailant_move(ally, turn));
        battle.moment.is_partners_turn = index > 0;
    }
    damage_calculate_in(&battle, choice, result);
    return index > 0 || !battle.moment.is_pledged;
}

static void review_assailant(const struct assault *assault, int index, struct notes *notes,
                             struct arena *arena)
{
    const struct assailant *assailant = &assault->assailants[index];
    struct matchup matchup = assault_matchup(assault, index);
    size_t turns = assault->turns;
    for (size_t turn = 0; turn < MIN(assault_longest_plan(assault), turns); turn++) {
        struct damage_result result;
        if (!calculate_turn(assault, index, turn, &result)) {
            continue;
        }
        bool has_more_hits = assault->has_partner || result.first.move.hits > 1;
        caveats_of_power(&matchup, &result, notes, arena);
        caveats_of_switches(&matchup, &result, notes, arena);
        caveats_of_omissions(
            &result, (struct extent){turns > 1, turns > 1 || has_more_hits, assault->can_crit},
            notes, arena);
        if (turn + 1 == assailant->move_count && turn + 1 < turns) {
            caveats_of_repeating(&result, notes, arena);
        }
    }
    activation_note_missing(&matchup, notes, arena);
}

void caveats_of_assault(const struct assault *assault, struct notes *notes, struct arena *arena)
{
    for (int index = 0; index < assault_size(assault); index++) {
        review_assailant(assault, index, notes, arena);
    }
}
