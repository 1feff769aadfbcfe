/* The prices of buildings, ships and bombs. */
#pragma once

#include "reckoner/openfront/ruleset.h"

enum {
    OPENFRONT_MAX_PURCHASES = 100
};

enum openfront_unit {
    OPENFRONT_UNIT_CITY,
    OPENFRONT_UNIT_PORT,
    OPENFRONT_UNIT_FACTORY,
    OPENFRONT_UNIT_DEFENSE_POST,
    OPENFRONT_UNIT_SAM_LAUNCHER,
    OPENFRONT_UNIT_MISSILE_SILO,
    OPENFRONT_UNIT_WARSHIP,
    OPENFRONT_UNIT_ATOM_BOMB,
    OPENFRONT_UNIT_HYDROGEN_BOMB,
    OPENFRONT_UNIT_MIRV,
};

struct openfront_purchase {
    enum openfront_unit unit;
    int owned;
    int count; /* at most OPENFRONT_MAX_PURCHASES */
};

struct openfront_bill {
    int64_t prices[OPENFRONT_MAX_PURCHASES];
    size_t count;
    int64_t total;
    int build_ticks;
};

extern const struct choices openfront_units;

/* Prices each unit of a purchase in turn. */
void openfront_price_purchase(const struct openfront_constants *constants,
                              const struct openfront_purchase *purchase,
                              struct openfront_bill *bill);
