/* GET /openapi.json and /openapi.yaml: the table of routes and its field tables, as OpenAPI 3.1. */
#include <pthread.h>

#include "reckoner/api/dispatch.h"
#include "reckoner/api/operations.h"
#include "reckoner/schema/describe.h"
#include "reckoner/schema/encoder.h"
#include "reckoner/schema/parse.h"
#include "reckoner/schema/yaml.h"

enum {
    DOCUMENT_MEMORY = 64 * 1024 * 1024
};

static const char introduction[] =
    "Exact damage and odds for Pokémon, D&D 5e and OpenFront. Only D&D's encounters are "
    "sampled, and they give their margin.\n\n"
    "Names and enum values match whatever their case, spaces, punctuation or accents. A number or "
    "a flag may be sent as a string, and `null` (or `\"\"`, where the key is optional) means that "
    "the key is absent. Nothing is ignored or guessed: an unknown key or name, a repeated key or a "
    "value out of range is refused with `application/problem+json`.\n\n"
    "A key that only some generations have lists them in `x-editions`, and `x-value-editions` does "
    "the same for its values.\n\n"
    "Probabilities run from 0 to 1, and reals have 12 significant digits. The same request gives "
    "the same bytes. No route writes anything.";

/* A route takes the first tag whose prefix it has. */
static const struct tag {
    const char *prefix;
    const char *name;
    const char *description;
} tags[] = {
    {"/v1/pokemon/", "Pokémon", "Damage and its odds, in every generation."},
    {"/v1/dnd/", "D&D 5e", "Dice, damage per round and characters, by the 2014 or 2024 rules."},
    {"/v1/openfront/", "OpenFront", "Combat, economy, nukes and timers, by ruleset."},
    {"/v1/", "Any game", "Routes that lead to the others."},
    {"/mcp", "Assistants", "The Model Context Protocol."},
    {"/", "Service", "Probes, metrics and documents."},
};

static const struct failure {
    const char *status;
    const char *name;
    const char *description;
} failures[] = {
    {"400", "BadRequest", "The JSON or the URL cannot be read."},
    {"401", "Unauthorized", "The signature is missing, wrong or more than five minutes off."},
    {"403", "Forbidden", "The request is from a page whose origin is not trusted."},
    {"404", "NotFound", "There is no record of that name, or the route is off for want of a key."},
    {"413", "ContentTooLarge", "The body is over its limit."},
    {"415", "UnsupportedMediaType", "The body is compressed."},
    {"422", "Unprocessable", "The request is not valid, or needs more work than one may take."},
    {"503", "Unavailable", "The server is busy or stopping. Try again after `Retry-After`."},
};

static const char *tag_of(const struct route *route)
{
    const struct tag *tag = tags;
    while (strncmp(route->path, tag->prefix, strlen(tag->prefix)) != 0) {
        tag++;
    }
    return tag->name;
}

static bool takes_name(const struct route *route)
{
    return strchr(route->path, '{') != NULL;
}

static json_t *example_of(const struct operation *operation)
{
    const char *example = operation->example;
    return example ? parse_load(example, strlen(example), 0, NULL) : NULL;
}

static void add_parameters(struct components *components, const struct route *route,
                           const struct schema *schema, json_t *parameters)
{
    json_t *example = example_of(route->operation);
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        if (field->kind == FIELD_INLINE) {
            add_parameters(components, route, field->schema, parameters);
            continue;
        }
        bool in_path = takes_name(route) && strcmp(field->key, "name") == 0;
        json_t *value = describe_field(components, field, DIRECTION_REQUEST);
        json_object_del(value, "description");
        json_array_append_new(parameters,
                              json_pack("{ss ss sb ss so sO*}", "name", field->key, "in",
                                        in_path ? "path" : "query", "required", field->required,
                                        "description", field->doc, "schema", value, "example",
                                        json_object_get(example, field->key)));
    }
}

static void add_request(struct components *components, const struct route *route, json_t *described)
{
    const struct operation *operation = route->operation;
    if (route->method == METHOD_GET) {
        json_t *parameters = json_array();
        add_parameters(components, route, operation->request, parameters);
        json_object_set_new(described, "parameters", parameters);
        return;
    }
    json_t *schema = operation->request
                         ? describe_schema(components, operation->request, DIRECTION_REQUEST)
                         : parse_load(ANY_OBJECT, strlen(ANY_OBJECT), 0, NULL);
    json_t *content =
        json_pack("{s{so so*}}", operation->body_type ? operation->body_type : MEDIA_JSON, "schema",
                  schema, "example", example_of(operation));
    json_object_set_new(described, "requestBody",
                        json_pack("{sb so}", "required", true, "content", content));
}

static bool can_fail(const struct route *route, const char *status)
{
    bool is_signed = route->operation->signature_header != NULL;
    if (strcmp(status, "401") == 0) {
        return is_signed;
    }
    if (strcmp(status, "403") == 0) {
        return route->operation->checks_origin;
    }
    if (strcmp(status, "404") == 0) {
        return takes_name(route) || is_signed;
    }
    if (strcmp(status, "413") == 0 || strcmp(status, "415") == 0) {
        return route->method == METHOD_POST;
    }
    return strcmp(status, "422") != 0 || route->operation->request;
}

static json_t *describe_bytes(const char *media_type)
{
    if (strncmp(media_type, "image/", strlen("image/")) == 0) {
        return json_pack("{ss ss}", "type", "string", "contentMediaType", media_type);
    }
    bool has_keys = strcmp(media_type, MEDIA_JSON) == 0 || strstr(media_type, "form-data");
    return json_pack("{ss}", "type", has_keys ? "object" : "string");
}

static void add_rpc_responses(json_t *responses)
{
    json_t *content = json_pack("{s{so}}", MEDIA_JSON, "schema", describe_bytes(MEDIA_JSON));
    json_object_update_new(
        responses,
        json_pack("{s{ss} s{ss sO} s{ss sO}}", "202", "description",
                  "The message was a notification, which gets no reply.", "400", "description",
                  "A JSON-RPC error: the message or a header is wrong.", "content", content, "404",
                  "description", "A JSON-RPC error: there is no such method.", "content", content));
}

static json_t *describe_responses(struct components *components, const struct route *route)
{
    const struct operation *operation = route->operation;
    const char *media_type = operation->media_type ? operation->media_type : MEDIA_JSON;
    json_t *schema = operation->reply
                         ? describe_schema(components, operation->reply, DIRECTION_REPLY)
                         : describe_bytes(media_type);
    json_t *content = json_pack("{s{so}}", media_type, "schema", schema);
    if (operation->other_media_type) {
        json_object_set_new(
            content, operation->other_media_type,
            json_pack("{so}", "schema", describe_bytes(operation->other_media_type)));
    }
    json_t *responses =
        json_pack("{s{ss so}}", "200", "description", "The answer.", "content", content);
    if (route->method == METHOD_GET && !operation->is_live) {
        json_object_set_new(
            responses, "304",
            json_pack("{ss}", "description", "The ETag in `If-None-Match` still holds."));
    }
    for (size_t index = 0; index < COUNT_OF(failures); index++) {
        const struct failure *failure = &failures[index];
        if (can_fail(route, failure->status)) {
            json_object_set_new(
                responses, failure->status,
                json_pack("{ss+}", "$ref", "#/components/responses/", failure->name));
        }
    }
    if (operation->is_rpc) {
        add_rpc_responses(responses);
    }
    return responses;
}

static json_t *operation_in(json_t *paths, const struct route *route)
{
    const char *method = route->method == METHOD_GET ? "get" : "post";
    if (!json_object_get(paths, route->path)) {
        json_object_set_new(paths, route->path, json_object());
    }
    json_t *methods = json_object_get(paths, route->path);
    if (!json_object_get(methods, method)) {
        const struct operation *operation = route->operation;
        json_object_set_new(methods, method,
                            json_pack("{ss s[s] ss ss}", "operationId", operation->id, "tags",
                                      tag_of(route), "summary", operation->title, "description",
                                      operation->description));
    }
    return json_object_get(methods, method);
}

static json_t *describe_paths(struct components *components, const struct route_table *table)
{
    json_t *paths = json_object();
    for (size_t index = 0; index < table->count; index++) {
        const struct route *route = &table->routes[index];
        json_t *described = operation_in(paths, route);
        if (route->operation->request || route->operation->body_type) {
            add_request(components, route, described);
        }
        if (route->operation->signature_header) {
            json_object_set_new(described, "security", json_pack("[{s[]}]", route->operation->id));
        }
    }
    for (size_t index = 0; index < table->count; index++) {
        const struct route *route = &table->routes[index];
        json_object_set_new(operation_in(paths, route), "responses",
                            describe_responses(components, route));
    }
    return paths;
}

static json_t *describe_failures(struct components *components)
{
    json_t *responses = json_object();
    for (size_t index = 0; index < COUNT_OF(failures); index++) {
        json_t *schema = describe_schema(components, &problem_schema, DIRECTION_REPLY);
        json_object_set_new(responses, failures[index].name,
                            json_pack("{ss s{s{so}}}", "description", failures[index].description,
                                      "content", MEDIA_PROBLEM, "schema", schema));
    }
    return responses;
}

static json_t *describe_signatures(const struct route_table *table)
{
    json_t *schemes = json_object();
    for (size_t index = 0; index < table->count; index++) {
        const struct operation *operation = table->routes[index].operation;
        if (operation->signature_header) {
            json_object_set_new(
                schemes, operation->id,
                json_pack("{ss ss ss ss}", "type", "apiKey", "in", "header", "name",
                          operation->signature_header, "description",
                          "The platform's signature of its timestamp and the body."));
        }
    }
    return schemes;
}

static json_t *describe_tags(void)
{
    json_t *list = json_array();
    for (size_t index = 0; index < COUNT_OF(tags); index++) {
        json_array_append_new(list, json_pack("{ss ss}", "name", tags[index].name, "description",
                                              tags[index].description));
    }
    return list;
}

static json_t *describe_service(struct arena *arena, const struct route_table *table)
{
    struct components components = components_make(arena);
    json_t *info =
        json_pack("{ss ss ss s{ss ss}}", "title", "Reckoner", "version", RECKONER_VERSION,
                  "description", introduction, "license", "name", "MIT", "identifier", "MIT");
    json_t *servers =
        json_pack("[{ss ss}]", "url", ".", "description", "Wherever this document is served.");
    json_t *paths = describe_paths(&components, table);
    json_t *responses = describe_failures(&components);
    return json_pack("{ss so so s[] so so s{so so so}}", "openapi", "3.1.0", "info", info,
                     "servers", servers, "security", "tags", describe_tags(), "paths", paths,
                     "components", "responses", responses, "securitySchemes",
                     describe_signatures(table), "schemas", components.schemas);
}

/* The document depends only on tables, so it is written once and kept until the program ends. */
static struct {
    pthread_mutex_t lock;
    struct arena arena;
    struct text json;
    struct text yaml;
    bool is_whole;
} written = {PTHREAD_MUTEX_INITIALIZER};

static void write_documents(const struct route_table *table)
{
    struct arena scratch = arena_make(DOCUMENT_MEMORY);
    struct arena *outer = parse_use_arena(&scratch);
    json_t *document = describe_service(&scratch, table);
    arena_release(&written.arena);
    written.arena = arena_make(DOCUMENT_MEMORY);
    written.json = text_make(&written.arena);
    written.yaml = text_make(&written.arena);
    encode_json(&(struct encoder){.out = &written.json}, document);
    text_add(&written.yaml,
             "# Written by `reckoner openapi` from the field tables. Do not edit.\n");
    yaml_write(&written.yaml, document);
    written.is_whole = document && !scratch.failed && !written.arena.failed;
    parse_use_arena(outer);
    arena_release(&scratch);
}

static bool respond_with(struct call *call, const struct text *document,
                         struct api_response *response)
{
    pthread_mutex_lock(&written.lock);
    if (!written.is_whole) {
        write_documents(call->service->routes);
    }
    bool is_whole = written.is_whole;
    pthread_mutex_unlock(&written.lock);
    if (!is_whole) {
        return problem_set(call->problem, STATUS_UNAVAILABLE, "The server is short of memory.");
    }
    text_add_bytes(&response->body, document->bytes, document->length);
    return true;
}

static bool respond_json(struct call *call, const struct api_request *request,
                         struct api_response *response)
{
    (void)request;
    return respond_with(call, &written.json, response);
}

static bool respond_yaml(struct call *call, const struct api_request *request,
                         struct api_response *response)
{
    (void)request;
    return respond_with(call, &written.yaml, response);
}

const struct operation openapi_json_operation = {
    .id = "openapiJson",
    .title = "This document, as JSON",
    .description = "The OpenAPI description of the service.",
    .respond = respond_json,
    .media_type = MEDIA_JSON,
};

const struct operation openapi_yaml_operation = {
    .id = "openapiYaml",
    .title = "This document, as YAML",
    .description = "The OpenAPI description of the service.",
    .respond = respond_yaml,
    .media_type = "application/yaml",
};
