#include "reckoner/api/routes.h"

#include "operations.h"

const struct route openfront_routes[] = {
    {METHOD_POST, "/v1/openfront/attack", &openfront_attack_operation},
    {METHOD_POST, "/v1/openfront/battle", &openfront_battle_operation},
    {METHOD_POST, "/v1/openfront/troops", &openfront_troops_operation},
    {METHOD_POST, "/v1/openfront/income", &openfront_income_operation},
    {METHOD_POST, "/v1/openfront/cost", &openfront_cost_operation},
    {METHOD_POST, "/v1/openfront/nuke", &openfront_nuke_operation},
    {METHOD_POST, "/v1/openfront/timers", &openfront_timers_operation},
    {METHOD_GET, "/v1/openfront/rulesets", &openfront_rulesets_operation},
    {METHOD_GET, "/v1/openfront/rulesets/{name}", &openfront_ruleset_operation},
    {0},
};
