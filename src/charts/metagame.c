/* A team's hardest opponents, and the Speeds of a format. */
#include "reckoner/api/pokemon/metagame.h"

#include "plots.h"

enum {
    BARS_MAX = 40,
    NARROWEST_BAR = 5,
};

static double mean_of(const struct encounter *encounter, enum role role)
{
    size_t move = encounter->race.moves[role];
    return move == SIZE_MAX ? 0 : encounter->by[role].items[move]->mean_percent;
}

/* A member wins with half its HP or with any, and loses narrowly or twice over. */
static double lean_of(double cost)
{
    return cost < 50 ? 1 : cost < 100 ? 0.5 : cost < 200 ? -0.5 : -1;
}

static struct chart_cell describe_race(struct arena *arena, const struct encounter *encounter)
{
    return (struct chart_cell){
        text_format(arena, "%.0f/%.0f", mean_of(encounter, ATTACKER), mean_of(encounter, DEFENDER)),
        lean_of(encounter->race.cost)};
}

bool plot_threats(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct threats_reply *reply = outcome->reply;
    chart->kind = CHART_GRID;
    chart->title = "The hardest opponents: % of HP dealt / taken";
    chart->x_axis.title = "Blue: your Pokémon wins a trade of attacks. Orange: the opponent does.";
    chart->row_count = reply->threats.worst_count;
    chart->count = reply->team.count;
    chart->row_names = ARENA_ARRAY(arena, const char *, chart->row_count);
    chart->column_names = ARENA_ARRAY(arena, const char *, chart->count);
    chart->cells = ARENA_ARRAY(arena, struct chart_cell, chart->row_count * chart->count);
    for (size_t column = 0; !arena->failed && column < chart->count; column++) {
        chart->column_names[column] = reply->team.sets[column].species->name;
        for (size_t row = 0; row < chart->row_count; row++) {
            const struct threat *threat = reply->threats.worst[row].threat;
            chart->row_names[row] = threat->species->name;
            chart->cells[row * chart->count + column] =
                describe_race(arena, &threat->against[column]);
        }
    }
    return !arena->failed;
}

bool plot_speeds(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct speeds_reply *reply = outcome->reply;
    const struct speed_tiers *tiers = &reply->tiers;
    int fastest = tiers->items[0].speed;
    int slowest = tiers->items[tiers->count - 1].speed;
    int span = NARROWEST_BAR * (1 + (fastest - slowest) / (NARROWEST_BAR * BARS_MAX));
    /* A bar starts just above the Pokémon's own Speed, so that none is partly faster. */
    int edge = reply->has_pokemon ? reply->standing.speed + 1 : 0;
    int first = slowest - ((slowest - edge) % span + span) % span;
    if (!chart_reserve(arena, chart, (size_t)((fastest - first) / span) + 1, 1)) {
        return false;
    }
    for (size_t bar = 0; bar < chart->count; bar++) {
        chart->xs[bar] = first + (double)bar * span;
        chart->first_marked += chart->xs[bar] < edge;
    }
    for (size_t index = 0; index < tiers->count; index++) {
        const struct speed_tier *tier = &tiers->items[index];
        chart->series[0].values[(tier->speed - first) / span] += tier->share;
    }
    chart->span = span;
    chart->title = text_format(arena, "Speeds in %s", pokemon_format_label(reply->format, arena));
    chart->mark =
        reply->has_pokemon && chart->first_marked < chart->count ? "Faster than yours" : NULL;
    chart->x_axis.title = "Final Speed";
    chart->y_axis = (struct chart_axis){"Share of sets", .is_chance = true};
    return true;
}
