/* One version of the game: constants, and a choice wherever a formula changes shape. */
#pragma once

#include "reckoner/base/choice.h"
#include "reckoner/base/names.h"
#include "reckoner/openfront/constants.h"

enum {
    /* In place of a time or a count that does not exist. */
    OPENFRONT_NONE = -1,
    OPENFRONT_MAX_TROOPS = 1000000000,
    OPENFRONT_MAX_TILES = 10000000,
    OPENFRONT_MAX_TICKS = 36000,
    OPENFRONT_MAX_LEVEL = 100,
    OPENFRONT_MAX_COUNT = 1000,
    OPENFRONT_MAX_SUMMED_LEVELS = 10000,
};

enum openfront_attack_formula {
    OPENFRONT_BLEND,
    OPENFRONT_DENSITY,
};

enum openfront_spawn_formula {
    OPENFRONT_SIGMOID,
    OPENFRONT_SATURATION,
};

enum openfront_sam_formula {
    OPENFRONT_UMBRELLA,
    OPENFRONT_TRAJECTORY,
};

struct openfront_formulas {
    enum openfront_attack_formula attack;
    enum openfront_spawn_formula spawn;
    enum openfront_sam_formula sam;
};

/* A part of the rules on which a result may depend. */
enum openfront_topic {
    OPENFRONT_TOPIC_GENERAL,
    OPENFRONT_TOPIC_TROOP_CAP,
    OPENFRONT_TOPIC_GROWTH_FACTOR,
    OPENFRONT_TOPIC_LARGE_ATTACKER,
    OPENFRONT_TOPIC_FALLOUT,
    OPENFRONT_TOPIC_TRADE_SHIP_CAP,
    OPENFRONT_TOPIC_WARHEAD_INTERCEPTION,
    OPENFRONT_TOPIC_BETRAYAL_EMBARGO,
    OPENFRONT_TOPIC_ALLIANCE_MINUTES,
    OPENFRONT_TOPIC_COUNT,
};

/* What a ruleset says of each result that depends on the topic, such as that the game differs. */
struct openfront_caveat {
    enum openfront_topic topic;
    const char *text;
};

struct openfront_ruleset {
    const char *name;
    const char *commit;      /* of the game, or NULL */
    const char *source;      /* whether that commit was read first-hand, or NULL */
    const char *description; /* or NULL */
    bool is_default;
    struct openfront_formulas formulas;
    struct openfront_constants constants;
    struct openfront_caveat caveats[OPENFRONT_TOPIC_COUNT];
    size_t caveat_count;
};

struct openfront_data {
    struct name_index rulesets;
    struct openfront_ruleset *default_ruleset;
    struct name_index maps;
};

extern const struct choices openfront_attack_formulas;
extern const struct choices openfront_spawn_formulas;
extern const struct choices openfront_sam_formulas;
extern const struct choices openfront_topics;

/* Returns what the ruleset says of `topic`, or NULL. */
const char *openfront_caveat(const struct openfront_ruleset *ruleset, enum openfront_topic topic);
