/* POST /v1/pokemon/infer */
#include <stdlib.h>

#include "../remarks.h"
#include "operations.h"
#include "reckoner/pokemon/caveats.h"
#include "reckoner/pokemon/inference.h"
#include "training_fields.h"

enum {
    HIGHEST_DAMAGE = 9999,
    UNITS_PER_REVIEW = 10000,
};

struct infer_request {
    int generation;
    struct inquiry inquiry;
};

struct infer_reply {
    const char *summary;
    struct candidates candidates;
    struct notes notes;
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
    if (seen->move.move->flags & FLAG(INCALCULABLE)) {
        decoder_refuse(decoder, "move", ERROR_UNSUPPORTED,
                       "%s's damage says nothing of EVs that can be calculated.",
                       seen->move.move->name);
    }
    const char *bar = decoder_given(decoder, "toPercent") ? "toPercent" : "fromPercent";
    if (!seen->has_damage) {
        check_bar(decoder, seen);
    } else if (decoder_given(decoder, bar)) {
        decoder_refuse(decoder, bar, ERROR_CONFLICT, "Give `damage` or the HP bar, not both.");
    }
}

static int compare_natures(const void *first, const void *second)
{
    return strcmp((*(const struct nature *const *)first)->name,
                  (*(const struct nature *const *)second)->name);
}

static void choose_natures(struct inquiry *inquiry)
{
    const struct name_index *all = &inquiry->dex->natures;
    if (inquiry->opponent.nature) {
        inquiry->natures[inquiry->nature_count++] = inquiry->opponent.nature;
        return;
    }
    for (; inquiry->nature_count < MIN(all->count, NATURE_COUNT); inquiry->nature_count++) {
        inquiry->natures[inquiry->nature_count] = all->entries[inquiry->nature_count].record;
    }
    qsort(inquiry->natures, inquiry->nature_count, sizeof *inquiry->natures, compare_natures);
}

static void finish_request(struct decoder *decoder, void *object)
{
    struct inquiry *inquiry = &((struct infer_request *)object)->inquiry;
    inquiry->dex = decoder_dex(decoder);
    decoder_check_trainee(decoder, &inquiry->opponent);
    for (size_t index = 0; index < inquiry->observation_count; index++) {
        decoder_check_stance(decoder, "observations", index, &inquiry->observations[index].stance,
                             &inquiry->opponent);
    }
    if (inquiry->item_count == 0) {
        inquiry->items[inquiry->item_count++] = inquiry->opponent.item;
    } else if (inquiry->opponent.item) {
        decoder_refuse(decoder, "items", ERROR_CONFLICT,
                       "Give either `items` or the Pokémon's own `item`.");
    }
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
    INT(struct observation, damage, "damage", GIVEN(struct observation, has_damage), .min = 0,
        .max = HIGHEST_DAMAGE, .doc = "The exact HP lost, from `curHP` or from full HP. All of it "
                                      "is a faint, which any higher roll fits too."),
    INT(struct observation, from_percent, "fromPercent", .min = 1, .max = FULL_BAR,
        .no_default = true, .fallback = FULL_BAR, .doc = "The defender's bar before; default 100."),
    INT(struct observation, to_percent, "toPercent", .min = 0, .max = FULL_BAR, .no_default = true,
        .doc = "In place of `damage`: the defender's bar after; 0 is a faint."),
};
static const struct schema observation_schema = {
    SCHEMA("PokemonObservation", struct observation, observation_fields),
    .finish = finish_observation};

static const struct field request_fields[] = {
    GEN_FIELD(struct infer_request, generation),
    OBJECT(struct infer_request, inquiry.opponent, "pokemon", &pokemon_schema, .required = true,
           .doc = "What is known of the opponent. A stat given in `evs`, even as 0, is fixed."),
    ARRAY(struct infer_request, inquiry.natures, inquiry.nature_count, "natures",
          ITEM_NAME(&nature_names), .min = 1,
          .doc = "Natures to try. Default: its own if given, else all."),
    ARRAY(struct infer_request, inquiry.items, inquiry.item_count, "items",
          ITEM_NAME(&item_names, .nullable = true), .min = 1,
          .doc = "Items to try, null being none. Default: its own, else none."),
    ARRAY(struct infer_request, inquiry.observations, inquiry.observation_count, "observations",
          ITEM_OBJECT(struct observation, &observation_schema), .required = true, .min = 1,
          .doc = "The hits seen, each the move alone: no hazard, healing or Focus Sash."),
};
static const struct schema request_schema = {
    SCHEMA("PokemonInferRequest", struct infer_request, request_fields), .finish = finish_request};

static const struct field range_fields[] = {
    INT(struct ev_range, min, "min", .doc = "The fewest EVs in any spread that fits."),
    INT(struct ev_range, max, "max", .doc = "The most."),
};
static const struct schema range_schema = {SCHEMA("PokemonEVRange", struct ev_range, range_fields)};

#define RANGE(stat, key, name) OBJECT(struct candidate, evs[stat], key, &range_schema, .doc = (name))
static const struct field ranges_fields[] = {
    RANGE(STAT_HP, "hp", "HP."),
    RANGE(STAT_ATK, "atk", "Attack."),
    RANGE(STAT_DEF, "def", "Defence."),
    RANGE(STAT_SPA, "spa", "Special Attack."),
    RANGE(STAT_SPD, "spd", "Special Defence."),
    RANGE(STAT_SPE, "spe", "Speed."),
};
static const struct schema ranges_schema = {
    SCHEMA("PokemonEVRanges", struct candidate, ranges_fields)};

static const struct field candidate_fields[] = {
    NAME(struct candidate, nature, "nature", &nature_names, .doc = "The nature."),
    NAME(struct candidate, item, "item", &item_names, .nullable = true, .doc = "The item, if any."),
    GROUP(struct candidate, "evs", &ranges_schema,
          .doc = "Bounds of each stat. Not all within them fits: HP trades against a defence."),
    REAL(struct candidate, share, "share", .doc = "The fraction of all spreads that fit."),
};
static const struct schema candidate_schema = {
    SCHEMA("PokemonCandidate", struct candidate, candidate_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct infer_reply, summary),
    LIST(struct infer_reply, candidates.items, candidates.count, "candidates",
         ITEM_OBJECT(struct candidate, &candidate_schema),
         .doc = "Each nature and item with which a spread fits, in the order listed."),
    NOTES_FIELD(struct infer_reply, notes),
};
// clang-format on
static const struct schema reply_schema = {
    SCHEMA("PokemonInferReply", struct infer_reply, reply_fields)};

static void add_ranges(struct text *text, const struct inquiry *inquiry,
                       const struct candidate *candidate)
{
    struct ev_steps steps = ev_steps_of(inquiry->dex->generation);
    size_t told = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        struct ev_range range = candidate->evs[stat];
        if (!inquiry->opponent.evs.given[stat] &&
            range.max - range.min < (steps.count - 1) * steps.step) {
            text_add_format(text, "%s%d", told++ ? ", " : "", range.min);
            if (range.max > range.min) {
                text_add_format(text, "-%d", range.max);
            }
            text_add_format(text, " %s", stat_label(stat));
        }
    }
    text_add(text, told ? "" : "no stat narrowed on its own");
}

static const char *summarise(const struct inquiry *inquiry, const struct candidates *candidates,
                             struct arena *arena)
{
    const char *species = inquiry->opponent.species->name;
    if (candidates->count == 0) {
        return text_format(arena,
                           "No spread of %s fits. Check its level, ability and item, the field, "
                           "and critical hits.",
                           species);
    }
    const struct candidate *best = candidates->items;
    for (size_t index = 1; index < candidates->count; index++) {
        best = candidates->items[index].share > best->share ? &candidates->items[index] : best;
    }
    struct text text = text_make(arena);
    size_t tried = inquiry->nature_count * inquiry->item_count;
    if (tried > 1) {
        text_add_format(
            &text, "%zu of %zu candidates fit. With the most spreads: ", candidates->count, tried);
    }
    text_add_format(&text, "%s %s%s%s: ", best->nature->name, best->item ? best->item->name : "",
                    best->item ? " " : "", species);
    add_ranges(&text, inquiry, best);
    text_add_format(&text, " (%.3g%% of spreads)", 100 * best->share);
    return text_string(&text);
}

/* What would mislead about a hit's damage misleads about what is inferred from it. */
static bool review(struct call *call, const struct inquiry *inquiry, struct notes *notes)
{
    for (size_t index = 0; index < inquiry->observation_count; index++) {
        const struct observation *seen = &inquiry->observations[index];
        struct pokemon opponent = stance_apply(&seen->stance, &inquiry->opponent);
        opponent.item = inquiry->items[0];
        struct matchup matchup = observation_matchup(inquiry->dex, seen, &opponent);
        struct damage_result result;
        damage_calculate(&matchup, &seen->move, NULL, &result);
        caveats_of_damage(&matchup, &result, notes, call->arena);
    }
    return budget_charge(call->budget, inquiry->observation_count * UNITS_PER_REVIEW);
}

static bool infer(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct inquiry *inquiry = &((const struct infer_request *)typed_request)->inquiry;
    struct infer_reply *reply = typed_reply;
    enum inference_outcome outcome =
        infer_spreads(inquiry, call->arena, call->budget, &reply->candidates);
    if (outcome == INFERENCE_TOO_TANGLED) {
        return call_refuse(call, ERROR_TOO_COSTLY, "/pokemon/evs",
                           "These hits tie more than %d unknown stats together. Give the EVs that "
                           "you know, or name `boostedStat` rather than `auto`.",
                           TIED_STATS_MAX);
    }
    if (outcome == INFERENCE_TOO_COSTLY) {
        return call_refuse(call, ERROR_TOO_COSTLY, "",
                           "This search is too large. List fewer `natures`, `items` or "
                           "`observations`, or give the EVs that you know.");
    }
    reply->summary = summarise(inquiry, &reply->candidates, call->arena);
    return review(call, inquiry, &reply->notes);
}

const struct operation pokemon_infer_operation = {
    .id = "pokemonInfer",
    .title = "An opponent's EVs, from the damage seen",
    .description = "Every nature and item with which some spread of EVs fits all the hits seen, "
                   "as exact damage or as HP bars, with the bounds of each stat. Gens 3-9 and "
                   "Champions.",
    .example = "{\"pokemon\":{\"species\":\"Garchomp\",\"level\":50,\"nature\":\"Jolly\"},"
               "\"observations\":[{\"defender\":{\"species\":\"Incineroar\",\"level\":50,"
               "\"evs\":{\"hp\":252}},\"move\":\"Dragon Claw\",\"damage\":84}]}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = infer,
};
