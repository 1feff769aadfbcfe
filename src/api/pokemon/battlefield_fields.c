/* The keys of the field and its two sides. */
#include "reckoner/api/pokemon/fields.h"

static const struct choice switchings[] = {{"out", SWITCHING_OUT}, {"in", SWITCHING_IN}};
static const struct choices switching_choices = CHOICES("direction", switchings);

static void finish_side(struct decoder *decoder, void *object)
{
    const struct side *side = object;
    if (side->spikes > 1 && (GEN(decoder->edition) & GEN(2))) {
        decoder_refuse(decoder, "spikes", ERROR_OUT_OF_RANGE,
                       "Gen 2 has only one layer of Spikes.");
    }
}

// clang-format off
static const struct field side_fields[] = {
    INT(struct side, spikes, "spikes", .min = 0, .max = 3, .editions = SINCE(2),
        .doc = "Layers of Spikes; gen 2 has one at most."),
    CHOICE(struct side, switching, "isSwitching", &switching_choices, .editions = SINCE(2),
           .no_default = true, .doc = "Its Pokémon is switching; `out` matters to Pursuit."),
    BOOL(struct side, reflect, "isReflect",
         .doc = "Reflect is up."),
    BOOL(struct side, light_screen, "isLightScreen",
         .doc = "Light Screen is up."),
    BOOL(struct side, aurora_veil, "isAuroraVeil", .editions = SINCE(7),
         .doc = "Aurora Veil is up."),
    BOOL(struct side, protect, "isProtected", .editions = SINCE(2),
         .doc = "Its Pokémon has used Protect."),
    BOOL(struct side, seeded, "isSeeded",
         .doc = "Its Pokémon has Leech Seed on it."),
    BOOL(struct side, foresight, "isForesight", .editions = GENS(2, 9),
         .doc = "Its Pokémon has been identified by Foresight."),
    BOOL(struct side, nightmare, "isNightmared", .editions = GENS(2, 9),
         .doc = "Its Pokémon has a Nightmare."),
    BOOL(struct side, helping_hand, "isHelpingHand", .editions = SINCE(3),
         .doc = "An ally has used Helping Hand."),
    BOOL(struct side, charge, "isCharge", .editions = SINCE(3),
         .doc = "Its Pokémon is charged."),
    BOOL(struct side, stealth_rock, "isSR", .editions = SINCE(4),
         .doc = "Stealth Rock is down."),
    BOOL(struct side, tailwind, "isTailwind", .editions = SINCE(4),
         .doc = "Tailwind is blowing."),
    BOOL(struct side, power_trick, "isPowerTrick", .editions = SINCE(4),
         .doc = "Its Pokémon has used Power Trick."),
    BOOL(struct side, flower_gift, "isFlowerGift", .editions = GENS(4, 9),
         .doc = "An ally has Flower Gift."),
    BOOL(struct side, friend_guard, "isFriendGuard", .editions = SINCE(5),
         .doc = "An ally has Friend Guard."),
    BOOL(struct side, battery, "isBattery", .editions = GENS(7, 9),
         .doc = "An ally has Battery."),
    BOOL(struct side, power_spot, "isPowerSpot", .editions = GENS(8, 9),
         .doc = "An ally has Power Spot."),
    BOOL(struct side, steely_spirit, "isSteelySpirit", .editions = SINCE(8),
         .doc = "An ally has Steely Spirit."),
    BOOL(struct side, salt_cure, "isSaltCured", .editions = SINCE(9),
         .doc = "Its Pokémon is salt cured."),
    BOOL(struct side, steelsurge, "steelsurge", .editions = GEN(8),
         .doc = "G-Max Steelsurge's hazard is down."),
    BOOL(struct side, vine_lash, "vinelash", .editions = GEN(8),
         .doc = "G-Max Vine Lash lingers."),
    BOOL(struct side, wildfire, "wildfire", .editions = GEN(8),
         .doc = "G-Max Wildfire lingers."),
    BOOL(struct side, cannonade, "cannonade", .editions = GEN(8),
         .doc = "G-Max Cannonade lingers."),
    BOOL(struct side, volcalith, "volcalith", .editions = GEN(8),
         .doc = "G-Max Volcalith lingers."),
};
// clang-format on
static const struct schema side_schema = {SCHEMA("PokemonSide", struct side, side_fields),
                                          .finish = finish_side, .is_fine_if_absent = true};

static void finish_battlefield(struct decoder *decoder, void *object)
{
    struct battlefield *field = object;
    if (decoder_format(decoder) && !field->has_game_type) {
        field->is_doubles = decoder_format(decoder)->is_doubles;
    }
}

// clang-format off
static const struct field battlefield_fields[] = {
    CHOICE(struct battlefield, is_doubles, "gameType", &game_type_choices,
           GIVEN(struct battlefield, has_game_type),
           .doc = "Doubles weakens spread moves and screens."),
    CHOICE(struct battlefield, weather, "weather", &weather_choices, .no_default = true,
           .doc = "The weather. An ability sets none without `activate`."),
    CHOICE(struct battlefield, terrain, "terrain", &terrain_choices, .no_default = true,
           .doc = "The terrain. An ability sets none without `activate`."),
    BOOL(struct battlefield, gravity, "isGravity", .editions = SINCE(4),
         .doc = "Gravity is in force."),
    BOOL(struct battlefield, magic_room, "isMagicRoom", .editions = SINCE(5),
         .doc = "Magic Room: no item works."),
    BOOL(struct battlefield, wonder_room, "isWonderRoom", .editions = SINCE(5),
         .doc = "Wonder Room: the two defences change places."),
    BOOL(struct battlefield, trick_room, "isTrickRoom", .editions = SINCE(4),
         .doc = "Trick Room: the slower moves first."),
    BOOL(struct battlefield, fairy_aura, "isFairyAura", .editions = SINCE(6),
         .doc = "A third Pokémon has Fairy Aura."),
    BOOL(struct battlefield, dark_aura, "isDarkAura", .editions = SINCE(6),
         .doc = "A third Pokémon has Dark Aura."),
    BOOL(struct battlefield, aura_break, "isAuraBreak", .editions = GENS(6, 9),
         .doc = "A third Pokémon has Aura Break."),
    BOOL(struct battlefield, beads_of_ruin, "isBeadsOfRuin", .editions = GEN(9),
         .doc = "A third Pokémon has Beads of Ruin."),
    BOOL(struct battlefield, sword_of_ruin, "isSwordOfRuin", .editions = GEN(9),
         .doc = "A third Pokémon has Sword of Ruin."),
    BOOL(struct battlefield, tablets_of_ruin, "isTabletsOfRuin", .editions = GEN(9),
         .doc = "A third Pokémon has Tablets of Ruin."),
    BOOL(struct battlefield, vessel_of_ruin, "isVesselOfRuin", .editions = GEN(9),
         .doc = "A third Pokémon has Vessel of Ruin."),
    OBJECT(struct battlefield, sides[ATTACKER], "attackerSide", &side_schema,
           .doc = "The attacker's side."),
    OBJECT(struct battlefield, sides[DEFENDER], "defenderSide", &side_schema,
           .doc = "The defender's side."),
};
// clang-format on
const struct schema battlefield_schema = {
    SCHEMA("PokemonField", struct battlefield, battlefield_fields), .finish = finish_battlefield};
