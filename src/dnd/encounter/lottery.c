#include "lottery.h"

enum {
    UNITS_PER_SLOT = 15
};

/* Returns the first index from `from` on whose share is below 1, or is not; or else `count`. */
static size_t find_share(const double *shares, size_t count, size_t from, bool is_short)
{
    while (from < count && (shares[from] < 1) != is_short) {
        from++;
    }
    return from;
}

/* Tops each short slot up from a long one, which may then fall short itself. */
static void level(struct lottery lottery, double *shares)
{
    size_t count = lottery.count;
    size_t scanned = find_share(shares, count, 0, true);
    size_t giver = find_share(shares, count, 0, false);
    for (size_t taker = scanned; taker < count && giver < count;) {
        lottery.slots[taker] =
            (struct lottery_slot){(uint32_t)(shares[taker] * 0x1p32), (uint32_t)giver};
        shares[giver] = (shares[giver] + shares[taker]) - 1;
        size_t drained = shares[giver] < 1 ? giver : count;
        giver = find_share(shares, count, giver, false);
        if (drained < scanned) {
            taker = drained;
        } else {
            scanned = find_share(shares, count, scanned + 1, true);
            taker = scanned;
        }
    }
}

struct lottery lottery_make(struct workspace *work, const double *weights, size_t count)
{
    workspace_charge(work, count * UNITS_PER_SLOT);
    struct lottery lottery = {workspace_alloc(work, count, sizeof *lottery.slots), (uint32_t)count};
    double *shares = workspace_alloc(work, count, sizeof *shares);
    if (!shares) {
        return (struct lottery){0};
    }
    double total = 0;
    for (size_t index = 0; index < count; index++) {
        total += weights[index];
    }
    for (size_t index = 0; index < count; index++) {
        shares[index] = total > 0 ? weights[index] / total * (double)count : 1;
        lottery.slots[index].alias = (uint32_t)index;
    }
    level(lottery, shares);
    return lottery;
}
