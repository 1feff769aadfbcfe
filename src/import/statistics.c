/* From a file's counts to the record of a format, whose id says all its rules. */
#include "statistics.h"

#include <ctype.h>
#include <stdlib.h>

#include "reckoner/catalog/pokemon.h"
#include "reckoner/pokemon/matchup.h"

enum {
    TEAM_SIZE = 6,
    LITTLE_CUP_LEVEL = 5,
    FLAT_RULES_LEVEL = 50,
};

const struct share_list_names share_lists[LIST_COUNT] = {
    {"Abilities", "abilities"},  {"Items", "items"},     {"Moves", "moves"},
    {"Tera Types", "teraTypes"}, {"Spreads", "spreads"},
};

struct statistics statistics_start(struct custom_data *data, const char *path)
{
    return (struct statistics){data, path, arena_make(data->scratch->limit)};
}

static const char *keep(struct statistics *statistics, const char *text)
{
    const char *copy = arena_copy(&statistics->arena, text, strlen(text));
    return copy ? copy : "";
}

struct counted_species *statistics_add_species(struct statistics *statistics, const char *name)
{
    size_t position = statistics->species_count;
    struct counted_species *all =
        arena_extend(&statistics->arena, statistics->species, position, sizeof *all);
    if (!all) {
        return NULL;
    }
    statistics->species = all;
    statistics->species_count++;
    all[position].usage = (struct tally){keep(statistics, name), -1, position};
    return &all[position];
}

void statistics_add_share(struct statistics *statistics, struct tallies *list, const char *name,
                          double share)
{
    struct tally *items = arena_extend(&statistics->arena, list->items, list->count, sizeof *items);
    if (items) {
        items[list->count] = (struct tally){keep(statistics, name), MIN(share, 1), list->count};
        list->items = items;
        list->count++;
    }
}

/* A counted species starts with its tally too. */
static int compare_tallies(const void *first, const void *second)
{
    const struct tally *one = first;
    const struct tally *other = second;
    if (one->share != other->share) {
        return one->share > other->share ? -1 : 1;
    }
    return (one->position > other->position) - (one->position < other->position);
}

void tallies_sort(struct tallies *list)
{
    if (list->count > 0) {
        qsort(list->items, list->count, sizeof *list->items, compare_tallies);
    }
}

/* Where a file gives no usage, the weights are scaled to the places on a team. */
static void rank_species(struct statistics *statistics)
{
    double total = 0;
    for (size_t index = 0; index < statistics->species_count; index++) {
        total += statistics->species[index].weight;
    }
    for (size_t index = 0; index < statistics->species_count; index++) {
        struct counted_species *species = &statistics->species[index];
        if (species->usage.share < 0) {
            species->usage.share = total > 0 ? TEAM_SIZE * (species->weight / total) : 0;
        }
    }
    qsort(statistics->species, statistics->species_count, sizeof *statistics->species,
          compare_tallies);
}

/* A name that is not UTF-8 is in no catalog, and no more is its stand-in. */
static json_t *name_of(const struct tally *tally)
{
    json_t *name = json_string(tally->name);
    return name ? name : json_string("?");
}

/* One with no weight is kept for now, without a `usage`, to be counted among those left out. */
static json_t *species_record(struct counted_species *species)
{
    json_t *record = json_pack("{so}", "species", name_of(&species->usage));
    if (species->weight > 0) {
        json_object_set_new(record, "usage", json_real(MIN(species->usage.share, 1)));
    }
    for (int list = 0; list < LIST_COUNT; list++) {
        struct tallies *tallies = &species->lists[list];
        json_t *shares = json_array();
        tallies_sort(tallies);
        for (size_t index = 0; index < MIN(tallies->count, FORMAT_SHARES_MAX); index++) {
            const struct tally *tally = &tallies->items[index];
            json_array_append_new(
                shares, json_pack("{sosf}", "name", name_of(tally), "share", tally->share));
        }
        json_object_set_new(record, share_lists[list].key, shares);
    }
    return record;
}

/* Returns the id in lower case, or NULL after a fault. */
static const char *find_id(const struct statistics *statistics, const char *metagame)
{
    struct custom_data *data = statistics->data;
    const char *slash = strrchr(statistics->path, '/');
    const char *file = slash ? slash + 1 : statistics->path;
    const char *stated = data->format ? data->format : metagame;
    size_t length = stated ? strlen(stated) : strcspn(file, "-.");
    char *id = arena_copy(data->scratch, stated ? stated : file, length);
    bool is_id = id && length > strlen("gen9");
    for (size_t index = 0; id && index < length; index++) {
        id[index] = (char)tolower((unsigned char)id[index]);
        is_id &= isalnum((unsigned char)id[index]) != 0;
    }
    if (!is_id || strncmp(id, "gen", 3) != 0 || id[3] < '1' || id[3] > '9' || id[4] == '0') {
        custom_fault(data, "%s: %s is no format's id. Give one such as gen9ou with --format.",
                     statistics->path, text_quoted(data->scratch, id ? id : ""));
        return NULL;
    }
    return id;
}

/* Smogon keeps a month's files under a folder such as 2026-04 or 2020-06-DLC1. */
static const char *find_month(const struct statistics *statistics)
{
    const char *month = NULL;
    for (const char *folder = statistics->path; strchr(folder, '/');
         folder = strchr(folder, '/') + 1) {
        if (starts_with_month(folder)) {
            month = arena_copy(statistics->data->scratch, folder, strlen("YYYY-MM"));
        }
    }
    return statistics->data->month ? statistics->data->month : month;
}

static int level_of(const char *id)
{
    static const char *const flat[] = {"gen9champions", "vgc", "bss", "battlespot",
                                       "battlestadium"};
    for (size_t index = 0; index < COUNT_OF(flat); index++) {
        if (strstr(id, flat[index])) {
            return FLAT_RULES_LEVEL;
        }
    }
    return strcmp(id + strlen(id) - strlen("lc"), "lc") == 0 ? LITTLE_CUP_LEVEL : LEVEL_MAX;
}

static json_t *format_record(struct statistics *statistics, const char *id)
{
    bool is_champions = strncmp(id, "gen9champions", strlen("gen9champions")) == 0;
    int generation = is_champions ? GENERATION_CHAMPIONS : id[3] - '0';
    bool is_doubles = strstr(id, "vgc") || strstr(id, "doubles");
    json_t *pokemon = json_array();
    for (size_t index = 0; index < statistics->species_count; index++) {
        json_array_append_new(pokemon, species_record(&statistics->species[index]));
    }
    return json_pack("{sssssssiss?so}", "id", id, "gen",
                     choice_name(&generation_choices, generation), "gameType",
                     choice_name(&game_type_choices, is_doubles), "level", level_of(id), "month",
                     find_month(statistics), "pokemon", pokemon);
}

void statistics_conclude(struct statistics *statistics, const char *metagame)
{
    struct custom_data *data = statistics->data;
    const char *id = find_id(statistics, metagame);
    if (!id) {
        return;
    }
    rank_species(statistics);
    json_t *record = format_record(statistics, id);
    if (!record || statistics->arena.failed || data->scratch->failed) {
        custom_fault(data, "%s: it is too large to be a format.", statistics->path);
        return;
    }
    struct custom_draft *draft = custom_add_draft(data, KIND_FORMATS, record, statistics->path);
    if (draft) {
        draft->form = DRAFT_STATISTICS;
    }
}
