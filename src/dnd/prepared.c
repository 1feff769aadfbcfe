#include "prepared.h"

enum {
    POWER_ATTACK_PENALTY = 5,
    POWER_ATTACK_DAMAGE = 10,
    UNITS_PER_ENTRY = 300,
    FIRST_POOL = RESOURCE_LIMIT - DND_POOL_LIMIT,
};

struct preparer {
    struct dnd_calculation *calculation;
    const struct dnd_setting *setting;
    const struct dnd_routine *routine;
    struct prepared_routine *prepared;
};

uint32_t dnd_selected(struct dnd_selection selection)
{
    uint32_t selected = selection.given ? 0 : UINT32_MAX;
    for (size_t index = 0; index < selection.count; index++) {
        if (selection.items[index] < 32) {
            selected |= DND_BIT(selection.items[index]);
        }
    }
    return selected;
}

int dnd_most_rolls(const struct dnd_routine *routine)
{
    int rolls[DND_ROUND_LIMIT + 1] = {0};
    int most = 0;
    for (size_t index = 0; index < routine->attack_count; index++) {
        const struct dnd_attack *attack = &routine->attacks[index];
        uint32_t acting = dnd_selected(attack->in_rounds);
        for (int round = 1; round <= DND_ROUND_LIMIT; round++) {
            rolls[round] += acting & DND_BIT(round) ? attack->count : 0;
            most = MAX(most, rolls[round]);
        }
    }
    return most;
}

static bool is_sure(const struct dnd_attack *entry)
{
    return entry->when == DND_ALWAYS && !entry->is_reaction;
}

static bool watches_crits(const struct dnd_routine *routine)
{
    for (size_t index = 0; index < routine->attack_count; index++) {
        if (routine->attacks[index].when != DND_ALWAYS) {
            return true;
        }
    }
    return false;
}

static uint32_t rounds_of(const struct preparer *preparer, struct dnd_selection in_rounds)
{
    return dnd_selected(in_rounds) & dnd_rounds_up_to(preparer->setting->rounds);
}

static void roll_attack_damage(const struct preparer *preparer, struct prepared_attack *attack)
{
    struct dnd_calculation *calculation = preparer->calculation;
    const struct dnd_setting *setting = preparer->setting;
    const struct dnd_attack *entry = attack->entry;
    enum dnd_damage_type type = main_type_of(entry->damage);
    struct dice_options options = {
        .explode_depth = setting->explode_depth,
        .reroll_low = entry->great_weapon_fighting && setting->rules == DND_2014,
        .raise_low = entry->great_weapon_fighting && setting->rules == DND_2024,
    };
    typed_damage_roll(calculation, &attack->damage[false], entry->damage, type, options);
    if (entry->crit_damage) {
        typed_damage_roll(calculation, &attack->crit_damage, entry->crit_damage, type, options);
    }
    options.twice = true;
    typed_damage_roll(calculation, &attack->damage[true], entry->damage, type, options);
}

static void prepare_attack(const struct preparer *preparer, size_t index)
{
    const struct dnd_attack *entry = &preparer->routine->attacks[index];
    struct prepared_attack *attack = &preparer->prepared->attacks[index];
    attack->entry = entry;
    attack->rounds = rounds_of(preparer, entry->in_rounds);
    attack->marks_crits = is_sure(entry) && watches_crits(preparer->routine);
    attack->bonus =
        dice_roll(preparer->calculation, entry->bonus_dice, preparer->setting->explode_depth);
    attack->bonus.min += entry->to_hit - (entry->power_attack ? POWER_ATTACK_PENALTY : 0);
    roll_attack_damage(preparer, attack);
    preparer->prepared->remembers |= entry->vex;
}

static void add_cost(struct prepared_routine *prepared, struct prepared_rider *rider,
                     size_t resource, int amount, int supply)
{
    rider->costs[rider->cost_count++] = (struct cost){(uint8_t)resource, (uint8_t)amount};
    prepared->supplies[resource] = (uint8_t)supply;
    prepared->remembers |= resource >= TURN_RESOURCE_LIMIT;
}

/* A limit of the rider's own is a resource that nothing else spends. */
static void price_rider(const struct preparer *preparer, size_t index)
{
    const struct dnd_rider *entry = &preparer->routine->riders[index];
    struct prepared_routine *prepared = preparer->prepared;
    struct prepared_rider *rider = &prepared->riders[index];
    if (entry->has_per_turn) {
        add_cost(prepared, rider, index, 1, entry->per_turn);
    }
    if (entry->has_uses) {
        add_cost(prepared, rider, TURN_RESOURCE_LIMIT + index, 1, entry->uses);
    }
    if (entry->pool_cost > 0) {
        add_cost(prepared, rider, FIRST_POOL + entry->pool, entry->pool_cost,
                 preparer->routine->pools[entry->pool]);
    }
}

static void prepare_rider(const struct preparer *preparer, size_t index)
{
    const struct dnd_rider *entry = &preparer->routine->riders[index];
    struct prepared_routine *prepared = preparer->prepared;
    struct prepared_rider *rider = &prepared->riders[index];
    struct dice_options options = {.explode_depth = preparer->setting->explode_depth};
    for (int crit = 0; crit <= 1; crit++) {
        options.twice = crit;
        typed_damage_roll(preparer->calculation, &rider->damage[crit], entry->damage, DND_UNTYPED,
                          options);
    }
    uint32_t carriers = dnd_selected(entry->on);
    for (size_t attack = 0; attack < prepared->attack_count; attack++) {
        if (carriers & DND_BIT(attack)) {
            prepared->attacks[attack].riders |= DND_BIT(index);
        }
    }
    rider->policy = entry->policy;
    price_rider(preparer, index);
}

static struct prepared_effect *add_effect(const struct preparer *preparer,
                                          const struct dice_expression *damage,
                                          struct dnd_selection in_rounds, int copies)
{
    struct prepared_routine *prepared = preparer->prepared;
    struct prepared_effect *effect = &prepared->effects[prepared->effect_count++];
    effect->rounds = rounds_of(preparer, in_rounds);
    effect->copies = copies;
    struct dice_options options = {.explode_depth = preparer->setting->explode_depth};
    typed_damage_roll(preparer->calculation, &effect->damage, damage, main_type_of(damage),
                      options);
    return effect;
}

static void prepare_effects(const struct preparer *preparer)
{
    const struct dnd_routine *routine = preparer->routine;
    for (size_t index = 0; index < routine->save_count; index++) {
        const struct dnd_save *save = &routine->saves[index];
        struct prepared_effect *effect =
            add_effect(preparer, save->damage, save->in_rounds, save->targets);
        effect->save = save;
        effect->bonus =
            dice_roll(preparer->calculation, save->bonus_dice, preparer->setting->explode_depth);
    }
    for (size_t index = 0; index < routine->automatic_count; index++) {
        const struct dnd_automatic *entry = &routine->automatic[index];
        add_effect(preparer, entry->damage, entry->in_rounds, entry->count);
    }
}

bool prepare_routine(struct dnd_calculation *calculation, const struct dnd_setting *setting,
                     const struct dnd_routine *routine, struct prepared_routine *prepared)
{
    struct workspace *work = &calculation->work;
    size_t effects = routine->save_count + routine->automatic_count;
    workspace_charge(work,
                     (routine->attack_count + routine->rider_count + effects) * UNITS_PER_ENTRY);
    prepared->attack_count = routine->attack_count;
    prepared->rider_count = routine->rider_count;
    prepared->attacks = workspace_alloc(work, routine->attack_count, sizeof *prepared->attacks);
    prepared->riders = workspace_alloc(work, routine->rider_count, sizeof *prepared->riders);
    prepared->effects = workspace_alloc(work, effects, sizeof *prepared->effects);
    if (work->failed) {
        return false;
    }
    struct preparer preparer = {calculation, setting, routine, prepared};
    for (size_t index = 0; index < routine->attack_count; index++) {
        prepare_attack(&preparer, index);
    }
    for (size_t index = 0; index < routine->rider_count; index++) {
        prepare_rider(&preparer, index);
    }
    prepare_effects(&preparer);
    return !work->failed;
}

/* Adds the rolls of a round's reactions, or of its other entries, and returns the new count. */
static size_t list_rolls(const struct prepared_routine *routine, int round, bool of_reactions,
                         struct listed_roll *rolls, size_t count)
{
    for (size_t index = 0; index < routine->attack_count; index++) {
        const struct prepared_attack *attack = &routine->attacks[index];
        if ((attack->rounds & DND_BIT(round)) && attack->entry->is_reaction == of_reactions) {
            for (int made = 0; made < attack->entry->count; made++) {
                rolls[count++] =
                    (struct listed_roll){(uint8_t)index, UINT8_MAX, of_reactions && made == 0};
            }
        }
    }
    return count;
}

size_t prepared_round(const struct prepared_routine *routine, int round,
                      struct listed_roll rolls[ROUND_ROLL_LIMIT])
{
    size_t count = list_rolls(routine, round, false, rolls, 0);
    uint8_t offered_later = 0;
    for (size_t index = count; index-- > 0;) {
        const struct prepared_attack *attack = &routine->attacks[rolls[index].attack];
        rolls[index].last_for = (uint8_t)~offered_later;
        offered_later |= is_sure(attack->entry) ? attack->riders : 0;
    }
    return list_rolls(routine, round, true, rolls, count);
}

void prepared_blow(struct workspace *work, const struct prepared_routine *routine,
                   const struct prepared_attack *attack, struct blow_kind kind,
                   struct typed_damage *damage)
{
    enum dnd_damage_type type = main_type_of(attack->entry->damage);
    *damage = attack->damage[kind.crit];
    if (kind.savage) {
        damage->of[type] = distribution_best_of_two(work, damage->of[type]);
    }
    if (kind.crit) {
        typed_damage_merge(work, damage, &attack->crit_damage, type);
    }
    if (attack->entry->power_attack) {
        typed_damage_add(work, damage, type, distribution_point(POWER_ATTACK_DAMAGE));
    }
    for (size_t rider = 0; rider < routine->rider_count; rider++) {
        if (kind.riders & DND_BIT(rider)) {
            typed_damage_merge(work, damage, &routine->riders[rider].damage[kind.crit], type);
        }
    }
}
