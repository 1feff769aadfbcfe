#include "reckoner/pokemon/formats.h"

#include "reckoner/base/text.h"

/* Returns what follows the generation in a folded id: "uu" of "gen9uu". */
static const char *short_name_of(const char *id, int generation)
{
    size_t skipped = generation == GENERATION_CHAMPIONS ? strlen("gen9champions") : strlen("gen9");
    return id + strnlen(id, skipped);
}

static bool ends_with(const char *short_name, const char *ending)
{
    size_t length = strlen(short_name);
    return length >= strlen(ending) && strcmp(short_name + length - strlen(ending), ending) == 0;
}

/* "vgc" and "bss" stand for any season's format, but for none that is played best of three. */
static bool answers_to(const char *short_name, const char *wanted)
{
    if (strcmp(wanted, "vgc") != 0 && strcmp(wanted, "bss") != 0) {
        return strcmp(short_name, wanted) == 0;
    }
    return text_starts_with(short_name, wanted) && !ends_with(short_name, "bo3");
}

static const struct pokemon_format *find_last(const struct pokemon_data *data, int generation,
                                              bool (*fits)(const char *, const char *),
                                              const char *wanted)
{
    const struct name_entry *last = NULL;
    for (size_t index = 0; index < data->formats.count; index++) {
        const struct name_entry *entry = &data->formats.entries[index];
        const struct pokemon_format *format = entry->record;
        if (format->generation == generation &&
            fits(short_name_of(entry->folded, generation), wanted) &&
            (!last || strcmp(entry->folded, last->folded) > 0)) {
            last = entry;
        }
    }
    return last ? last->record : NULL;
}

static const struct pokemon_format *find_short(const struct pokemon_data *data, int generation,
                                               const char *wanted)
{
    return find_last(data, generation, answers_to, wanted);
}

const struct pokemon_format *pokemon_format_find_ending(const struct pokemon_data *data,
                                                        int generation, const char *ending)
{
    return find_last(data, generation, ends_with, ending);
}

const struct pokemon_format *pokemon_format_find(const struct pokemon_data *data, int generation,
                                                 const char *name, size_t length)
{
    const struct pokemon_format *format = name_index_find(&data->formats, name, length);
    struct folded folded;
    if (format || !fold_name(name, length, &folded)) {
        return format;
    }
    return find_short(data, generation, folded.bytes);
}

const struct pokemon_format *pokemon_default_format(const struct pokemon_data *data, int generation,
                                                    bool is_doubles)
{
    if (generation == GENERATION_CHAMPIONS) {
        return find_short(data, generation, "vgc");
    }
    const struct pokemon_format *format = is_doubles ? find_short(data, generation, "vgc") : NULL;
    return format ? format : find_short(data, generation, "ou");
}

const char *pokemon_format_label(const struct pokemon_format *format, struct arena *arena)
{
    return text_format(arena, "%s (%s)", format->id,
                       format->month ? format->month : "month unknown");
}

const struct format_entry *pokemon_format_entry(const struct pokemon_format *format,
                                                const struct species *species)
{
    return name_index_find(&format->by_species, species->name, strlen(species->name));
}

const struct pokemon_ability *format_entry_ability(const struct format_entry *entry,
                                                   const struct species *species)
{
    for (size_t index = 0; entry && index < entry->ability_count; index++) {
        for (int slot = 0; slot < species->ability_count; slot++) {
            if (species->abilities[slot] == entry->abilities[index].ability) {
                return species->abilities[slot];
            }
        }
    }
    return NULL;
}

/* A generation comes first, then each later one, and then each earlier one, nearest first. */
static int distance_between(int generation, int other)
{
    return other >= generation ? other - generation : GENERATION_LIMIT + generation - other;
}

static const struct pokemon_ability *search_formats(const struct pokemon_data *data, int generation,
                                                    const struct species *species)
{
    const struct pokemon_ability *best = species->abilities[0];
    int least_distance = 2 * GENERATION_LIMIT;
    double most_usage = 0;
    for (size_t index = 0; index < data->formats.count; index++) {
        const struct pokemon_format *format = data->formats.entries[index].record;
        int distance = distance_between(generation, format->generation);
        const struct format_entry *entry =
            distance <= least_distance ? pokemon_format_entry(format, species) : NULL;
        const struct pokemon_ability *ability = format_entry_ability(entry, species);
        if (entry && ability && (distance < least_distance || entry->usage > most_usage)) {
            best = ability;
            least_distance = distance;
            most_usage = entry->usage;
        }
    }
    return best;
}

const struct pokemon_ability *pokemon_usual_ability(const struct pokemon_data *data, int generation,
                                                    bool is_doubles,
                                                    const struct pokemon_format *format,
                                                    const struct species *species)
{
    if (species->ability_count < 2) {
        return species->abilities[0];
    }
    format = format ? format : pokemon_default_format(data, generation, is_doubles);
    const struct pokemon_ability *ability =
        format ? format_entry_ability(pokemon_format_entry(format, species), species) : NULL;
    return ability ? ability : search_formats(data, generation, species);
}
