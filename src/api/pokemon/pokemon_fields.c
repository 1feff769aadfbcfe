/* The keys of a Pokémon. */
#include "presets.h"
#include "reckoner/schema/encoder.h"
#include "showdown.h"

// clang-format off
#define STAT_FIELD(stat, key, least, most, name) \
    INT(struct spread, values[stat], key, .min = (least), .max = (most), .no_default = true, \
        GIVEN(struct spread, given[stat]), .doc = (name))

#define STAGED_STAT_FIELDS(least, most) \
    STAT_FIELD(STAT_ATK, "atk", least, most, "Attack."), \
    STAT_FIELD(STAT_DEF, "def", least, most, "Defence."), \
    STAT_FIELD(STAT_SPA, "spa", least, most, "Special Attack."), \
    STAT_FIELD(STAT_SPD, "spd", least, most, "Special Defence."), \
    STAT_FIELD(STAT_SPE, "spe", least, most, "Speed.")

#define STAT_FIELDS(least, most) \
    STAT_FIELD(STAT_HP, "hp", least, most, "HP."), STAGED_STAT_FIELDS(least, most)

#define SPECIAL_FIELD(least, most, generations) \
    INT(struct spread, special, "spc", .min = (least), .max = (most), .no_default = true, \
        GIVEN(struct spread, has_special), .editions = (generations), \
        .doc = "Special: sets both `spa` and `spd`.")
// clang-format on

/* Checks that the two special stats agree, in the generations where they are one. */
static void pair_specials(struct decoder *decoder, struct spread *spread, unsigned generations)
{
    if (!(GEN(decoder->edition) & generations)) {
        return;
    }
    for (int stat = STAT_SPA; spread->has_special && stat <= STAT_SPD; stat++) {
        if (!spread->given[stat]) {
            spread->values[stat] = spread->special;
            spread->given[stat] = true;
        }
    }
    if (spread->given[STAT_SPA] != spread->given[STAT_SPD] ||
        spread->values[STAT_SPA] != spread->values[STAT_SPD] ||
        (spread->has_special && spread->special != spread->values[STAT_SPA])) {
        decoder_refuse(decoder, NULL, ERROR_CONFLICT,
                       "In this generation \"spa\" and \"spd\" must be equal; \"spc\" sets both.");
    }
}

static void finish_ivs(struct decoder *decoder, void *object)
{
    pair_specials(decoder, object, GENS(1, 2));
}

static void finish_evs(struct decoder *decoder, void *object)
{
    struct spread *evs = object;
    pair_specials(decoder, evs, GENS(1, 2));
    for (int stat = 0; stat < STAT_COUNT && decoder->edition == GENERATION_CHAMPIONS; stat++) {
        decoder_check_points(decoder, stat, evs->values[stat]);
    }
}

static void finish_boosts(struct decoder *decoder, void *object)
{
    pair_specials(decoder, object, GEN(1));
}

static const struct field ev_fields[] = {STAT_FIELDS(0, EV_MAX),
                                         SPECIAL_FIELD(0, EV_MAX, GENS(1, 2))};
static const struct field iv_fields[] = {STAT_FIELDS(0, IV_MAX),
                                         SPECIAL_FIELD(0, IV_MAX, GENS(1, 2))};
static const struct field boost_fields[] = {STAGED_STAT_FIELDS(-STAGE_MAX, STAGE_MAX),
                                            SPECIAL_FIELD(-STAGE_MAX, STAGE_MAX, GEN(1))};
static const struct field base_stat_fields[] = {STAT_FIELDS(1, 255)};

static const struct schema evs_schema = {SCHEMA("PokemonEVs", struct spread, ev_fields),
                                         .finish = finish_evs, .is_fine_if_absent = true};
static const struct schema ivs_schema = {SCHEMA("PokemonIVs", struct spread, iv_fields),
                                         .finish = finish_ivs, .is_fine_if_absent = true};
const struct schema boosts_schema = {SCHEMA("PokemonBoosts", struct spread, boost_fields),
                                     .finish = finish_boosts, .is_fine_if_absent = true};
static const struct schema base_stats_schema = {
    SCHEMA("PokemonBaseStatOverrides", struct spread, base_stat_fields)};

static bool has_weight(const void *overrides)
{
    return ((const struct species_overrides *)overrides)->weight_kg > 0;
}

static void finish_overrides(struct decoder *decoder, void *object)
{
    const struct species_overrides *overrides = object;
    if (overrides->type_count == 2 && overrides->types[0] == overrides->types[1]) {
        decoder_refuse(decoder, "types/1", ERROR_CONFLICT, "The two types must differ.");
    }
}

// clang-format off
static const struct field override_fields[] = {
    ARRAY(struct species_overrides, types, type_count, "types", ITEM_CHOICE(uint8_t, &type_choices),
          .min = 1, .doc = "One or two types, in place of all the species' own."),
    OBJECT(struct species_overrides, base_stats, "baseStats", &base_stats_schema,
           .doc = "Base stats, in place of the species' own."),
    REAL(struct species_overrides, weight_kg, "weightkg", .min = 0.1, .max = 1000,
         .no_default = true, .shown = has_weight, .doc = "Weight, in place of the species' own."),
};
// clang-format on
static const struct schema overrides_schema = {
    SCHEMA("PokemonSpeciesOverrides", struct species_overrides, override_fields),
    .finish = finish_overrides, .is_fine_if_absent = true};

static const struct choice boosted_stats[] = {
    {"auto", BOOSTED_STAT_AUTO}, {"atk", STAT_ATK}, {"def", STAT_DEF},
    {"spa", STAT_SPA},           {"spd", STAT_SPD}, {"spe", STAT_SPE},
};
const struct choices boosted_stat_choices = CHOICES("stat", boosted_stats);

static const struct choice dynamaxes[] = {
    {"false", DYNAMAX_NONE},
    {"true", DYNAMAX_PLAIN},
    {"gmax", DYNAMAX_GIGANTAMAX},
};
const struct choices dynamax_choices = CHOICES("kind of Dynamax", dynamaxes);

static const struct field *const set_move_forms[] = {
    ITEM_OBJECT(struct move_choice, &move_choice_schema),
};

static void decode_set_move(struct decoder *decoder, const struct field *field, json_t *value,
                            void *member)
{
    (void)field;
    decode_value(decoder, set_move_forms[0], value, member);
}

/* Only pasted sets are ever written, and their moves are bare names. */
static void encode_set_move(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    encode_string(encoder, ((const struct move_choice *)member)->move->name);
}

static const struct custom set_move = {decode_set_move, encode_set_move, FORMS(set_move_forms)};

static bool has_hp(const void *pokemon)
{
    return ((const struct pokemon *)pokemon)->hp > 0;
}

/* A Tera type is applied by default only if it is given, and not if a set declares it. */
static void complete(struct decoder *decoder, struct pokemon *pokemon, unsigned kept)
{
    const struct pokemon_format *format = decoder_format(decoder);
    decoder_check_level(decoder, pokemon->level);
    if (!pokemon->given.is_terastallized) {
        pokemon->is_terastallized = pokemon->tera_type != TYPE_NONE;
    }
    if (format || pokemon->set_name || pokemon->species->required_item) {
        pokemon->given.item = decoder_given(decoder, "item") != NULL;
        pokemon->given.evs = decoder_given(decoder, "evs") != NULL;
    }
    if (pokemon->set_name) {
        pokemon->given.dynamax_level = decoder_given(decoder, "dynamaxLevel") != NULL;
        decoder_apply_set(decoder, pokemon, kept);
    }
    if (format && !pokemon->given.level) {
        pokemon->level = format->level;
    }
    pokemon_fill_defaults(pokemon, decoder->edition);
    if (pokemon->is_terastallized && !pokemon->tera_type) {
        decoder_refuse(decoder, "teraType", ERROR_REQUIRED,
                       "\"isTerastallized\" needs a \"teraType\".");
    }
}

static void check_hp(struct decoder *decoder, const struct pokemon *pokemon)
{
    int max_hp = pokemon->hp ? pokemon_stat(pokemon, decoder->edition, STAT_HP) : 0;
    if (pokemon->hp > max_hp) {
        decoder_refuse(decoder, "curHP", ERROR_OUT_OF_RANGE,
                       "Must be from 1 to %d, its maximum HP, not %d.", max_hp, pokemon->hp);
    }
}

static void finish_pokemon(struct decoder *decoder, void *object)
{
    complete(decoder, object, 0);
    format_give_ability(decoder->catalog->pokemon, decoder_format(decoder), object);
    check_hp(decoder, object);
}

static void finish_trainee(struct decoder *decoder, void *object)
{
    complete(decoder, object,
             SET_KEEPS_SPREAD | (decoder_given_around(decoder, "items") ? SET_KEEPS_ITEM : 0) |
                 (decoder_given_around(decoder, "abilities") ? SET_KEEPS_ABILITY : 0));
}

/* Where its spread varies, so does its maximum HP, and a `curHP` above that is full HP. */
static void finish_opponent(struct decoder *decoder, void *object)
{
    const struct pokemon *pokemon = object;
    complete(decoder, object, 0);
    if (pokemon->given.evs) {
        check_hp(decoder, pokemon);
    }
}

// clang-format off
static const struct field pokemon_fields[] = {
    NAME(struct pokemon, species, "species", &species_names, .required = true,
         .doc = "Species or forme."),
    TEXT(struct pokemon, set_name, "set", .max = NICKNAME_MAX,
         .doc = "`usual`, for what the format's players use most, or the name of an operator's set. "
                "It fills in the keys that are absent; a given `evs` replaces its whole spread."),
    TEXT(struct pokemon, nickname, "nickname", .max = NICKNAME_MAX, .doc = "Has no effect."),
    INT(struct pokemon, level, "level", .min = 1, .max = LEVEL_MAX, .no_default = true,
        GIVEN(struct pokemon, given.level), .doc = "Default: the format's, or 100. Champions has only 50."),
    CHOICE(struct pokemon, gender, "gender", &gender_choices, .editions = SINCE(2),
           .no_default = true, .doc = "Default: the species' only gender, or else M."),
    NAME(struct pokemon, ability, "ability", &ability_names, .editions = SINCE(3),
         .doc = "Any ability. Default: with a `format` the most used, else the species' first."),
    BOOL(struct pokemon, ability_on, "abilityOn", .editions = SINCE(3),
         GIVEN(struct pokemon, given.ability_on),
         .doc = "The ability has been set off: Intimidate, Flash Fire, Unburden and their like. "
                "Download, Embody Aspect and gen 8's Intrepid Sword and Dauntless Shield act "
                "unless this is false."),
    NAME(struct pokemon, item, "item", &held_item_names, .editions = SINCE(2),
         .doc = "Held item, or `none`. Default: the species' `requiredItem`, if it has one."),
    NAME(struct pokemon, nature, "nature", &nature_names, .editions = SINCE(3),
         .doc = "Default: Serious, which changes nothing."),
    OBJECT(struct pokemon, evs, "evs", &evs_schema,
           .doc = "Default 0 each, or 252 in gens 1-2. In Champions, stat points up to 32."),
    OBJECT(struct pokemon, ivs, "ivs", &ivs_schema, .editions = GENS(1, 9),
           .doc = "Default 31 each. In gens 1-2 a DV is half the IV, and HP's follows the others."),
    OBJECT(struct pokemon, boosts, "boosts", &boosts_schema, .doc = "Stat stages; default 0."),
    CHOICE(struct pokemon, status, "status", &ailment_choices, .no_default = true,
           .doc = "Status condition."),
    INT(struct pokemon, toxic_counter, "toxicCounter", .min = 0, .max = 15,
        .doc = "Sixteenths of its HP that bad poison takes at the end of this turn. "
               "0 counts as 1."),
    INT(struct pokemon, hp, "curHP", .min = 1, .max = 9999, .no_default = true, .shown = has_hp,
        .doc = "Current HP, before Dynamax. Default: full."),
    CHOICE(struct pokemon, tera_type, "teraType", &type_choices, .editions = GEN(9),
           .no_default = true, .doc = "Tera type."),
    BOOL(struct pokemon, is_terastallized, "isTerastallized", .editions = GEN(9),
         .no_default = true, GIVEN(struct pokemon, given.is_terastallized),
         .doc = "Default: true if `teraType` is given."),
    CHOICE(struct pokemon, boosted_stat, "boostedStat", &boosted_stat_choices, .editions = GEN(9),
           .no_default = true,
           .doc = "What Protosynthesis or Quark Drive boosts: `auto`, the default, is the highest "
                  "stat, if the ability is set off; a named stat is boosted even if it is not."),
    INT(struct pokemon, allies_fainted, "alliesFainted", .min = 0, .max = 100,
        .editions = SINCE(9), .doc = "For Supreme Overlord and Last Respects."),
    INT(struct pokemon, happiness, "happiness", .min = 0, .max = HAPPINESS_MAX,
        .editions = SINCE(2), .no_default = true, GIVEN(struct pokemon, given.happiness),
        .doc = "For Return and Frustration. Default: whatever gives each its highest power."),
    CHOICE(struct pokemon, dynamax, "isDynamaxed", &dynamax_choices, .editions = GEN(8),
           .doc = "Dynamaxed or Gigantamaxed. Its attacks are then Max moves."),
    INT(struct pokemon, dynamax_level, "dynamaxLevel", .min = 0, .max = 10, .fallback = 10,
        .doc = "In gen 8, each level adds 5% of its HP to Dynamax's 150%."),
    OBJECT(struct pokemon, overrides, "overrides", &overrides_schema,
           .doc = "Changes to the species, for this request."),
    ARRAY(struct pokemon, moves, move_count, "moves", ITEM_CUSTOM(struct move_choice, &set_move),
          .doc = "A set's moves. Only a route that compares teams uses them."),
    CUSTOM(struct pokemon, nickname, "name", &showdown_name, .shown = is_never_shown,
         .doc = "The nickname, in Showdown's own sets. With this key, even empty, `teraType` is "
                "only declared, and what the generation lacks is left out."),
    COMPUTED(struct pokemon, "pokeball", &idle_text, .shown = is_never_shown, .doc = "Has no effect."),
    COMPUTED(struct pokemon, "hpType", &idle_text, .shown = is_never_shown, .doc = "Has no effect."),
    COMPUTED(struct pokemon, "shiny", &idle_flag, .shown = is_never_shown, .doc = "Has no effect."),
    COMPUTED(struct pokemon, "gigantamax", &idle_flag, .shown = is_never_shown,
             .doc = "Has no effect; see `isDynamaxed`."),
};
// clang-format on
const struct schema pokemon_schema = {SCHEMA("Pokemon", struct pokemon, pokemon_fields),
                                      .shorthand = "species", .respell = respell_showdown_set,
                                      .finish = finish_pokemon};

static const struct schema trainee_schema = {
    SCHEMA("Pokemon", struct pokemon, pokemon_fields), .shorthand = "species",
    .respell = respell_showdown_set, .finish = finish_trainee};
static const struct schema opponent_schema = {
    SCHEMA("Pokemon", struct pokemon, pokemon_fields), .shorthand = "species",
    .respell = respell_showdown_set, .finish = finish_opponent};

static void decode_trainee(struct decoder *decoder, const struct field *field, json_t *value,
                           void *member)
{
    (void)field;
    decode_object(decoder, &trainee_schema, value, member);
}

static void decode_opponent(struct decoder *decoder, const struct field *field, json_t *value,
                            void *member)
{
    (void)field;
    decode_object(decoder, &opponent_schema, value, member);
}

static const struct field *const pokemon_forms[] = {ITEM_OBJECT(struct pokemon, &pokemon_schema)};
const struct custom trainee_custom = {.decode = decode_trainee, FORMS(pokemon_forms)};
const struct custom opponent_custom = {.decode = decode_opponent, FORMS(pokemon_forms)};
