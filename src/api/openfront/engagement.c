#include "engagement.h"

#include "reckoner/schema/encoder.h"

#define ENGAGEMENT struct openfront_engagement

static const struct field attacker_fields[] = {
    INT(ENGAGEMENT, attacker.player.troops, "troops", .required = true, .min = 1,
        .max = OPENFRONT_MAX_TROOPS,
        .doc = "Troops sent; or, with `attackPercent`, those at home."),
    INT(ENGAGEMENT, attack_percent, "attackPercent", .min = 1, .max = 100,
        GIVEN(ENGAGEMENT, has_attack_percent),
        .doc = "The game's slider: the share of `troops` that is sent."),
    INLINE(ENGAGEMENT, attacker, &openfront_side_schema),
};
const struct schema openfront_attacker_schema = {
    SCHEMA("OpenFrontAttacker", ENGAGEMENT, attacker_fields)};

static const struct field defender_fields[] = {
    HOME_TROOPS_FIELD(ENGAGEMENT, defender.player.troops),
    INLINE(ENGAGEMENT, defender, &openfront_side_schema),
    BOOL(ENGAGEMENT, query.attack.defender.is_traitor, "traitor",
         .doc = "The defender bears the traitor mark."),
};
const struct schema openfront_defender_schema = {
    SCHEMA("OpenFrontDefender", ENGAGEMENT, defender_fields)};

static const struct field battle_defender_fields[] = {
    EXTENDS(ENGAGEMENT, &openfront_defender_schema),
    INT(ENGAGEMENT, query.attack.defender.gold, "gold", .max = MOST_GOLD,
        GIVEN(ENGAGEMENT, query.attack.defender.has_gold),
        .doc = "The defender's gold. Adds `conquestGold` to the reply."),
};
const struct schema openfront_battle_defender_schema = {
    SCHEMA("OpenFrontBattleDefender", ENGAGEMENT, battle_defender_fields)};

static void finish_mix(struct decoder *decoder, void *object)
{
    const struct openfront_terrain_mix *mix = object;
    for (int terrain = 0; terrain < OPENFRONT_TERRAIN_COUNT; terrain++) {
        if (mix->weights[terrain] > 0) {
            return;
        }
    }
    decoder_refuse(decoder, NULL, ERROR_OUT_OF_RANGE, "Some terrain must have a weight above 0.");
}

static const struct field mix_fields[] = {
    REAL(struct openfront_terrain_mix, weights[OPENFRONT_PLAINS], "plains", .max = 1e6,
         .doc = "The weight of plains."),
    REAL(struct openfront_terrain_mix, weights[OPENFRONT_HIGHLAND], "highland", .max = 1e6,
         .doc = "The weight of highland."),
    REAL(struct openfront_terrain_mix, weights[OPENFRONT_MOUNTAIN], "mountain", .max = 1e6,
         .doc = "The weight of mountain."),
};
static const struct schema mix_schema = {
    SCHEMA("OpenFrontTerrainMix", struct openfront_terrain_mix, mix_fields), .finish = finish_mix};

static const struct field *const terrain_forms[] = {
    ITEM_CHOICE(enum openfront_terrain, &openfront_terrains),
    ITEM_OBJECT(struct openfront_terrain_mix, &mix_schema),
};

static void decode_terrain(struct decoder *decoder, const struct field *field, json_t *value,
                           void *member)
{
    (void)field;
    struct openfront_terrain_mix *mix = member;
    enum openfront_terrain terrain = OPENFRONT_PLAINS;
    if (json_is_object(value)) {
        decode_object(decoder, &mix_schema, value, mix);
    } else if (decode_value(decoder, terrain_forms[0], value, &terrain)) {
        mix->weights[terrain] = 1;
    }
}

static void encode_terrain(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    encode_object(encoder, &mix_schema, member);
}

static const struct custom terrain = {decode_terrain, encode_terrain, FORMS(terrain_forms)};

static const struct field front_fields[] = {
    CUSTOM(ENGAGEMENT, query.attack.terrain, "terrain", &terrain, GIVEN(ENGAGEMENT, has_terrain),
           .doc = "One terrain, `plains` by default, or the weights of a mix."),
    BOOL(ENGAGEMENT, query.attack.has_defense_post, "defensePost",
         .doc = "One of the defender's defense posts is within 30 tiles."),
    REAL(ENGAGEMENT, query.attack.fallout_ratio, "falloutRatio", .max = 1,
         GIVEN(ENGAGEMENT, query.attack.has_fallout),
         .doc = "Give it only if the land attacked has fallout: the share of all land that has."),
    INT(ENGAGEMENT, query.attack.front_width, "frontWidth", .min = 1,
        .max = OPENFRONT_MAX_FRONT_WIDTH, .fallback = 100,
        .doc = "Tiles along the border that is attacked."),
    INLINE(ENGAGEMENT, world, &openfront_world_schema),
};
const struct schema openfront_front_schema = {SCHEMA("OpenFrontFront", ENGAGEMENT, front_fields)};

static const struct field boat_fields[] = {
    INT(ENGAGEMENT, query.boat_distance, "distance", .required = true, .min = 1, .max = 10000,
        .doc = "Tiles that it sails."),
};
static const struct schema boat_schema = {SCHEMA("OpenFrontBoat", ENGAGEMENT, boat_fields)};

static const struct field course_fields[] = {
    BOOL(ENGAGEMENT, query.regrowth, "regrowth", .fallback = true,
         .doc = "The defender's troops go on growing during the battle, and while a boat sails."),
    GROUP(ENGAGEMENT, "boat", &boat_schema, GIVEN(ENGAGEMENT, query.has_boat),
          .doc = "The attack comes by sea."),
};
const struct schema openfront_course_schema = {
    SCHEMA("OpenFrontCourse", ENGAGEMENT, course_fields)};

static const struct field sender_fields[] = {
    TYPED_CUSTOM(struct openfront_player, troops, "troops", int, openfront_whole_troop_count,
                 .doc = "Troops sent."),
    EXTENDS(struct openfront_player, &openfront_size_schema),
};
static const struct schema sender_schema = {
    SCHEMA("OpenFrontSender", struct openfront_player, sender_fields)};

static const struct field sides_fields[] = {
    OBJECT(struct openfront_attack, attacker, "attacker", &sender_schema,
           .doc = "The attacker, as calculated with."),
    OBJECT(struct openfront_attack, defender.player, "defender", &openfront_size_schema,
           GIVEN(struct openfront_attack, has_defender), .doc = "With `defender`: the same."),
};
const struct schema openfront_sides_schema = {
    SCHEMA("OpenFrontSides", struct openfront_attack, sides_fields)};

void openfront_complete_engagement(struct decoder *decoder, struct openfront_basis *basis,
                                   struct openfront_engagement *engagement)
{
    struct openfront_attack *attack = &engagement->query.attack;
    openfront_choose_units(decoder, basis, &engagement->attacker);
    openfront_choose_units(decoder, basis, &engagement->defender);
    struct standing standing = {"attacker/", &engagement->world, attack->fallout_ratio,
                                .is_attacker = true};
    openfront_complete_side(decoder, &engagement->attacker, standing);
    attack->attacker = engagement->attacker.player;
    if (engagement->has_attack_percent) {
        attack->attacker.troops =
            openfront_troops_sent(attack->attacker.troops, engagement->attack_percent);
    }
    if (attack->has_defender) {
        standing.path = "defender/";
        standing.is_attacker = false;
        openfront_complete_side(decoder, &engagement->defender, standing);
        attack->defender.player = engagement->defender.player;
    }
    if (!engagement->has_terrain) {
        attack->terrain.weights[OPENFRONT_PLAINS] = 1;
    }
    engagement->has_front_width = decoder_given(decoder, "frontWidth") != NULL;
}

void openfront_finish_battle_request(struct decoder *decoder, void *object)
{
    struct openfront_battle_request *request = object;
    openfront_complete_engagement(decoder, &request->basis, &request->engagement);
}
