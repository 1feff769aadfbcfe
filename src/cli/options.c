// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for sched_getaffinity
#define _GNU_SOURCE

#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "reckoner/base/choice.h"
#include "reckoner/chat/chat.h"
#include "reckoner/http/address.h"
#include "reckoner/http/log.h"
#include "reckoner/routes/table.h"

enum {
    MOST_THREADS_BY_DEFAULT = 16,
    FIRST_ROW_CODE = 256, /* getopt's code for a row, clear of every letter */
    ANSWERING = FOR_SERVE | FOR_CALL | FOR_QUERY | FOR_MCP,
    VARIABLE_CAPACITY = 64,
    DAY = 24 * 60 * 60,
    KIB = 1024,
    MIB = 1024 * 1024,
    GIB = 1024 * 1024 * 1024,
};

#define VARIABLE_PREFIX "RECKONER_"

#define OWN(member) offsetof(struct options, member)
#define SERVER(member) offsetof(struct options, server.member)
#define SERVICE(member) offsetof(struct options, service.member)
#define LIMIT(member) offsetof(struct options, service.limits.member)

// clang-format off
const struct option_row option_rows[] = {
    {"listen", "HOST:PORT", OPTION_ADDRESS, SERVER(listen), FOR_SERVE | FOR_HEALTH, 0, 0,
     "where the server listens; port 0 takes a free one"},
    {"db", "FILE", OPTION_TEXT, OWN(database), ANSWERING | FOR_IMPORT | FOR_DELETE | FOR_READING, 0, 0,
     "the SQLite file with your own data"},
    {"import", "PATH", OPTION_PATHS, OWN(imports), ANSWERING, 0, 0,
     "a data file, or a folder of them, to load into memory"},
    {"import-gen", "GEN", OPTION_TEXT, OWN(generation), ANSWERING, 0, 0,
     "the generation of the species, moves and sets in --import that name none"},
    {"import-rules", "2014|2024", OPTION_TEXT, OWN(rules), ANSWERING, 0, 0,
     "the rules of the monsters in --import that name none"},
    {"gen", "GEN", OPTION_TEXT, OWN(generation), FOR_IMPORT, 0, 0,
     "the generation of the species, moves and sets that name none"},
    {"rules", "2014|2024", OPTION_TEXT, OWN(rules), FOR_IMPORT, 0, 0,
     "the rules of the monsters that name none"},
    {"format", "ID", OPTION_TEXT, OWN(format), FOR_IMPORT, 0, 0,
     "the format of a file of Smogon's statistics, such as gen9ou"},
    {"month", "YYYY-MM", OPTION_TEXT, OWN(month), FOR_IMPORT, 0, 0,
     "the month of Smogon's statistics, which its files do not hold"},
    {"gen", "GEN", OPTION_TEXT, OWN(generation), FOR_DELETE, 0, 0,
     "deletes a species, a move or a set only in this generation"},
    {"rules", "2014|2024", OPTION_TEXT, OWN(rules), FOR_DELETE, 0, 0,
     "deletes a monster or a build only under these rules"},
    {"dry-run", "", OPTION_FLAG, OWN(is_dry_run), FOR_IMPORT | FOR_DELETE, 0, 0,
     "shows what would change, and changes nothing"},
    {"skip-invalid", "", OPTION_FLAG, OWN(skips_invalid), FOR_IMPORT, 0, 0,
     "imports the valid entries, and names those that are not"},
    {"lines", "", OPTION_FLAG, OWN(reads_lines), FOR_CALL, 0, 0,
     "one request a line; with no ROUTE, each is {\"route\",\"request\"}"},
    {"team", "FILE", OPTION_TEXT, OWN(team), FOR_CALL, 0, 0,
     "for pokemon/replay: your team, beside the saved replays in FILE..."},
    {"json", "", OPTION_FLAG, OWN(prints_json), FOR_QUERY, 0, 0,
     "prints the reply of /v1/query; the default, except on a terminal"},
    {"plain", "", OPTION_FLAG, OWN(prints_plain), FOR_QUERY, 0, 0,
     "prints only the summary and notes; the default on a terminal"},
    {"metrics-listen", "HOST:PORT", OPTION_ADDRESS, SERVER(metrics_listen), FOR_SERVE, 0, 0,
     "moves /metrics off the public port"},
    {"cors-origins", "LIST", OPTION_TEXT, SERVER(cors_origins), FOR_SERVE, 0, 0,
     "origins whose pages may call, with commas between; * is not enough for /mcp"},
    {"public-url", "URL", OPTION_TEXT, SERVICE(public_url), ANSWERING, 0, 0,
     "where others reach the service, for links to charts"},
    {"query-defaults", "TEXT", OPTION_TEXT, SERVICE(query_defaults), ANSWERING, 0, 0,
     "what a typed line leaves unsaid, such as the format"},
    {"access-log", "on|off", OPTION_SWITCH, SERVER(access_log), FOR_SERVE, 0, 0,
     "a line of JSON a request, on standard output"},
    {"threads", "N", OPTION_NUMBER, SERVER(threads), FOR_SERVE | FOR_CALL, 1, 256,
     "threads for connections and quick requests, or for lines"},
    {"workers", "N", OPTION_NUMBER, SERVER(workers), FOR_SERVE, 1, 256,
     "threads for long calculations"},
    {"max-queue", "N", OPTION_NUMBER, SERVER(max_queue), FOR_SERVE, 0, 100000,
     "long calculations that may wait; more get 503"},
    {"max-connections", "N", OPTION_NUMBER, SERVER(max_connections), FOR_SERVE, 1, 1000000,
     "open connections; past it the longest silent one is closed"},
    {"max-in-flight", "BYTES", OPTION_BYTES, SERVER(max_in_flight), FOR_SERVE, MIB, 1024ULL * GIB,
     "all bodies and replies held, 32M a worker if unset; more get 503"},
    {"idle-timeout", "SECONDS", OPTION_NUMBER, SERVER(idle_timeout), FOR_SERVE, 1, DAY,
     "silence after which a connection is closed"},
    {"body-timeout", "SECONDS", OPTION_NUMBER, SERVER(body_timeout), FOR_SERVE, 1, DAY,
     "time in which a request's body must arrive"},
    {"queue-timeout", "SECONDS", OPTION_NUMBER, SERVER(queue_timeout), FOR_SERVE, 1, DAY,
     "time in which a long calculation must start; then it gets 503"},
    {"shutdown-delay", "SECONDS", OPTION_NUMBER, SERVER(shutdown_delay), FOR_SERVE, 0, DAY,
     "after SIGTERM, how long to serve on while /readyz fails"},
    {"shutdown-timeout", "SECONDS", OPTION_NUMBER, SERVER(shutdown_timeout), FOR_SERVE, 0, DAY,
     "then, how long to wait for requests in flight"},
    {"max-body", "BYTES", OPTION_BYTES, LIMIT(body), ANSWERING, 1, GIB,
     "a request's body"},
    {"max-batch-body", "BYTES", OPTION_BYTES, LIMIT(batch_body), ANSWERING, 1, GIB,
     "a batch's body, a replay's, or an MCP message"},
    {"max-batch-entries", "N", OPTION_NUMBER, LIMIT(batch_entries), ANSWERING, 1, 1000000,
     "requests in a batch"},
    {"max-depth", "N", OPTION_NUMBER, LIMIT(depth), ANSWERING, 8, 1000,
     "nesting of a request's JSON"},
    {"max-reply", "BYTES", OPTION_BYTES, LIMIT(reply), ANSWERING, KIB, GIB,
     "a reply's body"},
    {"max-errors", "N", OPTION_NUMBER, LIMIT(errors), ANSWERING, 1, 1000,
     "errors reported for one request"},
    {"max-memory", "BYTES", OPTION_BYTES, LIMIT(memory), ANSWERING, MIB, 16ULL * GIB,
     "memory for one request"},
    {"max-work", "UNITS", OPTION_NUMBER, LIMIT(work), ANSWERING, 100000, 1000000000000,
     "work for one request; a unit is about a nanosecond"},
};
// clang-format on
const size_t option_row_count = COUNT_OF(option_rows);

/* A container or `taskset` may allow fewer cores than the machine has. */
static int count_cores(void)
{
    cpu_set_t allowed;
    bool is_told = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    return is_told ? CPU_COUNT(&allowed) : MOST_THREADS_BY_DEFAULT;
}

struct options options_default(void)
{
    int cores = count_cores();
    uint64_t threads = (uint64_t)CLAMP(cores, 1, MOST_THREADS_BY_DEFAULT);
    return (struct options){
        .server.listen = "127.0.0.1:8080",
        .server.cors_origins = "*",
        .server.access_log = true,
        .server.threads = threads,
        /* A quick request that finds every core busy waits for the scheduler's next tick. */
        .server.workers = MAX(threads - 1, 1),
        .server.max_queue = 64,
        .server.max_connections = 3000,
        .server.idle_timeout = 65,
        .server.body_timeout = 30,
        .server.queue_timeout = 10,
        .server.shutdown_timeout = 10,
        .service = api_service_make(&all_routes),
    };
}

static const struct choice switch_words[] = {
    {"on", true},  {"off", false}, {"true", true}, {"false", false},
    {"yes", true}, {"no", false},  {"1", true},    {"0", false},
};
static const struct choices switches = CHOICES("switch", switch_words);

static const struct choice byte_unit_names[] = {
    {"B", 1},    {"K", KIB},   {"KB", KIB}, {"Ki", KIB}, {"KiB", KIB}, {"M", MIB},   {"MB", MIB},
    {"Mi", MIB}, {"MiB", MIB}, {"G", GIB},  {"GB", GIB}, {"Gi", GIB},  {"GiB", GIB},
};
static const struct choices byte_units = CHOICES("unit", byte_unit_names);

static bool read_amount(const struct option_row *row, const char *text, uint64_t *amount)
{
    char *unit = NULL;
    uint64_t number = strtoull(text, &unit, 10);
    uint64_t factor = 1;
    if (*unit) {
        const struct choice *known = choice_find(&byte_units, unit, strlen(unit));
        factor = known && row->kind == OPTION_BYTES && *unit != '.' ? (uint64_t)known->value : 0;
    }
    *amount = number * factor;
    return isdigit((unsigned char)*text) && factor && number <= row->max / factor &&
           *amount >= row->min;
}

static bool store(struct options *options, const struct option_row *row, const char *text)
{
    void *member = (char *)options + row->offset;
    if (row->kind == OPTION_NUMBER || row->kind == OPTION_BYTES) {
        return read_amount(row, text, member);
    }
    if (row->kind == OPTION_PATHS) {
        struct paths *paths = member;
        bool has_room = paths->count < PATHS_CAPACITY;
        if (has_room) {
            paths->items[paths->count++] = text;
        }
        return has_room;
    }
    if (row->kind == OPTION_SWITCH || row->kind == OPTION_FLAG) {
        const struct choice *word = choice_find(&switches, text, strlen(text));
        *(bool *)member = word && word->value;
        return word != NULL;
    }
    *(const char **)member = text;
    return row->kind != OPTION_ADDRESS || address_is_valid(text);
}

/* `source` is the flag or the variable, as the user wrote it. */
static bool set(struct options *options, const struct option_row *row, const char *source,
                const char *text)
{
    if (store(options, row, text)) {
        return true;
    }
    if (row->max > 0) {
        log_line("%s takes a whole number from %" PRIu64 " to %" PRIu64 "%s, not \"%s\"", source,
                 row->min, row->max, row->kind == OPTION_BYTES ? " (K, M or G may follow it)" : "",
                 text);
    } else {
        log_line("%s takes %s, not \"%s\"", source, *row->placeholder ? row->placeholder : "on|off",
                 text);
    }
    return false;
}

/* An empty variable counts as unset, as compose files and charts leave them so. */
static const char *read_environment(const char *variable)
{
    const char *text = getenv(variable);
    return text && *text ? text : NULL;
}

static void name_variable(const struct option_row *row, char variable[VARIABLE_CAPACITY])
{
    snprintf(variable, VARIABLE_CAPACITY, VARIABLE_PREFIX "%s", row->name);
    for (char *letter = variable; *letter; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
    }
}

static bool read_variable(struct options *options, const struct option_row *row)
{
    char variable[VARIABLE_CAPACITY];
    name_variable(row, variable);
    const char *text = read_environment(variable);
    return !text || set(options, row, variable, text);
}

/* Reads `variable`, or the first line of the file that its twin names, as a mounted secret is. */
static bool read_secret(const char *variable, char secret[SECRET_CAPACITY], const char **setting)
{
    char twin[VARIABLE_CAPACITY];
    snprintf(twin, sizeof twin, "%s_FILE", variable);
    const char *given = read_environment(variable);
    const char *path = read_environment(twin);
    if (given && path) {
        log_line("set %s or %s, not both", variable, twin);
        return false;
    }
    if (!path) {
        *setting = given;
        return true;
    }
    FILE *file = fopen(path, "r");
    bool is_read = file && fgets(secret, SECRET_CAPACITY, file);
    secret[strcspn(secret, "\r\n")] = '\0';
    if (!is_read || !*secret) {
        log_line("%s: %s: %s", twin, path, file ? "its first line is empty" : strerror(errno));
    }
    if (file) {
        fclose(file);
    }
    *setting = secret;
    return is_read && *secret;
}

static bool read_secrets(struct options *options)
{
    struct api_service *service = &options->service;
    return read_secret(DISCORD_KEY, options->discord_key, &service->discord_public_key) &&
           read_secret(SLACK_KEY, options->slack_secret, &service->slack_signing_secret);
}

static bool assigns(const char *assignment, const char *variable)
{
    size_t length = strlen(variable);
    return strncmp(assignment, variable, length) == 0 && assignment[length] == '=';
}

static bool is_known(const char *assignment)
{
    bool is_found = assigns(assignment, DISCORD_KEY) || assigns(assignment, DISCORD_KEY "_FILE") ||
                    assigns(assignment, SLACK_KEY) || assigns(assignment, SLACK_KEY "_FILE");
    for (size_t index = 0; !is_found && index < option_row_count; index++) {
        char variable[VARIABLE_CAPACITY];
        name_variable(&option_rows[index], variable);
        is_found = option_rows[index].commands & FOR_SERVE && assigns(assignment, variable);
    }
    return is_found;
}

/* Only the name is logged, since the value of a mistyped secret is still a secret. */
static void log_unknown_variables(void)
{
    for (char **assignment = environ; *assignment; assignment++) {
        if (strncasecmp(*assignment, VARIABLE_PREFIX, strlen(VARIABLE_PREFIX)) == 0 &&
            !is_known(*assignment)) {
            log_line("%.*s is not a setting of the server, and is ignored",
                     (int)strcspn(*assignment, "="), *assignment);
        }
    }
}

static bool read_flag(struct options *options, int code, const char *typed)
{
    if (code == 'h') {
        options->wants_help = true;
        return true;
    }
    const struct option_row *row =
        code < FIRST_ROW_CODE ? NULL : &option_rows[code - FIRST_ROW_CODE];
    /* getopt takes any prefix of a name, but the next new option could make that ambiguous. */
    if (!row || strcspn(typed, "=") != strlen("--") + strlen(row->name)) {
        log_line(code == ':' ? "%s needs a value" : "this command has no option %s", typed);
        return false;
    }
    char flag[64];
    snprintf(flag, sizeof flag, "--%s", row->name);
    return set(options, row, flag, optarg ? optarg : "on");
}

bool options_read(struct options *options, enum command_bit command, int count, char **arguments)
{
    struct option flags[COUNT_OF(option_rows) + 2] = {{"help", no_argument, NULL, 'h'}};
    size_t flag_count = 1;
    for (size_t index = 0; index < option_row_count; index++) {
        const struct option_row *row = &option_rows[index];
        if (!(row->commands & command)) {
            continue;
        }
        flags[flag_count++] =
            (struct option){row->name, row->kind == OPTION_FLAG ? no_argument : required_argument,
                            NULL, FIRST_ROW_CODE + (int)index};
        if (!read_variable(options, row)) {
            return false;
        }
    }
    /* Only long options exist, so that a typed line may start "-1 Atk" or hold Avrae's "-rr 2". */
    options->arguments = arguments + 1;
    while (optind < count) {
        if (strncmp(arguments[optind], "--", 2) != 0 && strcmp(arguments[optind], "-h") != 0) {
            options->arguments[options->argument_count++] = arguments[optind++];
            continue;
        }
        const char *typed = arguments[optind];
        int code = getopt_long(count, arguments, "+:h", flags, NULL);
        if (code == -1) {
            break;
        }
        if (!read_flag(options, code, typed)) {
            return false;
        }
    }
    while (optind < count) {
        options->arguments[options->argument_count++] = arguments[optind++];
    }
    if (command != FOR_SERVE || options->wants_help) {
        return true;
    }
    log_unknown_variables();
    return read_secrets(options);
}
