/* Joins the observations' tables, to find the spreads that fit them all. */
#pragma once

#include "evidence.h"
#include "regions.h"

/* Adds a region's fitting spreads to the candidate's figures; false if the search ends. */
bool fitting_add(struct search *search, const struct region *region,
                 const struct evidence *const *tables, size_t count, struct candidate *candidate);
