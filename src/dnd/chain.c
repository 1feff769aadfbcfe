#include "chain.h"

#include <assert.h>
#include <string.h>

#include "reckoner/base/hash.h"

enum {
    UNITS_PER_STEP = 40,
    UNITS_PER_BRANCH = 45,
    UNITS_PER_VALUE = 1,
    /* With more nodes than this, a step outgrows the caches and takes twice as long. */
    CACHED_NODES = 500,
    SITUATION_WORDS = 6,
};

static_assert(sizeof(struct situation) == SITUATION_WORDS * sizeof(uint64_t), "no padding");

struct edge {
    const struct chain_node *from;
    size_t to;
    double weight;
    struct distribution damage; /* emptied once it has been followed */
};

/* Returns room for `size` bytes, without the earlier contents, or NULL. */
static void *reserve(struct workspace *work, struct chain_buffer *buffer, size_t size)
{
    if (size > buffer->capacity && !work->failed) {
        buffer->capacity = MAX(size, 2 * buffer->capacity);
        buffer->bytes = arena_take(work->arena, buffer->capacity);
        work->failed = !buffer->bytes;
    }
    return work->failed ? NULL : buffer->bytes;
}

static double *reserve_chances(struct workspace *work, struct chain_buffer *buffer, size_t count)
{
    workspace_charge(work, count * UNITS_PER_VALUE);
    double *chances = reserve(work, buffer, count * sizeof *chances);
    return chances ? memset(chances, 0, count * sizeof *chances) : NULL;
}

static struct chain_node *next_nodes(const struct chain *chain)
{
    return chain->node_buffers[chain->side].bytes;
}

void chain_restart(struct chain *chain, bool tracks_damage)
{
    chain->start = (struct chain_node){.chance = 1, .damage = distribution_point(0)};
    chain->tracks_damage = tracks_damage;
    chain->nodes = &chain->start;
    chain->count = 1;
}

bool chain_open(struct chain *chain, size_t ways)
{
    struct workspace *work = chain->work;
    size_t most = chain->count * ways;
    chain->next_count = 0;
    chain->edge_count = 0;
    chain->slot_count = 16;
    while (chain->slot_count < most + most / 2) {
        chain->slot_count *= 2;
    }
    bool is_slow = chain->count > CACHED_NODES;
    workspace_charge(work, UNITS_PER_STEP + (is_slow ? chain->count * 3 * UNITS_PER_BRANCH : 0));
    reserve(work, &chain->node_buffers[chain->side], most * sizeof(struct chain_node));
    if (chain->tracks_damage) {
        reserve(work, &chain->edges, most * sizeof(struct edge));
    }
    uint32_t *slots = reserve(work, &chain->slots, chain->slot_count * sizeof *slots);
    if (slots) {
        memset(slots, 0, chain->slot_count * sizeof *slots);
    }
    return slots;
}

/* Returns the index of a situation among the next nodes, adding it if it is new. */
static size_t find_next(struct chain *chain, const struct situation *situation)
{
    struct chain_node *nodes = next_nodes(chain);
    uint32_t *slots = chain->slots.bytes; /* each holds an index plus 1, or 0 */
    size_t mask = chain->slot_count - 1;
    size_t slot = hash_words(situation, SITUATION_WORDS) & mask;
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
        if (memcmp(&nodes[slots[slot] - 1].situation, situation, sizeof *situation) == 0) {
            return slots[slot] - 1;
        }
    }
    nodes[chain->next_count] = (struct chain_node){.situation = *situation};
    slots[slot] = (uint32_t)++chain->next_count;
    return chain->next_count - 1;
}

/* Widens the bounds of a distribution that has no chances yet. */
static void cover(struct distribution *bounds, int64_t min, int64_t max)
{
    if (bounds->count > 0) {
        max = MAX(max, distribution_max(*bounds));
        min = MIN(min, bounds->min);
    }
    bounds->min = min;
    bounds->count = (size_t)(max - min + 1);
}

static void add_edge(struct chain *chain, const struct chain_node *source,
                     const struct branch *branch)
{
    if (!workspace_charge(chain->work, UNITS_PER_BRANCH)) {
        return;
    }
    size_t to = find_next(chain, &branch->next);
    struct chain_node *node = &next_nodes(chain)[to];
    node->chance += source->chance * branch->weight * branch->damage_chance;
    if (chain->tracks_damage) {
        cover(&node->damage, source->damage.min + branch->damage.min,
              distribution_max(source->damage) + distribution_max(branch->damage));
        struct edge *edges = chain->edges.bytes;
        edges[chain->edge_count++] = (struct edge){source, to, branch->weight, branch->damage};
    }
}

void chain_branch(struct chain *chain, size_t from, const struct branch *branch)
{
    add_edge(chain, &chain->nodes[from], branch);
}

void chain_settle(struct chain *chain, struct situation next, int64_t damage, double chance)
{
    static const struct chain_node nowhere = {.chance = 1, .damage = {0, 1, &nowhere.chance}};
    add_edge(chain, &nowhere, &(struct branch){next, chance, distribution_point(damage), 1});
}

void chain_move(struct chain *chain, size_t from, struct situation next, double weight)
{
    chain_branch(chain, from, &(struct branch){next, weight, distribution_point(0), 1});
}

/* Gives every next node its zeroed chances, and returns where the first one's are, or NULL. */
static double *lay_out(struct chain *chain)
{
    struct chain_node *nodes = next_nodes(chain);
    size_t total = 0;
    for (size_t index = 0; index < chain->next_count; index++) {
        struct distribution bounds = nodes[index].damage;
        workspace_admits(chain->work, bounds.min, distribution_max(bounds));
        total += bounds.count;
    }
    double *chances = reserve_chances(chain->work, &chain->chance_buffers[chain->side], total);
    size_t offset = 0;
    for (size_t index = 0; chances && index < chain->next_count; index++) {
        nodes[index].damage.pmf = chances + offset;
        offset += nodes[index].damage.count;
    }
    return chances;
}

/* Mixes the edges that join the same two nodes as `first`, so that one convolution serves all. */
static struct distribution merge_edges(struct chain *chain, struct edge *first)
{
    const struct edge *end = (struct edge *)chain->edges.bytes + chain->edge_count;
    struct distribution mixture = {0};
    for (const struct edge *edge = first; edge < end && edge->from == first->from; edge++) {
        if (edge->to == first->to) {
            cover(&mixture, edge->damage.min, distribution_max(edge->damage));
        }
    }
    double *chances = reserve_chances(chain->work, &chain->mixture, mixture.count);
    if (!chances) {
        return (struct distribution){0};
    }
    for (struct edge *edge = first; edge < end && edge->from == first->from; edge++) {
        if (edge->to == first->to) {
            chances_add_scaled(chances + (edge->damage.min - mixture.min), edge->damage.pmf,
                               edge->damage.count, edge->weight);
            edge->damage.count = 0;
        }
    }
    mixture.pmf = chances;
    return mixture;
}

static void carry_damage(struct chain *chain)
{
    const struct chain_node *nodes = next_nodes(chain);
    struct edge *edges = chain->edges.bytes;
    double *chances = lay_out(chain);
    for (size_t index = 0; chances && index < chain->edge_count; index++) {
        struct edge *edge = &edges[index];
        if (edge->damage.count == 0) {
            continue;
        }
        struct distribution dealt = merge_edges(chain, edge);
        if (chain->work->failed) {
            return;
        }
        struct distribution before = edge->from->damage;
        struct distribution after = nodes[edge->to].damage;
        double *writable = chances + (after.pmf - chances);
        double *out = writable + (before.min + dealt.min - after.min);
        distribution_add_into(chain->work, out, before, dealt, 1);
    }
}

void chain_close(struct chain *chain)
{
    if (chain->tracks_damage && !chain->work->failed) {
        carry_damage(chain);
    }
    chain->nodes = next_nodes(chain);
    chain->count = chain->work->failed ? 0 : chain->next_count;
    chain->side = !chain->side;
}

struct distribution chain_total(struct chain *chain)
{
    struct distribution total = {0};
    for (size_t index = 0; index < chain->count; index++) {
        struct distribution damage = chain->nodes[index].damage;
        cover(&total, damage.min, distribution_max(damage));
    }
    double *pmf = distribution_make(chain->work, total.min, distribution_max(total), &total);
    for (size_t index = 0; pmf && index < chain->count; index++) {
        struct distribution damage = chain->nodes[index].damage;
        chances_add_scaled(pmf + (damage.min - total.min), damage.pmf, damage.count, 1);
    }
    return total;
}
