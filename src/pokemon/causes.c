#include "causes.h"

#include <string.h>

static void add_toll(struct causes *causes, struct cause toll)
{
    size_t place = 0;
    for (; place < causes->count && causes->tolls[place].phase <= toll.phase; place++) {
        if (strcmp(causes->tolls[place].text, toll.text) == 0) {
            return;
        }
    }
    if (causes->count < CAUSES_MAX) {
        memmove(&causes->tolls[place + 1], &causes->tolls[place],
                (causes->count - place) * sizeof toll);
        causes->tolls[place] = toll;
        causes->count++;
    }
}

void causes_add(struct causes *causes, enum phase phase, const struct hp_change *change)
{
    if (phase < TOLL_COUNT) {
        add_toll(causes, (struct cause){change->text, phase});
    } else if (change->heals && !change->is_growth && phase != PHASE_STOPPED) {
        causes->healer = change->text;
    }
}
