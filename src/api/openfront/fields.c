#include "fields.h"

#include "reckoner/schema/encoder.h"

static const struct choice troop_unit_names[] = {
    {"internal", OPENFRONT_INTERNAL_TROOPS},
    {"screen", OPENFRONT_SCREEN_TROOPS},
};
static const struct choices troop_units = CHOICES("troop unit", troop_unit_names);

static void finish_basis(struct decoder *decoder, void *object)
{
    struct openfront_basis *basis = object;
    if (!basis->ruleset) {
        basis->ruleset = decoder->catalog->openfront->default_ruleset;
    }
}

static const struct field basis_fields[] = {
    NAME(struct openfront_basis, ruleset, "ruleset", &openfront_ruleset_names, .no_default = true,
         .doc = "The version of the game's rules, from `/v1/openfront/rulesets`. The default "
                "moves on with the game, so name one for numbers that never change."),
    CHOICE(struct openfront_basis, troop_units, "troopUnits", &troop_units,
           .fallback = OPENFRONT_INTERNAL_TROOPS,
           .doc = "The unit of every count of troops in the request and the reply. The game's "
                  "`internal` count is ten times the number on the `screen`."),
};
const struct schema openfront_basis_schema = {
    SCHEMA("OpenFrontBasis", struct openfront_basis, basis_fields), .finish = finish_basis};

static const struct field heading_fields[] = {
    SUMMARY_FIELD(struct openfront_heading, summary),
    INLINE(struct openfront_heading, basis, &openfront_basis_schema),
};
const struct schema openfront_heading_schema = {
    SCHEMA("OpenFrontHeading", struct openfront_heading, heading_fields)};

int openfront_troop_unit(const struct openfront_basis *basis)
{
    bool is_screen = basis->troop_units == OPENFRONT_SCREEN_TROOPS;
    return is_screen ? basis->ruleset->constants.troop_display_divisor : 1;
}

void openfront_convert_troops(struct decoder *decoder, const char *key, int *troops)
{
    int unit = openfront_troop_unit(decoder->root);
    if (*troops > OPENFRONT_MAX_TROOPS / unit) {
        decoder_refuse(decoder, key, ERROR_OUT_OF_RANGE,
                       "Must be at most %d in screen units, not %d.", OPENFRONT_MAX_TROOPS / unit,
                       *troops);
        return;
    }
    *troops *= unit;
}

static void finish_country(struct decoder *decoder, void *object)
{
    struct openfront_player *player = object;
    openfront_convert_troops(decoder, "troops", &player->troops);
}

static const struct field country_fields[] = {
    INT(struct openfront_player, troops, "troops", .required = true, .max = OPENFRONT_MAX_TROOPS,
        .doc = "Troops at home."),
    INT(struct openfront_player, tiles, "tiles", .required = true, .min = 1,
        .max = OPENFRONT_MAX_TILES, .doc = "Tiles owned."),
    PLAYER_TYPE_FIELD(struct openfront_player, type),
};
const struct schema openfront_country_schema = {
    SCHEMA("OpenFrontCountry", struct openfront_player, country_fields), .finish = finish_country};

static const struct field development_fields[] = {
    INT(struct openfront_player, city_levels, "cityLevels", .max = 10000,
        .doc = "The levels of all finished cities, added up."),
    CHOICE(struct openfront_player, difficulty, "difficulty", &openfront_difficulties,
           .fallback = OPENFRONT_MEDIUM, .doc = "The game's difficulty. It affects nations only."),
};
const struct schema openfront_development_schema = {
    SCHEMA("OpenFrontDevelopment", struct openfront_player, development_fields)};

static const struct field defender_fields[] = {
    INLINE(struct openfront_defender, player, &openfront_country_schema),
    BOOL(struct openfront_defender, is_traitor, "traitor",
         .doc = "The defender bears the traitor mark."),
};
const struct schema openfront_defender_schema = {
    SCHEMA("OpenFrontDefender", struct openfront_defender, defender_fields)};

static const struct field attacker_fields[] = {
    INT(struct openfront_player, troops, "troops", .required = true, .min = 1,
        .max = OPENFRONT_MAX_TROOPS, .doc = "Troops sent."),
    INT(struct openfront_player, tiles, "tiles", .min = 1, .max = OPENFRONT_MAX_TILES,
        .fallback = 1000, .doc = "Tiles owned."),
    PLAYER_TYPE_FIELD(struct openfront_player, type),
};
static const struct schema attacker_schema = {
    SCHEMA("OpenFrontAttacker", struct openfront_player, attacker_fields),
    .finish = finish_country};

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

static void finish_assault(struct decoder *decoder, void *object)
{
    struct openfront_attack *attack = object;
    if (!decoder_given(decoder, "terrain")) {
        attack->terrain.weights[OPENFRONT_PLAINS] = 1;
    }
}

static const struct field assault_fields[] = {
    OBJECT(struct openfront_attack, attacker, "attacker", &attacker_schema, .required = true,
           .doc = "Who attacks."),
    CUSTOM(struct openfront_attack, terrain, "terrain", &terrain, .no_default = true,
           .doc = "One terrain, `plains` by default, or the weights of a mix."),
    BOOL(struct openfront_attack, has_defense_post, "defensePost",
         .doc = "One of the defender's defense posts is within 30 tiles."),
    REAL(struct openfront_attack, fallout_ratio, "falloutRatio", .max = 1,
         GIVEN(struct openfront_attack, has_fallout),
         .doc = "Give it only if the land attacked has fallout: the share of all land that has."),
    INT(struct openfront_attack, front_width, "frontWidth", .min = 1, .max = 10000, .fallback = 100,
        .doc = "Tiles along the border that is attacked."),
};
const struct schema openfront_assault_schema = {
    SCHEMA("OpenFrontAssault", struct openfront_attack, assault_fields), .finish = finish_assault};

static void encode_troops(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    const struct openfront_heading *heading = encoder->root;
    encode_real(encoder, *(const double *)member / openfront_troop_unit(&heading->basis));
}

static void encode_troops_or_null(struct encoder *encoder, const struct field *field,
                                  const void *member)
{
    if (*(const double *)member == OPENFRONT_NONE) {
        encode_null(encoder);
    } else {
        encode_troops(encoder, field, member);
    }
}

static void encode_integer_or_null(struct encoder *encoder, const struct field *field,
                                   const void *member)
{
    (void)field;
    if (*(const int *)member == OPENFRONT_NONE) {
        encode_null(encoder);
    } else {
        encode_integer(encoder, *(const int *)member);
    }
}

static void encode_real_or_null(struct encoder *encoder, const struct field *field,
                                const void *member)
{
    (void)field;
    if (*(const double *)member == OPENFRONT_NONE) {
        encode_null(encoder);
    } else {
        encode_real(encoder, *(const double *)member);
    }
}

const struct custom openfront_troop_count = {
    .encode = encode_troops,
    .json_schema = "{\"type\":\"number\"}",
};
const struct custom openfront_troop_count_or_null = {
    .encode = encode_troops_or_null,
    .json_schema = "{\"type\":[\"number\",\"null\"]}",
};
const struct custom openfront_integer_or_null = {
    .encode = encode_integer_or_null,
    .json_schema = "{\"type\":[\"integer\",\"null\"]}",
};
const struct custom openfront_real_or_null = {
    .encode = encode_real_or_null,
    .json_schema = "{\"type\":[\"number\",\"null\"]}",
};
