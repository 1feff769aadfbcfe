/* Writes a finished plan out as a routine, just as a request would state it. */
#pragma once

#include "plan.h"

/* Fills the zeroed `routine`, or returns false with the work failed. */
bool plan_write_routine(struct workspace *work, const struct plan *plan,
                        struct dnd_routine *routine);
