#include "reckoner/pokemon/activation.h"

#include "formes.h"
#include "reckoner/pokemon/conditions.h"
#include "reckoner/pokemon/odds.h"

static int present_count(const struct matchup *matchup)
{
    return matchup->defender ? ROLE_COUNT : 1;
}

static enum ability_effect ability_of(const struct pokemon *pokemon)
{
    const struct pokemon_ability *ability = pokemon_ability(pokemon);
    return ability ? ability->effect : ABILITY_PLAIN;
}

static struct ability_condition setter_of(const struct dex *dex, const struct pokemon *pokemon)
{
    const struct ability_condition *row = ability_condition(dex->generation, ability_of(pokemon));
    return row->is_set ? *row : (struct ability_condition){0};
}

/* Returns the Pokémon whose weather, or terrain, stands: the slower, or on a tie the defender. */
static const struct pokemon *last_setter(const struct matchup *matchup, bool of_weather)
{
    const struct pokemon *sides[ROLE_COUNT] = {matchup->attacker, matchup->defender};
    struct ability_condition sets[ROLE_COUNT] = {{0}};
    bool does[ROLE_COUNT] = {false};
    for (int role = 0; role < present_count(matchup); role++) {
        sets[role] = setter_of(matchup->dex, sides[role]);
        does[role] = of_weather ? sets[role].weather : sets[role].terrain;
    }
    if (!does[ATTACKER] || !does[DEFENDER]) {
        return does[ATTACKER] ? sides[ATTACKER] : does[DEFENDER] ? sides[DEFENDER] : NULL;
    }
    if (sets[ATTACKER].is_primal != sets[DEFENDER].is_primal) {
        return sides[sets[ATTACKER].is_primal ? ATTACKER : DEFENDER];
    }
    struct battle battle;
    battle_enter(&battle, matchup, NULL);
    bool is_slower = battle.fighters[ATTACKER].speed < battle.fighters[DEFENDER].speed;
    return sides[is_slower ? ATTACKER : DEFENDER];
}

static void set_field(const struct matchup *matchup, bool of_weather, struct battlefield *field,
                      struct notes *notes, struct arena *arena)
{
    uint8_t *key = of_weather ? &field->weather : &field->terrain;
    const struct pokemon *pokemon = *key ? NULL : last_setter(matchup, of_weather);
    if (pokemon) {
        struct ability_condition setter = setter_of(matchup->dex, pokemon);
        *key = of_weather ? setter.weather : setter.terrain;
        notes_add(notes, arena, "activated", "%s's %s sets %s%s.", pokemon->species->name,
                  pokemon_ability(pokemon)->name,
                  choice_name(of_weather ? &weather_choices : &terrain_choices, *key),
                  of_weather ? "" : " Terrain");
    }
}

static void hold_required_item(const struct dex *dex, struct pokemon *pokemon, struct notes *notes,
                               struct arena *arena)
{
    const char *name = pokemon->species->required_item;
    if (!name || pokemon->item || pokemon->given.item) {
        return;
    }
    pokemon->item = dex_item(dex, name);
    if (pokemon->item) {
        notes_add(notes, arena, "assumed", "%s is taken to hold %s, as it must.",
                  pokemon->species->name, pokemon->item->name);
    }
}

/* What the abilities on the field keep from setting Protosynthesis or Quark Drive off. */
struct hindrances {
    bool stops_weather;
    bool stops_terrain;
    bool stops_abilities;
};

static void add_hindrances(struct hindrances *hindrances, const struct pokemon *pokemon)
{
    enum ability_effect ability = pokemon ? ability_of(pokemon) : ABILITY_PLAIN;
    bool clears_field = ability == ABILITY_TERAFORM_ZERO && pokemon->ability_on;
    hindrances->stops_weather |=
        clears_field || ability == ABILITY_AIR_LOCK || ability == ABILITY_CLOUD_NINE;
    hindrances->stops_terrain |= clears_field;
    hindrances->stops_abilities |= ability == ABILITY_NEUTRALIZING_GAS;
}

static bool is_set_off(const struct pokemon *pokemon, const struct matchup *matchup,
                       const struct pokemon *ally)
{
    struct hindrances hindrances = {0};
    add_hindrances(&hindrances, matchup->attacker);
    add_hindrances(&hindrances, matchup->defender);
    add_hindrances(&hindrances, ally);

    const struct battlefield *field = matchup->field;
    enum item_effect item =
        pokemon->item && !field->magic_room ? pokemon->item->effect : ITEM_PLAIN;
    if (hindrances.stops_abilities && item != ITEM_ABILITY_SHIELD) {
        return false;
    }
    if (item == ITEM_BOOSTER_ENERGY) {
        return true;
    }
    if (ability_of(pokemon) == ABILITY_QUARK_DRIVE) {
        return field->terrain == TERRAIN_ELECTRIC && !hindrances.stops_terrain;
    }
    bool is_sunny = field->weather == WEATHER_SUN || field->weather == WEATHER_HARSH_SUNSHINE;
    return is_sunny && !hindrances.stops_weather;
}

static void settle_boosted_stat(struct pokemon *pokemon, const struct matchup *matchup,
                                const struct pokemon *ally, struct notes *notes,
                                struct arena *arena)
{
    enum ability_effect ability = ability_of(pokemon);
    bool is_paradox = ability == ABILITY_PROTOSYNTHESIS || ability == ABILITY_QUARK_DRIVE;
    if (!is_paradox && pokemon->boosted_stat) {
        pokemon->boosted_stat = 0;
        notes_add(notes, arena, "inactive",
                  "%s has neither Protosynthesis nor Quark Drive, so `boostedStat` has no effect.",
                  pokemon->species->name);
    } else if (is_paradox && !pokemon->boosted_stat && is_set_off(pokemon, matchup, ally)) {
        pokemon->boosted_stat = BOOSTED_STAT_AUTO;
        notes_add(notes, arena, "assumed",
                  "%s's %s is taken to boost its highest stat. Set `boostedStat` for another.",
                  pokemon->species->name, pokemon_ability(pokemon)->name);
    }
}

static void start_toxic_counter(struct pokemon *pokemon, struct notes *notes, struct arena *arena)
{
    if (pokemon->status == AILMENT_TOXIC && pokemon->toxic_counter == 0) {
        pokemon->toxic_counter = 1;
        notes_add(
            notes, arena, "assumed",
            "%s's bad poison is taken to be in its first turn. Set `toxicCounter` for a later one.",
            pokemon->species->name);
    }
}

static unsigned activation_of(enum ability_effect ability)
{
    switch (ability) {
    case ABILITY_INTIMIDATE:
        return 1U << ACTIVATE_INTIMIDATE;
    case ABILITY_DAUNTLESS_SHIELD:
    case ABILITY_INTREPID_SWORD:
    case ABILITY_SLOW_START:
    case ABILITY_TERAFORM_ZERO:
        return 1U << ACTIVATE_ABILITY;
    default:
        return 0;
    }
}

static void switch_ability_on(struct pokemon *pokemon, unsigned activations, struct notes *notes,
                              struct arena *arena)
{
    if ((activations & activation_of(ability_of(pokemon))) && !pokemon->given.ability_on) {
        pokemon->ability_on = true;
        pokemon->given.ability_on = true;
        notes_add(notes, arena, "activated", "%s's %s is on.", pokemon->species->name,
                  pokemon_ability(pokemon)->name);
    }
}

static bool holds_orb(const struct pokemon *pokemon)
{
    return pokemon && pokemon->item &&
           (pokemon->item->effect == ITEM_FLAME_ORB || pokemon->item->effect == ITEM_TOXIC_ORB);
}

static void set_off_orbs(const struct matchup *matchup, struct lineup *lineup, struct notes *notes,
                         struct arena *arena)
{
    if (!holds_orb(matchup->attacker) && !holds_orb(matchup->defender)) {
        return;
    }
    struct battle battle;
    battle_enter(&battle, matchup, NULL);
    battle_set_off_orbs(&battle);
    for (int role = 0; role < present_count(matchup); role++) {
        struct pokemon *pokemon = &lineup->pokemon[role];
        if (pokemon->status != battle.fighters[role].status) {
            pokemon->status = battle.fighters[role].status;
            pokemon->toxic_counter = MAX(pokemon->toxic_counter, 1);
            notes_add(notes, arena, "activated", "%s's %s has %s it.", pokemon->species->name,
                      pokemon->item->name,
                      pokemon->status == AILMENT_BURN ? "burned" : "badly poisoned");
        }
    }
}

/* `ally` is a second attacker, which is left as it is, or NULL. */
static struct matchup activate(const struct matchup *given, const struct pokemon *ally,
                               unsigned activations, struct lineup *lineup, struct notes *notes,
                               struct arena *arena)
{
    struct matchup matchup = {given->dex, &lineup->pokemon[ATTACKER], NULL, &lineup->field};
    lineup->field = *given->field;
    lineup->pokemon[ATTACKER] = *given->attacker;
    if (given->defender) {
        lineup->pokemon[DEFENDER] = *given->defender;
        matchup.defender = &lineup->pokemon[DEFENDER];
    }
    for (int role = 0; role < present_count(given); role++) {
        notes_add_all(notes, arena, lineup->pokemon[role].remarks);
        hold_required_item(given->dex, &lineup->pokemon[role], notes, arena);
        if (activations & 1U << ACTIVATE_MEGA) {
            forme_take(given->dex, &lineup->pokemon[role], notes, arena);
        }
    }
    if (activations & 1U << ACTIVATE_WEATHER) {
        set_field(&matchup, true, &lineup->field, notes, arena);
    }
    if (activations & 1U << ACTIVATE_TERRAIN) {
        set_field(&matchup, false, &lineup->field, notes, arena);
    }
    for (int role = 0; role < present_count(given); role++) {
        switch_ability_on(&lineup->pokemon[role], activations, notes, arena);
    }
    for (int role = 0; role < present_count(given); role++) {
        settle_boosted_stat(&lineup->pokemon[role], &matchup, ally, notes, arena);
        start_toxic_counter(&lineup->pokemon[role], notes, arena);
    }
    if (activations & 1U << ACTIVATE_ORB) {
        set_off_orbs(&matchup, lineup, notes, arena);
    }
    return matchup;
}

struct matchup activation_apply(const struct matchup *given, unsigned activations,
                                struct lineup *lineup, struct notes *notes, struct arena *arena)
{
    return activate(given, NULL, activations, lineup, notes, arena);
}

static void note_missing(const struct matchup *matchup, const struct pokemon *pokemon,
                         struct notes *notes, struct arena *arena)
{
    const char *species = pokemon->species->name;
    struct ability_condition setter = setter_of(matchup->dex, pokemon);
    if (setter.weather && !matchup->field->weather) {
        notes_add(notes, arena, "weatherNotSet",
                  "%s's %s would set %s, but no weather was given. Give it, or set `activate`.",
                  species, pokemon_ability(pokemon)->name,
                  choice_name(&weather_choices, setter.weather));
    }
    if (setter.terrain && !matchup->field->terrain) {
        notes_add(notes, arena, "terrainNotSet",
                  "%s's %s would set %s Terrain, but none was given. Give it, or set `activate`.",
                  species, pokemon_ability(pokemon)->name,
                  choice_name(&terrain_choices, setter.terrain));
    }
    if (forme_to_come(pokemon)) {
        notes_add(notes, arena, "formeNotSet",
                  "%s would become %s, but is taken as it is. Name that forme, or set `activate`.",
                  species, forme_to_come(pokemon));
    }
}

void activation_note_missing(const struct matchup *matchup, struct notes *notes,
                             struct arena *arena)
{
    note_missing(matchup, matchup->attacker, notes, arena);
    if (matchup->defender) {
        note_missing(matchup, matchup->defender, notes, arena);
    }
}

void assault_activate(struct assault *assault, unsigned activations, struct notes *notes,
                      struct arena *arena)
{
    /* The first attacker comes again, for what the partner's weather or terrain sets off in it. */
    int passes = 2 * assault_size(assault) - 1;
    for (int pass = 0; pass < passes; pass++) {
        struct matchup given = assault_matchup(assault, pass % ASSAILANTS_MAX);
        struct lineup lineup;
        const struct assailant *other = &assault->assailants[(pass + 1) % ASSAILANTS_MAX];
        activate(&given, assault->has_partner ? &other->pokemon : NULL, activations, &lineup, notes,
                 arena);
        assault->assailants[pass % ASSAILANTS_MAX].pokemon = lineup.pokemon[ATTACKER];
        assault->defender = lineup.pokemon[DEFENDER];
        assault->field = lineup.field;
    }
}
