/* What a calc line shows only by its effects: an ability at work, lost HP, a changed type. */
#include <math.h>

#include "reading.h"

/* What must hold for a named ability to act. The line's own word on that key wins. */
static const struct condition {
    enum ability_effect ability;
    const char *path; /* in the request if it has a slash, and otherwise in the Pokémon */
    const char *value;
    bool is_for_speed; /* it is implied only by a look-up of Speed */
} conditions[] = {
    {ABILITY_GUTS, "status", "brn"},
    {ABILITY_MARVEL_SCALE, "status", "brn"},
    {ABILITY_FLARE_BOOST, "status", "brn"},
    {ABILITY_TOXIC_BOOST, "status", "psn"},
    {ABILITY_ORICHALCUM_PULSE, "field/weather", "Sun"},
    {ABILITY_DROUGHT, "field/weather", "Sun"},
    {ABILITY_SOLAR_POWER, "field/weather", "Sun"},
    {ABILITY_DRIZZLE, "field/weather", "Rain"},
    {ABILITY_SAND_STREAM, "field/weather", "Sand"},
    {ABILITY_SAND_FORCE, "field/weather", "Sand"},
    {ABILITY_SNOW_WARNING, "field/weather", "Snow"},
    {ABILITY_DESOLATE_LAND, "field/weather", "Harsh Sunshine"},
    {ABILITY_PRIMORDIAL_SEA, "field/weather", "Heavy Rain"},
    {ABILITY_DELTA_STREAM, "field/weather", "Strong Winds"},
    {ABILITY_HADRON_ENGINE, "field/terrain", "Electric"},
    {ABILITY_ELECTRIC_SURGE, "field/terrain", "Electric"},
    {ABILITY_GRASSY_SURGE, "field/terrain", "Grassy"},
    {ABILITY_GRASS_PELT, "field/terrain", "Grassy"},
    {ABILITY_MISTY_SURGE, "field/terrain", "Misty"},
    {ABILITY_PSYCHIC_SURGE, "field/terrain", "Psychic"},
    {ABILITY_QUICK_FEET, "status", "psn", true},
    {ABILITY_CHLOROPHYLL, "field/weather", "Sun", true},
    {ABILITY_SWIFT_SWIM, "field/weather", "Rain", true},
    {ABILITY_SAND_RUSH, "field/weather", "Sand", true},
    {ABILITY_SLUSH_RUSH, "field/weather", "Snow", true},
    {ABILITY_SURGE_SURFER, "field/terrain", "Electric", true},
};

static void meet_condition(struct draft *draft, enum role role, const struct condition *condition)
{
    const char *path = condition->path;
    const char *value = condition->value;
    if (strcmp(value, "Snow") == 0 && (GEN(draft->dex->generation) & GENS(1, 8))) {
        value = "Hail";
    }
    query_imply(draft->query, strchr(path, '/') ? path : draft_path(draft, role, path),
                json_string(value));
}

static enum ability_effect named_ability(const struct draft *draft, enum role role)
{
    const struct pokemon_ability *ability = draft->reading.sides[role].names[NAME_ABILITY];
    return ability ? ability->effect : ABILITY_PLAIN;
}

static void activate_ability(struct draft *draft, enum role role)
{
    const struct side_reading *side = &draft->reading.sides[role];
    const struct pokemon_ability *ability = side->names[NAME_ABILITY];
    enum ability_effect effect = named_ability(draft, role);
    struct query *query = draft->query;
    if (ability && ability->uses_ability_on) {
        query_imply(query, draft_path(draft, role, "abilityOn"), json_true());
    }
    if (effect == ABILITY_PROTOSYNTHESIS || effect == ABILITY_QUARK_DRIVE) {
        query_imply(query, draft_path(draft, role, "boostedStat"),
                    json_string(choice_name(&stat_choices, draft->in_use[role])));
    }
    if (effect == ABILITY_MERCILESS && role == ATTACKER && !draft->reading.is_alone) {
        query_imply(query, "defender/status", json_string("psn"));
    }
    for (const struct condition *row = conditions; row < conditions + COUNT_OF(conditions); row++) {
        if (row->ability == effect && (!row->is_for_speed || draft->reading.is_alone)) {
            meet_condition(draft, role, row);
        }
    }
}

void draft_activate_abilities(struct draft *draft)
{
    activate_ability(draft, ATTACKER);
    activate_ability(draft, DEFENDER);
}

static bool gives_evs(const struct reading *reading)
{
    bool does = false;
    for (int role = 0; role < ROLE_COUNT; role++) {
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            does |= reading->sides[role].stats[stat].evs.given;
        }
    }
    return does;
}

bool draft_boost_speed(struct draft *draft, enum role role, const struct pokemon *entered)
{
    const struct side_reading *side = &draft->reading.sides[role];
    const struct pokemon_item *item = side->names[NAME_ITEM];
    bool is_named = side->names[NAME_ABILITY] || (item && item->effect == ITEM_BOOSTER_ENERGY);
    if (entered->boosted_stat != BOOSTED_STAT_AUTO || is_named || !gives_evs(&draft->reading)) {
        return false;
    }
    const char *ability = pokemon_ability(entered)->name;
    tree_set(draft->query->request, draft_path(draft, role, "boostedStat"), json_string("spe"));
    notes_add(&draft->query->notes, draft->query->call->arena, "assumed",
              "%s's %s is taken to boost Speed. Write \"%s\" for the stat shown.",
              entered->species->name, ability, ability);
    return true;
}

static const struct pokemon_ability *find_overlord(const struct side_reading *side)
{
    const struct pokemon_ability *named = side->names[NAME_ABILITY];
    const struct species *species = side->names[NAME_SPECIES];
    for (size_t slot = 0; !named && slot < species->ability_count; slot++) {
        if (species->abilities[slot]->effect == ABILITY_SUPREME_OVERLORD) {
            return species->abilities[slot];
        }
    }
    return named && named->effect == ABILITY_SUPREME_OVERLORD ? named : NULL;
}

void draft_count_fainted(struct draft *draft)
{
    struct query *query = draft->query;
    const struct side_reading *attacker = &draft->reading.sides[ATTACKER];
    const struct pokemon_move *move = attacker->names[NAME_MOVE];
    const struct pokemon_ability *overlord = find_overlord(attacker);
    struct amount fainted = attacker->allies_fainted;
    bool is_mourning = move->effect == MOVE_LAST_RESPECTS;
    if (fainted.given && overlord) {
        query_imply(query, "attacker/ability", json_string(overlord->name));
    }
    if (!fainted.given && overlord && attacker->names[NAME_ABILITY]) {
        notes_add(&query->notes, query->call->arena, "assumed",
                  "No ally is taken to have fainted. Add, for one, \"3 allies fainted\".");
    }
    if ((fainted.value > 0 && !overlord && !is_mourning) ||
        draft->reading.sides[DEFENDER].allies_fainted.value > 0) {
        notes_add(&query->notes, query->call->arena, "inactive",
                  "Fainted allies count only for an attacker's Supreme Overlord or Last Respects.");
    }
}

static int max_hp_of(const struct draft *draft, const struct damage_reply *probed, enum role role)
{
    return pokemon_stat(&probed->lineup.pokemon[role], draft->dex->generation, STAT_HP);
}

/* Returns into how many parts HP must fall for an ability to act, or 0. */
static int pinch_of(enum ability_effect ability)
{
    bool is_starter = ability == ABILITY_BLAZE || ability == ABILITY_TORRENT ||
                      ability == ABILITY_OVERGROW || ability == ABILITY_SWARM;
    return is_starter ? 3 : ability == ABILITY_DEFEATIST ? 2 : 0;
}

/* Tells whether it set the HP. */
static bool set_hp(struct draft *draft, const struct damage_reply *probed, enum role role)
{
    struct amount percent = draft->reading.sides[role].percent;
    int pinch = role == ATTACKER ? pinch_of(named_ability(draft, role)) : 0;
    int max_hp = max_hp_of(draft, probed, role);
    if (percent.given && (percent.value <= 0 || percent.value > 100)) {
        query_refuse(draft->query, SIZE_MAX, ERROR_OUT_OF_RANGE,
                     "HP must be above 0%% and at most 100%%, not %g%%.", percent.value);
    } else if (percent.given || pinch) {
        int hp = percent.given ? (int)floor(max_hp * percent.value / 100 + 1e-9) : max_hp / pinch;
        tree_set(draft->query->request, draft_path(draft, role, "curHP"), json_integer(MAX(hp, 1)));
    }
    return percent.given || pinch;
}

bool draft_reveal_state(struct draft *draft, const struct damage_reply *probed)
{
    const struct reading *reading = &draft->reading;
    bool has_changed = set_hp(draft, probed, ATTACKER);
    has_changed |= set_hp(draft, probed, DEFENDER);
    if (probed->result.first.move.effect == MOVE_DREAM_EATER &&
        !tree_get(draft->query->request, "defender/status")) {
        tree_set(draft->query->request, "defender/status", json_string("slp"));
        notes_add(&draft->query->notes, draft->query->call->arena, "assumed",
                  "The defender is taken to be asleep, as Dream Eater needs.");
    }
    if (reading->move_type &&
        reading->move_type != choice_name(&move_type_choices, probed->result.first.move.type)) {
        tree_set(draft->query->request, "move/overrides/type", json_string(reading->move_type));
        has_changed = true;
    }
    probed = has_changed ? pokemon_probe(draft->query) : probed;
    if (probed && reading->power.given) {
        draft_explain_power(draft, probed);
    }
    return probed && !problem_failed(draft->query->call->problem);
}
