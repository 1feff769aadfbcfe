/* Smogon's "chaos" JSON, which has the weight of everything that was ever used. */
#include "statistics.h"

enum {
    MOST_SPREADS = 24
};

/* As in Smogon's own tables, a list ends where it covers this much of its whole. */
#define COVERED 0.95
#define COVERED_MOVES 3.8

/* No real weight is near this, and sums of those below it stay finite. */
#define HEAVIEST 1e15

static double weight_of(const json_t *value)
{
    return CLAMP(json_number_value(value), 0, HEAVIEST);
}

/* Returns an object's weights in the file's order, in the scratch arena. */
static struct tallies read_weights(struct arena *arena, json_t *weights)
{
    struct tallies list = {ARENA_ARRAY(arena, struct tally, json_object_size(weights))};
    for (void *pair = json_object_iter(weights); pair && list.items;
         pair = json_object_iter_next(weights, pair)) {
        list.items[list.count] = (struct tally){
            json_object_iter_key(pair), weight_of(json_object_iter_value(pair)), list.count};
        list.count++;
    }
    return list;
}

static void take_most_used(struct statistics *statistics, struct counted_species *species,
                           enum share_list list, json_t *weights)
{
    struct tallies all = read_weights(statistics->data->scratch, weights);
    tallies_sort(&all);
    size_t most = list == LIST_SPREADS ? MIN(all.count, MOST_SPREADS) : all.count;
    double enough = list == LIST_MOVES ? COVERED_MOVES : COVERED;
    double covered = 0;
    for (size_t index = 0; index < most && covered < enough && all.items[index].share > 0;
         index++) {
        double share = all.items[index].share / species->weight;
        statistics_add_share(statistics, &species->lists[list], all.items[index].name, share);
        covered += share;
    }
}

/* Returns the key under which something other than a number stands, or NULL. */
static const char *find_fault(json_t *counts)
{
    const json_t *usage = json_object_get(counts, "usage");
    const char *faulty = usage && !json_is_number(usage) ? "usage" : NULL;
    for (int list = 0; list < LIST_COUNT; list++) {
        const char *heading = share_lists[list].heading;
        json_t *weights = json_object_get(counts, heading);
        faulty = weights && !json_is_object(weights) ? heading : faulty;
        for (void *pair = json_object_iter(weights); pair;
             pair = json_object_iter_next(weights, pair)) {
            faulty = json_is_number(json_object_iter_value(pair)) ? faulty : heading;
        }
    }
    return faulty;
}

void chaos_add_species(struct statistics *statistics, const char *name, json_t *counts)
{
    json_t *abilities = json_object_get(counts, share_lists[LIST_ABILITIES].heading);
    struct counted_species *species = abilities || json_object_get(counts, "Raw count")
                                          ? statistics_add_species(statistics, name)
                                          : NULL;
    if (!species) {
        return;
    }
    const char *faulty = find_fault(counts);
    if (faulty) {
        custom_fault(statistics->data, "%s: %s has something other than a number in \"%s\".",
                     statistics->path, text_quoted(statistics->data->scratch, name), faulty);
    }
    for (void *pair = json_object_iter(abilities); pair;
         pair = json_object_iter_next(abilities, pair)) {
        species->weight += weight_of(json_object_iter_value(pair));
    }
    if (json_is_number(json_object_get(counts, "usage"))) {
        species->usage.share = weight_of(json_object_get(counts, "usage"));
    }
    for (enum share_list list = 0; list < LIST_COUNT && species->weight > 0; list++) {
        take_most_used(statistics, species, list,
                       json_object_get(counts, share_lists[list].heading));
    }
}
