#include "presets.h"

enum {
    UNITS_PER_SET = 4000,
    UNITS_PER_FORMAT = 3000, /* that is searched for a species */
};

const struct pokemon_format *decoder_find_format(struct decoder *decoder, const char *name)
{
    const struct pokemon_format *format =
        pokemon_format_find(decoder->catalog->pokemon, decoder->edition, name, strlen(name));
    return format ? format : decoder_find_name(decoder, &format_names, name, strlen(name));
}

static const struct field *const format_forms[] = {ITEM_TEXT(.min = 1, .max = POKEMON_NAME_LIMIT)};

static void decode_format(struct decoder *decoder, const struct field *field, json_t *value,
                          void *member)
{
    const char *name = NULL;
    decode_value(decoder, field->custom->forms[0], value, (void *)&name);
    const struct pokemon_format *format = name ? decoder_find_format(decoder, name) : NULL;
    if (!format) {
        return;
    }
    if (decoder_given(decoder, "gen") && decoder->edition != format->generation) {
        const struct decoder_step *own = decoder->step;
        decoder->step = own->parent;
        decoder_refuse(decoder, "gen", ERROR_CONFLICT,
                       "The format %s is of gen %s. Leave `gen` out.", format->id,
                       choice_name(&generation_choices, format->generation));
        decoder->step = own;
    }
    decoder->preset = format;
    decoder->edition = format->generation;
    *(int *)member = format->generation;
}

const struct custom format_custom = {.decode = decode_format, FORMS(format_forms)};

/* Returns the ids of the generation's formats that serve a Pokémon, with commas between. */
static const char *formats_with(struct decoder *decoder, const struct pokemon *pokemon)
{
    const struct name_index *formats = &decoder->catalog->pokemon->formats;
    struct text ids = text_make(decoder->arena);
    for (size_t index = 0; index < formats->count; index++) {
        const struct pokemon_format *format = formats->entries[index].record;
        struct pokemon tried = *pokemon;
        if (format->generation == decoder->edition &&
            budget_charge(decoder->budget, UNITS_PER_FORMAT) &&
            format_listing(decoder_dex(decoder), format, &tried)) {
            text_add_format(&ids, "%s%s", ids.length ? ", " : "", format->id);
        }
    }
    return text_string(&ids);
}

const struct format_entry *decoder_find_listing(struct decoder *decoder, const char *path,
                                                const struct pokemon_format *format,
                                                enum error_code formatless, struct pokemon *pokemon)
{
    const char *generation = choice_name(&generation_choices, decoder->edition);
    if (!format) {
        decoder_refuse(decoder, path, formatless,
                       "Gen %s has no default format. Name one as `format`, or import a file of "
                       "https://www.smogon.com/stats/ with `reckoner data import FILE`.",
                       generation);
        return NULL;
    }
    const struct format_entry *entry = format_listing(decoder_dex(decoder), format, pokemon);
    struct pokemon bare = {.species = pokemon->species};
    if (!entry && format_listing(decoder_dex(decoder), format, &bare)) {
        decoder_refuse(decoder, path, ERROR_UNKNOWN_NAME,
                       "%s is listed in %s only in a forme that an item gives, such as %s. Leave "
                       "out the item, or name that one.",
                       pokemon->species->name, pokemon_format_label(format, decoder->arena),
                       bare.species->name);
    } else if (!entry) {
        const char *others = formats_with(decoder, pokemon);
        decoder_refuse(decoder, path, ERROR_UNKNOWN_NAME, "%s is not listed in %s%s%s.",
                       pokemon->species->name, pokemon_format_label(format, decoder->arena),
                       *others ? ". It is in " : ", nor in another format of gen ",
                       *others ? others : generation);
    }
    return entry;
}

struct notes *decoder_remarks(struct decoder *decoder, struct pokemon *pokemon)
{
    if (!pokemon->remarks) {
        pokemon->remarks = ARENA_NEW(decoder->arena, struct notes);
    }
    return (struct notes *)pokemon->remarks;
}

static bool says_doubles(const json_t *field, const json_t *partner)
{
    json_t *type = json_object_get(field, "gameType");
    const struct choice *choice =
        json_is_string(type)
            ? choice_find(&game_type_choices, json_string_value(type), json_string_length(type))
            : NULL;
    return choice ? choice->value : json_is_object(partner);
}

static bool any_says_doubles(const json_t *list)
{
    bool is_doubles = false;
    for (size_t index = 0; index < json_array_size(list) && !is_doubles; index++) {
        const json_t *item = json_array_get(list, index);
        is_doubles = says_doubles(json_object_get(item, "field"), json_object_get(item, "partner"));
    }
    return is_doubles;
}

/*
 * The field comes after the Pokémon, so its JSON is asked; a fault in it is reported there. The
 * `pokemon` of a search has no field of its own, and is in Doubles if any of its battles is.
 */
static bool is_in_doubles(const struct decoder *decoder, bool is_trainee)
{
    if (is_trainee) {
        return any_says_doubles(decoder_given_around(decoder, "goals")) ||
               any_says_doubles(decoder_given_around(decoder, "observations"));
    }
    return says_doubles(decoder_given_around(decoder, "field"),
                        decoder_given_around(decoder, "partner"));
}

static void apply_usual_set(struct decoder *decoder, struct pokemon *pokemon, unsigned kept)
{
    const struct pokemon_format *format = decoder_format(decoder);
    if (!format) {
        format = pokemon_default_format(decoder->catalog->pokemon, decoder->edition,
                                        is_in_doubles(decoder, kept & SET_KEEPS_SPREAD));
    }
    const struct pokemon_ability *given_ability = pokemon->ability;
    const struct format_entry *entry =
        decoder_find_listing(decoder, "set", format, ERROR_UNSUPPORTED, pokemon);
    if (entry && given_ability && !pokemon->ability) {
        notes_add(decoder_remarks(decoder, pokemon), decoder->arena, "assumed",
                  "The usual set is that of %s, so %s gives way to that forme's ability.",
                  pokemon->species->name, given_ability->name);
    }
    if (entry) {
        struct pokemon set = usual_set(entry, decoder->edition, pokemon);
        const char *filled = set_fill(pokemon, &set, kept, decoder->arena);
        notes_add(decoder_remarks(decoder, pokemon), decoder->arena, "assumed",
                  "%s's usual set in %s fills in %s.", pokemon->species->name,
                  pokemon_format_label(format, decoder->arena), *filled ? filled : "nothing");
    }
}

static void refuse_set(struct decoder *decoder, const struct species *species, const char *name)
{
    const struct name_index *sets = &decoder_dex(decoder)->sets;
    struct error *error = decoder_refuse(decoder, "set", ERROR_UNKNOWN_NAME, "%s has no set %s.",
                                         species->name, text_quoted(decoder->arena, name));
    struct suggestions *offered = &error->suggestions;
    *offered = (struct suggestions){1, {USUAL_SET}};
    for (size_t index = 0; index < sets->count && offered->count < SUGGESTIONS_MAX; index++) {
        const struct named_set *set = sets->entries[index].record;
        if (set->pokemon.species == species) {
            offered->names[offered->count++] = set->name;
        }
    }
}

static void apply_named_set(struct decoder *decoder, struct pokemon *pokemon, unsigned kept)
{
    const char *key = named_set_key(pokemon->species->name, pokemon->set_name, decoder->arena);
    const struct named_set *set = name_index_find(&decoder_dex(decoder)->sets, key, strlen(key));
    if (!set || set->pokemon.species != pokemon->species) {
        refuse_set(decoder, pokemon->species, pokemon->set_name);
        return;
    }
    const char *filled = set_fill(pokemon, &set->pokemon, kept, decoder->arena);
    notes_add(decoder_remarks(decoder, pokemon), decoder->arena, "assumed",
              "%s's set %s fills in %s.", pokemon->species->name,
              text_quoted(decoder->arena, set->name), *filled ? filled : "nothing");
}

void decoder_apply_set(struct decoder *decoder, struct pokemon *pokemon, unsigned kept)
{
    struct folded name;
    fold_name(pokemon->set_name, strlen(pokemon->set_name), &name);
    budget_charge(decoder->budget, UNITS_PER_SET);
    if (strcmp(name.bytes, USUAL_SET) == 0) {
        apply_usual_set(decoder, pokemon, kept);
    } else {
        apply_named_set(decoder, pokemon, kept);
    }
}
