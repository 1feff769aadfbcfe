#include "index.h"

#include <string.h>

#define AS_ADDRESS(name) &name##_stage,
const struct stage *const all_stages[STAGE_COUNT] = {STAGES(AS_ADDRESS)};

static bool is_anyone(const struct holder *holder)
{
    return holder->offsets[ATTACKER] == AT(fighters[ATTACKER].role);
}

static bool is_ability(const struct holder *holder)
{
    return holder->subject == OF_USER_ABILITY || holder->subject == OF_TARGET_ABILITY ||
           holder->subject == OF_ALLY_ABILITY;
}

/* Returns the cluster that an offset is in, adding it if it is new. */
static struct cluster *cluster_of(struct rule_index *index, size_t offset)
{
    size_t start = offset - offset % sizeof(uint64_t);
    for (size_t place = 0; place < index->cluster_count; place++) {
        if (index->clusters[place].offset == start) {
            return &index->clusters[place];
        }
    }
    index->clusters[index->cluster_count].offset = start;
    return &index->clusters[index->cluster_count++];
}

/* Returns the site at an offset, adding it if it is new. */
static struct site *site_of(struct rule_index *index, uint16_t offset, bool is_wide)
{
    struct cluster *cluster = cluster_of(index, offset);
    for (size_t place = 0; place < cluster->count; place++) {
        if (cluster->sites[place].offset == offset) {
            return &cluster->sites[place];
        }
    }
    memset((char *)&cluster->mask + (offset - cluster->offset), UINT8_MAX, is_wide ? 2 : 1);
    cluster->sites[cluster->count] = (struct site){offset, .is_ability = is_wide};
    return &cluster->sites[cluster->count++];
}

static bool add_holder(struct rule_index *index, const struct holder *holder, enum role user,
                       size_t id, struct arena *arena)
{
    struct site *site = site_of(index, holder->offsets[user], is_ability(holder));
    while (site && site->value_count <= holder->value) {
        site->naming = arena_extend(arena, site->naming, site->value_count++, sizeof *site->naming);
        site = site->naming ? site : NULL;
    }
    if (site) {
        site->naming[holder->value].words[user][id / 64] |= UINT64_C(1) << id % 64;
    }
    return site != NULL;
}

/* Returns the probe at an offset, adding it if it is new; NULL if the arena is full. */
static struct probe *probe_of(struct probes *probes, uint16_t offset, struct arena *arena)
{
    for (size_t place = 0; place < probes->count; place++) {
        if (probes->items[place].offset == offset) {
            return &probes->items[place];
        }
    }
    probes->items = arena_extend(arena, probes->items, probes->count, sizeof *probes->items);
    if (!probes->items) {
        return NULL;
    }
    probes->items[probes->count].offset = offset;
    return &probes->items[probes->count++];
}

static bool add_row(struct probes *probes, const struct holder *holder, enum role user, size_t row,
                    struct arena *arena)
{
    struct probe *probe = probe_of(probes, holder->offsets[user], arena);
    while (probe && probe->value_count <= holder->value) {
        probe->rows = arena_extend(arena, probe->rows, probe->value_count++, sizeof *probe->rows);
        probe = probe->rows ? probe : NULL;
    }
    if (probe) {
        probe->is_ability = is_ability(holder);
        probe->rows[holder->value] |= (row_set)1 << row;
    }
    return probe != NULL;
}

static bool add_stage(struct rule_index *index, const struct stage *stage, struct arena *arena)
{
    for (size_t row = 0; row < stage->count; row++) {
        const struct rule *rule = &stage->rules[row];
        for (int generation = 1; generation < GENERATION_LIMIT; generation++) {
            row_set bit = rule->generations & GEN(generation) ? (row_set)1 << row : 0;
            index->rows[generation].of_anyone[stage->id] |= is_anyone(&rule->holder) ? bit : 0;
            index->rows[generation].all[stage->id] |= bit;
        }
        for (int user = 0; user < ROLE_COUNT && !is_anyone(&rule->holder); user++) {
            if (!add_holder(index, &rule->holder, user, stage->id, arena) ||
                !add_row(&index->probes[stage->id][user], &rule->holder, user, row, arena)) {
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
    _Static_assert(AT(move.effect) / sizeof(uint64_t) == AT(move.origin) / sizeof(uint64_t),
                   "the move's sites are in one cluster");
    cluster_of(index, AT(move.effect));
    for (size_t id = 0; id < STAGE_COUNT; id++) {
        if (!add_stage(index, all_stages[id], arena)) {
            return NULL;
        }
    }
    return index;
}

static inline unsigned value_at(const struct battle *battle, size_t offset, bool is_wide)
{
    const void *member = (const char *)battle + offset;
    return is_wide ? *(const uint16_t *)member : *(const uint8_t *)member;
}

row_set rows_held(const struct battle *battle, enum role user, const struct stage *stage)
{
    const struct probes *probes = &battle->dex->rules->probes[stage->id][user];
    row_set rows = battle->rows->of_anyone[stage->id];
    for (size_t place = 0; place < probes->count; place++) {
        const struct probe *probe = &probes->items[place];
        unsigned value = value_at(battle, probe->offset, probe->is_ability);
        if (value < probe->value_count) {
            rows |= probe->rows[value];
        }
    }
    return rows & battle->rows->all[stage->id];
}

static void add_stages(struct stage_set *set, const struct stage_set *more)
{
    for (int user = 0; user < ROLE_COUNT; user++) {
        for (size_t word = 0; word < COUNT_OF(set->words[user]); word++) {
            set->words[user][word] |= more->words[user][word];
        }
    }
}

static inline void survey_clusters(struct battle *battle, size_t count)
{
    const struct cluster *clusters = battle->dex->rules->clusters;
    struct stage_set named = battle->named_stages;
    for (const struct cluster *cluster = clusters; cluster < clusters + count; cluster++) {
        uint64_t bytes = 0;
        memcpy(&bytes, (const char *)battle + cluster->offset, sizeof bytes);
        if (!(bytes & cluster->mask)) {
            continue;
        }
        for (const struct site *site = cluster->sites; site < cluster->sites + cluster->count;
             site++) {
            unsigned value = value_at(battle, site->offset, site->is_ability);
            if (value != 0 && value < site->value_count) {
                add_stages(&named, &site->naming[value]);
            }
        }
    }
    battle->named_stages = named;
}

void battle_survey(struct battle *battle)
{
    survey_clusters(battle, battle->dex->rules->cluster_count);
}

void battle_survey_move(struct battle *battle)
{
    survey_clusters(battle, 1);
}
