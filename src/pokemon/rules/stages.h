/* Every table of rules, in the order in which a calculation meets them. */
#pragma once

#include "rule.h"

// clang-format off
#define STAGES(X) \
    X(entry)             /* entry.c */ \
    X(meeting)           /* allies.c */ \
    X(speed)             /* speed.c */ \
    X(paralysis) \
    X(calling)           /* preparation.c */ \
    X(charging) \
    X(preparation) \
    X(move_type)         /* move_type.c */ \
    X(priority) \
    X(matchup)           /* obstacles.c */ \
    X(obstacles) \
    X(status_obstacles) \
    X(memory)            /* memory.c */ \
    X(stopped) \
    X(connecting)        /* connecting.c */ \
    X(fixed_damage)      /* fixed_damage.c */ \
    X(weight)            /* base_power.c */ \
    X(base_power) \
    X(power_gen3)        /* power.c */ \
    X(power_gen5) \
    X(power_gen7) \
    X(tera_floor) \
    X(attack_stat)       /* attack.c */ \
    X(attack_gen1) \
    X(attack_gen3) \
    X(attack_gen4) \
    X(attack_gen5) \
    X(defense_stat)      /* defense.c */ \
    X(defense_gen1) \
    X(defense_gen3) \
    X(defense_gen4) \
    X(defense_gen5) \
    X(base_gen1)         /* base.c */ \
    X(base_gen3) \
    X(base_gen5) \
    X(final_gen4)        /* final.c */ \
    X(same_type) \
    X(type_and_burn) \
    X(final_gen5) \
    X(final_gen7) \
    X(remarks) \
    X(struck)            /* consequences.c */ \
    X(max_effect) \
    X(stages) \
    X(after_hit)         /* aftermath.c */ \
    X(after_use)         /* after_use.c */ \
    X(finish) \
    X(copying) \
    X(new_weather)       /* surroundings.c */ \
    X(new_terrain) \
    X(hazards)           /* hazards.c */ \
    X(weather_toll)      /* tolls.c */ \
    X(terrain_toll) \
    X(item_toll) \
    X(barb_toll) \
    X(seed_toll) \
    X(nightmare_toll) \
    X(sap_toll) \
    X(status_toll) \
    X(dream_toll) \
    X(lingering_toll) \
    X(g_max_toll) \
    X(turn_end)          /* turn_end.c */ \
    X(forme) \
    X(upkeep) \
    X(hydration)         /* afflictions.c */ \
    X(orb) \
    X(brace)             /* last_resorts.c */ \
    X(endure) \
    X(pinch) \
    X(late_pinch) \
    X(haste) \
    X(roused) \
    X(berry)             /* belongings.c */ \
    X(base_accuracy)     /* accuracy.c */ \
    X(accuracy) \
    X(old_accuracy) \
    X(critical_ratio)    /* critical.c */

#define DECLARE_STAGE(name) extern const struct stage name##_stage;
STAGES(DECLARE_STAGE)

#define AS_ID(name) ID_##name##_rules,
enum stage_id { STAGES(AS_ID) STAGE_COUNT };
// clang-format on

extern const struct stage *const all_stages[STAGE_COUNT];
