/* What a calculation's one-line description names. Rules gather it; the text is made last. */
#pragma once

#include "reckoner/base/text.h"
#include "reckoner/pokemon/matchup.h"

enum mention {
    SAY_ATK_ABILITY = 1 << 0,
    SAY_DEF_ABILITY = 1 << 1,
    SAY_ATK_ITEM = 1 << 2,
    SAY_DEF_ITEM = 1 << 3,
    SAY_WEATHER = 1 << 4,
    SAY_TERRAIN = 1 << 5,
    SAY_TYPE = 1 << 6,
    SAY_POWER = 1 << 7,
    SAY_DEF_TERA = 1 << 8,
    SAY_RIVALRY = 1 << 9,
    SAY_ALLIES_FAINTED = 1 << 10,
    SAY_BURN = 1 << 11,
    SAY_BEADS_OF_RUIN = 1 << 12,
    SAY_SWORD_OF_RUIN = 1 << 13,
    SAY_TABLETS_OF_RUIN = 1 << 14,
    SAY_VESSEL_OF_RUIN = 1 << 15,
    SAY_HELPING_HAND = 1 << 16,
    SAY_ATK_FLOWER_GIFT = 1 << 17,
    SAY_DEF_FLOWER_GIFT = 1 << 18,
    SAY_STEELY_SPIRIT = 1 << 19,
    SAY_BATTERY = 1 << 20,
    SAY_POWER_SPOT = 1 << 21,
    SAY_SWITCHING = 1 << 22,
    SAY_CHARGE = 1 << 23,
    SAY_PROTECT = 1 << 24,
    SAY_REFLECT = 1 << 25,
    SAY_LIGHT_SCREEN = 1 << 26,
    SAY_AURORA_VEIL = 1 << 27,
    SAY_FRIEND_GUARD = 1 << 28,
    SAY_CRITICAL = 1 << 29,
    SAY_HP = 1 << 30,
};

/* One side's part. An ability or item is the one held when a rule named it. */
struct described_side {
    const struct pokemon_ability *ability;
    const struct pokemon_item *item;
    uint8_t stat; /* that the first hit read; STAT_HP if it read none */
    int8_t stage;
};

struct description {
    unsigned said; /* enum mention */
    struct described_side sides[ROLE_COUNT];
    const char *move_name;
    double power; /* fractional under some modifiers, as the convention has it */
    uint8_t type;
    uint8_t weather;
    uint8_t terrain;
    uint8_t hits;
    uint8_t uses;
};

struct battle;

/* Appends the description, as in "252 Atk Garchomp Earthquake vs. 0 HP / 0 Def Mew". */
void description_write(const struct description *description, const struct battle *battle,
                       struct text *out);
