#include "search.h"

#include <limits.h>

enum {
    UNREACHABLE = INT_MAX / 2,
    UNITS_PER_STEP = 80,
    UNITS_PER_FACT_COMPARED = 4,
    UNITS_PER_ARRIVAL = 300,
    VISITS_KEPT = 4,
    ITEMS_MAX = 32,
    LACK_COST = 3,
};

struct visit {
    uint64_t trail;
    int cost;
};

struct search {
    struct attempt *attempt;
    struct rivals *rivals;
    int *rest;                           /* by token: the least that the edges from there cost */
    struct visit (*visits)[VISITS_KEPT]; /* by token */
};

static bool is_placed(const struct reading *reading, size_t part, const struct place *place)
{
    return (!place->after || reading_get(reading, part, place->after)) &&
           (!place->before || !reading_get(reading, part, place->before));
}

/* Turns the key + or . into the index of a new item, or of the last; NULL if there is none. */
static const char *item_key(const struct reading *reading, const struct fact *fact)
{
    size_t length = strcspn(fact->slot, "*") + 1;
    const char *last = NULL;
    size_t count = 0;
    for (const struct fact *other = reading->facts; other < fact; other++) {
        if (other->part == fact->part && strncmp(other->slot, fact->slot, length) == 0 &&
            other->key != last) {
            last = other->key;
            count++;
        }
    }
    if (*fact->key == '.' || count == ITEMS_MAX) {
        return count < ITEMS_MAX ? last : NULL;
    }
    return text_format(reading_arena(reading), "%zu", count);
}

/* A flag may have details, as "smite" has "slot 2"; no other value can. */
static bool excludes_details(const struct fact *whole, const struct fact *detail)
{
    size_t length = strlen(whole->slot);
    return strncmp(whole->slot, detail->slot, length) == 0 && detail->slot[length] == '/' &&
           (whole->is_denied ? json_is_true(whole->value) : !json_is_true(whole->value));
}

/* A name may be said twice. A number or dice that come again must be meant for something else. */
static bool clashes(const struct fact *one, const struct fact *other)
{
    if (one->part != other->part || *one->slot != *other->slot || *one->slot == '?') {
        return false;
    }
    if (strcmp(one->slot, other->slot) != 0) {
        return excludes_details(one, other) || excludes_details(other, one);
    }
    bool is_same = json_equal(one->value, other->value);
    if (one->is_denied || other->is_denied) {
        return is_same && one->is_denied != other->is_denied;
    }
    const char *text = json_string_value(one->value);
    bool is_figure = text ? strchr("0123456789dD(", *text) && strpbrk(text, "0123456789%")
                          : json_is_number(one->value) && one->part != WHOLE_LINE;
    return (!one->key || strcmp(one->key, other->key) == 0) && (!is_same || is_figure);
}

static bool add_fact(struct reading *reading, size_t part, struct fact fact, struct fact *clash)
{
    if (!reading->facts || reading->count == reading->capacity) {
        return false;
    }
    struct fact *added = &reading->facts[reading->count];
    *added = fact;
    added->part = (uint8_t)(strchr("/?", *fact.slot) ? WHOLE_LINE : part);
    if (fact.key && strchr("+.", *fact.key) && !(added->key = item_key(reading, added))) {
        return false;
    }
    bool is_repeated = false;
    for (const struct fact *other = reading->facts; other < added; other++) {
        if (clashes(other, added)) {
            *clash = *other;
            return false;
        }
        is_repeated |= other->part == added->part && !fact.key && *fact.slot != '?' &&
                       strcmp(other->slot, fact.slot) == 0 && json_equal(other->value, fact.value);
    }
    reading->count += !is_repeated;
    /* The judge would not see it, and so could not send it to another part. */
    return !is_repeated || !fact.rule->term.must_suit;
}

static bool bind(struct reading *reading, const struct edge *edge, struct fact *clash)
{
    const struct term *term = &edge->rule->term;
    const struct section *section = edge->rule->section;
    size_t part = reading->part_count - 1;
    while (section->falls_back && part > 1 && !(reading->kinds[part] & term->place.in)) {
        part--;
    }
    reading->asks &= term->place.asks;
    reading->kinds[part] &= term->place.in;
    reading->cost += edge->cost;
    if (!reading->asks || !reading->kinds[part] || !is_placed(reading, part, &term->place) ||
        !is_placed(reading, part, &section->place) ||
        (term->opens && reading->part_count == PARTS_MAX)) {
        return false;
    }
    if (term->opens) {
        part = reading->part_count++;
        reading->kinds[part] = (uint8_t)term->opens;
    }
    for (size_t index = 0; index < edge->count; index++) {
        if (!add_fact(reading, part, edge->facts[index], clash)) {
            return false;
        }
    }
    return true;
}

static bool meets(const struct reading *reading, const struct need *need)
{
    if (!need->in) {
        return reading_get(reading, WHOLE_LINE, need->slot);
    }
    size_t part = reading_part(reading, 0, need->in);
    if (!need->slot) {
        return part > 0;
    }
    while (part > 0 && reading_get(reading, part, need->slot)) {
        part = reading_part(reading, part, need->in);
    }
    return part == 0;
}

/* Narrows a reading to one question, and each part to one kind; a part with no facts has none. */
static bool narrow(struct reading *reading, size_t question)
{
    unsigned kinds = reading->grammar->game->questions[question].kinds;
    uint32_t filled = 0;
    for (size_t index = 0; index < reading->count; index++) {
        filled |= UINT32_C(1) << reading->facts[index].part;
    }
    reading->asks &= 1U << question;
    for (size_t part = 1; reading->asks && part < reading->part_count; part++) {
        unsigned possible = filled >> part & 1 ? reading->kinds[part] & kinds : 0;
        reading->asks = possible || !(filled >> part & 1) ? reading->asks : 0;
        reading->kinds[part] = (uint8_t)(possible & -possible);
    }
    return reading->asks;
}

/* Returns how many needs are not met, and gives the advice of the first that has any. */
static int count_lacks(const struct reading *reading, const char **advice)
{
    int count = 0;
    for (const struct need *need = reading->grammar->game->needs; need->asks; need++) {
        if (need->asks & reading->asks && !meets(reading, need)) {
            *advice = count++ == 0 ? need->advice : *advice;
        }
    }
    return count;
}

/* Settles on the first question that lacks nothing, or objects with what the likeliest lacks. */
static bool settle(struct reading *reading)
{
    const struct game *game = reading->grammar->game;
    struct reading nearest = *reading;
    nearest.asks = 0;
    const char *lack = NULL;
    for (size_t question = 0; game->questions[question].words; question++) {
        struct reading trial = *reading;
        const char *advice = NULL;
        if (!narrow(&trial, question)) {
            continue;
        }
        int lacks = count_lacks(&trial, &advice);
        if (lacks == 0 || (advice && !lack)) {
            nearest = trial;
            nearest.cost += lacks * LACK_COST;
            lack = advice;
        }
        if (lacks == 0) {
            break;
        }
    }
    if (!nearest.asks) {
        return false;
    }
    *reading = nearest;
    if (game->judge) {
        game->judge(reading);
        reading->cost += reading->objection.text ? 2 * LACK_COST : 0;
    }
    if (lack && !reading->objection.text) {
        reading->objection = (struct objection){lack, ERROR_REQUIRED, SIZE_MAX};
    }
    return true;
}

/* Returns a copy whose parts are in the order of their kinds, with no empty one. */
static struct reading put_in_order(const struct reading *reading)
{
    struct reading ordered = reading_copy(reading);
    uint8_t places[PARTS_MAX] = {WHOLE_LINE};
    ordered.part_count = 1;
    for (unsigned kind = 1; kind <= UINT8_MAX; kind <<= 1) {
        for (size_t part = 0; (part = reading_part(reading, part, kind)) > 0;) {
            places[part] = (uint8_t)ordered.part_count;
            ordered.kinds[ordered.part_count++] = (uint8_t)kind;
        }
    }
    for (size_t index = 0; index < ordered.count; index++) {
        ordered.facts[index].part = places[ordered.facts[index].part];
    }
    return ordered;
}

static bool state_the_same(const struct reading *one, const struct reading *other)
{
    bool is_same = one->grammar == other->grammar && one->asks == other->asks &&
                   one->count == other->count &&
                   memcmp(one->kinds, other->kinds, one->part_count) == 0;
    for (size_t index = 0; is_same && index < one->count; index++) {
        const struct fact *fact = &one->facts[index];
        const struct fact *twin = reading_find(other, fact->part, fact->slot, fact->key);
        is_same = twin && !fact->is_denied && json_equal(twin->value, fact->value);
    }
    return is_same;
}

static int least_cost(const struct rivals *rivals)
{
    return rivals->count > 0 ? rivals->items[0].cost : UNREACHABLE - 1;
}

static void keep(struct rivals *rivals, const struct reading *reading)
{
    struct reading ordered = put_in_order(reading);
    rivals->count = reading->cost < least_cost(rivals) ? 0 : rivals->count;
    for (size_t index = 0; index < rivals->count; index++) {
        if (state_the_same(&ordered, &rivals->items[index])) {
            return;
        }
    }
    if (rivals->count < RIVALS_MAX) {
        rivals->items[rivals->count++] = ordered;
    }
}

static void arrive(struct search *search, struct reading reading, struct edge *last)
{
    struct attempt *attempt = search->attempt;
    int chain_cost = reading.cost;
    if (!budget_charge(&reading.inquiry->allowance, UNITS_PER_ARRIVAL) || !settle(&reading)) {
        return;
    }
    bool is_open = !reading.objection.text || reading.objection.code == ERROR_REQUIRED;
    if (last && last->finish) {
        if (is_open && (!last->is_reached || reading.cost < last->line_cost)) {
            last->is_reached = true;
            last->is_whole = !reading.objection.text;
            last->chain_cost = chain_cost;
            last->line_cost = reading.cost;
        }
        return;
    }
    attempt->open_cost = is_open ? MIN(attempt->open_cost, chain_cost) : attempt->open_cost;
    if (reading.objection.text && reading.cost < attempt->objected_cost) {
        attempt->objection = reading.objection;
        attempt->objected_cost = reading.cost;
    } else if (!reading.objection.text && search->rivals &&
               reading.cost <= least_cost(search->rivals) && reading.cost - chain_cost < DOUBTFUL) {
        keep(search->rivals, &reading);
    }
}

/* Chains that differ only in their fillers leave the same trail, and only one need go on. */
static bool is_new(struct search *search, size_t at, struct visit visit)
{
    struct visit *kept = &search->visits[at][visit.trail % VISITS_KEPT];
    if (kept->trail == visit.trail && kept->cost <= visit.cost) {
        return false;
    }
    *kept = visit;
    return true;
}

static void note_snag(struct attempt *attempt, const struct edge *edge, const struct fact *clash)
{
    bool is_better = !attempt->snag || (clash->slot && !attempt->clash.slot) ||
                     (!clash->slot == !attempt->clash.slot && edge->end > attempt->snag->end);
    if (edge->first == attempt->furthest && is_better) {
        attempt->snag = edge;
        attempt->clash = *clash;
    }
}

static void explore(struct search *search, const struct reading *reading, struct edge *last,
                    uint64_t trail)
{
    struct attempt *attempt = search->attempt;
    size_t at = last ? last->end : 0;
    if (at > attempt->furthest) {
        attempt->furthest = at;
        attempt->got = *reading;
        attempt->snag = NULL;
    }
    attempt->places[at].asks |= reading->asks;
    attempt->places[at].in |= reading->kinds[reading->part_count - 1];
    if (at == reading->inquiry->line.count) {
        arrive(search, *reading, last);
        return;
    }
    for (struct edge *edge = attempt->lattice.edges[at]; edge; edge = edge->next) {
        int most = search->rivals ? least_cost(search->rivals) : UNREACHABLE - 1;
        if (reading->cost + edge->cost + search->rest[edge->end] > most ||
            !budget_charge(&reading->inquiry->allowance,
                           UNITS_PER_STEP +
                               reading->count * edge->count * UNITS_PER_FACT_COMPARED)) {
            return;
        }
        struct reading next = *reading;
        struct fact clash = {0};
        if (!bind(&next, edge, &clash)) {
            note_snag(attempt, edge, &clash);
            continue;
        }
        bool has_effect = edge->count > 0 || next.asks != reading->asks ||
                          memcmp(next.kinds, reading->kinds, sizeof next.kinds) != 0;
        uint64_t mixed = (trail ^ (uintptr_t)edge) * UINT64_C(0x9E3779B97F4A7C15) >> 7;
        if (is_new(search, edge->end, (struct visit){has_effect ? mixed : trail, next.cost})) {
            explore(search, &next, edge, has_effect ? mixed : trail);
        }
    }
}

/* Sorts a token's edges by the least that a chain through each can cost, and returns the least. */
static int sort_edges(struct edge **list, const int *rest)
{
    struct edge *unsorted = *list;
    *list = NULL;
    while (unsorted) {
        struct edge *edge = unsorted;
        unsorted = edge->next;
        struct edge **link = list;
        while (*link && (*link)->cost + rest[(*link)->end] < edge->cost + rest[edge->end]) {
            link = &(*link)->next;
        }
        edge->next = *link;
        *link = edge;
    }
    return *list ? MIN((*list)->cost + rest[(*list)->end], UNREACHABLE) : UNREACHABLE;
}

void search_readings(struct attempt *attempt, struct rivals *rivals)
{
    struct lattice *lattice = &attempt->lattice;
    struct arena *arena = lattice->inquiry->call->arena;
    size_t count = lattice->inquiry->line.count;
    struct search search = {attempt, rivals, ARENA_ARRAY(arena, int, count + 1),
                            arena_alloc(arena, count + 1, sizeof *search.visits)};
    struct reading start = {lattice->inquiry,
                            lattice->grammar,
                            lattice->edition,
                            ~0U,
                            {0, UINT8_MAX},
                            2,
                            .capacity = 2 * count + ASSIGNMENTS_MAX};
    start.facts = arena_take(arena, start.capacity * sizeof *start.facts);
    *attempt = (struct attempt){*lattice, .got = start, .objected_cost = UNREACHABLE,
                                .open_cost = UNREACHABLE};
    attempt->places = ARENA_ARRAY(arena, struct place, count + 1);
    if (arena->failed) {
        return;
    }
    for (size_t at = lattice->reach; at-- > 0;) {
        search.rest[at] = sort_edges(&lattice->edges[at], search.rest);
    }
    explore(&search, &start, NULL, 1);
}
