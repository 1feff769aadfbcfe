/* POST /v1/discord: Discord's interactions, answered in the reply itself. */
#include "discord_message.h"
#include "reckoner/chat/chat.h"
#include "reckoner/schema/encoder.h"

#define MATRIX "matrix"

enum interaction {
    INTERACTION_PING = 1,
    INTERACTION_COMMAND = 2,
    INTERACTION_AUTOCOMPLETE = 4,
    INTERACTION_MODAL_SUBMIT = 5,
};

enum {
    COMPONENT_TEXT_INPUT = 4,
    COMPONENT_LABEL = 18,
    STYLE_SHORT = 1,
    STYLE_PARAGRAPH = 2,
    LONGEST_PASTE = 4000,
    LONGEST_FORMAT = 100,
};

const char *chat_discord_commands(void)
{
    return "[\n"
           "  {\n"
           "    \"name\": \"calc\", \"type\": 1,\n"
           "    \"description\": \"Damage and odds for Pokémon, D&D 5e and OpenFront\",\n"
           "    \"integration_types\": [0, 1], \"contexts\": [0, 1, 2],\n"
           "    \"options\": [\n"
           "      {\n"
           "        \"type\": 3, \"name\": \"query\",\n"
           "        \"description\": \"One line, such as 8d6 >= 30; or help\",\n"
           "        \"required\": true, \"autocomplete\": true, \"max_length\": 500\n"
           "      }\n"
           "    ]\n"
           "  },\n"
           "  {\n"
           "    \"name\": \"" MATRIX "\", \"type\": 1,\n"
           "    \"description\": \"Paste two Pokémon teams and see every matchup\",\n"
           "    \"integration_types\": [0, 1], \"contexts\": [0, 1, 2]\n"
           "  }\n"
           "]\n";
}

/* Returns the "value" of the object, at any depth, whose `key` is `name`; or NULL. */
static json_t *find_value(json_t *within, const char *key, const char *name)
{
    static const char *const holders[] = {"options", "components", "component"};
    const char *own = json_string_value(json_object_get(within, key));
    json_t *found = own && strcmp(own, name) == 0 ? json_object_get(within, "value") : NULL;
    for (size_t index = 0; !found && index < json_array_size(within); index++) {
        found = find_value(json_array_get(within, index), key, name);
    }
    for (size_t index = 0; !found && json_is_object(within) && index < COUNT_OF(holders); index++) {
        found = find_value(json_object_get(within, holders[index]), key, name);
    }
    return found;
}

static json_t *text_input(const char *id, const char *label, const char *hint, bool is_paste)
{
    return json_pack("{si ss s{si ss si sb si ss}}", "type", COMPONENT_LABEL, "label", label,
                     "component", "type", COMPONENT_TEXT_INPUT, "custom_id", id, "style",
                     is_paste ? STYLE_PARAGRAPH : STYLE_SHORT, "required", is_paste, "max_length",
                     is_paste ? LONGEST_PASTE : LONGEST_FORMAT, "placeholder", hint);
}

/* A command's option would lose a paste's line ends on older clients. */
static json_t *paste_modal(void)
{
    const char *hint = "Paste a team in Showdown's export format";
    return json_pack("{si s{ss ss s[ooo]}}", "type", REPLY_MODAL, "data", "custom_id", MATRIX,
                     "title", "Team against team", "components",
                     text_input("team", "Your team", hint, true),
                     text_input("opponents", "Their team", hint, true),
                     text_input("format", "Format", "Such as vgc, gen8 or champions", false));
}

/* Whatever goes wrong, the user simply gets no choices. */
static json_t *autocomplete(struct call *call, json_t *text)
{
    struct problem problem = problem_make(call->arena, 1);
    struct call attempt = *call;
    attempt.problem = &problem;
    struct outcome outcome;
    json_t *choices = json_array();
    if (call_run(&attempt, &query_complete_operation, json_pack("{sO*}", "text", text), &outcome)) {
        const struct completions *completions = outcome.reply;
        for (size_t index = 0; index < completions->count; index++) {
            const char *line = completions->items[index].line;
            json_array_append(choices, json_pack("{ss ss}", "name", line, "value", line));
        }
    }
    return json_pack("{si s{so}}", "type", REPLY_CHOICES, "data", "choices", choices);
}

static bool is_matrix(json_t *data, const char *key)
{
    const char *name = json_string_value(json_object_get(data, key));
    return name && strcmp(name, MATRIX) == 0;
}

static bool respond(struct call *call, const struct api_request *request,
                    struct api_response *response)
{
    json_t *body = discord_verify(call, request)
                       ? call_parse(call, request->body, request->body_length)
                       : NULL;
    if (!body) {
        return false;
    }
    json_int_t type = json_integer_value(json_object_get(body, "type"));
    json_t *data = json_object_get(body, "data");
    json_t *text = find_value(data, "name", "query");
    json_t *reply = NULL;
    struct chat_answer answer = {0};
    if (type == INTERACTION_PING) {
        reply = json_pack("{si}", "type", REPLY_PONG);
    } else if (type == INTERACTION_AUTOCOMPLETE) {
        reply = autocomplete(call, text);
    } else if (type == INTERACTION_COMMAND && is_matrix(data, "name")) {
        reply = paste_modal();
    } else if (type == INTERACTION_COMMAND) {
        answer = chat_answer_line(call, text);
    } else if (type == INTERACTION_MODAL_SUBMIT && is_matrix(data, "custom_id")) {
        answer = chat_answer_teams(call, find_value(data, "custom_id", "team"),
                                   find_value(data, "custom_id", "opponents"),
                                   json_string_value(find_value(data, "custom_id", "format")));
    } else {
        answer = chat_answer_line(call, NULL);
    }
    if (!reply) {
        return discord_write_message(call, &answer, response);
    }
    encode_json(&(struct encoder){.out = &response->body}, reply);
    return true;
}

const struct operation discord_operation = {
    .id = "discord",
    .title = "Discord's interactions",
    .description = "The Interactions Endpoint URL of a Discord application: pings, `/calc` with "
                   "autocomplete, and `/matrix`. A message with a chart is multipart. The route is "
                   "off until `RECKONER_DISCORD_PUBLIC_KEY` is set.",
    .example = "{\"type\":1}",
    .respond = respond,
    .media_type = MEDIA_JSON,
    .other_media_type = MEDIA_MULTIPART,
    .body_type = MEDIA_JSON,
    .signature_header = DISCORD_SIGNATURE,
    .haste = HASTE_CHAT,
};
