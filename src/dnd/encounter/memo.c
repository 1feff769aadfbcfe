#include "memo.h"

enum {
    FIRST_SIZE = 512,
    /* Most look-ups then end at their first place. */
    PLACES_PER_ENTRY = 4,
    UNITS_PER_PLACE = 6,
};

static bool resize(struct workspace *work, struct memo *memo, size_t size)
{
    workspace_charge(work, size * UNITS_PER_PLACE);
    struct memo larger = {workspace_alloc(work, size, sizeof *larger.entries), size - 1,
                          memo->used};
    if (!larger.entries) {
        return false;
    }
    for (size_t index = 0; memo->entries && index <= memo->mask; index++) {
        if (memo->entries[index].answer) {
            *memo_place(&larger, memo->entries[index].key) = memo->entries[index];
        }
    }
    *memo = larger;
    return true;
}

bool memo_start(struct workspace *work, struct memo *memo)
{
    *memo = (struct memo){0};
    return resize(work, memo, FIRST_SIZE);
}

void *memo_keep(struct workspace *work, struct memo *memo, struct memo_key key, void *answer)
{
    if (work->failed || (++memo->used * PLACES_PER_ENTRY > memo->mask &&
                         !resize(work, memo, 2 * (memo->mask + 1)))) {
        return NULL;
    }
    *memo_place(memo, key) = (struct memo_entry){key, answer};
    return answer;
}
