/* The `write_brief` of each route for one record. */
#pragma once

#include "reckoner/base/text.h"

void species_write_brief(const void *reply, struct text *out);
void move_write_brief(const void *reply, struct text *out);
void item_write_brief(const void *reply, struct text *out);
void ability_write_brief(const void *reply, struct text *out);
void nature_write_brief(const void *reply, struct text *out);
void format_write_brief(const void *reply, struct text *out);

/* The same for the first pairing of a matrix, which is all that a line asks for. */
void matrix_write_brief(const void *reply, struct text *out);
