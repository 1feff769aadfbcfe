/* From what a line says to all that it means: its format, its formes and its abilities. */
#include <math.h>

#include "pokemon.h"
#include "reckoner/pokemon/formats.h"
#include "reckoner/query/tree.h"

/* Of formes that share a move or an item, the one with the shortest name is the one that enters. */
static const struct species *find_forme(const struct dex *dex, const struct species *species,
                                        const struct pokemon_move *move,
                                        const struct pokemon_item *item)
{
    const struct species *found = NULL;
    for (size_t index = 0; index < dex->species.count; index++) {
        const struct species *forme = dex->species.entries[index].record;
        if (forme->number != species->number || strcmp(forme->base_species, species->name) != 0 ||
            !(move ? species_learns(forme, dex, move)
                   : forme->required_item && strcmp(forme->required_item, item->name) == 0)) {
            continue;
        }
        if (found &&
            strncmp(found->name, forme->name, MIN(strlen(found->name), strlen(forme->name))) != 0) {
            return NULL;
        }
        found = found && strlen(found->name) < strlen(forme->name) ? found : forme;
    }
    return found;
}

/* A Mega Stone's holder has yet to evolve, so that item says nothing of the forme. */
static void choose_forme(struct reading *reading, size_t part)
{
    const struct dex *dex = reading_dex(reading);
    const struct species *species = part_species(reading, part);
    const struct pokemon_item *item = part_item(reading, part);
    struct bout bout = bout_of(reading, part);
    const struct pokemon_move *move =
        bout.parts[ATTACKER] == part ? part_move(reading, bout.mover) : NULL;
    struct fact *mega = reading_find(reading, part, "~mega", NULL);
    const struct species *forme = NULL;
    if (mega && !strstr(species->name, "-Mega")) {
        forme = dex_species(dex, text_format(reading_arena(reading), "%s-Mega", species->name));
        if (!forme) {
            reading_object(reading, mega, ERROR_UNKNOWN_NAME,
                           "There is no Mega %s; name its forme in full.", species->name);
        }
    } else if (item && !item->is_mega_stone && item->effect != ITEM_Z_CRYSTAL) {
        forme = find_forme(dex, species, NULL, item);
    }
    if (!forme && move && !species_learns(species, dex, move)) {
        forme = find_forme(dex, species, move, NULL);
    }
    if (forme) {
        reading_find(reading, part, "set/species", NULL)->value = json_string(forme->name);
    }
    fact_drop(mega);
}

const struct pokemon_ability *dex_inert_ability(const struct dex *dex)
{
    const struct pokemon_ability *ability =
        name_index_find(&dex->abilities, "Run Away", strlen("Run Away"));
    return ability ? ability : name_index_find(&dex->abilities, "Pickup", strlen("Pickup"));
}

static bool denies_ability(const struct reading *reading, size_t part,
                           const struct pokemon_ability *ability)
{
    return ability && reading_denies(reading, part, "set/ability", json_string(ability->name));
}

const struct pokemon_ability *part_usual_ability(const struct reading *reading, size_t part)
{
    const struct species *species = part_species(reading, part);
    const struct pokemon_data *data = reading->inquiry->call->catalog->pokemon;
    const struct pokemon_ability *usual = species->abilities[0];
    if (species->ability_count > 1) {
        usual =
            pokemon_usual_ability(data, reading->edition, false, reading_format(reading), species);
    }
    bool has_fainted = reading_number(reading, part, "set/alliesFainted") > 0;
    for (size_t slot = 0; has_fainted && slot < species->ability_count; slot++) {
        if (species->abilities[slot]->effect == ABILITY_SUPREME_OVERLORD) {
            usual = species->abilities[slot];
        }
    }
    for (size_t slot = 0; denies_ability(reading, part, usual); slot++) {
        if (slot == species->ability_count) {
            return dex_inert_ability(reading_dex(reading));
        }
        usual = species->abilities[slot];
    }
    return usual;
}

static void note_lone_level(struct reading *reading)
{
    size_t parts[] = {reading_part(reading, 0, ATTACKING), reading_part(reading, 0, DEFENDING)};
    double levels[] = {reading_number(reading, parts[0], "set/level"),
                       reading_number(reading, parts[1], "set/level")};
    if (parts[0] && !levels[0] != !levels[1] && levels[0] + levels[1] != LEVEL_MAX &&
        reading->edition != GENERATION_CHAMPIONS) {
        READING_NOTE(
            reading, "assumed",
            "The %s is taken at level 100. Give its level too, or a format such as \"vgc\".",
            levels[0] ? "defender" : "attacker");
    }
}

/* The opponent is the one that is not "my"; or else the one with no EVs; or else the attacker. */
static void settle_known_side(struct reading *reading)
{
    size_t attacker = reading_part(reading, 0, ATTACKING);
    size_t defender = reading_part(reading, 0, DEFENDING);
    bool is_known[ROLE_COUNT] = {reading_get(reading, attacker, "~mine"),
                                 reading_get(reading, defender, "~mine")};
    if (is_known[ATTACKER] && is_known[DEFENDER]) {
        reading_object(reading, NULL, ERROR_CONFLICT,
                       "Put \"my\" before only the Pokémon that you know.");
    } else if (!is_known[ATTACKER] && !is_known[DEFENDER]) {
        bool attacks = reading_get(reading, attacker, "set/evs/*") &&
                       !reading_get(reading, defender, "set/evs/*");
        reading_set(reading, attacks ? attacker : defender, "~mine", NULL, json_true());
    }
}

static void settle_observation(struct reading *reading)
{
    size_t defender = reading_part(reading, 0, DEFENDING);
    const struct fact *lost = reading_find(reading, WHOLE_LINE, "/~lost", NULL);
    const struct fact *left = reading_find(reading, WHOLE_LINE, "/~left", NULL);
    const struct fact *from = reading_find(reading, defender, "~percent", NULL);
    const struct fact *bar = left ? left : lost;
    if (lost && left) {
        reading_object_to_both(reading, lost, left);
    } else if (bar) {
        double before = from ? json_number_value(from->value) : 100;
        double share = json_number_value(bar->value);
        double after = left ? share : MAX(before - share, 0);
        reading_derive(reading, bar, "/~seen/toPercent", tree_number(round(after)));
        reading_derive(reading, from ? from : bar, "/~seen/fromPercent",
                       tree_number(round(before)));
    }
    const struct fact *damage = reading_find(reading, WHOLE_LINE, "/~damage", NULL);
    if (damage) {
        reading_derive(reading, damage, "/~seen/damage", damage->value);
    }
}

/* "How much Attack does Garchomp Earthquake need to KO Heatran" names the move before its goal. */
static void move_to_goal(struct reading *reading)
{
    size_t subject = reading_part(reading, 0, SUBJECT);
    size_t goal = reading_part(reading, 0, KNOCKED_OUT);
    for (struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        if (fact->part != subject || strncmp(fact->slot, "move/", strlen("move/")) != 0) {
            continue;
        }
        if (!goal) {
            reading_object(reading, fact, ERROR_CONFLICT, "%s belongs to no goal.",
                           fact_quoted(reading, fact));
        }
        reading_move(reading, fact, goal, fact->slot, NULL);
    }
    for (; goal > 0; goal = reading_part(reading, goal, KNOCKED_OUT)) {
        if (!reading_get(reading, goal, "move/name")) {
            reading_object(reading, NULL, ERROR_REQUIRED,
                           "the move that is to KO, as in \"ohko heatran with earthquake\"");
        }
    }
}

static void settle_turns(struct reading *reading)
{
    struct fact *goal = reading_find(reading, WHOLE_LINE, "/~goal", NULL);
    if (goal && reading->asks == ASK_ODDS) {
        reading_imply(reading, WHOLE_LINE, "/~turns", goal->value);
    }
    fact_drop(goal);
    const struct fact *turns = reading_find(reading, WHOLE_LINE, "/~turns", NULL);
    if (turns && reading->asks == ASK_ODDS) {
        reading_derive(reading, turns, "/~odds/turns", turns->value);
    } else if (turns) {
        fact_silence(reading_set(reading, reading_part(reading, 0, ATTACKING), "move/timesUsed",
                                 NULL, turns->value));
    }
}

void pokemon_complete(struct reading *reading)
{
    const struct fact *level = reading_find(reading, WHOLE_LINE, "/~level", NULL);
    for (size_t part = 1; level && part < reading->part_count; part++) {
        if (!reading_get(reading, part, "set/level")) {
            fact_silence(reading_set(reading, part, "set/level", NULL, level->value));
        }
    }
    for (size_t part = 1; part < reading->part_count && !reading->objection.text; part++) {
        struct bout bout = bout_of(reading, part);
        if (!bout.mover || !(reading->kinds[part] & (DEFENDING | SUBJECT))) {
            bout_place_stats(&bout);
            bout_activate_abilities(&bout);
            bout_correct_stages(&bout);
            bout_reveal_state(&bout);
        }
    }
}

/* A set brings its own ability, unless the line denies one. */
static bool needs_ability(const struct reading *reading, size_t part)
{
    bool denies = false;
    for (const struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        denies |= fact->part == part && fact->is_denied && strcmp(fact->slot, "set/ability") == 0;
    }
    return reading->asks != ASK_SETS && !reading_get(reading, part, "set/ability") &&
           (denies || !reading_get(reading, part, "set/set"));
}

void pokemon_resolve(struct reading *reading)
{
    for (size_t part = 1; part < reading->part_count; part++) {
        struct fact *spent = reading_find(reading, part, "~spent", NULL);
        if (spent) {
            spent->value = tree_number(100 - json_number_value(spent->value));
            reading_move(reading, spent, part, "~percent", NULL);
        }
    }
    pokemon_place_trailing(reading);
    for (size_t part = 1; reading->asks != ASK_INFER && part < reading->part_count; part++) {
        fact_drop(reading_find(reading, part, "~mine", NULL));
    }
    if (reading->asks == ASK_SOLVE) {
        move_to_goal(reading);
    } else if (reading->asks == ASK_INFER) {
        settle_known_side(reading);
        settle_observation(reading);
    }
    settle_turns(reading);
    bool names_format = reading_get(reading, WHOLE_LINE, "/~level") ||
                        reading_get(reading, WHOLE_LINE, "/field/gameType");
    pokemon_settle_format(reading);
    if (reading->objection.text || pokemon_resolve_printed(reading, names_format)) {
        return;
    }
    pokemon_give_sets(reading);
    pokemon_name_format(reading);
    for (size_t part = 1; part < reading->part_count && !reading_arena(reading)->failed; part++) {
        choose_forme(reading, part);
        if (!reading_arena(reading)->failed && needs_ability(reading, part)) {
            part_assume_ability(reading, part, part_usual_ability(reading, part));
        }
    }
    if (reading->asks & ASKS_OF_SETS && !reading_arena(reading)->failed) {
        pokemon_complete(reading);
        note_lone_level(reading);
    }
}
