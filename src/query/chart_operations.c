/* GET and POST /v1/chart.png and /v1/chart.svg */
#include "reckoner/api/dispatch.h"
#include "reckoner/api/form.h"
#include "reckoner/charts/chart.h"
#include "reckoner/query/query.h"
#include "reckoner/schema/decoder.h"

#define MEDIA_PNG "image/png"
#define MEDIA_SVG "image/svg+xml"

struct posted_request {
    const char *route;
    json_t *request;
};

static const struct field line_fields[] = {
    TEXT(struct query_request, text, "q", .required = true, .min = 1, .max = QUERY_TEXT_LIMIT,
         .doc = "One line, as `/v1/query` takes it."),
    QUERY_DEFAULTS_FIELD(struct query_request, defaults),
};
static const struct schema line_schema = {SCHEMA("ChartLine", struct query_request, line_fields)};

static const struct field posted_fields[] = {
    TEXT(struct posted_request, route, "route", .required = true, .min = 1, .max = 200,
         .doc = "The path of a calculation that has a chart."),
    CUSTOM(struct posted_request, request, "request", &any_object, .required = true,
           .doc = "What would be posted to that route."),
};
static const struct schema posted_schema = {
    SCHEMA("ChartRequest", struct posted_request, posted_fields)};

static bool draw(struct call *call, const struct outcome *outcome, struct api_response *response)
{
    struct chart chart;
    bool is_svg = strcmp(response->media_type, MEDIA_SVG) == 0;
    if (is_svg) {
        response->content_policy = "default-src 'none'; style-src 'unsafe-inline'; sandbox";
    }
    return chart_plot(call->arena, outcome, &chart) &&
           chart_draw(call, &chart, is_svg ? CHART_SVG : CHART_PNG, &response->body);
}

static bool refuse_route(struct call *call, const char *pointer, const char *subject)
{
    const struct route_table *table = call->service->routes;
    struct text routes = text_make(call->arena);
    for (size_t index = 0; index < table->count; index++) {
        if (chart_exists(table->routes[index].operation)) {
            text_add(&routes, routes.length > 0 ? ", " : "");
            text_add(&routes, table->routes[index].path);
        }
    }
    return call_refuse(call, ERROR_UNSUPPORTED, pointer, "%s has no chart. These have: %s.",
                       subject, text_string(&routes));
}

static bool draw_typed(struct call *call, const struct query_request *line,
                       struct api_response *response)
{
    struct query query;
    if (!query_answer(call, line, QUERY_FOR_CHART, &query)) {
        return false;
    }
    if (!query.route) {
        return refuse_route(call, "/text", "Help");
    }
    return chart_exists(query.outcome.operation) ? draw(call, &query.outcome, response)
                                                 : refuse_route(call, "/text", query.route);
}

static bool draw_line(struct call *call, const struct api_request *request,
                      struct api_response *response)
{
    json_t *keys = json_object();
    const struct query_request *line = keys && form_read_target(call, &request->target, keys)
                                           ? call_decode(call, &line_schema, keys)
                                           : NULL;
    if (!line || draw_typed(call, line, response)) {
        return line != NULL;
    }
    for (size_t index = 0; index < call->problem->error_count; index++) {
        call->problem->errors[index].pointer = "/q";
    }
    return false;
}

static bool draw_request(struct call *call, const struct api_request *request,
                         struct api_response *response)
{
    json_t *body = call_parse(call, request->body, request->body_length);
    const struct posted_request *posted = body ? call_decode(call, &posted_schema, body) : NULL;
    if (!posted) {
        return false;
    }
    struct target target = target_find_any(call->service->routes, call->arena, posted->route);
    if (!target.route || *target.query || !chart_exists(target.route->operation)) {
        return refuse_route(call, "/route", text_quoted(call->arena, posted->route));
    }
    struct outcome outcome;
    chart_amend_request(call, posted->route, posted->request);
    if (call_run(call, target.route->operation, posted->request, &outcome)) {
        return draw(call, &outcome, response);
    }
    for (size_t index = 0; index < call->problem->error_count; index++) {
        struct error *error = &call->problem->errors[index];
        error->pointer = text_format(call->arena, "/request%s", error->pointer);
    }
    return false;
}

#define LINE_OPERATION                                                                    \
    .description = "Draws the result of a typed line. `/v1/query` gives this address as " \
                   "`chartUrl` for each result that has a chart.",                        \
    .example = "{\"q\":\"8d6 >= 30\"}", .request = &line_schema, .respond = draw_line

#define REQUEST_OPERATION                                                                           \
    .description = "Draws the reply that a route would give to a request: Pokémon's damage, odds " \
                   "or matrix, any D&D calculation, or OpenFront's troops, battle, conquest, "      \
                   "economy or cost.",                                                              \
    .example = "{\"route\":\"/v1/dnd/dice\",\"request\":{\"expression\":\"4d6kh3\"}}",              \
    .request = &posted_schema, .respond = draw_request

const struct operation line_png_operation = {
    .id = "chartLinePng",
    .title = "A line's chart, as PNG",
    .media_type = MEDIA_PNG,
    .haste = HASTE_FETCHED,
    LINE_OPERATION,
};

const struct operation line_svg_operation = {
    .id = "chartLineSvg",
    .title = "A line's chart, as SVG",
    .media_type = MEDIA_SVG,
    LINE_OPERATION,
};

const struct operation request_png_operation = {
    .id = "chartRequestPng",
    .title = "A request's chart, as PNG",
    .media_type = MEDIA_PNG,
    REQUEST_OPERATION,
};

const struct operation request_svg_operation = {
    .id = "chartRequestSvg",
    .title = "A request's chart, as SVG",
    .media_type = MEDIA_SVG,
    REQUEST_OPERATION,
};
