#include "index.h"

#define AS_ADDRESS(name) &name##_stage,
const struct stage *const all_stages[STAGE_COUNT] = {STAGES(AS_ADDRESS)};

static bool is_anyone(const struct holder *holder)
{
    return holder->offsets[ATTACKER] == AT(fighters[ATTACKER].role);
}

/* Returns the site at an offset, adding it if it is new; NULL if there are too many. */
static struct site *site_of(struct rule_index *index, uint16_t offset)
{
    for (size_t place = 0; place < index->site_count; place++) {
        if (index->sites[place].offset == offset) {
            return &index->sites[place];
        }
    }
    if (index->site_count == SITES_MAX) {
        return NULL;
    }
    index->sites[index->site_count].offset = offset;
    return &index->sites[index->site_count++];
}

static bool add_holder(struct rule_index *index, const struct holder *holder, enum role user,
                       size_t id, struct arena *arena)
{
    struct site *site = site_of(index, holder->offsets[user]);
    while (site && site->value_count <= holder->value) {
        site->naming = arena_extend(arena, site->naming, site->value_count++, sizeof *site->naming);
        site = site->naming ? site : NULL;
    }
    if (site) {
        site->naming[holder->value].words[user][id / 64] |= UINT64_C(1) << id % 64;
    }
    return site != NULL;
}

static bool add_stage(struct rule_index *index, const struct stage *stage, struct arena *arena)
{
    for (size_t row = 0; row < stage->count; row++) {
        const struct rule *rule = &stage->rules[row];
        for (int generation = 1; generation < GENERATION_LIMIT; generation++) {
            row_set bit = rule->generations & GEN(generation) ? (row_set)1 << row : 0;
            index->rows[generation][stage->id][false] |= is_anyone(&rule->holder) ? bit : 0;
            index->rows[generation][stage->id][true] |= bit;
        }
        for (int user = 0; user < ROLE_COUNT && !is_anyone(&rule->holder); user++) {
            if (!add_holder(index, &rule->holder, user, stage->id, arena)) {
                return false;
            }
        }
    }
    return true;
}

const struct rule_index *rule_index_make(struct arena *arena)
{
    struct rule_index *index = ARENA_NEW(arena, struct rule_index);
    if (!index) {
        return NULL;
    }
    index->sites[index->site_count++].offset = AT(move.effect);
    index->sites[index->site_count++].offset = AT(move.origin);
    index->move_site_count = index->site_count;
    for (size_t id = 0; id < STAGE_COUNT; id++) {
        if (!add_stage(index, all_stages[id], arena)) {
            return NULL;
        }
    }
    return index;
}

static void add_stages(struct stage_set *set, const struct stage_set *more)
{
    for (int user = 0; user < ROLE_COUNT; user++) {
        for (size_t word = 0; word < COUNT_OF(set->words[user]); word++) {
            set->words[user][word] |= more->words[user][word];
        }
    }
}

static void survey_sites(struct battle *battle, size_t count)
{
    const struct site *sites = battle->dex->rules->sites;
    struct stage_set named = battle->named_stages;
    for (const struct site *site = sites; site < sites + count; site++) {
        uint8_t value = ((const uint8_t *)battle)[site->offset];
        if (value && value < site->value_count) {
            add_stages(&named, &site->naming[value]);
        }
    }
    battle->named_stages = named;
}

void battle_survey(struct battle *battle)
{
    survey_sites(battle, battle->dex->rules->site_count);
}

void battle_survey_move(struct battle *battle)
{
    survey_sites(battle, battle->dex->rules->move_site_count);
}
