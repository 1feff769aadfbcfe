#include "pastes.h"

#include <strings.h>
#include <utf8proc.h>

#include "reckoner/api/pokemon/operations.h"
#include "reckoner/query/tree.h"

#define SPACES " \t\r\n"
#define TEAM_HINT "Paste a team in Showdown's export format"
#define FORMAT_HINT "Such as vgc, gen8 or champions"
#define MORE_HINT "The rest of a long log, cut between two lines"

static void apply_to_matrix(struct query_defaults format, json_t *request)
{
    defaults_put_format(format, request);
    tree_set(request, "activate", json_true());
    if (format.level) {
        tree_set(request, "level", json_integer(format.level));
    }
}

static void apply_to_threats(struct query_defaults format, json_t *request)
{
    defaults_put_format(format, request);
    if (format.format) {
        tree_set(request, "format", json_string(format.format));
    }
}

const struct paste_form paste_forms[] = {
    {"matrix",
     "Team against team",
     "Paste two Pokémon teams and see every matchup",
     "Under \"matrix\" and a format, paste your team, a line with \"vs\", and their team.",
     &pokemon_matrix_operation,
     apply_to_matrix,
     {{"team", "team", "Your team", TEAM_HINT, true},
      {"opponents", "opponents", "Their team", TEAM_HINT, true, .after_line = "vs"},
      {FORMAT_BOX, NULL, "Format", FORMAT_HINT}}},
    {"threats",
     "Threats to a team",
     "Paste a Pokémon team and see what in its format it is weak to",
     "Under \"threats\" and a format, paste your team.",
     &pokemon_threats_operation,
     apply_to_threats,
     {{"team", "team", "Your team", TEAM_HINT, true}, {FORMAT_BOX, NULL, "Format", FORMAT_HINT}}},
    {"replay",
     "What a battle proves",
     "Paste a Showdown battle's log and learn the opponent's sets",
     "Under \"replay\", paste your team if you like, and then the battle's log.",
     &pokemon_replay_operation,
     NULL,
     {{"team", "team", "Your team", TEAM_HINT},
      {"log", "log", "The log", "Its lines start with |", true, .from_line = "|"},
      {"log2", "log", "The log, part 2", MORE_HINT},
      {"log3", "log", "The log, part 3", MORE_HINT},
      {"log4", "log", "The log, part 4", MORE_HINT}}},
};
const size_t paste_form_count = COUNT_OF(paste_forms);

static bool is_word(const char *text, size_t length, const char *word)
{
    return length == strlen(word) && strncasecmp(text, word, length) == 0;
}

const struct paste_form *paste_form_named(const char *name, size_t length)
{
    for (size_t index = 0; name && index < paste_form_count; index++) {
        if (is_word(name, length, paste_forms[index].name)) {
            return &paste_forms[index];
        }
    }
    return NULL;
}

static bool is_blank(const char *text)
{
    return !text || !text[strspn(text, SPACES)];
}

/* Discord cuts a longer paste short without a word, and half a line of a log is another figure. */
static bool is_cut_short(const char *text)
{
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    return text && utf8proc_decompose(bytes, 0, NULL, 0, UTF8PROC_NULLTERM) == LONGEST_BOX;
}

static json_t *request_of(struct arena *arena, const struct paste_form *form, json_t *values)
{
    json_t *request = json_object();
    for (const struct paste_box *box = form->boxes; box < form->boxes + BOXES_MAX; box++) {
        const char *text = box->key ? json_string_value(json_object_get(values, box->id)) : NULL;
        if (!is_blank(text)) {
            const char *before = json_string_value(json_object_get(request, box->key));
            text = before ? text_format(arena, "%s\n%s", before, text) : text;
            json_object_set_new(request, box->key, json_string(text));
        }
    }
    return request;
}

static struct chat_answer answer_pastes(struct call *call, const struct paste_form *form,
                                        json_t *values)
{
    struct attempt attempt;
    attempt_start(&attempt, call);
    const char *words = json_string_value(json_object_get(values, FORMAT_BOX));
    json_t *request = request_of(call->arena, form, values);
    if (form->apply_format) {
        struct query_defaults usual;
        struct query_defaults named;
        if (!defaults_read(&attempt.call, call->service->query_defaults, &usual) ||
            !defaults_read(&attempt.call, words, &named)) {
            return attempt_tell_mistake(&attempt, words);
        }
        form->apply_format(defaults_settle_format(usual, named), request);
    }
    return attempt_answer(&attempt, form->operation, request);
}

struct chat_answer chat_answer_form(struct call *call, const struct paste_form *form,
                                    json_t *values)
{
    for (const struct paste_box *box = form->boxes; box < form->boxes + BOXES_MAX; box++) {
        if (box->key && is_cut_short(json_string_value(json_object_get(values, box->id)))) {
            const char *text = text_format(
                call->arena, "\"%s\" is full, so its end may be lost. Give it under %d characters.",
                box->label, LONGEST_BOX);
            return (struct chat_answer){ANSWER_MISTAKE, NULL, text};
        }
    }
    return answer_pastes(call, form, values);
}

/* Returns the start of the line with which a box begins, or NULL. */
static const char *find_start(const char *text, const struct paste_box *box)
{
    while (box->id && *(text += strspn(text, SPACES))) {
        size_t word = strcspn(text, "." SPACES);
        size_t length = strcspn(text, "\n");
        bool is_alone = word + strspn(text + word, ". \t\r") == length;
        if ((box->after_line && is_alone && is_word(text, word, box->after_line)) ||
            (box->from_line && strncmp(text, box->from_line, strlen(box->from_line)) == 0)) {
            return text;
        }
        text += length;
    }
    return NULL;
}

/* A message has the first two boxes of a form, under the line with its name and its format. */
static json_t *split_message(const struct paste_form *form, const char *words)
{
    size_t length = strcspn(words, "\n");
    const char *first = words + length;
    const struct paste_box *box = &form->boxes[1];
    const char *start = find_start(first, box);
    const char *second = start && box->after_line ? start + strcspn(start, "\n") : start;
    json_t *values = json_pack("{ss% ss%}", FORMAT_BOX, words, length, form->boxes[0].id, first,
                               start ? (size_t)(start - first) : strlen(first));
    if (second) {
        json_object_set_new(values, box->id, json_string(second));
    }
    return values;
}

static bool is_filled_in(const struct paste_form *form, json_t *values)
{
    for (const struct paste_box *box = form->boxes; box < form->boxes + BOXES_MAX; box++) {
        if (box->is_required && is_blank(json_string_value(json_object_get(values, box->id)))) {
            return false;
        }
    }
    return true;
}

struct chat_answer chat_answer_message(struct call *call, json_t *text)
{
    const char *typed = json_is_string(text) ? json_string_value(text) : "";
    typed += strspn(typed, SPACES);
    size_t length = strcspn(typed, SPACES);
    const struct paste_form *form = paste_form_named(typed, length);
    bool is_one_line = is_blank(strchr(typed, '\n'));
    if (!form || (is_one_line && !is_blank(typed + length))) {
        return chat_answer_line(call, text);
    }
    json_t *values = split_message(form, typed + length);
    return is_filled_in(form, values)
               ? answer_pastes(call, form, values)
               : (struct chat_answer){ANSWER_MISTAKE, form->name, form->usage};
}
