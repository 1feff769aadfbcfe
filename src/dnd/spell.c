#include "reckoner/dnd/spell.h"

#include "reckoner/dnd/fight.h"

static const struct choice shapes[] = {
    {"sphere", DND_SPHERE},       {"cylinder", DND_CYLINDER}, {"circle", DND_CIRCLE},
    {"emanation", DND_EMANATION}, {"cone", DND_CONE},         {"line", DND_LINE},
    {"wall", DND_WALL},           {"square", DND_SQUARE},     {"cube", DND_CUBE},
    {"cubes", DND_CUBES},
};
const struct choices dnd_shape_names = CHOICES("shape", shapes);

static const struct choice omissions[] = {
    {"movement", DND_OMITS_MOVEMENT},         {"trigger", DND_OMITS_TRIGGER},
    {"condition", DND_OMITS_CONDITION},       {"targetKind", DND_OMITS_TARGET_KIND},
    {"otherModes", DND_OMITS_OTHER_MODES},    {"castingTime", DND_OMITS_CASTING_TIME},
    {"surroundings", DND_OMITS_SURROUNDINGS}, {"stopsHealing", DND_OMITS_STOPPED_HEALING},
    {"grantsAdvantage", DND_OMITS_ADVANTAGE}, {"delay", DND_OMITS_DELAY},
    {"damageCap", DND_OMITS_DAMAGE_CAP},      {"cannotKill", DND_OMITS_MERCY},
    {"instantKill", DND_OMITS_INSTANT_KILL},  {"leap", DND_OMITS_LEAP},
    {"extraDice", DND_OMITS_EXTRA_DICE},      {"weapon", DND_OMITS_WEAPON},
};
const struct choices dnd_omission_names = CHOICES("omission", omissions);

static const struct choice upkeeps[] = {
    {"action", DND_ACTION_UPKEEP},
    {"bonusAction", DND_BONUS_UPKEEP},
};
const struct choices dnd_upkeep_names = CHOICES("upkeep", upkeeps);

bool dnd_spell_has(const struct dnd_spell *spell, enum dnd_delivery kind)
{
    for (size_t index = 0; index < spell->part_count; index++) {
        if (spell->parts[index].kind == kind && spell->parts[index].needs == DND_NEEDS_NOTHING) {
            return true;
        }
    }
    return false;
}

bool dnd_spell_lasts(const struct dnd_spell *spell)
{
    bool does = false;
    for (size_t index = 0; index < spell->part_count; index++) {
        does |= spell->parts[index].rounds[1] > 1;
    }
    return does;
}

bool dnd_spell_looks_back(const struct dnd_spell *spell)
{
    bool does = false;
    for (size_t index = 0; index < spell->part_count; index++) {
        does |= spell->parts[index].after != DND_AFTER_NOTHING;
    }
    return does;
}

int dnd_spell_most_targets(const struct dnd_spell *spell, int slot_level)
{
    return spell->has_area
               ? DND_COUNT_LIMIT
               : spell->max_targets + (slot_level - spell->level) * spell->targets_per_slot;
}
