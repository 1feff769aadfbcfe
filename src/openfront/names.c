/* The names of the enums' values. A later name for the same value is an alias. */
#include "reckoner/openfront/conquest.h"
#include "reckoner/openfront/economy.h"
#include "reckoner/openfront/nuke.h"
#include "reckoner/openfront/timers.h"

// clang-format off
static const struct choice attack_formulas_names[] = {
    {"blend", OPENFRONT_BLEND},
    {"density", OPENFRONT_DENSITY},
};
const struct choices openfront_attack_formulas = CHOICES("attack formula", attack_formulas_names);

static const struct choice spawn_formulas_names[] = {
    {"sigmoid", OPENFRONT_SIGMOID},
    {"saturation", OPENFRONT_SATURATION},
};
const struct choices openfront_spawn_formulas = CHOICES("spawn formula", spawn_formulas_names);

static const struct choice sam_formulas_names[] = {
    {"umbrella", OPENFRONT_UMBRELLA},
    {"trajectory", OPENFRONT_TRAJECTORY},
};
const struct choices openfront_sam_formulas = CHOICES("SAM formula", sam_formulas_names);

static const struct choice topics_names[] = {
    {"general", OPENFRONT_TOPIC_GENERAL},
    {"troopCap", OPENFRONT_TOPIC_TROOP_CAP},
    {"growthFactor", OPENFRONT_TOPIC_GROWTH_FACTOR},
    {"largeAttacker", OPENFRONT_TOPIC_LARGE_ATTACKER},
    {"fallout", OPENFRONT_TOPIC_FALLOUT},
    {"tradeShipCap", OPENFRONT_TOPIC_TRADE_SHIP_CAP},
    {"warheadInterception", OPENFRONT_TOPIC_WARHEAD_INTERCEPTION},
    {"betrayalEmbargo", OPENFRONT_TOPIC_BETRAYAL_EMBARGO},
    {"allianceMinutes", OPENFRONT_TOPIC_ALLIANCE_MINUTES},
};
const struct choices openfront_topics = CHOICES("topic", topics_names);

static const struct choice player_types_names[] = {
    {"human", OPENFRONT_HUMAN},
    {"nation", OPENFRONT_NATION},
    {"bot", OPENFRONT_BOT},
};
const struct choices openfront_player_types = CHOICES("player type", player_types_names);

static const struct choice difficulties_names[] = {
    {"easy", OPENFRONT_EASY},
    {"medium", OPENFRONT_MEDIUM},
    {"hard", OPENFRONT_HARD},
    {"impossible", OPENFRONT_IMPOSSIBLE},
};
const struct choices openfront_difficulties = CHOICES("difficulty", difficulties_names);

static const struct choice terrains_names[] = {
    {"plains", OPENFRONT_PLAINS},
    {"highland", OPENFRONT_HIGHLAND},
    {"mountain", OPENFRONT_MOUNTAIN},
    {"plain", OPENFRONT_PLAINS},
    {"highlands", OPENFRONT_HIGHLAND},
    {"mountains", OPENFRONT_MOUNTAIN},
};
const struct choices openfront_terrains = CHOICES("terrain", terrains_names);

static const struct choice outcomes_names[] = {
    {"conquered", OPENFRONT_CONQUERED},
    {"targetReached", OPENFRONT_TARGET_REACHED},
    {"exhausted", OPENFRONT_EXHAUSTED},
    {"limit", OPENFRONT_LIMIT},
};
const struct choices openfront_outcomes = CHOICES("outcome", outcomes_names);

static const struct choice verdicts_names[] = {
    {"attack", OPENFRONT_ATTACK},
    {"tooFew", OPENFRONT_TOO_FEW},
};
const struct choices openfront_verdicts = CHOICES("verdict", verdicts_names);

static const struct choice investments_names[] = {
    {"port", OPENFRONT_BUY_PORT},
    {"portLevel", OPENFRONT_BUY_PORT_LEVEL},
    {"factory", OPENFRONT_BUY_FACTORY},
    {"factoryLevel", OPENFRONT_BUY_FACTORY_LEVEL},
};
const struct choices openfront_investments = CHOICES("purchase", investments_names);

static const struct choice relations_names[] = {
    {"self", OPENFRONT_SELF},
    {"team", OPENFRONT_TEAM},
    {"ally", OPENFRONT_ALLY},
    {"other", OPENFRONT_OTHER},
};
const struct choices openfront_relations = CHOICES("relation", relations_names);

static const struct choice units_names[] = {
    {"city", OPENFRONT_UNIT_CITY},
    {"port", OPENFRONT_UNIT_PORT},
    {"factory", OPENFRONT_UNIT_FACTORY},
    {"defensePost", OPENFRONT_UNIT_DEFENSE_POST},
    {"samLauncher", OPENFRONT_UNIT_SAM_LAUNCHER},
    {"missileSilo", OPENFRONT_UNIT_MISSILE_SILO},
    {"warship", OPENFRONT_UNIT_WARSHIP},
    {"atomBomb", OPENFRONT_UNIT_ATOM_BOMB},
    {"hydrogenBomb", OPENFRONT_UNIT_HYDROGEN_BOMB},
    {"mirv", OPENFRONT_UNIT_MIRV},
    {"defencePost", OPENFRONT_UNIT_DEFENSE_POST},
    {"sam", OPENFRONT_UNIT_SAM_LAUNCHER},
    {"silo", OPENFRONT_UNIT_MISSILE_SILO},
    {"atom", OPENFRONT_UNIT_ATOM_BOMB},
    {"hydrogen", OPENFRONT_UNIT_HYDROGEN_BOMB},
    {"hBomb", OPENFRONT_UNIT_HYDROGEN_BOMB},
};
const struct choices openfront_units = CHOICES("unit", units_names);

static const struct choice weapons_names[] = {
    {"atomBomb", OPENFRONT_ATOM_BOMB},
    {"hydrogenBomb", OPENFRONT_HYDROGEN_BOMB},
    {"mirvWarhead", OPENFRONT_MIRV_WARHEAD},
    {"atom", OPENFRONT_ATOM_BOMB},
    {"hydrogen", OPENFRONT_HYDROGEN_BOMB},
    {"hBomb", OPENFRONT_HYDROGEN_BOMB},
    {"warhead", OPENFRONT_MIRV_WARHEAD},
};
const struct choices openfront_weapons = CHOICES("unit", weapons_names);

static const struct choice arcs_names[] = {
    {"up", OPENFRONT_ARC_UP},
    {"down", OPENFRONT_ARC_DOWN},
};
const struct choices openfront_arcs = CHOICES("arc", arcs_names);

static const struct choice modes_names[] = {
    {"multiplayer", OPENFRONT_MULTIPLAYER},
    {"singleplayer", OPENFRONT_SINGLEPLAYER},
    {"randomSpawn", OPENFRONT_RANDOM_SPAWN},
};
const struct choices openfront_modes = CHOICES("mode", modes_names);

static const struct choice alliance_states_names[] = {
    {"active", OPENFRONT_ALLIANCE_ACTIVE},
    {"renewable", OPENFRONT_ALLIANCE_RENEWABLE},
    {"awaitingOther", OPENFRONT_ALLIANCE_AWAITING_OTHER},
    {"renewed", OPENFRONT_ALLIANCE_RENEWED},
    {"expired", OPENFRONT_ALLIANCE_EXPIRED},
};
const struct choices openfront_alliance_states = CHOICES("alliance state", alliance_states_names);
// clang-format on
