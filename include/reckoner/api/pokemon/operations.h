/* Pokémon's routes. */
#pragma once

#include "reckoner/api/call.h"

extern const struct operation pokemon_damage_operation;
extern const struct operation pokemon_odds_operation;
extern const struct operation pokemon_solve_operation;
extern const struct operation pokemon_stats_operation;
extern const struct operation pokemon_parse_operation;
extern const struct operation pokemon_infer_operation;
extern const struct operation pokemon_matrix_operation;
extern const struct operation pokemon_threats_operation;
extern const struct operation pokemon_speeds_operation;
extern const struct operation pokemon_format_list_operation;
extern const struct operation pokemon_format_operation;
extern const struct operation pokemon_sets_operation;
extern const struct operation pokemon_species_list_operation;
extern const struct operation pokemon_species_operation;
extern const struct operation pokemon_move_list_operation;
extern const struct operation pokemon_move_operation;
extern const struct operation pokemon_ability_list_operation;
extern const struct operation pokemon_ability_operation;
extern const struct operation pokemon_item_list_operation;
extern const struct operation pokemon_item_operation;
extern const struct operation pokemon_nature_list_operation;
extern const struct operation pokemon_nature_operation;
extern const struct operation pokemon_type_list_operation;
extern const struct operation pokemon_type_operation;
