/* Damage against the HP bar. */
#include "../pokemon/damage.h"
#include "plots.h"

bool plot_damage(struct arena *arena, const struct outcome *outcome, struct chart *chart)
{
    const struct damage_result *result = &((const struct damage_reply *)outcome->reply)->result;
    const struct fighter *fighters = result->first.fighters;
    size_t count = 1;
    for (size_t hit = 0; hit < result->hit_count; hit++) {
        count = MAX(count, result->hits[hit].count);
    }
    if (!chart_reserve(arena, chart, count, 1)) {
        return false;
    }
    chart->title =
        text_format(arena, "%s's %s on %s", fighters[ATTACKER].set->species->name,
                    result->first.move.record->name, fighters[DEFENDER].set->species->name);
    chart->x_axis.title =
        result->hit_count > 1 ? "Roll, if every hit has the same one" : "Roll, each equally likely";
    chart->y_axis.title = "Damage";
    chart->gauge = (struct chart_gauge){fighters[DEFENDER].max_hp, fighters[DEFENDER].hp,
                                        result->min, result->max};
    double *damage = chart->series[0].values;
    for (size_t roll = 0; roll < count; roll++) {
        chart->xs[roll] = (double)roll + 1;
        for (size_t hit = 0; hit < result->hit_count; hit++) {
            const struct rolls *rolls = &result->hits[hit];
            damage[roll] += rolls->values[MIN(roll, rolls->count - 1U)];
        }
        chart->first_marked += damage[roll] < fighters[DEFENDER].hp;
    }
    chart->mark = chart->first_marked < count ? "all its HP" : NULL;
    return true;
}
