/* The conventional KO estimate, which repeats the first turn's rolls and knows nothing of luck. */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/pokemon/damage.h"

struct knockout {
    int hits; /* 0 if there is no damage, or it takes more than nine */
    bool has_chance;
    double chance;
    bool is_approximate;
    const char *text;
};

/* Fills `knockout`, or returns false if the arena or the budget ran out. */
bool knockout_estimate(const struct damage_result *result, struct arena *arena,
                       struct budget *budget, struct knockout *knockout);
