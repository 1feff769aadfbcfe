/* The keys of a move, and of how it is used. */
#include "showdown.h"

static const struct choice targets[] = {
    {"normal", TARGET_NORMAL},
    {"allAdjacent", TARGET_ALL_ADJACENT},
    {"allAdjacentFoes", TARGET_ALL_ADJACENT_FOES},
};
static const struct choices target_choices = CHOICES("target", targets);

// clang-format off
static const struct field override_fields[] = {
    INT(struct move_overrides, power, "basePower", .min = 0, .max = 999, .no_default = true,
        GIVEN(struct move_overrides, has_power),
        .doc = "For a move whose power depends on the battle so far, such as Rage Fist."),
    CHOICE(struct move_overrides, type, "type", &type_choices, .no_default = true,
           .doc = "In place of the move's own type."),
    CHOICE(struct move_overrides, category, "category", &category_choices, .no_default = true,
           .doc = "In place of the move's own category."),
    CHOICE(struct move_overrides, target, "target", &target_choices, .no_default = true,
           .doc = "`normal` is a spread move with only one target left."),
};
// clang-format on
static const struct schema overrides_schema = {
    SCHEMA("PokemonMoveOverrides", struct move_overrides, override_fields)};

static void finish_move(struct decoder *decoder, void *object)
{
    const struct move_choice *choice = object;
    const struct pokemon_move *move = choice->move;
    if (choice->hits && (choice->hits < move->min_hits || choice->hits > move->max_hits)) {
        decoder_refuse(decoder, "hits", ERROR_OUT_OF_RANGE, "%s hits from %d to %d times, not %d.",
                       move->name, move->min_hits, move->max_hits, choice->hits);
    }
    if (choice->uses > 1 && move->max_hits > 1) {
        decoder_refuse(decoder, "timesUsed", ERROR_CONFLICT,
                       "%s hits several times, and so cannot be repeated here.", move->name);
    }
    if (choice->as_z_move && choice->as_max_move) {
        decoder_refuse(decoder, "useMax", ERROR_CONFLICT,
                       "A move cannot be both a Z-move and a Max move.");
    }
    if (choice->gigantamax_move && !(choice->gigantamax_move->flags & FLAG(GIGANTAMAX))) {
        decoder_refuse(decoder, "overrideMove", ERROR_OUT_OF_RANGE, "%s is not a G-Max move.",
                       choice->gigantamax_move->name);
    }
}

// clang-format off
static const struct field move_fields[] = {
    NAME(struct move_choice, move, "name", &move_names, .required = true, .doc = "The move."),
    BOOL(struct move_choice, is_critical, "isCrit", .doc = "Every hit is critical."),
    INT(struct move_choice, hits, "hits", .min = 1, .max = HITS_MAX, .no_default = true,
        .doc = "Default: the move's own number; 3 for a move of 2-5, or 4 with Loaded Dice, "
               "or 5 with Skill Link."),
    INT(struct move_choice, uses, "timesUsed", .min = 1, .max = USES_MAX, .fallback = 1,
        .doc = "Uses in a row, with the drops of Draco Meteor and the like between them."),
    INT(struct move_choice, metronome_count, "timesUsedWithMetronome", .min = 0, .max = 10,
        .editions = SINCE(4),
        .doc = "Earlier uses in a row, for the item Metronome."),
    BOOL(struct move_choice, as_z_move, "useZ", .editions = GENS(7, 9),
         .doc = "Uses it as a Z-move; a signature one needs its crystal."),
    BOOL(struct move_choice, as_max_move, "useMax", .editions = GEN(8),
         .no_default = true, GIVEN(struct move_choice, has_max_choice),
         .doc = "Uses it as a Max move. Default: true if its user is Dynamaxed."),
    NAME(struct move_choice, gigantamax_move, "overrideMove", &move_names, .editions = GEN(8),
         .doc = "The G-Max move to use in place of the Max move of its type. Default: the "
                "species' own, if it is Gigantamaxed."),
    BOOL(struct move_choice, is_stellar_first_use, "isStellarFirstUse", .editions = GEN(9),
         .doc = "A Tera Stellar user has not yet spent its boost for this type."),
    OBJECT(struct move_choice, overrides, "overrides", &overrides_schema,
           .doc = "Changes to the move, for this request."),
};
// clang-format on
const struct schema move_choice_schema = {
    SCHEMA("PokemonMoveChoice", struct move_choice, move_fields), .shorthand = "name",
    .respell = respell_showdown_move, .finish = finish_move};
