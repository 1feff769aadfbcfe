#include "metagame_fields.h"

#include "reckoner/pokemon/activation.h"

enum {
    USUAL_TOP = 50
};

static void take_most_used(struct decoder *decoder, struct metagame *metagame, size_t top)
{
    const struct pokemon_format *format = metagame->format;
    size_t count = MIN(top, format->entry_count);
    metagame->opponents = ARENA_ARRAY(decoder->arena, struct opponent, count);
    for (; metagame->opponents && metagame->count < count; metagame->count++) {
        struct opponent *opponent = &metagame->opponents[metagame->count];
        opponent->entry = &format->entries[metagame->count];
        opponent->pokemon.species = opponent->entry->species;
        opponent->pokemon.level = format->level;
        pokemon_fill_defaults(&opponent->pokemon, format->generation);
    }
}

static void find_listings(struct decoder *decoder, struct metagame *metagame)
{
    for (size_t index = 0; index < metagame->count; index++) {
        struct opponent *opponent = &metagame->opponents[index];
        opponent->entry =
            decoder_find_listing(decoder, text_format(decoder->arena, "opponents/%zu", index),
                                 metagame->format, ERROR_UNSUPPORTED, &opponent->pokemon);
    }
}

static void finish_request(struct decoder *decoder, void *object)
{
    struct metagame_request *request = object;
    struct metagame *metagame = &request->metagame;
    metagame->dex = decoder_dex(decoder);
    metagame->format = decoder_format(decoder);
    if (!decoder_given(decoder, "activate")) {
        metagame->activations = (1U << ACTIVATION_COUNT) - 1;
    }
    if (metagame->count > 0 && request->top > 0) {
        decoder_refuse(decoder, "top", ERROR_CONFLICT, "Give either `top` or `opponents`.");
    } else if (metagame->count > 0) {
        find_listings(decoder, metagame);
    } else {
        take_most_used(decoder, metagame, request->top ? (size_t)request->top : USUAL_TOP);
    }
}

// clang-format off
static const struct field request_fields[] = {
    GEN_FIELD(struct metagame_request, generation),
    FORMAT_FIELD(struct metagame_request, generation, .required = true,
                 .doc = "A format's id, or a short name such as `ou` or `vgc`."),
    INT(struct metagame_request, top, "top", .min = 1, .max = OPPONENTS_MAX, .no_default = true,
        .doc = "How many of the most used species to meet. Default: 50."),
    LIST(struct metagame_request, metagame.opponents, metagame.count, "opponents",
         ITEM_CUSTOM(struct opponent, &opponent_custom), .min = 1, .max = OPPONENTS_MAX,
         .doc = "In place of `top`: species, or Pokémon whose keys hold for every variant."),
    OBJECT(struct metagame_request, metagame.field, "field", &battlefield_schema,
           .doc = "`attackerSide` is yours and `defenderSide` the format's, whoever attacks."),
    CUSTOM(struct metagame_request, metagame.activations, "activate", &activation_custom,
           .doc = "As for `/v1/pokemon/damage`, matchup by matchup. Default: true."),
};
const struct schema metagame_request_schema = {
    SCHEMA("PokemonMetagame", struct metagame_request, request_fields), .finish = finish_request};

static const struct field credit_fields[] = {
    TEXT(struct pokemon_format, id, "format", .doc = "The format's id."),
    TEXT(struct pokemon_format, month, "month", .nullable = true,
         .doc = "The month of its statistics; null if unknown."),
};
const struct schema format_credit_schema = {
    SCHEMA("PokemonFormatCredit", struct pokemon_format, credit_fields)};
// clang-format on

void note_variants(const struct metagame *metagame, double coverage, struct notes *notes,
                   struct arena *arena)
{
    for (size_t rank = 0; rank < metagame->count; rank++) {
        notes_add_all(notes, arena, metagame->opponents[rank].pokemon.remarks);
    }
    notes_add(notes, arena, "assumed",
              "Spreads, items and abilities are taken to be independent, at their shares in %s. "
              "The spreads used cover %.0f%% of these opponents' sets.",
              pokemon_format_label(metagame->format, arena), 100 * coverage);
}
