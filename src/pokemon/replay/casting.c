/* Looks ahead through a game for what settles whether each Pokémon that enters is an Illusion. */
#include "roster.h"

struct lookahead {
    struct replay *replay;
    const struct pokemon_ability *illusion;
    struct casting *present[POSITION_COUNT];
    int illusionists[SIDE_COUNT]; /* that have not been seen to faint */
    int mover;
};

static bool is_illusionist(const struct lookahead *lookahead, const struct member *member)
{
    return lookahead->illusion &&
           (member->ability == lookahead->illusion ||
            (!member->ability && species_may_have(member->species, lookahead->illusion)));
}

static void enter(struct lookahead *lookahead, int position, struct casting *casting)
{
    const struct casting *ally = lookahead->present[position ^ 1];
    int hidden = lookahead->illusionists[casting->member->side];
    hidden -= is_illusionist(lookahead, casting->member);
    hidden -= ally && !ally->is_doubtful && is_illusionist(lookahead, ally->member);
    casting->is_doubtful = hidden > 0;
    lookahead->present[position] = casting;
}

/* A move's damage breaks an Illusion at once, so one that stands after it is none. */
static void follow(struct lookahead *lookahead, size_t game, const struct event *event,
                   int position)
{
    struct casting *casting = lookahead->present[position];
    if (event->kind == EVENT_MOVE) {
        lookahead->mover = position;
    } else if (event->kind == EVENT_DAMAGE && !*event->from && position != lookahead->mover) {
        casting->is_doubtful = false;
    } else if (event->kind == EVENT_REPLACE && roster_find(lookahead->replay, game, event)) {
        *casting = (struct casting){roster_find(lookahead->replay, game, event), true, false};
    } else if (event->kind == EVENT_FAINT) {
        lookahead->illusionists[casting->member->side] -=
            !casting->is_doubtful && is_illusionist(lookahead, casting->member);
        lookahead->present[position] = NULL;
    }
}

static void count_illusionists(struct lookahead *lookahead, int side)
{
    const struct replay_side *team = &lookahead->replay->sides[side];
    lookahead->illusionists[side] = 0;
    for (size_t index = 0; index < team->count; index++) {
        lookahead->illusionists[side] += is_illusionist(lookahead, &team->members[index]);
    }
}

struct casting *casting_make(struct replay *replay, size_t game)
{
    const struct transcript *transcript = &replay->games[game];
    struct casting *castings = ARENA_ARRAY(replay->arena, struct casting, transcript->count);
    struct lookahead lookahead = {
        replay, name_index_find(&replay->dex->abilities, "Illusion", strlen("Illusion"))};
    count_illusionists(&lookahead, 0);
    count_illusionists(&lookahead, 1);
    for (size_t index = 0; castings && index < transcript->count; index++) {
        const struct event *event = &transcript->events[index];
        int position = position_in(event->arguments[0]);
        if (event->kind == EVENT_HEAL && is_named(effect_name(event->from), "Revival Blessing")) {
            count_illusionists(&lookahead,
                               (side_in(event->arguments[0]) & 1) ^ replay->is_swapped[game]);
        } else if (position == NOWHERE) {
            continue;
        } else if (event->kind == EVENT_SWITCH || event->kind == EVENT_DRAG) {
            castings[index].member = roster_find(replay, game, event);
            enter(&lookahead, position, &castings[index]);
        } else if (event->kind == EVENT_SWAP) {
            struct casting *moved = lookahead.present[position];
            lookahead.present[position] = lookahead.present[position ^ 1];
            lookahead.present[position ^ 1] = moved;
        } else if (lookahead.present[position]) {
            follow(&lookahead, game, event, position);
        }
    }
    return castings;
}
