#include "reckoner/routes/table.h"

#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/openfront/operations.h"
#include "reckoner/api/operations.h"
#include "reckoner/api/page.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/chat/chat.h"
#include "reckoner/mcp/mcp.h"
#include "reckoner/query/query.h"

static const struct route routes[] = {
    {METHOD_POST, "/v1/pokemon/damage", &pokemon_damage_operation},
    {METHOD_POST, "/v1/pokemon/odds", &pokemon_odds_operation},
    {METHOD_POST, "/v1/pokemon/solve", &pokemon_solve_operation},
    {METHOD_POST, "/v1/pokemon/stats", &pokemon_stats_operation},
    {METHOD_POST, "/v1/pokemon/teams/parse", &pokemon_parse_operation},
    {METHOD_POST, "/v1/pokemon/infer", &pokemon_infer_operation},
    {METHOD_POST, "/v1/pokemon/replay", &pokemon_replay_operation},
    {METHOD_POST, "/v1/pokemon/matrix", &pokemon_matrix_operation},
    {METHOD_POST, "/v1/pokemon/threats", &pokemon_threats_operation},
    {METHOD_POST, "/v1/pokemon/speeds", &pokemon_speeds_operation},
    {METHOD_GET, "/v1/pokemon/formats", &pokemon_format_list_operation},
    {METHOD_GET, "/v1/pokemon/formats/{name}", &pokemon_format_operation},
    {METHOD_GET, "/v1/pokemon/sets/{name}", &pokemon_sets_operation},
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

    {METHOD_POST, "/v1/dnd/dice", &dnd_dice_operation},
    {METHOD_POST, "/v1/dnd/dpr", &dnd_dpr_operation},
    {METHOD_POST, "/v1/dnd/character", &dnd_character_operation},
    {METHOD_POST, "/v1/dnd/spell", &dnd_casting_operation},
    {METHOD_POST, "/v1/dnd/monster", &dnd_monster_turn_operation},
    {METHOD_POST, "/v1/dnd/compare", &dnd_compare_operation},
    {METHOD_POST, "/v1/dnd/optimize", &dnd_optimize_operation},
    {METHOD_POST, "/v1/dnd/encounter", &dnd_encounter_operation},
    {METHOD_GET, "/v1/dnd/monsters", &dnd_monsters_operation},
    {METHOD_GET, "/v1/dnd/monsters/{name}", &dnd_monster_operation},
    {METHOD_GET, "/v1/dnd/spells", &dnd_spells_operation},
    {METHOD_GET, "/v1/dnd/spells/{name}", &dnd_spell_operation},
    {METHOD_GET, "/v1/dnd/weapons", &dnd_weapons_operation},
    {METHOD_GET, "/v1/dnd/weapons/{name}", &dnd_weapon_operation},
    {METHOD_GET, "/v1/dnd/classes", &dnd_classes_operation},
    {METHOD_GET, "/v1/dnd/classes/{name}", &dnd_class_operation},
    {METHOD_GET, "/v1/dnd/builds", &dnd_builds_operation},
    {METHOD_GET, "/v1/dnd/builds/{name}", &dnd_build_operation},

    {METHOD_POST, "/v1/openfront/attack", &openfront_attack_operation},
    {METHOD_POST, "/v1/openfront/battle", &openfront_battle_operation},
    {METHOD_POST, "/v1/openfront/conquest", &openfront_conquest_operation},
    {METHOD_POST, "/v1/openfront/economy", &openfront_economy_operation},
    {METHOD_POST, "/v1/openfront/troops", &openfront_troops_operation},
    {METHOD_POST, "/v1/openfront/income", &openfront_income_operation},
    {METHOD_POST, "/v1/openfront/cost", &openfront_cost_operation},
    {METHOD_POST, "/v1/openfront/nuke", &openfront_nuke_operation},
    {METHOD_POST, "/v1/openfront/timers", &openfront_timers_operation},
    {METHOD_GET, "/v1/openfront/rulesets", &openfront_rulesets_operation},
    {METHOD_GET, "/v1/openfront/rulesets/{name}", &openfront_ruleset_operation},
    {METHOD_GET, "/v1/openfront/maps", &openfront_maps_operation},
    {METHOD_GET, "/v1/openfront/maps/{name}", &openfront_map_operation},

    {METHOD_POST, "/v1/query", &query_operation},
    {METHOD_POST, "/v1/query/complete", &query_complete_operation},
    {METHOD_GET, "/v1/chart.png", &line_png_operation},
    {METHOD_POST, "/v1/chart.png", &request_png_operation},
    {METHOD_GET, "/v1/chart.svg", &line_svg_operation},
    {METHOD_POST, "/v1/chart.svg", &request_svg_operation},
    {METHOD_POST, "/v1/discord", &discord_operation},
    {METHOD_POST, "/v1/slack", &slack_operation},
    {METHOD_POST, "/mcp", &mcp_operation},

    {METHOD_POST, "/v1/batch", &batch_operation},
    {METHOD_GET, "/healthz", &health_operation},
    {METHOD_GET, "/readyz", &readiness_operation},
    {METHOD_GET, "/metrics", &metrics_operation},
    {METHOD_GET, "/openapi.json", &openapi_json_operation},
    {METHOD_GET, "/openapi.yaml", &openapi_yaml_operation},

    {METHOD_GET, "/", &page_operation},
    {METHOD_GET, "/docs", &reference_operation},
    {METHOD_GET, "/assets/{name}", &asset_operation},
};

const struct route_table all_routes = {routes, COUNT_OF(routes)};
