/* POST /v1/pokemon/speeds */
#include "metagame_fields.h"
#include "reckoner/api/pokemon/metagame.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/api/remarks.h"

struct speeds_request {
    struct metagame_request shared;
    const struct pokemon *pokemon;
};

// clang-format off
static const struct field request_fields[] = {
    INLINE(struct speeds_request, shared, &metagame_request_schema),
    OBJECT_POINTER(struct speeds_request, pokemon, "pokemon", &pokemon_schema,
                   .doc = "A Pokémon to place among the tiers."),
};
static const struct schema request_schema = {
    SCHEMA("PokemonSpeedsRequest", struct speeds_request, request_fields)};

static const struct field tier_fields[] = {
    INT(struct speed_tier, speed, "speed", .doc = "Final Speed, with no foe."),
    NAME(struct speed_tier, species, "species", &species_names, .doc = "The species."),
    REAL(struct speed_tier, share, "share",
         .doc = "The weight of its variants with that Speed, times its usage. The rows sum to 1."),
    TEXT(struct speed_tier, text, "text", .doc = "What gives that Speed, most often."),
};
static const struct schema tier_schema = {SCHEMA("PokemonSpeedTier", struct speed_tier, tier_fields)};

#define WITH_POKEMON GIVEN(struct speeds_reply, has_pokemon)
static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct speeds_reply, summary),
    INLINE_POINTER(struct speeds_reply, format, &format_credit_schema),
    INT(struct speeds_reply, standing.speed, "speed", WITH_POKEMON,
        .doc = "With `pokemon`: its final Speed."),
    REAL(struct speeds_reply, standing.outspeeds, "outspeeds", WITH_POKEMON,
         .doc = "The summed shares below it; under Trick Room, above it."),
    REAL(struct speeds_reply, standing.ties, "ties", WITH_POKEMON, .doc = "The summed shares at it."),
    LIST(struct speeds_reply, tiers.items, tiers.count, "tiers",
         ITEM_OBJECT(struct speed_tier, &tier_schema), .long_from = 60,
         .doc = "A row for each species and Speed, fastest first."),
    NOTES_FIELD(struct speeds_reply, notes),
};
static const struct schema reply_schema = {SCHEMA("PokemonSpeedsReply", struct speeds_reply, reply_fields)};
// clang-format on

/* A share that is neither nothing nor all is never rounded to either. */
static double percent_of(double share)
{
    bool is_part = share > 0 && share < 1 - 1e-9;
    return is_part ? CLAMP(100 * share, 0.1, 99.9) : 100 * share;
}

static int median_speed(const struct speed_tiers *tiers)
{
    size_t index = 0;
    for (double passed = tiers->items[0].share; passed < 0.5 && index + 1 < tiers->count;) {
        passed += tiers->items[++index].share;
    }
    return tiers->items[index].speed;
}

static const char *summarise(const struct speeds_request *request, const struct speeds_reply *reply,
                             struct arena *arena)
{
    const struct speed_tiers *tiers = &reply->tiers;
    const char *among = text_format(arena, "%zu species in %s", request->shared.metagame.count,
                                    pokemon_format_label(reply->format, arena));
    if (request->pokemon) {
        return text_format(
            arena, "%s at Speed %d moves before %.1f%% of the sets of %s, and ties with %.1f%%",
            request->pokemon->species->name, reply->standing.speed,
            percent_of(reply->standing.outspeeds), among, percent_of(reply->standing.ties));
    }
    const struct speed_tier *slowest = &tiers->items[tiers->count - 1];
    return text_format(arena, "The Speeds of %s run from %d (%s) to %d (%s); the median is %d",
                       among, slowest->speed, slowest->species->name, tiers->items[0].speed,
                       tiers->items[0].species->name, median_speed(tiers));
}

static bool find_speeds(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct speeds_request *request = typed_request;
    const struct metagame *metagame = &request->shared.metagame;
    struct speeds_reply *reply = typed_reply;
    if (!speed_tiers_calculate(metagame, call->arena, call->budget, &reply->tiers)) {
        return false;
    }
    reply->has_pokemon = request->pokemon != NULL;
    if (request->pokemon) {
        reply->standing = speed_tiers_place(metagame, &reply->tiers, request->pokemon,
                                            &reply->notes, call->arena);
    }
    note_variants(metagame, reply->tiers.coverage, &reply->notes, call->arena);
    reply->format = metagame->format;
    reply->summary = summarise(request, reply, call->arena);
    return true;
}

DEFINE_GIST(struct speeds_reply, summary, notes)

const struct operation pokemon_speeds_operation = {
    .id = "pokemonSpeeds",
    .title = "A format's Speed tiers",
    .description = "The final Speeds of a format's most used species, how common each is, and how "
                   "much of them a Pokémon moves before.",
    .example = "{\"format\":\"ou\",\"top\":3,"
               "\"pokemon\":{\"species\":\"Dragapult\",\"set\":\"usual\"}}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = find_speeds,
    .gist = gist_of,
};
