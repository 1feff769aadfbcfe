/* A move's effectiveness as factors, for the rows that apply it. */
#pragma once

#include "rule.h"

static inline struct factor by_first_type(const struct scene *scene)
{
    return (struct factor){scene->move->matchups[0], CHART_NEUTRAL};
}

static inline struct factor by_second_type(const struct scene *scene)
{
    return (struct factor){scene->move->matchups[1], CHART_NEUTRAL};
}

static inline struct factor by_both_types(const struct scene *scene)
{
    return (struct factor){scene->move->effectiveness, EFFECTIVENESS_NEUTRAL};
}
