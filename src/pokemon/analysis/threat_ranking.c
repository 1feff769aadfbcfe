/* Which opponents a team answers worst, by a race of each member's best attack against theirs. */
#include <math.h>

#include "reckoner/base/text.h"
#include "reckoner/pokemon/odds.h"
#include "reckoner/pokemon/threats.h"

enum {
    WHOLE = 100 /* percent */
};

static bool is_blocked(const struct weighed_blow *blow)
{
    return blow->blocked >= 0.5;
}

static int hits_needed(const struct weighed_blow *blow)
{
    if (blow->ko_chance >= 0.5) {
        return 1;
    }
    double hits = blow->mean_percent > 0 ? ceil(WHOLE / blow->mean_percent) : TURNS_MAX;
    return (int)CLAMP(hits + is_blocked(blow), 2, TURNS_MAX);
}

static void choose_attack(const struct weighed_blows *dealt, struct race *race)
{
    double best = 0;
    for (size_t move = 0; move < dealt->count; move++) {
        const struct weighed_blow *blow = dealt->items[move];
        int hits = blow ? hits_needed(blow) : TURNS_MAX;
        if (blow && (hits < race->hits || (hits == race->hits && blow->mean_percent > best))) {
            race->hits = hits;
            race->moves[ATTACKER] = move;
            best = blow->mean_percent;
        }
    }
}

/* Returns the chance that a move is the strongest that the opponent has, by the moves' shares. */
static double chance_of_use(const struct threat *threat, const struct weighed_blows *taken,
                            size_t move)
{
    double own = taken->items[move]->mean_percent;
    double chance = threat->moves[move].share;
    for (size_t other = 0; other < taken->count; other++) {
        const struct weighed_blow *rival = taken->items[other];
        if (rival && (rival->mean_percent > own || (rival->mean_percent == own && other < move))) {
            chance *= 1 - threat->moves[other].share;
        }
    }
    return chance;
}

static struct race run_race(const struct threat *threat, const struct encounter *encounter)
{
    struct race race = {{SIZE_MAX, SIZE_MAX}, TURNS_MAX};
    choose_attack(&encounter->by[ATTACKER], &race);
    const struct weighed_blows *taken = &encounter->by[DEFENDER];
    double each_turn = 0;
    double most = 0;
    bool blocks_one = false;
    for (size_t move = 0; move < taken->count; move++) {
        const struct weighed_blow *blow = taken->items[move];
        double part = blow ? chance_of_use(threat, taken, move) * blow->mean_percent : 0;
        each_turn += part;
        if (blow && part > most) {
            race.moves[DEFENDER] = move;
            blocks_one = is_blocked(blow);
            most = part;
        }
    }
    /* A mean over both orders would call a trade won that is mostly lost. */
    bool moves_second = encounter->faster + encounter->tied / 2 >= 0.5;
    race.cost = each_turn * MAX(race.hits - 1 + moves_second - blocks_one, 0);
    if (race.moves[ATTACKER] == SIZE_MAX) {
        race.cost = MAX(race.cost, WHOLE);
    }
    return race;
}

static void add_blow(struct text *text, const struct weighed_blow *blow, const char *move)
{
    if (is_blocked(blow)) {
        text_add_format(text, "nothing at first and then about %.0f%% %s", blow->mean_percent,
                        move);
        return;
    }
    if (blow->min_percent < blow->max_percent) {
        text_add_real(text, blow->min_percent);
        text_add_char(text, '-');
    }
    text_add_real(text, blow->max_percent);
    text_add_format(text, "%% %s", move);
}

static const char *explain(const struct team *team, const struct threat *threat,
                           struct arena *arena)
{
    const struct pokemon *member = &team->sets[threat->answer];
    const struct encounter *encounter = &threat->against[threat->answer];
    size_t own = encounter->race.moves[ATTACKER];
    size_t theirs = encounter->race.moves[DEFENDER];
    struct text text = text_make(arena);
    text_add_format(&text, "The best answer, %s, deals ", member->species->name);
    if (own == SIZE_MAX) {
        text_add(&text, "no damage");
    } else {
        add_blow(&text, encounter->by[ATTACKER].items[own], "with ");
        text_add(&text, member->moves[own].move->name);
    }
    text_add(&text, ", takes ");
    if (theirs == SIZE_MAX) {
        text_add(&text, "no damage");
    } else {
        add_blow(&text, encounter->by[DEFENDER].items[theirs], "from ");
        text_add(&text, threat->moves[theirs].move->name);
    }
    text_add_format(&text, ", and moves second against %.0f%% of its sets.",
                    WHOLE * encounter->faster);
    return text_string(&text);
}

static double cost_of(const struct threat *threat)
{
    return threat->against[threat->answer].race.cost;
}

/* Of two that cost the same, the earlier stays ahead. */
static void consider(struct threats *threats, const struct threat *threat)
{
    size_t place = threats->worst_count;
    for (; place > 0 && cost_of(threats->worst[place - 1].threat) < cost_of(threat); place--) {
        if (place < WORST_MAX) {
            threats->worst[place] = threats->worst[place - 1];
        }
    }
    if (place < WORST_MAX) {
        threats->worst[place] = (struct peril){threat->species, NULL, threat};
        threats->worst_count = MIN(threats->worst_count + 1, WORST_MAX);
    }
}

void threats_rank(const struct team *team, struct arena *arena, struct threats *threats)
{
    for (size_t index = 0; index < threats->count; index++) {
        struct threat *threat = &threats->items[index];
        for (size_t member = 0; member < threat->member_count; member++) {
            struct encounter *encounter = &threat->against[member];
            encounter->race = run_race(threat, encounter);
            threat->answer = encounter->race.cost < cost_of(threat) ? member : threat->answer;
        }
        threats->unanswered += cost_of(threat) >= WHOLE;
        consider(threats, threat);
    }
    for (size_t place = 0; place < threats->worst_count; place++) {
        threats->worst[place].text = explain(team, threats->worst[place].threat, arena);
    }
}
