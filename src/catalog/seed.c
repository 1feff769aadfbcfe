/*
 * The build's own program, which makes the built-in database from the project's data/.
 *     seed OUTPUT PROJECT
 */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "loader.h"
#include "reckoner/schema/parse.h"
#include "storer.h"

struct seeding {
    const char *project;
    sqlite3 *database;
    struct catalog *catalog; /* of the kinds so far, whose names the next may use */
    struct catalog_error error;
};

/* Returns a whole text file of the project, to be freed, or NULL. */
static char *read_text(struct seeding *seeding, const char *folder, const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s/%s", seeding->project, folder, name);
    char *text = NULL;
    size_t capacity = 0;
    FILE *file = fopen(path, "r");
    if (!file || getdelim(&text, &capacity, '\0', file) < 0) {
        snprintf(seeding->error.message, sizeof seeding->error.message, "%s", strerror(errno));
        free(text);
        text = NULL;
    }
    if (file) {
        fclose(file);
    }
    return text;
}

/* A script finds the records in the temporary table `incoming(id, record)`. */
static bool run_script(struct seeding *seeding, const char *name, const char *records)
{
    char *script = read_text(seeding, "src/catalog", name);
    char *create = sqlite3_mprintf("CREATE TEMP TABLE incoming AS SELECT key + 1 AS id, value AS "
                                   "record FROM json_each('[' || replace(rtrim(%Q, char(10)), "
                                   "char(10), ',') || ']'); %s; DROP TABLE incoming",
                                   records, script);
    bool has_run =
        script && create && database_run(seeding->database, create, name, &seeding->error);
    sqlite3_free(create);
    free(script);
    return has_run;
}

static bool store(struct seeding *seeding, const struct record_kind *kind, const char *records)
{
    if (kind->script) {
        return run_script(seeding, kind->script, records);
    }
    struct record_lines lines = {kind->schema, records, strlen(records)};
    return storer_store(seeding->database, seeding->catalog, kind, lines, &seeding->error);
}

static bool seed_kind(struct seeding *seeding, const struct record_kind *kind)
{
    char *records = read_text(seeding, "data", kind->file);
    bool is_seeded = records && store(seeding, kind, records) &&
                     catalog_load_kind(seeding->catalog, seeding->database, kind, &seeding->error);
    if (!is_seeded) {
        fprintf(stderr, "seed: cannot store data/%s\n", kind->file);
    }
    free(records);
    return is_seeded;
}

static bool seed(struct seeding *seeding, const char *output)
{
    struct catalog_error *error = &seeding->error;
    if (sqlite3_open(output, &seeding->database) != SQLITE_OK) {
        return database_fail(seeding->database, output, error);
    }
    const char *begin = "PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF; BEGIN";
    bool is_seeded = database_run(seeding->database, begin, "starting", error) &&
                     database_migrate(seeding->database, &reference_migrations, error);
    for (const struct record_kind *const *kind = record_kinds; is_seeded && *kind; kind++) {
        is_seeded = seed_kind(seeding, *kind);
    }
    return is_seeded && database_run(seeding->database, "COMMIT; VACUUM", "finishing", error);
}

int main(int count, char **arguments)
{
    if (count != 3) {
        fputs("usage: seed OUTPUT PROJECT\n", stderr);
        return 2;
    }
    const char *output = arguments[1];
    remove(output);
    parse_initialise();

    struct seeding seeding = {arguments[2], .error = {"out of memory"}};
    seeding.catalog = catalog_make(&seeding.error);
    bool is_seeded = seeding.catalog && seed(&seeding, output);
    sqlite3_close(seeding.database);
    catalog_free(seeding.catalog);
    if (!is_seeded) {
        fprintf(stderr, "seed: %s\n", seeding.error.message);
        remove(output);
    }
    return is_seeded ? 0 : 1;
}
