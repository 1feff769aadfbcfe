/* The arithmetic that really differs between eras. Each fills the rolls of one hit of `power`. */
#pragma once

#include "pokemon/rules/rule.h"

enum {
    ROLL_COUNT = 16,
    LOWEST_ROLL = 85, /* percent */
};

/* Gens 1-2: stats squeezed into a byte, and 39 rolls. */
void formula_gen1(struct scene *scene, uint32_t power, struct rolls *rolls);

/* Gen 3: items before stat stages, and the roll last. */
void formula_gen3(struct scene *scene, uint32_t power, struct rolls *rolls);

/* Gen 4: rounded down after every step. */
void formula_gen4(struct scene *scene, uint32_t power, struct rolls *rolls);

/* Gens 5-9 and Champions: modifiers in 4096ths. */
void formula_gen5(struct scene *scene, uint32_t power, struct rolls *rolls);

/* Returns the share that a level has in every formula. */
static inline uint32_t level_term(uint32_t level)
{
    return 2 * level / 5 + 2;
}

/* Returns `damage` times each factor of the last stage, rounded down each time. */
static inline uint32_t times_gathered(const struct scene *scene, uint32_t damage)
{
    for (size_t index = 0; index < scene->gathered_count; index++) {
        damage = damage * scene->gathered[index].numerator / scene->gathered[index].denominator;
    }
    return damage;
}

/* Records the result of the formula's core in the steps, and returns it. */
static inline uint32_t record_core(const struct scene *scene, uint32_t damage, const char *formula)
{
    if (scene->steps) {
        steps_add(scene->steps, "base", damage, "%s", formula);
    }
    return damage;
}
