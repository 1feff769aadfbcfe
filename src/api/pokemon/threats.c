/* POST /v1/pokemon/threats */
#include "metagame_fields.h"
#include "reckoner/api/pokemon/metagame.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/api/remarks.h"
#include "reckoner/schema/encoder.h"
#include "teams.h"

enum {
    NAMED_IN_SUMMARY = 3
};

struct threats_request {
    struct metagame_request shared;
    struct given_team team;
};

static const struct field *const team_forms[] = TEAM_FORMS(THREATENED_MAX);
static const struct custom team_custom = {.decode = decode_team, FORMS(team_forms)};

static void encode_move(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    encode_string(encoder, ((const struct move_choice *)member)->move->name);
}

static const struct field *const move_forms[] = {ITEM_NAME(&move_names)};
static const struct custom named_move = {.encode = encode_move, FORMS(move_forms)};

// clang-format off
static const struct field request_fields[] = {
    INLINE(struct threats_request, shared, &metagame_request_schema),
    CUSTOM(struct threats_request, team, "team", &team_custom, .required = true,
           .doc = "Up to six sets with `moves`, or a paste. A paste's Tera types are not applied."),
};
static const struct schema request_schema = {
    SCHEMA("PokemonThreatsRequest", struct threats_request, request_fields)};

static const struct field blow_fields[] = {
    REAL(struct weighed_blow, min_percent, "minPercent",
         .doc = "The least damage over all the variants, as a percentage of maximum HP."),
    REAL(struct weighed_blow, max_percent, "maxPercent", .doc = "The most."),
    REAL(struct weighed_blow, ko_chance, "koChance",
         .doc = "The chance of a KO by the end of the turn, if it hits and is not critical, as a "
                "mean over the variants by their weights."),
};
static const struct schema blow_schema = {SCHEMA("PokemonWeighedBlow", struct weighed_blow, blow_fields)};

#define BLOWS_FIELD(role, key, text) \
    LIST(struct encounter, by[role].items, by[role].count, key, \
         ITEM_OBJECT_POINTER(struct weighed_blow, &blow_schema, .nullable = true), .doc = (text))
static const struct field encounter_fields[] = {
    REAL(struct encounter, faster, "faster",
         .doc = "The weight of the variants that move before the member, by Speed and Trick Room."),
    REAL(struct encounter, tied, "tied", .doc = "That of those with the member's Speed."),
    BLOWS_FIELD(DEFENDER, "taken", "Each of the opponent's `moves`; null for a status move, a "
                                   "one-hit KO move, or one whose damage varies."),
    BLOWS_FIELD(ATTACKER, "dealt", "The same for each of the member's moves."),
};
static const struct schema encounter_schema = {
    SCHEMA("PokemonEncounter", struct encounter, encounter_fields)};

static const struct field threat_fields[] = {
    NAME(struct threat, species, "species", &species_names, .doc = "The opponent."),
    REAL(struct threat, usage, "usage", .doc = "The share of teams that have it."),
    REAL(struct threat, coverage, "coverage",
         .doc = "The share of its sets that have one of the spreads used; 1 if `evs` were given."),
    LIST(struct threat, moves, move_count, "moves",
         ITEM_OBJECT(struct move_share, &pokemon_move_share_schema), .doc = "Its moves."),
    ARRAY(struct threat, against, member_count, "against",
          ITEM_OBJECT(struct encounter, &encounter_schema), .doc = "Each member of the team."),
};
static const struct schema threat_schema = {SCHEMA("PokemonThreat", struct threat, threat_fields)};

static const struct field member_fields[] = {
    NAME(struct pokemon, species, "species", &species_names, .doc = "Its species."),
    ARRAY(struct pokemon, moves, move_count, "moves", ITEM_CUSTOM(struct move_choice, &named_move),
          .doc = "Its moves, in the order of `dealt`."),
};
static const struct schema member_schema = {SCHEMA("PokemonMember", struct pokemon, member_fields)};

static const struct field peril_fields[] = {
    NAME(struct peril, species, "species", &species_names, .doc = "The opponent."),
    TEXT(struct peril, text, "text", .doc = "How the team's best answer to it fares."),
};
static const struct schema peril_schema = {SCHEMA("PokemonPeril", struct peril, peril_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct threats_reply, summary),
    INLINE_POINTER(struct threats_reply, format, &format_credit_schema),
    LIST(struct threats_reply, team.sets, team.count, "team",
         ITEM_OBJECT(struct pokemon, &member_schema), .doc = "The team, in the order of `against`."),
    ARRAY(struct threats_reply, threats.worst, threats.worst_count, "worst",
          ITEM_OBJECT(struct peril, &peril_schema),
          .doc = "The opponents that cost their best answer most HP in a trade of attacks."),
    LIST(struct threats_reply, threats.items, threats.count, "threats",
         ITEM_OBJECT(struct threat, &threat_schema), .long_from = 4,
         .doc = "By usage, or as `opponents` has them."),
    NOTES_FIELD(struct threats_reply, threats.notes),
};
static const struct schema reply_schema = {
    SCHEMA("PokemonThreatsReply", struct threats_reply, reply_fields)};
// clang-format on

static const char *summarise(const struct threats_reply *reply, struct arena *arena)
{
    const struct threats *threats = &reply->threats;
    struct text text = text_make(arena);
    text_add_format(&text, "The team wins a trade of attacks with %zu of %zu in %s",
                    threats->count - threats->unanswered, threats->count,
                    pokemon_format_label(reply->format, arena));
    for (size_t place = 0; place < MIN(threats->worst_count, NAMED_IN_SUMMARY); place++) {
        text_add(&text, place ? ", " : ". Hardest: ");
        text_add(&text, threats->worst[place].species->name);
    }
    return text_string(&text);
}

static double mean_coverage(const struct metagame *metagame, const struct threats *threats)
{
    double coverage = 0;
    for (size_t rank = 0; rank < threats->count; rank++) {
        coverage += metagame_share(metagame, rank) * threats->items[rank].coverage;
    }
    return coverage;
}

static bool find_threats(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct threats_request *request = typed_request;
    const struct metagame *metagame = &request->shared.metagame;
    struct threats_reply *reply = typed_reply;
    struct threats *threats = &reply->threats;
    struct paste_defaults defaults = {request->shared.generation, .format = metagame->format};
    if (!call_read_team(call, &defaults, "/team", &request->team, &reply->team, &threats->notes)) {
        return false;
    }
    if (reply->team.count > THREATENED_MAX) {
        return call_refuse(call, ERROR_OUT_OF_RANGE, "/team",
                           "Must have from 1 to %d sets, not %zu.", THREATENED_MAX,
                           reply->team.count);
    }
    if (!threats_calculate(metagame, &reply->team, call->arena, call->budget, threats)) {
        return call_refuse(
            call, ERROR_TOO_COSTLY, "",
            "This needs too much work. Ask for a lower `top`, or fewer `opponents`.");
    }
    threats_rank(&reply->team, call->arena, threats);
    note_variants(metagame, mean_coverage(metagame, threats), &threats->notes, call->arena);
    reply->format = metagame->format;
    reply->summary = summarise(reply, call->arena);
    return true;
}

DEFINE_GIST(struct threats_reply, summary, threats.notes)

const struct operation pokemon_threats_operation = {
    .id = "pokemonThreats",
    .title = "A team against a format",
    .description = "Every move of a team against a format's most used species, and theirs against "
                   "it, over each species' spreads, items and abilities by how much they are used.",
    .example = "{\"format\":\"ou\",\"top\":3,"
               "\"team\":[{\"species\":\"Dragapult\",\"set\":\"usual\"}]}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = find_threats,
    .gist = gist_of,
};
