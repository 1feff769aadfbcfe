/* The lines that a half-typed one may become: its last words, finished by a name or a phrase. */
#include <limits.h>

#include "inquiry.h"
#include "search.h"

enum {
    CANDIDATES_MAX = 2 * COMPLETIONS_MAX,
    LONGEST_LINE_TO_FINISH = 2 * COMPLETION_LENGTH_MAX, /* its spaces and markup may yet go */
    NO_READING = INT_MAX - 1,
};

/* The cheapest edges that finish the line. */
struct candidates {
    const struct edge *edges[CANDIDATES_MAX];
    size_t count;
    int typed_cost; /* of the line as it stands, if it is the start of any */
};

static void add_completion(struct completions *completions, const char *line)
{
    bool is_new = completions->count < COMPLETIONS_MAX &&
                  text_count_characters(line, strlen(line)) <= COMPLETION_LENGTH_MAX;
    for (size_t index = 0; is_new && index < completions->count; index++) {
        is_new = strcmp(completions->items[index].line, line) != 0;
    }
    if (is_new) {
        completions->items[completions->count++].line = line;
    }
}

/* A name is likelier than a word of the table, though the word may end the line sooner. */
static int rank_of(const struct edge *edge)
{
    return edge->line_cost + (edge->rule->lexicons ? 0 : 2 * TERM_COST);
}

static void add_candidate(struct candidates *candidates, const struct edge *edge)
{
    size_t place = candidates->count;
    for (; place > 0 && rank_of(candidates->edges[place - 1]) > rank_of(edge); place--) {
        if (place < CANDIDATES_MAX) {
            candidates->edges[place] = candidates->edges[place - 1];
        }
    }
    if (place < CANDIDATES_MAX) {
        candidates->edges[place] = edge;
        candidates->count += candidates->count < CANDIDATES_MAX;
    }
}

static bool gather(struct inquiry *inquiry, const struct game *game, struct candidates *candidates)
{
    struct attempt attempt;
    if (!lattice_build(&attempt.lattice, inquiry, game, MATCH_ENDINGS)) {
        return false;
    }
    if (attempt.lattice.reach == inquiry->line.count) {
        search_readings(&attempt, NULL);
        candidates->typed_cost = MIN(candidates->typed_cost, attempt.open_cost);
    }
    for (size_t at = 0; at < attempt.lattice.reach; at++) {
        for (const struct edge *edge = attempt.lattice.edges[at]; edge; edge = edge->next) {
            if (edge->is_reached) {
                add_candidate(candidates, edge);
            }
        }
    }
    return inquiry_pay(inquiry);
}

static bool can_be_answered(struct call *call, struct query_request request, const char *line)
{
    struct problem problem = problem_make(call->arena, 1);
    struct call trial = *call;
    trial.problem = &problem;
    struct inquiry inquiry;
    struct reading reading;
    struct errand errand;
    request.text = line;
    return inquiry_open(&inquiry, &trial, &request) && inquiry_read(&inquiry, &reading, &errand) &&
           errand_is_valid(&trial, &errand);
}

/* Enter takes the first choice. None may undo a term, as "252 Defeatist" would "252 Def". */
static void finish_line(struct inquiry *inquiry, const struct query_request *request,
                        const struct candidates *candidates, struct completions *completions)
{
    struct call *call = inquiry->call;
    const struct line *line = &inquiry->line;
    /* Another bot's ! or / has been blanked, and should stay in what the user sees. */
    size_t start = line->tokens[0].start;
    const char *mark = start == 1 && strchr("!/", *request->text) ? request->text : "";
    const char *typed =
        text_format(call->arena, "%.1s%s", mark, line_slice(line, call->arena, 0, line->count));
    bool is_answered = can_be_answered(call, *request, typed);
    if (is_answered || candidates->typed_cost < DOUBTFUL * DOUBTFUL) {
        add_completion(completions, typed);
    }
    for (size_t index = 0; index < candidates->count && completions->count < COMPLETIONS_MAX;
         index++) {
        const struct edge *edge = candidates->edges[index];
        const struct token *begun = &line->tokens[edge->finish_at];
        int kept = (int)(begun->start - start) + (*mark != '\0');
        const char *finished = text_format(call->arena, "%.*s%s", kept, typed, edge->finish);
        bool is_of_figure = begun->joint == JOINT_TIGHT && begun[-1].kind == TOKEN_NUMBER;
        if (!is_of_figure && edge->chain_cost <= candidates->typed_cost + 1 &&
            (edge->is_whole ? can_be_answered(call, *request, finished) : !is_answered)) {
            add_completion(completions, finished);
        }
    }
}

bool query_complete(struct call *call, const struct query_request *request,
                    struct completions *completions)
{
    struct inquiry inquiry;
    if (!inquiry_open(&inquiry, call, request)) {
        return false;
    }
    struct query_examples examples = {0};
    if (inquiry.line.count == 0) {
        help_list(call->arena, NULL, &examples);
    }
    for (size_t index = 0; index < examples.count; index++) {
        add_completion(completions, examples.items[index].text);
    }
    struct candidates candidates = {.typed_cost = NO_READING};
    size_t length = text_count_characters(request->text, strlen(request->text));
    if (inquiry.line.count > 0 && length <= LONGEST_LINE_TO_FINISH) {
        const struct game *games[GAME_COUNT];
        size_t count = inquiry_games(&inquiry, games);
        for (size_t index = 0; index < count; index++) {
            if (!gather(&inquiry, games[index], &candidates)) {
                return false;
            }
        }
        finish_line(&inquiry, request, &candidates, completions);
    }
    return !call->budget->spent && !call->arena->failed;
}
