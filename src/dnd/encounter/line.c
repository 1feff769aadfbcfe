#include "line.h"

void line_reset(struct line *line, struct state *start)
{
    for (unsigned place = 0; place < line->count; place++) {
        struct creature *creature = &line->creatures[place];
        creature->now = (struct vitals){.hp = creature->toughness->hp,
                                        .heals_left = creature->troop->entry->healing.uses,
                                        .state = start};
        line->standing[place] = (uint8_t)place;
    }
    line->up = DND_BIT(line->count) - 1;
    line->up_count = line->count;
    line->weakest = NULL;
}

static struct creature *weakest_among(struct line *line, creature_set among)
{
    /* Hit points above a place make one number, whose least is the first of the weakest. */
    uint64_t least = UINT64_MAX;
    for (; among; among &= among - 1) {
        unsigned place = (unsigned)__builtin_ctz(among);
        least = MIN(least, (uint64_t)line->creatures[place].now.hp << 32 | place);
    }
    return &line->creatures[(uint32_t)least];
}

struct creature *line_pick_among(struct line *line, creature_set among, uint64_t *luck)
{
    if (line->targeted_by == DND_WEAKEST) {
        return weakest_among(line, among);
    }
    uint32_t count = (uint32_t)__builtin_popcount(among);
    for (uint32_t skipped = line->targeted_by == DND_RANDOM ? luck_below(luck, count) : 0;
         skipped > 0; skipped--) {
        among &= among - 1;
    }
    return &line->creatures[__builtin_ctz(among)];
}

void creature_drop(struct creature *creature)
{
    struct line *line = creature->line;
    uint8_t *slot = memchr(line->standing, (int)creature->place, line->up_count);
    *slot = line->standing[--line->up_count];
    line->up &= ~DND_BIT(creature->place);
    line->weakest = line->weakest == creature ? NULL : line->weakest;
    creature->now.hp = 0;
    creature->now.has_dropped = true;
}

void creature_restore(struct creature *creature, int64_t hp)
{
    struct line *line = creature->line;
    if (creature->now.hp == 0) {
        line->standing[line->up_count++] = (uint8_t)creature->place;
        line->up |= DND_BIT(creature->place);
    }
    creature->now.hp = (int)CLAMP(hp, 1, creature->toughness->hp);
    line->weakest = NULL;
}
