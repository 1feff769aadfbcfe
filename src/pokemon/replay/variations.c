#include "variations.h"

static const struct interval hidden_powers = {30, 70};
static const struct interval happy_powers = {1, 102};
static const struct interval z_powers = {100, 220};
static const struct interval max_powers = {70, 150};

static void add(struct variations *variations, struct variation variation)
{
    if (variations->count < VARIATIONS_MAX) {
        variations->items[variations->count++] = variation;
    }
}

static void add_powers(struct variations *variations, struct variation variation,
                       struct interval powers)
{
    variation.choice.overrides.has_power = true;
    variation.choice.overrides.power = (uint16_t)powers.low;
    add(variations, variation);
    if (powers.high > powers.low) {
        variation.choice.overrides.power = (uint16_t)powers.high;
        add(variations, variation);
    }
}

/* Types that the chart calls immune are kept, since Foresight or Gravity may have let them hit. */
static bool may_be_of_type(const struct blow *blow, const struct dex *dex, enum type type)
{
    const struct presence *target = PRESENCE_OF(blow, DEFENDER);
    const uint8_t *types = target->type_count ? target->types : target->species->types;
    int lead = dex->chart[type][types[0]] * dex->chart[type][types[1]];
    bool is_plain = lead > 0 && !target->tera_type && !(target->states & STATE_ROOSTING) &&
                    blow->snapshot.field.weather != WEATHER_STRONG_WINDS;
    lead -= CHART_NEUTRAL * CHART_NEUTRAL;
    return !is_plain || (lead > 0) - (lead < 0) == blow->effectiveness;
}

/* A set that names its type has the power that its IVs give. */
static void add_hidden_powers(struct variations *variations, struct variation variation,
                              const struct blow *blow, const struct dex *dex)
{
    const struct member *user = PRESENCE_OF(blow, ATTACKER)->member;
    for (int index = 0; user->set && index < user->move_count; index++) {
        const struct pokemon_move *named = user->moves[index];
        if ((named->flags & FLAG(HIDDEN_POWER)) && named != blow->move) {
            variation.choice.overrides.type = named->type;
        }
    }
    if (user->set) {
        add(variations, variation);
        return;
    }
    int power = blow->move->power;
    for (int type = TYPE_FIRE; type <= TYPE_STEEL; type++) {
        variation.choice.overrides.type = (uint8_t)type;
        if (may_be_of_type(blow, dex, type)) {
            add_powers(variations, variation,
                       power ? (struct interval){power, power} : hidden_powers);
        }
    }
}

/* Tells whether a move of a given set takes the Z or Max form that the log names. */
static bool takes_form(const struct blow *blow, const struct dex *dex, struct move_choice *choice)
{
    const struct member *user = PRESENCE_OF(blow, ATTACKER)->member;
    const struct pokemon_ability *ability = user->ability ? user->ability : &idle_ability;
    struct guess guesses[ROLE_COUNT] = {{{user->item, ability}}, {{NULL, &idle_ability}}};
    struct lineup lineup;
    struct battle battle;
    lineup_stage(&lineup, &blow->snapshot, blow->positions,
                 (const struct guess *[]){&guesses[ATTACKER], &guesses[DEFENDER]});
    battle_stage(&battle, dex, &lineup, NULL);
    battle_aim(&battle, choice);
    return battle.move.record == blow->move;
}

/* The log names only the form. With all four moves known, those that take it are tried. */
static void add_forms(struct variations *variations, struct variation variation,
                      const struct blow *blow, const struct dex *dex)
{
    const struct member *user = PRESENCE_OF(blow, ATTACKER)->member;
    bool is_z_move = blow->move->flags & FLAG(Z_MOVE);
    for (int index = 0; user->set && index < user->move_count; index++) {
        struct variation made = variation;
        made.choice.move = user->moves[index];
        made.choice.as_z_move = is_z_move;
        made.choice.gigantamax_move = blow->move->flags & FLAG(GIGANTAMAX) ? blow->move : NULL;
        if (takes_form(blow, dex, &made.choice)) {
            add(variations, made);
        }
    }
    bool is_open = variations->count == 0;
    int power = blow->move->power;
    struct interval powers = is_z_move ? z_powers : max_powers;
    for (int category = CATEGORY_PHYSICAL; is_open && category <= CATEGORY_SPECIAL; category++) {
        variation.choice.overrides.category = (uint8_t)category;
        add_powers(variations, variation,
                   blow->move->flags & FLAG(INHERITS_POWER) ? powers
                                                            : (struct interval){power, power});
    }
}

static bool chooses_category(const struct blow *blow)
{
    const struct presence *user = PRESENCE_OF(blow, ATTACKER);
    switch (blow->move->effect) {
    case MOVE_SHELL_SIDE_ARM:
        return true;
    case MOVE_PHOTON_GEYSER:
        return !user->member->set;
    case MOVE_TERA_BLAST:
    case MOVE_TERA_STARSTORM:
        return user->tera_type && !user->member->set;
    default:
        return false;
    }
}

static void add_moves(struct variations *variations, const struct blow *blow, const struct dex *dex)
{
    const struct pokemon_move *move = blow->move;
    bool is_given = PRESENCE_OF(blow, ATTACKER)->member->set;
    bool takes_category = move->flags & (FLAG(INHERITS_POWER) | FLAG(MAX_MOVE));
    struct variation variation = {{.move = move, .is_stellar_first_use = true}, blow->category};
    if (blow->snapshot.field.is_doubles && !blow->is_spread) {
        variation.choice.overrides.target = TARGET_NORMAL;
    }
    if (takes_category) {
        add_forms(variations, variation, blow, dex);
    } else if (move->effect == MOVE_HIDDEN_POWER) {
        add_hidden_powers(variations, variation, blow, dex);
    } else if (blow->power.high > 0) {
        add_powers(variations, variation, blow->power);
    } else if (!is_given && (move->effect == MOVE_RETURN || move->effect == MOVE_FRUSTRATION)) {
        add_powers(variations, variation, happy_powers);
    } else if (!blow->category && chooses_category(blow)) {
        add(variations, (struct variation){variation.choice, CATEGORY_PHYSICAL});
        add(variations, (struct variation){variation.choice, CATEGORY_SPECIAL});
    } else {
        add(variations, variation);
    }
}

/* Tells whether the ally of the Pokémon in a role lends an ability, in a variation. */
static bool lends(const struct variation *variation, const struct blow *blow, enum role role,
                  enum ability_effect ability)
{
    enum likelihood has = presence_has(&blow->snapshot, blow->positions[role] ^ 1, ability);
    return has == SURELY || (has == PERHAPS && variation->is_favourable == (role == ATTACKER));
}

void variation_lend(const struct variation *variation, const struct blow *blow,
                    struct lineup *lineup)
{
    struct side *sides = lineup->field.sides;
    struct pokemon *user = &lineup->pokemon[ATTACKER];
    if (user->ability->effect == ABILITY_STAKEOUT) {
        user->ability_on = PRESENCE_OF(blow, DEFENDER)->states & STATE_JUST_ENTERED;
    }
    if (!lineup->field.is_doubles) {
        return;
    }
    if (user->ability->effect == ABILITY_PLUS || user->ability->effect == ABILITY_MINUS) {
        user->ability_on = lends(variation, blow, ATTACKER, ABILITY_PLUS) ||
                           lends(variation, blow, ATTACKER, ABILITY_MINUS);
    }
    sides[ATTACKER].battery = lends(variation, blow, ATTACKER, ABILITY_BATTERY);
    sides[ATTACKER].power_spot = lends(variation, blow, ATTACKER, ABILITY_POWER_SPOT);
    sides[ATTACKER].steely_spirit = lends(variation, blow, ATTACKER, ABILITY_STEELY_SPIRIT);
    sides[ATTACKER].flower_gift = lends(variation, blow, ATTACKER, ABILITY_FLOWER_GIFT);
    sides[DEFENDER].flower_gift = lends(variation, blow, DEFENDER, ABILITY_FLOWER_GIFT);
    sides[DEFENDER].friend_guard = lends(variation, blow, DEFENDER, ABILITY_FRIEND_GUARD);
}

static bool has_unsure_ally(const struct blow *blow)
{
    static const enum ability_effect lent[] = {
        ABILITY_BATTERY, ABILITY_POWER_SPOT, ABILITY_STEELY_SPIRIT, ABILITY_FLOWER_GIFT,
        ABILITY_PLUS,    ABILITY_MINUS,      ABILITY_FRIEND_GUARD};
    for (size_t index = 0; index < COUNT_OF(lent); index++) {
        if (presence_has(&blow->snapshot, blow->positions[ATTACKER] ^ 1, lent[index]) == PERHAPS ||
            presence_has(&blow->snapshot, blow->positions[DEFENDER] ^ 1, lent[index]) == PERHAPS) {
            return true;
        }
    }
    return false;
}

void variations_list(struct variations *variations, const struct blow *blow, const struct dex *dex)
{
    variations->count = 0;
    add_moves(variations, blow, dex);
    for (size_t left = blow->may_be_spent ? variations->count : 0; left > 0; left--) {
        struct variation spent = variations->items[left - 1];
        spent.choice.is_stellar_first_use = false;
        add(variations, spent);
    }
    for (size_t left = has_unsure_ally(blow) ? variations->count : 0; left > 0; left--) {
        struct variation helped = variations->items[left - 1];
        helped.is_favourable = true;
        add(variations, helped);
    }
}
