/*
 * The build's own program, which makes the built-in database.
 *     seed OUTPUT [STORE.sql RECORDS.jsonl]...
 */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "database.h"

/* Returns a whole text file, to be freed, or NULL. */
static char *read_text(const char *path, struct catalog_error *error)
{
    char *text = NULL;
    size_t capacity = 0;
    FILE *file = fopen(path, "r");
    if (!file || getdelim(&text, &capacity, '\0', file) < 0) {
        snprintf(error->message, sizeof error->message, "%s: %s", path, strerror(errno));
        free(text);
        text = NULL;
    }
    if (file) {
        fclose(file);
    }
    return text;
}

static bool store_file(sqlite3 *database, const char *sql_path, const char *records_path,
                       struct catalog_error *error)
{
    char *sql = read_text(sql_path, error);
    char *records = read_text(records_path, error);
    bool stored = sql && records && database_store(database, sql, records, strlen(records), error);
    if (!stored) {
        fprintf(stderr, "seed: cannot store %s\n", records_path);
    }
    free(records);
    free(sql);
    return stored;
}

static bool seed(sqlite3 *database, char **paths, int count, struct catalog_error *error)
{
    const char *begin = "PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF; BEGIN";
    bool seeded = database_run(database, begin, "starting", error) &&
                  database_migrate(database, &reference_migrations, error);
    for (int index = 0; seeded && index + 1 < count; index += 2) {
        seeded = store_file(database, paths[index], paths[index + 1], error);
    }
    return seeded && database_run(database, "COMMIT; VACUUM", "finishing", error);
}

int main(int count, char **arguments)
{
    if (count < 2 || count % 2 != 0) {
        fputs("usage: seed OUTPUT [STORE.sql RECORDS.jsonl]...\n", stderr);
        return 2;
    }
    const char *output = arguments[1];
    remove(output);

    struct catalog_error error;
    sqlite3 *database = NULL;
    bool seeded = sqlite3_open(output, &database) == SQLITE_OK
                      ? seed(database, arguments + 2, count - 2, &error)
                      : database_fail(database, output, &error);
    sqlite3_close(database);
    if (!seeded) {
        fprintf(stderr, "seed: %s\n", error.message);
        remove(output);
    }
    return seeded ? 0 : 1;
}
