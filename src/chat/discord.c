/* POST /v1/discord: Discord's interactions, answered in the reply itself. */
#include "discord_message.h"
#include "pastes.h"
#include "reckoner/chat/chat.h"
#include "reckoner/schema/encoder.h"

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
    LONGEST_FORMAT = 100,
};

#define EVERYWHERE "    \"integration_types\": [0, 1], \"contexts\": [0, 1, 2]"

void chat_print_discord_commands(FILE *out)
{
    fputs("[\n"
          "  {\n"
          "    \"name\": \"calc\", \"type\": 1,\n"
          "    \"description\": \"Damage and odds for Pokémon, D&D 5e and OpenFront\",\n" EVERYWHERE
          ",\n"
          "    \"options\": [\n"
          "      {\n"
          "        \"type\": 3, \"name\": \"query\",\n"
          "        \"description\": \"One line, such as 8d6 >= 30; or help\",\n"
          "        \"required\": true, \"autocomplete\": true, \"max_length\": 500\n"
          "      }\n"
          "    ]\n"
          "  }",
          out);
    for (size_t index = 0; index < paste_form_count; index++) {
        fprintf(out,
                ",\n  {\n"
                "    \"name\": \"%s\", \"type\": 1,\n"
                "    \"description\": \"%s\",\n" EVERYWHERE "\n  }",
                paste_forms[index].name, paste_forms[index].description);
    }
    fputs("\n]\n", out);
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

static json_t *text_input(const struct paste_box *box)
{
    return json_pack("{si ss s{si ss si sb si ss}}", "type", COMPONENT_LABEL, "label", box->label,
                     "component", "type", COMPONENT_TEXT_INPUT, "custom_id", box->id, "style",
                     box->key ? STYLE_PARAGRAPH : STYLE_SHORT, "required", box->is_required,
                     "max_length", box->key ? LONGEST_BOX : LONGEST_FORMAT, "placeholder",
                     box->hint);
}

/* A command's option would lose a paste's line ends on older clients. */
static json_t *paste_modal(const struct paste_form *form)
{
    json_t *inputs = json_array();
    for (size_t index = 0; index < BOXES_MAX && form->boxes[index].id; index++) {
        json_array_append(inputs, text_input(&form->boxes[index]));
    }
    return json_pack("{si s{ss ss so}}", "type", REPLY_MODAL, "data", "custom_id", form->name,
                     "title", form->title, "components", inputs);
}

static json_t *submitted_values(const struct paste_form *form, json_t *data)
{
    json_t *values = json_object();
    for (size_t index = 0; index < BOXES_MAX && form->boxes[index].id; index++) {
        const char *id = form->boxes[index].id;
        json_object_set(values, id, find_value(data, "custom_id", id));
    }
    return values;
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

static const struct paste_form *form_at(json_t *data, const char *key)
{
    json_t *name = json_object_get(data, key);
    return paste_form_named(json_string_value(name), json_string_length(name));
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
    const struct paste_form *form =
        form_at(data, type == INTERACTION_MODAL_SUBMIT ? "custom_id" : "name");
    json_t *reply = NULL;
    struct chat_answer answer = {0};
    if (type == INTERACTION_PING) {
        reply = json_pack("{si}", "type", REPLY_PONG);
    } else if (type == INTERACTION_AUTOCOMPLETE) {
        reply = autocomplete(call, text);
    } else if (type == INTERACTION_COMMAND && form) {
        reply = paste_modal(form);
    } else if (type == INTERACTION_COMMAND) {
        answer = chat_answer_line(call, text);
    } else if (type == INTERACTION_MODAL_SUBMIT && form) {
        answer = chat_answer_form(call, form, submitted_values(form, data));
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
                   "autocomplete, and the forms `/matrix`, `/threats` and `/replay`. A message "
                   "with a chart is multipart. The route is "
                   "off until `RECKONER_DISCORD_PUBLIC_KEY` is set.",
    .example = "{\"type\":1}",
    .respond = respond,
    .media_type = MEDIA_JSON,
    .other_media_type = MEDIA_MULTIPART,
    .body_type = MEDIA_JSON,
    .signature_header = DISCORD_SIGNATURE,
    .haste = HASTE_CHAT,
};
