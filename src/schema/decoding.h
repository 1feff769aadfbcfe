/* What the decoder's files share. */
#pragma once

#include "reckoner/schema/decoder.h"

/* Reports that `value` is not `expected`, such as "a number". */
void refuse_type(struct decoder *decoder, const char *expected, const json_t *value);

/* Returns the present edition as a request names it, such as "gen 3". */
const char *edition_label(const struct decoder *decoder);

/* Tells whether the present edition is among `editions`. */
static inline bool edition_has(const struct decoder *decoder, unsigned editions)
{
    return !editions || !decoder->edition_field || (editions >> decoder->edition & 1U);
}

/* Tells whether the problem can take no more errors, so that looking for more is wasted. */
static inline bool has_errors_enough(const struct decoder *decoder)
{
    return decoder->problem->error_count >= decoder->problem->error_limit;
}

/* Tells whether decoding has gone well so far. */
static inline bool is_well(const struct decoder *decoder)
{
    return !problem_failed(decoder->problem) && !decoder->arena->failed && !decoder->budget->spent;
}

/* Tells whether a name is the word that stands for no record of its source. */
bool names_nothing(const struct name_source *source, const char *name, size_t length);
