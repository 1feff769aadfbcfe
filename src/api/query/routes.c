#include "reckoner/api/routes.h"

#include "../charts/chart.h"
#include "../chat/answer.h"
#include "query.h"

const struct route query_routes[] = {
    {METHOD_POST, "/v1/query", &query_operation},
    {METHOD_POST, "/v1/query/complete", &query_complete_operation},
    {METHOD_GET, "/v1/chart.png", &line_png_operation},
    {METHOD_POST, "/v1/chart.png", &request_png_operation},
    {METHOD_GET, "/v1/chart.svg", &line_svg_operation},
    {METHOD_POST, "/v1/chart.svg", &request_svg_operation},
    {METHOD_POST, "/v1/discord", &discord_operation},
    {METHOD_POST, "/v1/slack", &slack_operation},
    {0},
};
