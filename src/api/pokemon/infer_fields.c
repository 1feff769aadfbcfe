/* The keys of /v1/pokemon/infer, and the checks across them. */
#include "infer.h"
#include "training_fields.h"

enum {
    HIGHEST_DAMAGE = 9999
};

static void check_bar(struct decoder *decoder, const struct observation *seen)
{
    if (!decoder_given(decoder, "toPercent")) {
        decoder_refuse(decoder, "damage", ERROR_REQUIRED, "Give `damage` or `toPercent`.");
    } else if (seen->to_percent > seen->from_percent) {
        decoder_refuse(decoder, "toPercent", ERROR_OUT_OF_RANGE, "It is above `fromPercent`, %d.",
                       seen->from_percent);
    } else if (seen->defender && seen->defender->hp > 0) {
        decoder_refuse(decoder, "defender/curHP", ERROR_CONFLICT,
                       "With `toPercent`, its HP before the hit is `fromPercent`.");
    }
}

static void finish_observation(struct decoder *decoder, void *object)
{
    const struct observation *seen = object;
    if (!seen->attacker == !seen->defender) {
        decoder_refuse(decoder, "defender", seen->attacker ? ERROR_CONFLICT : ERROR_REQUIRED,
                       "Give the known side alone: `defender` if the opponent attacked, or "
                       "`attacker` if it was hit.");
    }
    const char *bar = decoder_given(decoder, "toPercent") ? "toPercent" : "fromPercent";
    if (!seen->has_damage) {
        check_bar(decoder, seen);
    } else if (decoder_given(decoder, bar)) {
        decoder_refuse(decoder, bar, ERROR_CONFLICT, "Give `damage` or the HP bar, not both.");
    }
}

static void choose_natures(struct inquiry *inquiry)
{
    if (inquiry->opponent.nature) {
        inquiry->natures[inquiry->nature_count++] = inquiry->opponent.nature;
    } else {
        inquiry->nature_count = natures_by_name(inquiry->dex, inquiry->natures);
    }
}

/* `entry` is the species' in the request's format, or NULL. */
static void choose_items(struct decoder *decoder, struct inquiry *inquiry,
                         const struct format_entry *entry)
{
    struct pokemon *opponent = &inquiry->opponent;
    bool is_given = opponent->item || opponent->given.item;
    if (inquiry->item_count > 0) {
        opponent->given.item = true;
        if (is_given) {
            decoder_refuse(decoder, "items", ERROR_CONFLICT,
                           "Give either `items` or the Pokémon's own `item`.");
        }
        return;
    }
    size_t listed = entry && !is_given ? entry->item_count : 0;
    opponent->given.item |= listed > 0;
    inquiry->item_count = MAX(listed, 1);
    inquiry->items = ARENA_ARRAY(decoder->arena, const struct pokemon_item *, inquiry->item_count);
    for (size_t index = 0; inquiry->items && index < inquiry->item_count; index++) {
        inquiry->items[index] = listed ? entry->items[index].item : opponent->item;
    }
}

static void choose_abilities(struct decoder *decoder, struct inquiry *inquiry,
                             const struct format_entry *entry)
{
    struct pokemon *opponent = &inquiry->opponent;
    if (inquiry->ability_count > 0) {
        if (opponent->ability) {
            decoder_refuse(decoder, "abilities", ERROR_CONFLICT,
                           "Give either `abilities` or the Pokémon's own `ability`.");
        }
        return;
    }
    bool is_open = entry && entry->species == opponent->species && !opponent->ability;
    size_t listed = is_open ? entry->ability_count : 0;
    format_give_ability(decoder->catalog->pokemon, decoder_format(decoder), opponent);
    inquiry->ability_count = MAX(listed, 1);
    inquiry->abilities =
        ARENA_ARRAY(decoder->arena, const struct pokemon_ability *, inquiry->ability_count);
    for (size_t index = 0; inquiry->abilities && index < inquiry->ability_count; index++) {
        inquiry->abilities[index] = listed ? entry->abilities[index].ability : opponent->ability;
    }
}

/* A battle shows the opponent's forme, so the entry of one that an item gives will not do. */
static const struct format_entry *find_entry(const struct decoder *decoder,
                                             const struct pokemon *opponent)
{
    const struct pokemon_format *format = decoder_format(decoder);
    struct pokemon bare = {.species = opponent->species, .given.item = true};
    return format ? format_listing(decoder_dex(decoder), format, &bare) : NULL;
}

static void finish_request(struct decoder *decoder, void *object)
{
    struct infer_request *request = object;
    struct inquiry *inquiry = &request->inquiry;
    inquiry->dex = decoder_dex(decoder);
    decoder_check_trainee(decoder, &inquiry->opponent);
    for (size_t index = 0; index < inquiry->observation_count; index++) {
        decoder_check_stance(decoder, "observations", index, &inquiry->observations[index].stance,
                             &inquiry->opponent);
    }
    if (request->tries_any_item && (inquiry->item_count > 0 || inquiry->opponent.item)) {
        decoder_refuse(decoder, "anyItem", ERROR_CONFLICT,
                       "Give either `anyItem`, or `items`, or the Pokémon's own `item`.");
    }
    inquiry->opponent.given.item |=
        request->tries_any_item && !inquiry->opponent.species->required_item;
    const struct format_entry *entry = find_entry(decoder, &inquiry->opponent);
    const struct pokemon *opponent = &inquiry->opponent;
    bool has_item = inquiry->item_count || opponent->item || opponent->given.item;
    bool has_ability = inquiry->ability_count || opponent->ability;
    request->draws_on = has_item && has_ability ? NULL : decoder_format(decoder);
    request->is_listed = entry != NULL;
    choose_items(decoder, inquiry, entry);
    choose_abilities(decoder, inquiry, entry);
    if (inquiry->nature_count == 0) {
        choose_natures(inquiry);
    }
}

// clang-format off
static const struct field observation_fields[] = {
    OBJECT_POINTER(struct observation, attacker, "attacker", &pokemon_schema,
                   .doc = "The known Pokémon, if the opponent was hit."),
    OBJECT_POINTER(struct observation, defender, "defender", &pokemon_schema,
                   .doc = "The known Pokémon, if the opponent attacked."),
    OBJECT(struct observation, move, "move", &move_choice_schema, .required = true,
           .doc = "The move, with `hits` and `isCrit` as they were seen."),
    BATTLEFIELD_FIELD(struct observation, field),
    STANCE_FIELD(struct observation, stance),
    ACTIVATE_FIELD(struct observation, activations),
    INT(struct observation, damage, "damage",
        GIVEN(struct observation, has_damage), .min = 0, .max = HIGHEST_DAMAGE,
        .doc = "The exact HP lost, from `curHP` or from full HP. All of it is a faint, which any "
               "higher roll fits too."),
    INT(struct observation, from_percent, "fromPercent", .min = 1, .max = FULL_BAR,
        .no_default = true, .fallback = FULL_BAR, .doc = "The defender's bar before; default 100."),
    INT(struct observation, to_percent, "toPercent", .min = 0, .max = FULL_BAR,
        .no_default = true, .doc = "In place of `damage`: the defender's bar after; 0 is a faint."),
};
static const struct schema observation_schema = {
    SCHEMA("PokemonObservation", struct observation, observation_fields),
    .finish = finish_observation};

static const struct field request_fields[] = {
    EDITION_FIELDS(struct infer_request, generation),
    CUSTOM(struct infer_request, inquiry.opponent, "pokemon", &trainee_custom, .required = true,
           .doc = "What is known of the opponent. A stat given in `evs`, even as 0, is fixed."),
    ARRAY(struct infer_request, inquiry.natures, inquiry.nature_count, "natures",
          ITEM_NAME(&nature_names), .min = 1,
          .doc = "Natures to try. Default: its own if given, else all."),
    LIST(struct infer_request, inquiry.items, inquiry.item_count, "items",
          ITEM_NAME(&held_item_names, .nullable = true), .min = 1, .max = CANDIDATE_ITEMS_MAX,
          .doc = "Items to try, null being none. Default: its own; else the `format`'s; else none."),
    BOOL(struct infer_request, tries_any_item, "anyItem",
         .doc = "In place of `items`: try none, and every item that changes the damage of a hit."),
    LIST(struct infer_request, inquiry.abilities, inquiry.ability_count, "abilities",
         ITEM_NAME(&ability_names), .min = 1, .max = CANDIDATE_ABILITIES_MAX,
         .doc = "Abilities to try. Default: its own; else the `format`'s; else its first."),
    ARRAY(struct infer_request, inquiry.observations, inquiry.observation_count, "observations",
          ITEM_OBJECT(struct observation, &observation_schema), .required = true, .min = 1,
          .doc = "The hits seen, each the move alone: no hazard or healing."),
};
const struct schema infer_request_schema = {
    SCHEMA("PokemonInferRequest", struct infer_request, request_fields), .finish = finish_request};
// clang-format on
