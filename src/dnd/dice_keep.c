/* The highest or lowest few of some dice. */
#include "dice_tree.h"

#include <assert.h>

#include "binomial.h"

/*
 * Keeping the lowest dice deals them out to the faces in rising order. `sums[placed]` holds the
 * chances that exactly `placed` dice lie below the present face, by the sum of their weights. Once
 * `kept` dice are placed the rest do not matter, so they all go to `sums[kept]`.
 *
 * A face weighs its distance from the least, and `stride` more if it is marked. No sum of distances
 * reaches `stride`, so one index tells both the total and the number of marked dice.
 */
struct dealing {
    int count;
    int kept;
    size_t stride;
    size_t heaviest; /* of the faces so far */
    double *sums[DICE_COUNT_LIMIT + 1];
};

/* `here` and `higher` are the chances for a die that is known not to lie below this face. */
static void deal_face(struct dealing *dealing, size_t weight, double here, double higher)
{
    struct binomial unplaced;
    binomial_start(&unplaced, here, higher);
    dealing->heaviest = MAX(dealing->heaviest, weight);
    for (int placed = dealing->kept - 1; placed >= 0; placed--) {
        binomial_extend(&unplaced, dealing->count - placed);
        double *sums = dealing->sums[placed];
        size_t length = (size_t)placed * dealing->heaviest + 1;
        int wanted = dealing->kept - placed;
        assert(wanted <= unplaced.trials);
        double enough = 0;
        for (int landed = unplaced.trials; landed >= wanted; landed--) {
            enough += unplaced.chances[landed];
        }
        for (int landed = 1; landed <= wanted; landed++) {
            double *out = dealing->sums[placed + landed] + (size_t)landed * weight;
            chances_add_scaled(out, sums, length,
                               landed == wanted ? enough : unplaced.chances[landed]);
        }
        for (size_t sum = 0; sum < length; sum++) {
            sums[sum] *= unplaced.chances[0];
        }
    }
}

/* Charges for the whole dealing, and makes its tables. */
static bool prepare(struct workspace *work, struct dealing *dealing, uint64_t faces)
{
    uint64_t kept = (uint64_t)dealing->kept;
    uint64_t count = (uint64_t)dealing->count;
    uint64_t pairs = (kept + 1) * (kept + 1);
    uint64_t products = faces * (faces + 2 * dealing->stride) * pairs * (kept + 3) / 12;
    workspace_charge(work, 3 * products / 4 + faces * (4 * pairs + count * count));
    for (size_t placed = 0; placed <= kept; placed++) {
        size_t length = placed * (faces - 1 + dealing->stride) + 1;
        dealing->sums[placed] = workspace_alloc(work, length, sizeof(double));
    }
    return !work->failed && dealing->sums[0];
}

static struct distribution *keep_lowest(struct workspace *work, struct distribution die,
                                        const struct dice_term *term, struct face_range marked)
{
    size_t totals = (size_t)term->kept * (die.count - 1) + 1;
    size_t branch_count = term->explosion ? (size_t)term->kept + 1 : 1;
    struct dealing dealing = {term->count, term->kept, term->explosion ? totals : 0};
    double *from_face = workspace_alloc(work, die.count + 1, sizeof *from_face);
    struct distribution *branches = workspace_alloc(work, branch_count, sizeof *branches);
    if (work->failed || !prepare(work, &dealing, die.count)) {
        return NULL;
    }

    for (size_t face = die.count; face-- > 0;) {
        from_face[face] = from_face[face + 1] + die.pmf[face];
    }
    dealing.sums[0][0] = 1;
    for (size_t face = 0; face < die.count; face++) {
        size_t mark = in_range(marked, die.min + (int64_t)face) ? dealing.stride : 0;
        deal_face(&dealing, face + mark, die.pmf[face] / from_face[face],
                  from_face[face + 1] / from_face[face]);
    }
    for (size_t marks = 0; marks < branch_count; marks++) {
        const double *chances = dealing.sums[term->kept] + marks * totals;
        branches[marks] = (struct distribution){die.min * term->kept, totals, chances};
    }
    return branches;
}

const struct distribution *dice_keep(struct workspace *work, struct distribution die,
                                     const struct dice_term *term)
{
    if (term->keeps_lowest) {
        return keep_lowest(work, die, term, term->exploding);
    }
    struct face_range marked = {-term->exploding.high, -term->exploding.low};
    struct distribution *branches = keep_lowest(work, distribution_negate(work, die), term, marked);
    for (int marks = 0; branches && marks <= (term->explosion ? term->kept : 0); marks++) {
        branches[marks] = distribution_negate(work, branches[marks]);
    }
    return work->failed ? NULL : branches;
}
