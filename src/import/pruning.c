/* Leaves out of Smogon's statistics what is no choice at all, and what the catalog lacks. */
#include <stdlib.h>

#include "reckoner/catalog/pokemon.h"
#include "reckoner/pokemon/formats.h"
#include "reckoner/pokemon/matchup.h"
#include "statistics.h"

enum {
    MOST_NAMED = 8
};

struct pruning {
    const struct dex *dex;
    struct arena *arena;
    json_t *unknown; /* a key for each name */
    size_t weightless;
};

static bool is_nothing(const char *name)
{
    return !*name || names_fold_alike(name, "nothing");
}

static bool leave_out(struct pruning *pruning, const char *name)
{
    json_object_set_new(pruning->unknown, name, json_true());
    return false;
}

static bool is_known(struct pruning *pruning, const struct name_index *index, const char *name)
{
    return name_index_find(index, name, strlen(name)) || leave_out(pruning, name);
}

/* Turns {"name":"Jolly:0/252/0/0/4/252"} into a nature and EVs. */
static bool spell_spread_out(struct pruning *pruning, json_t *entry, const char *name)
{
    unsigned generation = GEN(pruning->dex->generation);
    const char *rest = name + strcspn(name, ":");
    const char *nature = text_format(pruning->arena, "%.*s", (int)(rest - name), name);
    json_t *evs = json_object();
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        char *end = NULL;
        long value = *rest == (stat ? '/' : ':') ? strtol(rest + 1, &end, 10) : -1;
        if (value < 0 || value > (generation & CHAMPIONS ? CHAMPIONS_POINTS_MAX : EV_MAX) ||
            end == rest + 1) {
            return leave_out(pruning, name);
        }
        json_object_set_new(evs, choice_name(&stat_choices, stat), json_integer(value));
        rest = end;
    }
    json_object_set_new(entry, "evs", evs);
    json_object_del(entry, "name");
    if (generation & GENS(1, 2)) {
        return true;
    }
    json_object_set_new(entry, "nature", json_string(nature));
    return is_known(pruning, &pruning->dex->natures, nature);
}

static bool keep_share(struct pruning *pruning, enum share_list list, json_t *entry)
{
    const struct dex *dex = pruning->dex;
    const char *name =
        text_format(pruning->arena, "%s", json_string_value(json_object_get(entry, "name")));
    if (json_number_value(json_object_get(entry, "share")) == 0) {
        return false;
    }
    switch (list) {
    case LIST_ABILITIES:
        return (GEN(dex->generation) & SINCE(3)) && is_known(pruning, &dex->abilities, name);
    case LIST_ITEMS:
        return is_nothing(name) ? json_object_del(entry, "name") == 0
                                : dex->generation != 1 && is_known(pruning, &dex->items, name);
    case LIST_MOVES:
        return !is_nothing(name) && is_known(pruning, &dex->moves, name);
    case LIST_TERA_TYPES:
        return dex->generation == 9 && !is_nothing(name) && is_known(pruning, &dex->types, name);
    default:
        return spell_spread_out(pruning, entry, name);
    }
}

static void prune_list(struct pruning *pruning, enum share_list list, json_t *species)
{
    json_t *all = json_object_get(species, share_lists[list].key);
    json_t *kept = json_array();
    for (size_t index = 0; index < json_array_size(all); index++) {
        if (keep_share(pruning, list, json_array_get(all, index))) {
            json_array_append(kept, json_array_get(all, index));
        }
    }
    json_object_set_new(species, share_lists[list].key, kept);
}

static bool keep_species(struct pruning *pruning, json_t *entry)
{
    const char *name = json_string_value(json_object_get(entry, "species"));
    if (!json_object_get(entry, "usage")) {
        pruning->weightless++;
        return false;
    }
    /* It attacks as its Blade and is hit as its Shield. */
    if (names_fold_alike(name, "Aegislash")) {
        name = "Aegislash-Both";
        json_object_set_new(entry, "species", json_string(name));
    }
    if (!is_known(pruning, &pruning->dex->species, name)) {
        return false;
    }
    for (enum share_list list = 0; list < LIST_COUNT; list++) {
        prune_list(pruning, list, entry);
    }
    return true;
}

static void warn(struct custom_data *data, const struct pruning *pruning, const char *place)
{
    struct text names = text_make(data->scratch);
    void *pair = json_object_iter(pruning->unknown);
    for (int count = 0; pair && count < MOST_NAMED; count++) {
        text_add_format(&names, "%s%s", count ? ", " : "",
                        text_quoted(data->scratch, json_object_iter_key(pair)));
        pair = json_object_iter_next(pruning->unknown, pair);
    }
    if (names.length > 0) {
        custom_warn(data, "%s: left out %zu of its names, which gen %s lacks: %s%s", place,
                    json_object_size(pruning->unknown),
                    choice_name(&generation_choices, pruning->dex->generation), text_string(&names),
                    pair ? " and more" : "");
    }
    if (pruning->weightless > 0) {
        custom_warn(data, "%s: left out %zu species with no weight", place, pruning->weightless);
    }
}

bool statistics_prune(struct custom_data *data, const struct catalog *catalog,
                      const struct custom_draft *draft, json_t *record)
{
    const char *edition = json_string_value(json_object_get(record, "gen"));
    int generation = choice_find(&generation_choices, edition, strlen(edition))->value;
    struct pruning pruning = {&catalog->pokemon->dexes[generation], data->scratch, json_object()};
    json_t *all = json_object_get(record, "pokemon");
    json_t *kept = json_array();
    for (size_t index = 0; index < json_array_size(all); index++) {
        if (keep_species(&pruning, json_array_get(all, index))) {
            json_array_append(kept, json_array_get(all, index));
        }
    }
    json_object_set_new(record, "pokemon", kept);
    const struct pokemon_format *former =
        name_index_find(&catalog->pokemon->formats, draft->key.name, strlen(draft->key.name));
    if (former) {
        json_object_set_new(record, "name", json_string(former->name));
    }
    warn(data, &pruning, draft->place);
    if (data->scratch->failed) {
        custom_fault(data, "%s: it is too large to be a format.", draft->place);
    } else if (json_array_size(kept) == 0) {
        custom_reject(data, "%s: no species of it is left. Is the format's id right?",
                      draft->place);
    }
    return json_array_size(kept) > 0 && !data->scratch->failed;
}
