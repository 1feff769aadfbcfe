/* A quick likeness of an attack on a player, for a search that needs many. */
#pragma once

#include "campaign.h"

/*
 * Tells whether `troops` conquer, taking many tiles and ticks at one toll. The least troops that do
 * are within a few thousandths of those that do tile by tile. False if the budget runs out.
 */
bool sketch_conquers(const struct campaign *campaign, int troops);
