/* An operator's named sets. */
#include "reckoner/pokemon/sets.h"

#include "dexes.h"

struct stored_set {
    struct named_set set;
    const struct pokemon_move *moves[SET_MOVES_MAX];
    size_t move_count;
    const char *unused_text;
    bool unused_flag;
};

static const struct name_index *set_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->sets;
}

const struct name_source named_set_names = {"set", set_index, .per_edition = true};

static void finish_ivs(struct decoder *decoder, void *object)
{
    const struct spread *spread = object;
    bool differ = spread->given[STAT_SPA] != spread->given[STAT_SPD] ||
                  spread->values[STAT_SPA] != spread->values[STAT_SPD];
    if (differ && (GEN(decoder->edition) & GENS(1, 2))) {
        decoder_refuse(decoder, NULL, ERROR_CONFLICT,
                       "In this generation \"spa\" and \"spd\" must be equal.");
    }
}

static void finish_evs(struct decoder *decoder, void *object)
{
    const struct spread *evs = object;
    finish_ivs(decoder, object);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        decoder_check_points(decoder, stat, evs->values[stat]);
    }
}

static void finish_set(struct decoder *decoder, void *object)
{
    const struct named_set *set = object;
    struct folded name;
    fold_name(set->name, strlen(set->name), &name);
    if (strcmp(name.bytes, USUAL_SET) == 0) {
        decoder_refuse(decoder, "name", ERROR_CONFLICT, "That is the name of a format's own set.");
    }
    if (set->pokemon.is_terastallized) {
        decoder_refuse(decoder, "isTerastallized", ERROR_UNSUPPORTED,
                       "A set only declares its Tera type; a request applies it.");
    }
    decoder_check_level(decoder, set->pokemon.level);
}

static bool has_ivs(const void *object)
{
    const struct spread *ivs = &((const struct named_set *)object)->pokemon.ivs;
    return memchr(ivs->given, true, sizeof ivs->given) != NULL;
}

static bool has_low_dynamax_level(const void *object)
{
    return ((const struct named_set *)object)->pokemon.dynamax_level != DYNAMAX_LEVEL_MAX;
}

// clang-format off
#define STAT(stat, key, most) \
    INT(struct spread, values[stat], key, .min = 0, .max = (most), GIVEN(struct spread, given[stat]))
#define STATS(most) \
    STAT(STAT_HP, "hp", most), STAT(STAT_ATK, "atk", most), STAT(STAT_DEF, "def", most), \
    STAT(STAT_SPA, "spa", most), STAT(STAT_SPD, "spd", most), STAT(STAT_SPE, "spe", most)

static const struct field ev_fields[] = {STATS(EV_MAX)};
static const struct schema evs_schema = {SCHEMA("StoredEVs", struct spread, ev_fields),
                                         .finish = finish_evs};
static const struct field iv_fields[] = {STATS(IV_MAX)};
static const struct schema ivs_schema = {SCHEMA("StoredIVs", struct spread, iv_fields),
                                         .finish = finish_ivs};

#define STORED struct stored_set
static const struct field set_fields[] = {
    TEXT(STORED, set.name, "name", .required = true, .min = 1, .max = POKEMON_NAME_LIMIT),
    GEN_FIELD(STORED, set.generation),
    NAME(STORED, set.pokemon.species, "species", &species_names, .required = true),
    INT(STORED, set.pokemon.level, "level", .min = 1, .max = LEVEL_MAX,
        GIVEN(STORED, set.pokemon.given.level)),
    CHOICE(STORED, set.pokemon.gender, "gender", &gender_choices, .editions = SINCE(2),
           .optional = true),
    NAME(STORED, set.pokemon.ability, "ability", &ability_names, .editions = SINCE(3),
         .optional = true),
    NAME(STORED, set.pokemon.item, "item", &held_item_names, .editions = SINCE(2), .optional = true),
    NAME(STORED, set.pokemon.nature, "nature", &nature_names, .editions = SINCE(3), .optional = true),
    OBJECT(STORED, set.pokemon.evs, "evs", &evs_schema, .doc = "EVs, or stat points."),
    OBJECT(STORED, set.pokemon.ivs, "ivs", &ivs_schema, .editions = GENS(1, 9), .shown = has_ivs),
    CHOICE(STORED, set.pokemon.tera_type, "teraType", &type_choices, .editions = GEN(9),
           .optional = true),
    INT(STORED, set.pokemon.happiness, "happiness", .min = 0, .max = HAPPINESS_MAX,
        .editions = SINCE(2), GIVEN(STORED, set.pokemon.given.happiness)),
    INT(STORED, set.pokemon.dynamax_level, "dynamaxLevel", .min = 0, .max = DYNAMAX_LEVEL_MAX,
        .fallback = DYNAMAX_LEVEL_MAX, .shown = has_low_dynamax_level),
    ARRAY(STORED, moves, move_count, "moves", ITEM_NAME(&move_names), .doc = "Up to four."),
    /* A parsed paste's set, or Showdown's own, has these too. */
    BOOL(STORED, set.pokemon.is_terastallized, "isTerastallized", .derived = true),
    TEXT(STORED, unused_text, "nickname", .max = FOLDED_CAPACITY, .derived = true),
    TEXT(STORED, unused_text, "pokeball", .max = FOLDED_CAPACITY, .derived = true),
    TEXT(STORED, unused_text, "hpType", .max = FOLDED_CAPACITY, .derived = true),
    BOOL(STORED, unused_flag, "shiny", .derived = true),
    BOOL(STORED, unused_flag, "gigantamax", .derived = true),
};
static const struct schema set_schema = {SCHEMA("StoredSet", STORED, set_fields), .finish = finish_set};
// clang-format on

static void load_sets(struct loader *loader)
{
    struct records records = loader_read(loader, &pokemon_set_kind);
    for (size_t index = 0; index < records.count; index++) {
        struct stored_set *stored = (struct stored_set *)records.items + index;
        struct named_set *set = &stored->set;
        struct pokemon *pokemon = &set->pokemon;
        for (; pokemon->move_count < stored->move_count; pokemon->move_count++) {
            pokemon->moves[pokemon->move_count] =
                (struct move_choice){.move = stored->moves[pokemon->move_count], .uses = 1};
        }
        pokemon->given.is_terastallized = pokemon->tera_type != TYPE_NONE;
        loader_index(loader, &loader->catalog->pokemon->dexes[set->generation].sets,
                     named_set_key(pokemon->species->name, set->name, loader->arena), set);
    }
}

const struct record_kind pokemon_set_kind = {"pokemon_set", NULL, &set_schema, .load = load_sets};
