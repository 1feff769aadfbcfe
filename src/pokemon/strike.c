#include "strike.h"

#include "pokemon/rules/rule.h"

enum type type_lent_by(enum ability_effect ability)
{
    switch (ability) {
    case ABILITY_AERILATE:
        return TYPE_FLYING;
    case ABILITY_DRAGONIZE:
        return TYPE_DRAGON;
    case ABILITY_GALVANIZE:
        return TYPE_ELECTRIC;
    case ABILITY_PIXILATE:
        return TYPE_FAIRY;
    case ABILITY_REFRIGERATE:
        return TYPE_ICE;
    default:
        return TYPE_NONE;
    }
}

enum category category_of_type(enum type type)
{
    bool elemental = type >= TYPE_FIRE && type <= TYPE_ICE;
    bool mental = type == TYPE_PSYCHIC || type == TYPE_DRAGON || type == TYPE_DARK;
    return elemental || mental ? CATEGORY_SPECIAL : CATEGORY_PHYSICAL;
}

static void take_record(struct strike *strike, const struct pokemon_move *record)
{
    strike->record = record;
    strike->flags = record->flags;
    strike->power = record->power;
    strike->effect = record->effect;
    strike->type = record->type;
    strike->target = record->target;
    strike->priority = record->priority;
}

void strike_call(struct strike *strike, const struct pokemon_move *called)
{
    enum move_target target = strike->choice->overrides.target;
    take_record(strike, called);
    strike->category = called->category;
    strike->target = target ? target : called->target;
}

static void apply_overrides(struct strike *strike, unsigned generation)
{
    const struct move_overrides *overrides = &strike->choice->overrides;
    if (overrides->type) {
        strike->type = overrides->type;
        if ((generation & GENS(1, 3)) && strike->category != CATEGORY_STATUS) {
            strike->category = category_of_type(overrides->type);
        }
    }
    if (strike->flags & FLAG(TYPELESS)) {
        strike->type = TYPE_TYPELESS;
    }
    strike->category = overrides->category ? overrides->category : strike->category;
    strike->power = overrides->has_power ? overrides->power : strike->power;
}

static const struct pokemon_move *z_form(const struct battle *battle)
{
    const struct strike *strike = &battle->move;
    const struct pokemon_item *crystal = battle->fighters[ATTACKER].set->item;
    if (crystal && crystal->z_move_from &&
        dex_move(battle->dex, crystal->z_move_from) == strike->record) {
        return dex_move(battle->dex, crystal->z_move_to);
    }
    bool as_normal = strike->flags & (FLAG(HIDDEN_POWER) | FLAG(TYPELESS));
    return battle->dex->z_moves[as_normal ? TYPE_NORMAL : strike->type];
}

static enum type max_type(const struct battle *battle)
{
    const struct strike *strike = &battle->move;
    enum ability_effect ability = battle->fighters[ATTACKER].ability;
    if (ability == ABILITY_NORMALIZE || strike->type == TYPE_TYPELESS) {
        return TYPE_NORMAL;
    }
    bool follows_field =
        strike->effect == MOVE_WEATHER_BALL || strike->effect == MOVE_TERRAIN_PULSE;
    bool is_lent = strike->type == TYPE_NORMAL && !follows_field && type_lent_by(ability);
    return is_lent ? type_lent_by(ability) : strike->type;
}

static const struct pokemon_move *max_form(const struct battle *battle, enum type type)
{
    if (battle->move.category == CATEGORY_STATUS) {
        return battle->dex->moves_by_effect[MOVE_MAX_GUARD];
    }
    const struct pokemon *user = battle->fighters[ATTACKER].set;
    const struct pokemon_move *gigantamax = battle->move.choice->gigantamax_move;
    if (!gigantamax && user->dynamax == DYNAMAX_GIGANTAMAX && user->species->gigantamax_move) {
        gigantamax = dex_move(battle->dex, user->species->gigantamax_move);
    }
    return gigantamax && gigantamax->type == type ? gigantamax : battle->dex->max_moves[type];
}

/* A Z-move or Max move keeps only the category of the move that it is made from. */
static void take_form(struct strike *strike, const struct pokemon_move *form, int power)
{
    if (form) {
        take_record(strike, form);
        strike->power = form->flags & FLAG(INHERITS_POWER) ? power : form->power;
        strike->hits = 1;
    }
}

bool throws_three_shurikens(const struct pokemon_move *move, const struct fighter *user)
{
    return move->effect == MOVE_WATER_SHURIKEN && user->ability == ABILITY_BATTLE_BOND &&
           user->species->effect == SPECIES_GRENINJA_ASH;
}

static int usual_hits(const struct pokemon_move *move, const struct fighter *user)
{
    bool takes_all = move->min_hits == move->max_hits || (move->flags & FLAG(MULTI_ACCURACY)) ||
                     user->ability == ABILITY_SKILL_LINK;
    if (takes_all) {
        return move->max_hits;
    }
    bool is_loaded = user->item == ITEM_LOADED_DICE && !throws_three_shurikens(move, user);
    return is_loaded ? CLAMP(FEWEST_HITS_WITH_DICE, move->min_hits, move->max_hits)
                     : move->min_hits + 1;
}

void strike_start(struct battle *battle, const struct move_choice *choice)
{
    const struct pokemon_move *chosen = choice->move;
    struct strike *strike = &battle->move;
    *strike = (struct strike){
        .choice = choice,
        .origin = chosen->effect,
        .repeats = choice->metronome_count,
        .hits = choice->hits ? choice->hits : usual_hits(chosen, &battle->fighters[ATTACKER]),
    };
    strike_call(strike, chosen);
    apply_overrides(strike, battle->generation);
    strike->varies = pokemon_damage_varies(battle->fighters[ATTACKER].set, choice);
    if (pokemon_uses_max(battle->fighters[ATTACKER].set, choice)) {
        take_form(strike, max_form(battle, max_type(battle)), chosen->max_power);
    } else if (choice->as_z_move && chosen->z_power) {
        take_form(strike, z_form(battle), chosen->z_power);
    }
    strike->is_critical = choice->is_critical || (strike->flags & FLAG(ALWAYS_CRITS));
    if (battle->trace.description) {
        battle->trace.description->move_name = strike->record->name;
    }
}

void strike_settle_max_form(struct battle *battle)
{
    struct strike *strike = &battle->move;
    const struct pokemon_move *form = max_form(battle, strike->type);
    if (form && strike->type != strike->record->type && !battle->moment.is_ionized) {
        strike->record = form;
        strike->effect = form->effect;
        battle_survey(battle);
    }
}

void strike_block(struct scene *scene)
{
    if (!scene->move->obstacle) {
        scene->move->obstacle = scene_label(scene);
    }
    /* The rest still resolves, for the reply's sake, but the description is complete. */
    scene->description = NULL;
}
