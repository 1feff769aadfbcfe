/* The distribution of one dice term: rerolls, bounds, and then keeping or exploding. */
#include "dice_tree.h"

#include "binomial.h"

enum {
    LOW_FACES = 2, /* the faces that Great Weapon Fighting improves */
    /* Repeated doubling ends on a square of half the span: span² / 8 products, at 4 a unit. */
    SQUARED_SPAN_PER_UNIT = 32,
};

static bool in_range(struct face_range range, int64_t face)
{
    return face >= range.low && face <= range.high;
}

static int bounded(const struct dice_term *term, int face)
{
    return CLAMP(face, term->bounds.low, term->bounds.high);
}

static struct distribution roll_die(struct workspace *work, const struct dice_term *term)
{
    int sides = term->sides;
    struct face_range rerolled = term->reroll ? term->rerolled : (struct face_range){0};
    int matches = MAX(0, MIN(rerolled.high, sides) - MAX(rerolled.low, 1) + 1);
    double matching = 0;
    double other = 0;
    if (term->reroll == REROLL_ALWAYS) {
        other = 1.0 / (sides - matches);
    } else {
        matching = (double)matches / (sides * sides);
        other = (double)(sides + matches) / (sides * sides);
    }

    struct distribution die;
    workspace_charge(work, 2 * (uint64_t)sides);
    double *pmf = distribution_make(work, bounded(term, 1), bounded(term, sides), &die);
    for (int face = 1; pmf && face <= sides; face++) {
        pmf[bounded(term, face) - die.min] += in_range(rerolled, face) ? matching : other;
    }
    return distribution_trim(die);
}

/* Returns the branch of `die` that is inside the range, or the one outside it. */
static struct distribution select_faces(struct workspace *work, struct distribution die,
                                        struct face_range range, bool inside)
{
    struct distribution branch;
    double *pmf = distribution_make(work, die.min, distribution_max(die), &branch);
    for (size_t index = 0; pmf && index < die.count; index++) {
        if (in_range(range, die.min + (int64_t)index) == inside) {
            pmf[index] = die.pmf[index];
        }
    }
    return distribution_trim(branch);
}

static struct distribution explode(struct workspace *work, struct distribution die,
                                   struct face_range range, int depth)
{
    struct distribution stopping = select_faces(work, die, range, false);
    struct distribution going_on = select_faces(work, die, range, true);
    struct distribution chain = die;
    for (int added = 0; added < depth; added++) {
        chain = distribution_mix(work, stopping, distribution_add(work, going_on, chain), 1);
    }
    return chain;
}

/*
 * Keeping the lowest dice deals them out to the faces in rising order. `sums[placed]` holds the
 * chances that exactly `placed` dice lie below the present face, by their sum (with the least face
 * as 0). Once `kept` dice are placed the rest do not matter, so they all go to `sums[kept]`.
 */
struct dealing {
    int count;
    int kept;
    double *sums[DICE_COUNT_LIMIT + 1];
};

/* `here` and `higher` are the chances for a die that is known not to lie below `face`. */
static void deal_face(struct dealing *dealing, size_t face, double here, double higher)
{
    struct binomial unplaced;
    binomial_start(&unplaced, here, higher);
    for (int placed = dealing->kept - 1; placed >= 0; placed--) {
        binomial_extend(&unplaced, dealing->count - placed);
        double *sums = dealing->sums[placed];
        size_t length = (size_t)placed * face + 1;
        int wanted = dealing->kept - placed;
        double enough = 0;
        for (int landed = unplaced.trials; landed >= wanted; landed--) {
            enough += unplaced.chances[landed];
        }
        for (int landed = 1; landed <= wanted; landed++) {
            double *out = dealing->sums[placed + landed] + (size_t)landed * face;
            chances_add_scaled(out, sums, length,
                               landed == wanted ? enough : unplaced.chances[landed]);
        }
        for (size_t sum = 0; sum < length; sum++) {
            sums[sum] *= unplaced.chances[0];
        }
    }
}

static struct distribution keep_lowest(struct workspace *work, struct distribution die, int count,
                                       int kept)
{
    struct distribution total;
    struct dealing dealing = {count, kept};
    dealing.sums[kept] =
        distribution_make(work, die.min * kept, distribution_max(die) * kept, &total);
    uint64_t faces = die.count;
    uint64_t pairs = (uint64_t)(kept + 1) * (uint64_t)(kept + 1);
    uint64_t products = faces * faces * pairs * (uint64_t)(kept + 3) / 12;
    workspace_charge(work,
                     3 * products / 4 + faces * (4 * pairs + (uint64_t)count * (uint64_t)count));
    double *from_face = workspace_alloc(work, die.count + 1, sizeof *from_face);
    for (int placed = 0; placed < kept; placed++) {
        dealing.sums[placed] = workspace_alloc(work, (size_t)placed * faces + 1, sizeof(double));
    }
    if (work->failed) {
        return (struct distribution){0};
    }

    for (size_t face = die.count; face-- > 0;) {
        from_face[face] = from_face[face + 1] + die.pmf[face];
    }
    dealing.sums[0][0] = 1;
    for (size_t face = 0; face < die.count; face++) {
        deal_face(&dealing, face, die.pmf[face] / from_face[face],
                  from_face[face + 1] / from_face[face]);
    }
    return total;
}

static struct distribution keep(struct workspace *work, struct distribution die,
                                const struct dice_term *term)
{
    if (term->kept <= 0) {
        return distribution_point(0);
    }
    if (term->keeps_lowest) {
        return keep_lowest(work, die, term->count, term->kept);
    }
    struct distribution negated = distribution_negate(work, die);
    return distribution_negate(work, keep_lowest(work, negated, term->count, term->kept));
}

/* A sum whose last step alone is past the budget is refused before the steps that lead to it. */
static struct distribution sum_dice(struct workspace *work, struct distribution die, int count)
{
    uint64_t span = (uint64_t)count * (die.count - 1);
    uint64_t least_units = span * span / SQUARED_SPAN_PER_UNIT;
    if (count > 1 && workspace_admits(work, 0, (int64_t)span) && least_units > work->budget->left) {
        workspace_charge(work, least_units);
    }
    return distribution_repeat(work, die, count);
}

struct distribution dice_roll_term(struct workspace *work, struct dice_term term,
                                   struct dice_options options)
{
    if (options.reroll_low && term.reroll == REROLL_NEVER) {
        term.reroll = REROLL_ONCE;
        term.rerolled = (struct face_range){1, LOW_FACES};
    }
    if (options.raise_low && !term.has_minimum) {
        term.bounds.low = LOW_FACES + 1;
    }
    struct distribution die = roll_die(work, &term);
    if (term.explodes) {
        die = explode(work, die, term.exploding, options.explode_depth);
    }
    if (work->failed) {
        return (struct distribution){0};
    }
    struct distribution once =
        term.kept < term.count ? keep(work, die, &term) : sum_dice(work, die, term.count);
    return options.twice ? distribution_add(work, once, once) : once;
}
