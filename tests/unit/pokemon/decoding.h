/* Cases of /v1/pokemon/damage as typed requests, for tests and benchmarks of the core itself. */
#pragma once

#include <jansson.h>

#include "reckoner/api/pokemon/damage.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/schema/decoder.h"

/* Decodes a request into the zeroed `request`, and gives its matchup. Returns whether it is valid.
 */
static inline bool decode_damage(const struct catalog *catalog, struct arena *arena, json_t *json,
                                 struct damage_request *request, struct matchup *matchup)
{
    struct budget budget = {.left = UINT64_MAX};
    struct problem problem = problem_make(arena, 1);
    struct decoder decoder = {arena, &budget, &problem, catalog, request};
    bool is_valid = decode_object(&decoder, pokemon_damage_operation.request, json, request);
    *matchup = (struct matchup){&catalog->pokemon->dexes[request->generation], &request->attacker,
                                &request->defender, &request->field};
    return is_valid;
}
