#include "reckoner/pokemon/activation.h"

#include "reckoner/pokemon/odds.h"

struct setter {
    unsigned generations;
    uint8_t ability;
    uint8_t weather;
    uint8_t terrain;
    bool is_primal; /* ordinary weather cannot replace it */
};

static const struct setter setters[] = {
    {SINCE(3), ABILITY_DROUGHT, WEATHER_SUN},
    {SINCE(3), ABILITY_DRIZZLE, WEATHER_RAIN},
    {SINCE(3), ABILITY_SAND_STREAM, WEATHER_SAND},
    {GENS(4, 8), ABILITY_SNOW_WARNING, WEATHER_HAIL},
    {SINCE(9), ABILITY_SNOW_WARNING, WEATHER_SNOW},
    {GEN(9), ABILITY_ORICHALCUM_PULSE, WEATHER_SUN},
    {GENS(6, 9), ABILITY_DESOLATE_LAND, WEATHER_HARSH_SUNSHINE, .is_primal = true},
    {GENS(6, 9), ABILITY_PRIMORDIAL_SEA, WEATHER_HEAVY_RAIN, .is_primal = true},
    {GENS(6, 9), ABILITY_DELTA_STREAM, WEATHER_STRONG_WINDS, .is_primal = true},
    {SINCE(7), ABILITY_ELECTRIC_SURGE, .terrain = TERRAIN_ELECTRIC},
    {SINCE(7), ABILITY_GRASSY_SURGE, .terrain = TERRAIN_GRASSY},
    {SINCE(7), ABILITY_MISTY_SURGE, .terrain = TERRAIN_MISTY},
    {SINCE(7), ABILITY_PSYCHIC_SURGE, .terrain = TERRAIN_PSYCHIC},
    {GEN(9), ABILITY_HADRON_ENGINE, .terrain = TERRAIN_ELECTRIC},
};

static int present_count(const struct matchup *matchup)
{
    return matchup->defender ? ROLE_COUNT : 1;
}

static enum ability_effect ability_of(const struct pokemon *pokemon)
{
    const struct pokemon_ability *ability = pokemon_ability(pokemon);
    return ability ? ability->effect : ABILITY_PLAIN;
}

static struct setter setter_of(const struct dex *dex, const struct pokemon *pokemon)
{
    enum ability_effect ability = ability_of(pokemon);
    for (size_t index = 0; index < COUNT_OF(setters); index++) {
        if (setters[index].ability == ability &&
            (setters[index].generations & GEN(dex->generation))) {
            return setters[index];
        }
    }
    return (struct setter){0};
}

static const char *forme_from_item(const struct pokemon *pokemon)
{
    const struct item_bond *bond =
        pokemon->item ? item_bond(pokemon->item, pokemon->species) : NULL;
    return bond ? bond->forme : NULL;
}

static bool may_have(const struct species *species, const struct pokemon_ability *ability)
{
    for (int slot = 0; species && slot < species->ability_count; slot++) {
        if (species->abilities[slot] == ability) {
            return true;
        }
    }
    return false;
}

/* A set names the ability that it has before it changes forme; any other ability stays. */
static void change_forme(const struct dex *dex, struct pokemon *pokemon, struct notes *notes,
                         struct arena *arena)
{
    const struct species *before = pokemon->species;
    const char *name = forme_from_item(pokemon);
    const struct species *forme = name ? dex_species(dex, name) : NULL;
    if (forme) {
        pokemon->species = forme;
        pokemon->ability = may_have(before, pokemon->ability) ? NULL : pokemon->ability;
        const struct pokemon_ability *ability = pokemon_ability(pokemon);
        notes_add(notes, arena, "activated", "%s turns %s into %s, with %s.", pokemon->item->name,
                  before->name, forme->name, ability ? ability->name : "no ability");
    } else if (pokemon->item && pokemon->item->is_mega_stone && item_bond(pokemon->item, before) &&
               !may_have(before, pokemon->ability) && before->abilities[0] &&
               may_have(dex_species(dex, before->base_species), pokemon->ability)) {
        notes_add(notes, arena, "activated", "%s has %s in place of %s.", before->name,
                  before->abilities[0]->name, pokemon->ability->name);
        pokemon->ability = NULL;
    }
}

/* Returns the Pokémon whose weather, or terrain, stands: the slower, or on a tie the defender. */
static const struct pokemon *last_setter(const struct matchup *matchup, bool of_weather)
{
    const struct pokemon *sides[ROLE_COUNT] = {matchup->attacker, matchup->defender};
    struct setter sets[ROLE_COUNT] = {{0}};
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
        struct setter setter = setter_of(matchup->dex, pokemon);
        *key = of_weather ? setter.weather : setter.terrain;
        notes_add(notes, arena, "activated", "%s's %s sets %s%s.", pokemon->species->name,
                  pokemon_ability(pokemon)->name,
                  choice_name(of_weather ? &weather_choices : &terrain_choices, *key),
                  of_weather ? "" : " Terrain");
    }
}

static bool awaits_boost(const struct pokemon *pokemon, const struct battlefield *field)
{
    enum ability_effect ability = ability_of(pokemon);
    bool has_booster = pokemon->item && pokemon->item->effect == ITEM_BOOSTER_ENERGY;
    bool is_sunny = field->weather == WEATHER_SUN || field->weather == WEATHER_HARSH_SUNSHINE;
    bool is_charged = field->terrain == TERRAIN_ELECTRIC;
    return !pokemon->boosted_stat &&
           ((ability == ABILITY_PROTOSYNTHESIS && (has_booster || is_sunny)) ||
            (ability == ABILITY_QUARK_DRIVE && (has_booster || is_charged)));
}

static void switch_abilities_on(struct pokemon *pokemon, const struct battlefield *field,
                                unsigned activations, struct notes *notes, struct arena *arena)
{
    if ((activations & 1U << ACTIVATE_BOOSTER_ENERGY) && awaits_boost(pokemon, field)) {
        pokemon->boosted_stat = BOOSTED_STAT_AUTO;
        notes_add(notes, arena, "activated", "%s's %s boosts its highest stat.",
                  pokemon->species->name, pokemon_ability(pokemon)->name);
    }
    if ((activations & 1U << ACTIVATE_INTIMIDATE) && ability_of(pokemon) == ABILITY_INTIMIDATE &&
        !pokemon->given.ability_on) {
        pokemon->ability_on = true;
        pokemon->given.ability_on = true;
        notes_add(notes, arena, "activated", "%s's Intimidate is on.", pokemon->species->name);
    }
}

struct matchup activation_apply(const struct matchup *given, unsigned activations,
                                struct lineup *lineup, struct notes *notes, struct arena *arena)
{
    struct matchup matchup = {given->dex, &lineup->pokemon[ATTACKER], NULL, &lineup->field};
    lineup->field = *given->field;
    lineup->pokemon[ATTACKER] = *given->attacker;
    if (given->defender) {
        lineup->pokemon[DEFENDER] = *given->defender;
        matchup.defender = &lineup->pokemon[DEFENDER];
    }
    for (int role = 0; role < present_count(given) && (activations & 1U << ACTIVATE_MEGA); role++) {
        change_forme(given->dex, &lineup->pokemon[role], notes, arena);
    }
    if (activations & 1U << ACTIVATE_WEATHER) {
        set_field(&matchup, true, &lineup->field, notes, arena);
    }
    if (activations & 1U << ACTIVATE_TERRAIN) {
        set_field(&matchup, false, &lineup->field, notes, arena);
    }
    for (int role = 0; role < present_count(given); role++) {
        switch_abilities_on(&lineup->pokemon[role], &lineup->field, activations, notes, arena);
    }
    return matchup;
}

static void note_missing(const struct matchup *matchup, const struct pokemon *pokemon,
                         struct notes *notes, struct arena *arena)
{
    const char *species = pokemon->species->name;
    struct setter setter = setter_of(matchup->dex, pokemon);
    if (setter.weather && !matchup->field->weather) {
        notes_add(notes, arena, "weatherNotSet",
                  "%s's %s would set %s, but no weather was given. Set `weather`, or `activate`.",
                  species, pokemon_ability(pokemon)->name,
                  choice_name(&weather_choices, setter.weather));
    }
    if (setter.terrain && !matchup->field->terrain) {
        notes_add(notes, arena, "terrainNotSet",
                  "%s's %s would set %s Terrain, but none was given. Set `terrain`, or `activate`.",
                  species, pokemon_ability(pokemon)->name,
                  choice_name(&terrain_choices, setter.terrain));
    }
    if (forme_from_item(pokemon)) {
        notes_add(notes, arena, "formeNotSet",
                  "%s holds %s but is not %s. Name that forme, or set `activate`.", species,
                  pokemon->item->name, forme_from_item(pokemon));
    }
    if (awaits_boost(pokemon, matchup->field)) {
        notes_add(
            notes, arena, "boostedStatNotSet",
            "%s's %s would be active, but no stat is boosted. Set `boostedStat`, or `activate`.",
            species, pokemon_ability(pokemon)->name);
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
    int passes = activations ? 2 * assault_size(assault) - 1 : 0;
    for (int pass = 0; pass < passes; pass++) {
        struct matchup given = assault_matchup(assault, pass % ASSAILANTS_MAX);
        struct lineup lineup;
        activation_apply(&given, activations, &lineup, notes, arena);
        assault->assailants[pass % ASSAILANTS_MAX].pokemon = lineup.pokemon[ATTACKER];
        assault->defender = lineup.pokemon[DEFENDER];
        assault->field = lineup.field;
    }
}
