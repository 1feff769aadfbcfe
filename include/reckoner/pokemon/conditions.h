/* What an ability brings with it, and what must hold for it to act. */
#pragma once

#include "reckoner/pokemon/dex.h"

/* Zero means nothing, in every member. */
struct ability_condition {
    unsigned generations;
    uint16_t ability;
    uint8_t weather;
    uint8_t terrain;
    bool is_set;    /* on entry, by the ability itself */
    bool is_primal; /* ordinary weather cannot replace it */
    uint8_t status; /* an enum ailment that would do */
    bool is_of_foe; /* the status is */
    uint8_t pinch;  /* into how many parts its HP must fall */
    bool is_for_speed;
};

/* Returns an ability's row, or one of zeros if it neither sets nor needs anything. */
const struct ability_condition *ability_condition(int generation, enum ability_effect ability);

/* Tells whether an item is held for the sake of its user's attacks. */
bool item_strengthens(const struct pokemon_item *item);
