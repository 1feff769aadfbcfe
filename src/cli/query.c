/* The commands for typed lines and chat. */
#include <unistd.h>

#include "commands.h"
#include "reckoner/chat/chat.h"
#include "reckoner/http/log.h"
#include "reckoner/routes/table.h"
#include "reckoner/schema/encoder.h"

static const char *string_in(const json_t *object, const char *key)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

static void print_example(const json_t *example)
{
    const json_t *words = json_object_get(example, "words");
    printf("%s\n      %s", string_in(example, "text"), string_in(example, "meaning"));
    for (size_t index = 0; index < json_array_size(words); index++) {
        printf("%s%s", index ? " | " : ": ", json_string_value(json_array_get(words, index)));
    }
    putchar('\n');
}

static void print_answer(const json_t *reply)
{
    const json_t *examples = json_object_get(reply, "examples");
    const json_t *remarks = json_object_get(reply, "remarks");
    if (!examples) {
        printf("%s\nRead as: %s\n", string_in(reply, "summary"), string_in(reply, "reading"));
    }
    for (size_t index = 0; index < json_array_size(remarks); index++) {
        printf("Note: %s\n", string_in(json_array_get(remarks, index), "text"));
    }
    for (size_t index = 0; index < json_array_size(examples); index++) {
        print_example(json_array_get(examples, index));
    }
}

static void print_for_a_person(const struct api_response *response)
{
    json_t *reply = json_loadb(response->body.bytes, response->body.length, 0, NULL);
    if (response->status == STATUS_OK) {
        print_answer(reply);
    } else {
        log_line("%s", string_in(reply, "detail"));
    }
    json_decref(reply);
}

static enum exit_status query(const struct options *options, const struct api_context *context)
{
    struct text line = text_make(context->arena);
    for (size_t index = 0; index < options->argument_count; index++) {
        text_add_format(&line, "%s%s", index ? " " : "", options->arguments[index]);
    }
    struct text body = text_make(context->arena);
    text_add(&body, "{\"text\":");
    encode_string(&(struct encoder){.out = &body}, text_string(&line));
    text_add_char(&body, '}');

    struct api_request request = {target_find(&all_routes, METHOD_POST, "/v1/query"), body.bytes,
                                  body.length};
    struct api_response response;
    api_dispatch(context, &request, &response);
    if (options->prints_json || !(options->prints_plain || isatty(STDOUT_FILENO))) {
        puts(text_string(&response.body));
    } else {
        print_for_a_person(&response);
    }
    return response.status == STATUS_OK ? EXIT_DONE : EXIT_REFUSED;
}

enum exit_status command_query(const struct options *options)
{
    return with_context(options, query);
}

enum exit_status command_discord_commands(const struct options *options)
{
    (void)options;
    chat_print_discord_commands(stdout);
    return EXIT_DONE;
}
