#include "reckoner/api/routes.h"

#include "operations.h"

const struct route pokemon_routes[] = {
    {METHOD_POST, "/v1/pokemon/damage", &pokemon_damage_operation},
    {METHOD_POST, "/v1/pokemon/odds", &pokemon_odds_operation},
    {METHOD_POST, "/v1/pokemon/solve", &pokemon_solve_operation},
    {METHOD_POST, "/v1/pokemon/stats", &pokemon_stats_operation},
    {METHOD_POST, "/v1/pokemon/teams/parse", &pokemon_parse_operation},
    {METHOD_POST, "/v1/pokemon/infer", &pokemon_infer_operation},
    {METHOD_POST, "/v1/pokemon/matrix", &pokemon_matrix_operation},
    {METHOD_GET, "/v1/pokemon/species", &pokemon_species_list_operation},
    {METHOD_GET, "/v1/pokemon/species/{name}", &pokemon_species_operation},
    {METHOD_GET, "/v1/pokemon/moves", &pokemon_move_list_operation},
    {METHOD_GET, "/v1/pokemon/moves/{name}", &pokemon_move_operation},
    {METHOD_GET, "/v1/pokemon/abilities", &pokemon_ability_list_operation},
    {METHOD_GET, "/v1/pokemon/abilities/{name}", &pokemon_ability_operation},
    {METHOD_GET, "/v1/pokemon/items", &pokemon_item_list_operation},
    {METHOD_GET, "/v1/pokemon/items/{name}", &pokemon_item_operation},
    {METHOD_GET, "/v1/pokemon/natures", &pokemon_nature_list_operation},
    {METHOD_GET, "/v1/pokemon/natures/{name}", &pokemon_nature_operation},
    {METHOD_GET, "/v1/pokemon/types", &pokemon_type_list_operation},
    {METHOD_GET, "/v1/pokemon/types/{name}", &pokemon_type_operation},
    {0},
};
