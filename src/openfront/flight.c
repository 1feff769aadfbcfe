#include "flight.h"

enum {
    CHORDS = 500,
    UNITS_PER_CHORD = 10,
    UNITS_PER_TICK = 15,
};

/* A length that is a whole number of ticks must not gain one from the rounding of its chords. */
static const double rounding_slack = 1e-9;

struct sample {
    double x;
    double y;
    double length; /* of the chords up to here */
};

/* The arc is a cubic Bézier curve, whose two control points stand above or below the line. */
static void sample_arc(const struct openfront_constants *constants,
                       const struct openfront_launch *launch, struct sample samples[CHORDS + 1])
{
    struct openfront_place silo = launch->silo;
    struct openfront_place target = launch->target;
    double height = fmax(distance_to(silo, target.x, target.y) / constants->nuke_arc_divisor,
                         constants->nuke_arc_min_height);
    double lift = launch->arc == OPENFRONT_ARC_UP ? -height : height;
    double inset = constants->nuke_arc_inset;

    samples[0] = (struct sample){silo.x, silo.y, 0};
    for (int index = 1; index <= CHORDS; index++) {
        double done = (double)index / CHORDS;
        double first_pull = 3 * (1 - done) * (1 - done) * done;
        double second_pull = 3 * (1 - done) * done * done;
        double along = first_pull * inset + second_pull * (1 - inset) + done * done * done;
        double x = silo.x + (target.x - silo.x) * along;
        double y = silo.y + (target.y - silo.y) * along + lift * (first_pull + second_pull);
        const struct sample *last = &samples[index - 1];
        double chord = sqrt((x - last->x) * (x - last->x) + (y - last->y) * (y - last->y));
        samples[index] = (struct sample){x, y, last->length + chord};
    }
}

static struct openfront_flight_point point_at(const struct openfront_constants *constants,
                                              const struct openfront_launch *launch, int tick,
                                              const struct sample *sample)
{
    double range = constants->nuke_targetable_range;
    return (struct openfront_flight_point){
        .tick = tick,
        .x = sample->x,
        .y = sample->y,
        .is_targetable = distance_to(launch->silo, sample->x, sample->y) < range ||
                         distance_to(launch->target, sample->x, sample->y) < range,
    };
}

bool flight_trace(const struct openfront_constants *constants,
                  const struct openfront_launch *launch, struct arena *arena, struct budget *budget,
                  struct flight *flight)
{
    if (!budget_charge(budget, (uint64_t)CHORDS * UNITS_PER_CHORD)) {
        return false;
    }
    struct sample samples[CHORDS + 1];
    sample_arc(constants, launch, samples);
    const struct sample *last = &samples[CHORDS];
    int ticks = (int)ceil((last->length - rounding_slack) / constants->nuke_speed);
    if (!budget_charge(budget, (uint64_t)ticks * UNITS_PER_TICK)) {
        return false;
    }
    struct openfront_flight_point *points = arena_take(arena, ((size_t)ticks + 1) * sizeof *points);
    if (!points) {
        return false;
    }
    const struct sample *sample = samples;
    for (int tick = 0; tick <= ticks; tick++) {
        while (sample < last && sample->length + rounding_slack < tick * constants->nuke_speed) {
            sample++;
        }
        points[tick] = point_at(constants, launch, tick, sample);
    }
    *flight = (struct flight){ticks, points};
    return true;
}
