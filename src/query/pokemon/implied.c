/* What a line shows only by its effects: an ability at work, lost HP, a changed type. */
#include <math.h>

#include "pokemon.h"

#define STATUS "set/status"
#define WEATHER "/field/weather"
#define TERRAIN "/field/terrain"

enum scope {
    ALWAYS,
    FOR_SPEED, /* only where Speed is asked for */
    OF_FOE,
};

/* What must hold for a named ability to act. The line's own word on that slot wins. */
static const struct condition {
    enum ability_effect ability;
    const char *slot;
    const char *value;
    enum scope scope;
    int pinch; /* or else, into how many parts its HP must fall */
} conditions[] = {
    // clang-format off
    {ABILITY_GUTS, STATUS, "brn"},                      {ABILITY_MARVEL_SCALE, STATUS, "brn"},
    {ABILITY_FLARE_BOOST, STATUS, "brn"},               {ABILITY_TOXIC_BOOST, STATUS, "psn"},
    {ABILITY_POISON_HEAL, STATUS, "tox"},               {ABILITY_QUICK_FEET, STATUS, "psn", FOR_SPEED},
    {ABILITY_MERCILESS, STATUS, "psn", OF_FOE},         {ABILITY_BAD_DREAMS, STATUS, "slp", OF_FOE},
    {ABILITY_ORICHALCUM_PULSE, WEATHER, "Sun"},         {ABILITY_DROUGHT, WEATHER, "Sun"},
    {ABILITY_SOLAR_POWER, WEATHER, "Sun"},              {ABILITY_CHLOROPHYLL, WEATHER, "Sun", FOR_SPEED},
    {ABILITY_DRIZZLE, WEATHER, "Rain"},                 {ABILITY_RAIN_DISH, WEATHER, "Rain"},
    {ABILITY_SWIFT_SWIM, WEATHER, "Rain", FOR_SPEED},   {ABILITY_SAND_RUSH, WEATHER, "Sand", FOR_SPEED},
    {ABILITY_SAND_STREAM, WEATHER, "Sand"},             {ABILITY_SAND_FORCE, WEATHER, "Sand"},
    {ABILITY_SNOW_WARNING, WEATHER, "Snow"},            {ABILITY_ICE_BODY, WEATHER, "Snow"},
    {ABILITY_SLUSH_RUSH, WEATHER, "Snow", FOR_SPEED},   {ABILITY_DELTA_STREAM, WEATHER, "Strong Winds"},
    {ABILITY_DESOLATE_LAND, WEATHER, "Harsh Sunshine"}, {ABILITY_PRIMORDIAL_SEA, WEATHER, "Heavy Rain"},
    {ABILITY_HADRON_ENGINE, TERRAIN, "Electric"},       {ABILITY_ELECTRIC_SURGE, TERRAIN, "Electric"},
    {ABILITY_GRASSY_SURGE, TERRAIN, "Grassy"},          {ABILITY_GRASS_PELT, TERRAIN, "Grassy"},
    {ABILITY_MISTY_SURGE, TERRAIN, "Misty"},            {ABILITY_PSYCHIC_SURGE, TERRAIN, "Psychic"},
    {ABILITY_SURGE_SURFER, TERRAIN, "Electric", FOR_SPEED},
    {ABILITY_BLAZE, .pinch = 3},    {ABILITY_TORRENT, .pinch = 3}, {ABILITY_SWARM, .pinch = 3},
    {ABILITY_OVERGROW, .pinch = 3}, {ABILITY_DEFEATIST, .pinch = 2},
    {ABILITY_PROTOSYNTHESIS},       {ABILITY_QUARK_DRIVE},
    // clang-format on
};

static const struct condition *condition_of(const struct reading *reading, size_t part,
                                            const struct pokemon_ability *ability)
{
    for (const struct condition *row = conditions;
         ability && row < conditions + COUNT_OF(conditions); row++) {
        if (row->ability == ability->effect) {
            return row->scope != FOR_SPEED || reading->kinds[part] & (SUBJECT | OUTSPED) ? row
                                                                                         : NULL;
        }
    }
    return NULL;
}

/* Download acts unless it is switched off, so naming it changes nothing. */
void part_assume_ability(struct reading *reading, size_t part,
                         const struct pokemon_ability *ability)
{
    const struct species *species = part_species(reading, part);
    if (!ability || (species->ability_count == 1 && ability == species->abilities[0])) {
        return;
    }
    for (struct fact *denial = reading->facts; denial < reading->facts + reading->count; denial++) {
        denial->is_silent |= denial->part == part && strcmp(denial->slot, "set/ability") == 0;
    }
    reading_set(reading, part, "set/ability", NULL, json_string(ability->name));
    if (reading->asks != ASK_WEAKNESS &&
        ((ability->uses_ability_on && ability->effect != ABILITY_DOWNLOAD) ||
         condition_of(reading, part, ability))) {
        reading_set(reading, part, "~idle", NULL, json_true());
    }
}

static const struct pokemon_ability *working_ability(const struct reading *reading, size_t part)
{
    return reading_get(reading, part, "~idle") ? NULL : part_ability(reading, part);
}

static bool is_paradox(const struct pokemon_ability *ability)
{
    return ability &&
           (ability->effect == ABILITY_PROTOSYNTHESIS || ability->effect == ABILITY_QUARK_DRIVE);
}

static void activate(const struct bout *bout, enum role role)
{
    struct reading *reading = bout->reading;
    size_t part = bout->parts[role];
    const struct pokemon_ability *ability = working_ability(reading, part);
    const struct condition *row = condition_of(reading, part, ability);
    if (ability && ability->uses_ability_on && !reading_get(reading, part, "set/abilityOn")) {
        reading_derive(reading, reading_find(reading, part, "set/ability", NULL), "set/abilityOn",
                       json_true());
    }
    if (ability && ability->effect == ABILITY_SUPREME_OVERLORD && role == ATTACKER && bout->mover &&
        reading_find(reading, part, "set/ability", NULL)->rule &&
        !reading_get(reading, part, "set/alliesFainted")) {
        READING_NOTE(reading, "assumed",
                     "No ally is taken to have fainted. Add, for one, \"3 allies fainted\".");
    }
    if (is_paradox(ability) && !(reading->asks & (ASK_MATCHUP | ASK_THREATS))) {
        reading_imply(reading, part, "set/boostedStat",
                      json_string(stat_label(bout_stat_in_use(bout, role))));
    }
    if (row && row->slot && (row->scope != OF_FOE || (bout->mover && role == ATTACKER))) {
        bool is_hail = strcmp(row->value, "Snow") == 0 && GEN(reading->edition) & GENS(1, 8);
        reading_imply(reading, bout->parts[row->scope == OF_FOE ? DEFENDER : role], row->slot,
                      json_string(is_hail ? "Hail" : row->value));
    }
}

/* A calc line would name a boost that bears on the damage, so a silent one is on Speed. */
static void boost_speed(const struct bout *bout, enum role role)
{
    struct reading *reading = bout->reading;
    size_t part = bout->parts[role];
    const struct species *species = part_species(reading, part);
    if (!is_paradox(species->abilities[0]) || !reading_get(reading, WHOLE_LINE, "?printed")) {
        return;
    }
    const struct pokemon_item *item = part_item(reading, part);
    bool gives_evs = reading_get(reading, bout->parts[ATTACKER], "set/evs/*") ||
                     reading_get(reading, bout->parts[DEFENDER], "set/evs/*");
    bool is_named = reading_get(reading, part, "set/ability") ||
                    reading_get(reading, part, "set/boostedStat") ||
                    reading_get(reading, part, "set/set") ||
                    (item && item->effect == ITEM_BOOSTER_ENERGY);
    const struct lineup *lineup = gives_evs && !is_named ? bout_lineup(bout) : NULL;
    if (lineup && lineup->pokemon[role].boosted_stat == BOOSTED_STAT_AUTO) {
        const char *ability = species->abilities[0]->name;
        reading_set(reading, part, "set/boostedStat", NULL, json_string(stat_label(STAT_SPE)));
        READING_NOTE(reading, "assumed",
                     "%s's %s is taken to boost Speed. Write \"%s\" for the stat shown.",
                     species->name, ability, ability);
    }
}

static void imply_of_move(const struct bout *bout)
{
    struct reading *reading = bout->reading;
    size_t attacker = bout->parts[ATTACKER];
    const struct pokemon_move *move = part_move(reading, bout->mover);
    const struct pokemon_item *item = part_item(reading, attacker);
    const char *tera = reading_text(reading, attacker, "set/teraType");
    /* But for Tera Blast, a line shows a Stellar attacker only while it has its boost. */
    if (tera && strcmp(tera, "Stellar") == 0 && move->effect != MOVE_TERA_BLAST) {
        reading_imply(reading, bout->mover, "move/isStellarFirstUse", json_true());
    }
    if (move->effect == MOVE_DREAM_EATER ||
        reading_get(reading, WHOLE_LINE, "/field/defenderSide/isNightmared")) {
        reading_imply(reading, bout->parts[DEFENDER], STATUS, json_string("slp"));
    }
    /* In "@ Groundium Z Earthquake" the Z is the item's, though it may be meant for both. */
    if (item && item->effect == ITEM_Z_CRYSTAL && !(move->flags & FLAG(Z_MOVE)) &&
        !reading_get(reading, bout->mover, "move/useZ")) {
        READING_NOTE(reading, "inactive", "%s is not used here. For a Z-move, write \"Z-%s\".",
                     item->name, move->name);
    }
    struct fact *rivalry = reading_find(reading, WHOLE_LINE, "/~rivalry", NULL);
    if (rivalry) {
        bool is_female = (part_species(reading, attacker)->gender == GENDER_FEMALE) ==
                         json_is_true(rivalry->value);
        reading_imply(reading, bout->parts[DEFENDER], "set/gender",
                      json_string(is_female ? "F" : "M"));
        fact_drop(rivalry);
    }
}

void bout_activate_abilities(const struct bout *bout)
{
    int count = bout->mover ? ROLE_COUNT : 1;
    if (bout->mover) {
        imply_of_move(bout);
    }
    for (int role = 0; role < count; role++) {
        activate(bout, role);
    }
    for (int role = 0; role < count; role++) {
        boost_speed(bout, role);
        fact_drop(reading_find(bout->reading, bout->parts[role], "~shown", NULL));
    }
}

static void set_hp(const struct bout *bout, enum role role)
{
    struct reading *reading = bout->reading;
    size_t part = bout->parts[role];
    const struct fact *percent = reading_find(reading, part, "~percent", NULL);
    const struct fact *points = reading_find(reading, part, "set/curHP", NULL);
    const struct condition *condition = condition_of(reading, part, working_ability(reading, part));
    int pinch = condition && role == ATTACKER && bout->mover ? condition->pinch : 0;
    double implied = pinch ? 1.0 / pinch : 0;
    double share = percent ? json_number_value(percent->value) / 100 : implied;
    bool is_bar = role == DEFENDER && reading_get(reading, WHOLE_LINE, "/~seen/toPercent");
    if (percent && (share <= 0 || share > 1)) {
        reading_object(reading, percent, ERROR_OUT_OF_RANGE,
                       "HP must be above 0%% and at most 100%%, not %g%%.", 100 * share);
    } else if (percent && points && !points->is_silent) {
        reading_object_to_both(reading, percent, points);
    } else if (percent && reading->asks == ASK_SOLVE && reading->kinds[part] == SUBJECT) {
        reading_object(
            reading, percent, ERROR_UNSUPPORTED,
            "The Pokémon to train starts at full HP. Hazards, such as \"rocks\", do count.");
    }
    const struct lineup *lineup =
        share > 0 && !points && !is_bar && !reading->objection.text ? bout_lineup(bout) : NULL;
    if (lineup) {
        int hp = (int)floor(
            pokemon_stat(&lineup->pokemon[role], reading->edition, STAT_HP) * share + 1e-9);
        reading_set(reading, part, "set/curHP", NULL, json_integer(MAX(hp, 1)))->is_silent =
            percent != NULL;
    }
}

void bout_reveal_state(const struct bout *bout)
{
    struct reading *reading = bout->reading;
    set_hp(bout, ATTACKER);
    if (!bout->mover) {
        return;
    }
    set_hp(bout, DEFENDER);
    struct fact *type = reading_find(reading, bout->mover, "~type", NULL);
    const struct damage_reply *reply = type ? bout_try(bout) : NULL;
    if (reply && strcmp(json_string_value(type->value),
                        choice_name(&move_type_choices, reply->result.first.move.type)) != 0) {
        reading_move(reading, type, bout->mover, "move/overrides/type", NULL);
    } else {
        fact_drop(type);
    }
    if (reading_get(reading, bout->mover, "~power")) {
        bout_explain_power(bout);
    }
}
