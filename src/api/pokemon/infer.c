/* POST /v1/pokemon/infer */
#include "infer.h"

#include "reckoner/api/pokemon/fields.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/api/remarks.h"
#include "reckoner/pokemon/activation.h"
#include "reckoner/pokemon/caveats.h"
#include "training_fields.h"

enum {
    UNITS_PER_REVIEW = 10000,
    UNITS_PER_ACTIVATION = 2000,
};

struct infer_reply {
    const char *summary;
    struct candidates candidates;
    struct notes notes;
};

// clang-format off
static const struct field candidate_fields[] = {
    NAME(struct candidate, nature, "nature", &nature_names, .doc = "The nature."),
    NAME(struct candidate, item, "item", &item_names, .nullable = true, .doc = "The item, if any."),
    NAME(struct candidate, ability, "ability", &ability_names, .nullable = true,
         .doc = "The ability; null for a species that has none."),
    OBJECT(struct candidate, evs, "evs", &stat_ranges_schema,
           .doc = "Bounds of each stat over the spreads that fit, whatever their total."),
    OBJECT(struct candidate, legal_evs, "legalEvs", &stat_ranges_schema,
           .doc = "The same over those that the game allows. Not all within them fits: HP trades "
                  "against a defence."),
    INT(struct candidate, least_total, "leastTotal",
        .doc = "The fewest EVs, known ones included, of any spread that fits."),
    REAL(struct candidate, share, "share", .doc = "The fraction of all spreads that fit."),
};
static const struct schema candidate_schema = {
    SCHEMA("PokemonCandidate", struct candidate, candidate_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct infer_reply, summary),
    LIST(struct infer_reply, candidates.items, candidates.count, "candidates",
         ITEM_OBJECT(struct candidate, &candidate_schema), .long_from = 30,
         .doc = "Each nature, item and ability with which a spread fits, in the order listed."),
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
        struct interval fitting = candidate->evs[stat];
        if (!inquiry->opponent.evs.given[stat] &&
            fitting.high - fitting.low < (steps.count - 1) * steps.step) {
            struct interval range = candidate->legal_evs[stat];
            text_add_format(text, "%s%d", told++ ? ", " : "", range.low);
            if (range.high > range.low) {
                text_add_format(text, "-%d", range.high);
            }
            text_add_format(text, " %s", stat_label(stat));
        }
    }
    text_add(text, told ? "" : "no stat narrowed on its own");
}

static const char *explain_none(const struct inquiry *inquiry, const struct candidates *candidates,
                                struct arena *arena)
{
    struct ev_steps steps = ev_steps_of(inquiry->dex->generation);
    int spare = inquiry_spare_evs(inquiry);
    bool is_short = spare >= 0 && spare < (steps.count - 1) * steps.step;
    return text_format(arena,
                       "No spread of %s fits%s its level, ability and item, the field, and "
                       "critical hits.",
                       inquiry->opponent.species->name,
                       is_short || candidates->excessive_count > 0
                           ? " with the EVs that the game allows. Check the known ones,"
                           : ". Check");
}

static const char *summarise(const struct inquiry *inquiry, const struct candidates *candidates,
                             struct arena *arena)
{
    const char *species = inquiry->opponent.species->name;
    if (candidates->count == 0) {
        return explain_none(inquiry, candidates, arena);
    }
    const struct candidate *best = candidates->items;
    for (size_t index = 1; index < candidates->count; index++) {
        best = candidates->items[index].share > best->share ? &candidates->items[index] : best;
    }
    struct text text = text_make(arena);
    size_t tried = inquiry->nature_count * inquiry_outfits(inquiry);
    if (tried > 1) {
        text_add_format(
            &text, "%zu of %zu candidates fit. With the most spreads: ", candidates->count, tried);
    }
    text_add_format(&text, "%s %s%s", best->nature->name, best->item ? best->item->name : "",
                    best->item ? " " : "");
    if (inquiry->ability_count > 1) {
        text_add_format(&text, "%s ", best->ability->name);
    }
    text_add_format(&text, "%s: ", species);
    add_ranges(&text, inquiry, best);
    text_add_format(&text, " (%.3g%% of spreads)", 100 * best->share);
    return text_string(&text);
}

/* A battle shows the opponent's forme, and the search cannot vary its stats by item. */
static bool check_unchanged(struct call *call, const struct pokemon *given,
                            const struct pokemon *entered)
{
    if (!species_share_stats(entered->species, given->species)) {
        const struct pokemon_ability *ability = pokemon_ability(entered);
        return call_refuse(call, ERROR_CONFLICT, "/pokemon/species",
                           "`activate` would change the Pokémon that is being inferred. Name %s, "
                           "with %s.",
                           entered->species->name, ability ? ability->name : "no ability");
    }
    return true;
}

/* What would mislead about a hit's damage misleads about what is inferred from it. */
static bool review(struct call *call, const struct inquiry *inquiry, size_t index,
                   struct notes *notes)
{
    const struct observation *seen = &inquiry->observations[index];
    if (!budget_charge(call->budget,
                       UNITS_PER_REVIEW + inquiry_outfits(inquiry) * UNITS_PER_ACTIVATION)) {
        return false;
    }
    struct lineup lineup;
    for (size_t outfit = 0; outfit < inquiry_outfits(inquiry); outfit++) {
        observation_stage(inquiry, seen, outfit, &lineup, notes, call->arena);
        if (!check_unchanged(call, &inquiry->opponent, &lineup.pokemon[observation_role(seen)])) {
            return false;
        }
    }
    struct matchup matchup = observation_stage(inquiry, seen, 0, &lineup, notes, call->arena);
    if (pokemon_damage_varies(matchup.attacker, &seen->move)) {
        return call_refuse(
            call, ERROR_UNSUPPORTED, text_format(call->arena, "/observations/%zu/move", index),
            "%s's damage varies, and so says nothing of EVs.", seen->move.move->name);
    }
    note_unequal_levels(matchup.attacker, matchup.defender, notes, call->arena);
    struct damage_result result;
    damage_calculate(&matchup, &seen->move, NULL, &result);
    caveats_of_damage(&matchup, &result, notes, call->arena);
    return true;
}

static void note_limits(const struct infer_request *request, struct infer_reply *reply,
                        struct arena *arena)
{
    if (request->draws_on && !request->is_listed) {
        notes_add(&reply->notes, arena, "assumed",
                  "%s is not listed in %s, so it takes no candidates from there. Give `items` or "
                  "`abilities`.",
                  request->inquiry.opponent.species->name,
                  pokemon_format_label(request->draws_on, arena));
    } else if (request->draws_on) {
        notes_add(&reply->notes, arena, "assumed",
                  "An item or ability that was left open is one of those that %s has in %s.",
                  request->inquiry.opponent.species->name,
                  pokemon_format_label(request->draws_on, arena));
    }
    if (inquiry_spare_evs(&request->inquiry) < 0) {
        notes_add(&reply->notes, arena, "tooManyEVs",
                  "The known EVs pass the game's limit, so no total is ruled out.");
    } else if (reply->candidates.excessive_count > 0) {
        notes_add(&reply->notes, arena, "tooManyEVs",
                  "Left out: %zu that would fit only with more EVs than the game allows.",
                  reply->candidates.excessive_count);
    }
}

static bool infer(struct call *call, const void *typed_request, void *typed_reply)
{
    struct infer_reply *reply = typed_reply;
    struct infer_request request = *(const struct infer_request *)typed_request;
    struct inquiry *inquiry = &request.inquiry;
    if (request.tries_any_item && !inquiry->opponent.species->required_item &&
        !inquiry_take_telling_items(inquiry, call->arena, call->budget)) {
        return false;
    }
    for (size_t index = 0; index < inquiry->observation_count; index++) {
        if (!review(call, inquiry, index, &reply->notes)) {
            return false;
        }
    }
    enum search_outcome outcome =
        infer_spreads(inquiry, call->arena, call->budget, &reply->candidates);
    if (outcome == SEARCH_TOO_TANGLED) {
        return call_refuse(call, ERROR_TOO_COSTLY, "/pokemon/evs",
                           "These hits tie more than %d unknown stats together. Give the EVs that "
                           "you know.",
                           TIED_STATS_MAX);
    }
    if (outcome == SEARCH_TOO_COSTLY) {
        return call_refuse(
            call, ERROR_TOO_COSTLY, "",
            "This search is too large. List fewer `natures`, `items`, `abilities` or "
            "`observations`, or give the EVs that you know.");
    }
    note_limits(&request, reply, call->arena);
    reply->summary = summarise(inquiry, &reply->candidates, call->arena);
    return true;
}

DEFINE_GIST(struct infer_reply, summary, notes)

const struct operation pokemon_infer_operation = {
    .id = "pokemonInfer",
    .title = "An opponent's EVs, from the damage seen",
    .description =
        "Every nature, item and ability with which some spread of EVs fits all the hits seen, "
        "as exact damage or as HP bars, with the bounds of each stat. Gens 3-9 and "
        "Champions.",
    .example = "{\"pokemon\":{\"species\":\"Garchomp\",\"level\":50,\"nature\":\"Jolly\"},"
               "\"observations\":[{\"defender\":{\"species\":\"Incineroar\",\"level\":50,"
               "\"evs\":{\"hp\":252}},\"move\":\"Dragon Claw\",\"damage\":84}]}",
    .request = &infer_request_schema,
    .reply = &reply_schema,
    .run = infer,
    .gist = gist_of,
    .is_search = true,
};
