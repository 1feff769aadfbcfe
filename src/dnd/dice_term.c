/* The distribution of one dice term: rerolls, bounds, keeping, and then exploding. */
#include "dice_tree.h"

enum {
    LOW_FACES = 2, /* the faces that Great Weapon Fighting improves */
    /* Repeated doubling ends on a square of half the span: span² / 8 products, at 4 a unit. */
    SQUARED_SPAN_PER_UNIT = 32,
};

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

/* Returns a branch with all of its chance on one value. */
static struct distribution worth(struct workspace *work, struct distribution branch, int value)
{
    if (branch.count == 0) {
        return branch;
    }
    return distribution_mix(work, (struct distribution){0}, distribution_point(value),
                            distribution_weight(branch));
}

/* A die as two branches: the faces that explode, and the others. */
struct parted_die {
    struct distribution stopping;
    struct distribution going_on;
};

static struct parted_die part_die(struct workspace *work, struct distribution die,
                                  const struct dice_term *term)
{
    if (term->explosion == EXPLODE_NEVER) {
        return (struct parted_die){.stopping = die};
    }
    return (struct parted_die){select_faces(work, die, term->exploding, false),
                               select_faces(work, die, term->exploding, true)};
}

/* Dropping by face and counting act on the dice first rolled, and not on those that they add. */
static struct parted_die part_first_die(struct workspace *work, struct distribution die,
                                        const struct dice_term *term)
{
    if (term->matching == MATCHES_IGNORED) {
        return part_die(work, die, term);
    }
    bool counts = term->matching == MATCHES_COUNTED;
    struct distribution matched = select_faces(work, die, term->matched, true);
    struct distribution others = select_faces(work, die, term->matched, false);
    struct parted_die first = part_die(work, counts ? worth(work, others, 0) : others, term);
    first.stopping = distribution_mix(work, first.stopping, worth(work, matched, counts), 1);
    return first;
}

/* Returns a die with `added` joined to its exploding faces. */
static struct distribution follow(struct workspace *work, struct parted_die die,
                                  struct distribution added)
{
    if (die.going_on.count == 0) {
        return die.stopping;
    }
    return distribution_mix(work, die.stopping, distribution_add(work, die.going_on, added), 1);
}

/* A term, and what its explosions add. */
struct pool {
    struct workspace *work;
    const struct dice_term *term;
    struct parted_die first;
    struct parted_die later;
    struct distribution chain; /* all that one explosion adds, unless they are capped */
};

/*
 * Rolls `count` dice, and one more for each that explodes until `most` are added. `runs[added]`
 * holds the sums of the rolls so far in which that many have been added, while dice remain.
 */
static struct distribution roll_capped(const struct pool *pool, struct parted_die first, int count,
                                       int most)
{
    struct workspace *work = pool->work;
    struct distribution runs[DICE_COUNT_LIMIT + 1] = {distribution_point(0)};
    struct distribution total = {0};
    for (int rolled = 0; rolled <= count + most && !work->failed; rolled++) {
        if (rolled >= count) {
            total = distribution_mix(work, total, runs[rolled - count], 1);
        }
        struct parted_die die = rolled < count ? first : pool->later;
        for (int added = MIN(most, rolled); added >= MAX(0, rolled - count + 1); added--) {
            struct distribution exploded = distribution_add(work, runs[added], die.going_on);
            struct distribution *next = &runs[MIN(added + 1, most)];
            runs[added] = distribution_add(work, runs[added], die.stopping);
            *next = distribution_mix(work, *next, exploded, 1);
        }
    }
    return total;
}

/* Returns what so many exploding dice add. */
static struct distribution added_by(const struct pool *pool, int explosions)
{
    if (pool->term->explosion == EXPLODE_TO_DEPTH) {
        return distribution_repeat(pool->work, pool->chain, explosions);
    }
    int added = MIN(explosions, pool->term->most_added);
    return roll_capped(pool, pool->later, added, pool->term->most_added - added);
}

static struct distribution roll_all(const struct pool *pool, int count)
{
    if (pool->term->explosion == EXPLODE_CAPPED) {
        return roll_capped(pool, pool->first, count, pool->term->most_added);
    }
    struct distribution die = follow(pool->work, pool->first, pool->chain);
    return pool->work->failed ? (struct distribution){0} : sum_dice(pool->work, die, count);
}

/* Returns the totals that `kept` dice can have when so many explode, whatever has underflowed. */
static struct distribution possible_part(const struct pool *pool, struct distribution branch,
                                         int explosions)
{
    struct parted_die die = pool->first;
    int others = pool->term->kept - explosions;
    if ((explosions > 0 && die.going_on.count == 0) || (others > 0 && die.stopping.count == 0)) {
        return (struct distribution){0};
    }
    return distribution_between(branch, explosions * die.going_on.min + others * die.stopping.min,
                                explosions * distribution_max(die.going_on) +
                                    others * distribution_max(die.stopping));
}

static struct distribution roll_kept(const struct pool *pool, struct distribution die)
{
    struct workspace *work = pool->work;
    if (pool->term->kept == 0) {
        return distribution_point(0);
    }
    const struct distribution *branches = dice_keep(work, die, pool->term);
    if (branches && pool->term->explosion == EXPLODE_NEVER) {
        return branches[0];
    }
    struct distribution total = {0};
    for (int explosions = 0; branches && explosions <= pool->term->kept; explosions++) {
        struct distribution kept = possible_part(pool, branches[explosions], explosions);
        struct distribution added = added_by(pool, explosions);
        total = distribution_mix(work, total, distribution_add(work, kept, added), 1);
    }
    return total;
}

struct distribution dice_roll_term(struct workspace *work, struct dice_term term,
                                   struct dice_options options)
{
    if (options.reroll_low && term.reroll == REROLL_NEVER) {
        term.reroll = REROLL_ONCE;
        term.rerolled = (struct face_range){1, LOW_FACES};
    }
    if (options.least_face > 0 && !term.has_minimum) {
        term.bounds.low = options.least_face;
    }
    struct distribution die = roll_die(work, &term);
    struct pool pool = {work, &term, .chain = distribution_point(0)};
    pool.first = part_first_die(work, die, &term);
    pool.later = part_die(work, die, &term);
    int depth = term.explosion == EXPLODE_TO_DEPTH ? options.explode_depth : 0;
    for (int added = 0; added < depth; added++) {
        pool.chain = follow(work, pool.later, pool.chain);
    }
    if (work->failed) {
        return (struct distribution){0};
    }
    struct distribution once =
        term.kept < term.count ? roll_kept(&pool, die) : roll_all(&pool, term.count);
    return options.twice ? distribution_add(work, once, once) : once;
}
