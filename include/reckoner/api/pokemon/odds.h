/* The request and the reply of /v1/pokemon/odds, for whatever else reads them typed. */
#pragma once

#include "reckoner/pokemon/odds.h"
#include "reckoner/schema/decoder.h"

struct odds_request {
    int generation;
    struct assault assault;
    unsigned activations;
};

struct odds_reply {
    const char *summary;
    struct odds odds;
    struct notes notes;
};

/* Over `struct assault`: its keys but for the first attacker, the defender, and what is luck. */
extern const struct schema assault_schema;

/* For the `finish` of an object with those keys. `turns` is the fewest that it has by default. */
void decoder_finish_assault(struct decoder *decoder, struct assault *assault, int turns);
