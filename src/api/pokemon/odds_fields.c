/* The keys of an assault, which /odds and the goals of /solve share. */
#include "reckoner/api/pokemon/fields.h"
#include "reckoner/api/pokemon/odds.h"

static void check_move(struct decoder *decoder, const struct pokemon *user,
                       const struct move_choice *choice, const char *path)
{
    const struct pokemon_move *move = choice->move;
    bool is_status = (choice->overrides.category ? choice->overrides.category : move->category) ==
                         CATEGORY_STATUS &&
                     move->effect != MOVE_NATURE_POWER;
    if (choice->uses > 1) {
        decoder_refuse(decoder, text_format(decoder->arena, "%s/timesUsed", path),
                       ERROR_UNSUPPORTED, "A move is used once a turn here. Set `turns` instead.");
    } else if (pokemon_damage_varies(user, choice)) {
        decoder_refuse(decoder, path, ERROR_UNSUPPORTED, "%s's damage varies%s.", move->name,
                       move->flags & FLAG(INCALCULABLE) ? ", and cannot be calculated"
                                                        : ". Set `overrides.basePower`");
    } else if (is_status && !(move->flags & FLAG(ONLY_STAGES))) {
        decoder_refuse(decoder, path, ERROR_UNSUPPORTED,
                       "%s is a status move that does more than change stages. Give what it "
                       "leaves behind as `status`, `boosts` or `field`.",
                       move->name);
    } else if (is_status && (choice->as_z_move || choice->as_max_move)) {
        decoder_refuse(decoder, path, ERROR_UNSUPPORTED,
                       "A status move cannot be a Z-move or a Max move here.");
    }
}

static void finish_assailant(struct decoder *decoder, void *object)
{
    struct assailant *assailant = object;
    bool has_one = decoder_given(decoder, "move");
    if (has_one == (assailant->move_count > 0)) {
        decoder_refuse(decoder, has_one ? "moves" : "move",
                       has_one ? ERROR_CONFLICT : ERROR_REQUIRED, "Give either `move` or `moves`.");
        return;
    }
    assailant->move_count += has_one;
    for (size_t index = 0; index < assailant->move_count; index++) {
        check_move(decoder, &assailant->pokemon, &assailant->moves[index],
                   has_one ? "move" : text_format(decoder->arena, "moves/%zu", index));
    }
}

static void decode_only_move(struct decoder *decoder, const struct field *field, json_t *value,
                             void *member)
{
    decode_value(decoder, field->custom->forms[0], value, member);
}

// clang-format off
static const struct field *const only_move_forms[] = {
    ITEM_OBJECT(struct move_choice, &move_choice_schema)};
static const struct custom only_move_custom = {decode_only_move, FORMS(only_move_forms)};

static const struct field tactics_fields[] = {
    ARRAY(struct assailant, moves, move_count, "moves",
          ITEM_OBJECT(struct move_choice, &move_choice_schema), .min = 1,
          .doc = "In place of `move`: one a turn, the last repeating. A status move may only "
                 "change stages."),
    CUSTOM(struct assailant, moves[0], "move", &only_move_custom,
           .doc = "The move of every turn. `hits` fixes the count, with one accuracy check."),
    INT(struct assailant, accuracy_stage, "accuracyStage", .min = -STAGE_MAX, .max = STAGE_MAX,
        .doc = "The attacker's accuracy stage."),
    BOOL(struct assailant, has_focus_energy, "focusEnergy",
         .doc = "The attacker has used Focus Energy."),
};
static const struct schema tactics_schema = {
    SCHEMA("PokemonTactics", struct assailant, tactics_fields)};

static const struct field partner_fields[] = {
    OBJECT(struct assailant, pokemon, "attacker", &pokemon_schema, .required = true,
           .doc = "The second attacker."),
    EXTENDS(struct assailant, &tactics_schema),
};
static const struct schema partner_schema = {
    SCHEMA("PokemonPartner", struct assailant, partner_fields), .finish = finish_assailant};

static const struct field assault_fields[] = {
    INLINE(struct assault, assailants[0], &tactics_schema),
    OBJECT(struct assault, assailants[1], "partner", &partner_schema,
           GIVEN(struct assault, has_partner), .editions = SINCE(3),
           .doc = "A second attacker, which acts after the first. It makes the game Doubles."),
    BATTLEFIELD_FIELD(struct assault, field),
    INT(struct assault, turns, "turns", .min = 1, .max = TURNS_MAX, .no_default = true,
        .doc = "Default: the length of the longest `moves`; for /odds, at least 4."),
    INT(struct assault, evasion_stage, "evasionStage", .min = -STAGE_MAX, .max = STAGE_MAX,
        .doc = "The defender's evasion stage."),
};
// clang-format on
const struct schema assault_schema = {SCHEMA("PokemonAssault", struct assault, assault_fields)};

void decoder_finish_assault(struct decoder *decoder, struct assault *assault, int turns)
{
    finish_assailant(decoder, &assault->assailants[0]);
    assault->dex = decoder_dex(decoder);
    for (int index = 0; index < ASSAILANTS_MAX; index++) {
        turns = MAX(turns, (int)assault->assailants[index].move_count);
    }
    assault->turns = assault->turns ? assault->turns : turns;
    if (assault->has_partner && assault->field.has_game_type && !assault->field.is_doubles) {
        decoder_refuse(decoder, "partner", ERROR_CONFLICT, "There is no partner in Singles.");
    }
    assault->field.is_doubles |= assault->has_partner;
}
