/* A resolved reading as the request of its route. */
#include "pokemon.h"
#include "reckoner/api/pokemon/stats.h"
#include "reckoner/query/query.h"
#include "reckoner/query/tree.h"

struct bout bout_of(struct reading *reading, size_t part)
{
    size_t subject = reading_part(reading, 0, SUBJECT);
    size_t goal = reading_part(reading, 0, SURVIVED | KNOCKED_OUT);
    switch (reading->asks & ASKS_OF_FIGHT ? reading->kinds[part] : SUBJECT) {
    case ATTACKING:
        return (struct bout){reading, {part, reading_part(reading, 0, DEFENDING)}, part};
    case DEFENDING:
        return bout_of(reading, reading_part(reading, 0, ATTACKING));
    case SURVIVED:
        return (struct bout){reading, {part, subject}, part};
    case KNOCKED_OUT:
        return (struct bout){reading, {subject, part}, part};
    default:
        return part == subject && goal ? bout_of(reading, goal) : (struct bout){reading, {part}};
    }
}

static void put_set(const struct reading *reading, size_t part, json_t *request, const char *key)
{
    json_t *set = json_object();
    reading_gather(reading, part, "set/", set, "");
    json_object_set(request, key, set);
}

static void put_move(const struct reading *reading, size_t part, json_t *request)
{
    json_t *move = json_object();
    reading_gather(reading, part, "move/", move, "");
    move = json_object_size(move) == 1 ? json_object_get(move, "name") : move;
    json_object_set(request, "move", move);
}

/* The keys are those of the attacker and the defender, and NULL leaves one out. */
static json_t *request_of(const struct bout *bout, const char *attacker, const char *defender)
{
    const struct reading *reading = bout->reading;
    json_t *request = json_object();
    if (attacker) {
        put_set(reading, bout->parts[ATTACKER], request, attacker);
    }
    if (bout->mover) {
        put_move(reading, bout->mover, request);
    }
    if (defender) {
        put_set(reading, bout->parts[DEFENDER], request, defender);
    }
    reading_gather(reading, WHOLE_LINE, "/", request, "");
    reading_gather(reading, bout->parts[ATTACKER], "side/", request, "field/attackerSide/");
    reading_gather(reading, bout->parts[DEFENDER], "side/", request, "field/defenderSide/");
    return request;
}

const struct damage_reply *bout_try(const struct bout *bout)
{
    return bout->mover ? reading_try(bout->reading, &pokemon_damage_operation,
                                     request_of(bout, "attacker", "defender"))
                       : NULL;
}

const struct lineup *bout_lineup(const struct bout *bout)
{
    if (bout->mover) {
        const struct damage_reply *reply = bout_try(bout);
        return reply ? &reply->lineup : NULL;
    }
    const struct stats_reply *reply =
        reading_try(bout->reading, &pokemon_stats_operation, request_of(bout, "pokemon", NULL));
    return reply ? &reply->lineup : NULL;
}

static void put_later_moves(const struct reading *reading, size_t part, json_t *attack)
{
    if (reading_get(reading, part, "~then/*")) {
        tree_append(attack, "moves", json_object_get(attack, "move"));
        json_object_del(attack, "move");
    }
    FOR_FACTS (later, reading, part, "~then/*") {
        tree_append(attack, "moves", later->value);
    }
}

static json_t *build_odds(const struct bout *bout)
{
    json_t *request = request_of(bout, "attacker", "defender");
    size_t second = reading_part(bout->reading, bout->mover, ATTACKING);
    put_later_moves(bout->reading, bout->mover, request);
    reading_gather(bout->reading, WHOLE_LINE, "/~odds/", request, "");
    if (second) {
        json_t *partner = json_object();
        put_set(bout->reading, second, partner, "attacker");
        put_move(bout->reading, second, partner);
        put_later_moves(bout->reading, second, partner);
        reading_gather(bout->reading, second, "side/", request, "field/attackerSide/");
        json_object_set(request, "partner", partner);
    }
    return request;
}

/* Adds a goal or an observation to a request for one Pokémon. The format is the whole's. */
static void add_entry(json_t *request, const char *list, json_t *entry)
{
    static const char *const keys[] = {"gen", "format"};
    for (size_t index = 0; index < COUNT_OF(keys); index++) {
        json_object_set(request, keys[index], json_object_get(entry, keys[index]));
        json_object_del(entry, keys[index]);
    }
    tree_append(request, list, entry);
}

static json_t *build_goal(struct reading *reading, size_t subject, size_t part)
{
    struct bout bout = bout_of(reading, part);
    json_t *goal = NULL;
    if (reading->kinds[part] == SURVIVED) {
        goal = request_of(&bout, "attacker", NULL);
        tree_set(goal, "kind", json_string("survive"));
    } else if (reading->kinds[part] == KNOCKED_OUT) {
        goal = request_of(&bout, NULL, "defender");
        tree_set(goal, "kind", json_string("ko"));
    } else {
        goal = request_of(&(struct bout){reading, {subject, part}}, NULL, "target");
        tree_set(goal, "kind", json_string("outspeed"));
    }
    reading_gather(reading, part, "goal/", goal, "");
    return goal;
}

static void build_solve(struct reading *reading, json_t *request)
{
    size_t subject = reading_part(reading, 0, SUBJECT);
    put_set(reading, subject, request, "pokemon");
    for (size_t part = subject + 1; part < reading->part_count; part++) {
        add_entry(request, "goals", build_goal(reading, subject, part));
    }
}

static void build_infer(const struct bout *bout, json_t *request)
{
    bool attacks = reading_get(bout->reading, bout->parts[ATTACKER], "~mine");
    json_t *observation =
        request_of(bout, attacks ? "attacker" : NULL, attacks ? NULL : "defender");
    put_set(bout->reading, bout->parts[attacks ? DEFENDER : ATTACKER], request, "pokemon");
    reading_gather(bout->reading, WHOLE_LINE, "/~seen/", observation, "");
    add_entry(request, "observations", observation);
}

static void build_teams(const struct reading *reading, json_t *request)
{
    reading_gather(reading, WHOLE_LINE, "/", request, "");
    reading_gather(reading, WHOLE_LINE, "/~teams/", request, "");
    for (size_t part = 1; part < reading->part_count; part++) {
        bool is_foe = reading->kinds[part] == DEFENDING;
        json_t *set = json_object();
        reading_gather(reading, part, "set/", set, "");
        reading_gather(reading, part, "side/", request,
                       is_foe ? "field/defenderSide/" : "field/attackerSide/");
        if (reading->asks == ASK_SPEEDS) {
            tree_set(request, "pokemon", set);
        } else {
            tree_append(request, is_foe ? "opponents" : "team", set);
        }
    }
}

static void build_weakness(const struct reading *reading, struct errand *errand)
{
    const struct species *species = part_species(reading, 1);
    const struct pokemon_ability *ability = part_ability(reading, 1);
    struct text route = text_make(reading_arena(reading));
    const char *separator = "/v1/pokemon/types/";
    for (size_t index = 0; species && index < species->type_count; index++, separator = ",") {
        text_add_format(&route, "%s%s", separator,
                        choice_name(&move_type_choices, species->types[index]));
    }
    FOR_FACTS (type, reading, WHOLE_LINE, "/~types/*") {
        text_add_format(&route, "%s%s", separator, json_string_value(type->value));
        separator = ",";
    }
    text_add_format(&route, "?gen=%s", choice_name(&generation_choices, reading->edition));
    ability = ability || !species ? ability : species->abilities[0];
    if (ability) {
        text_add(&route, "&ability=");
        query_add_encoded(&route, ability->name);
    }
    errand->route = text_string(&route);
}

void pokemon_build(const struct reading *reading, struct errand *errand)
{
    struct reading same = *reading;
    struct bout bout = bout_of(&same, reading->part_count > 1);
    if (reading->asks == ASK_RECORD) {
        errand_look_up(errand, reading, "gen");
    } else if (reading->asks == ASK_WEAKNESS) {
        build_weakness(reading, errand);
    } else if (reading->asks & (ASK_SETS | ASK_USAGE)) {
        errand->route = pokemon_address_usage(reading);
    } else if (reading->asks & ASKS_OF_TEAMS) {
        build_teams(reading, errand->request);
    } else if (reading->asks == ASK_SOLVE) {
        build_solve(&same, errand->request);
    } else if (reading->asks == ASK_INFER) {
        build_infer(&bout, errand->request);
    } else if (reading->asks == ASK_ODDS) {
        errand->request = build_odds(&bout);
    } else {
        errand->request = bout.mover ? request_of(&bout, "attacker", "defender")
                                     : request_of(&bout, "pokemon", NULL);
    }
}
