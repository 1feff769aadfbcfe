#include "sources.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>

#include "reckoner/base/hash.h"
#include "reckoner/http/log.h"
#include "reckoner/schema/parse.h"

/* The most data may be held as stored, as a file has it and as it is settled, with indexes. */
#define MEMORY_LIMIT ((size_t)8 * CUSTOM_MOST_BYTES)

enum {
    SCRATCH_LIMIT = 128 * 1024 * 1024,
    CHUNK_SIZE = 64 * 1024,
    /* File times are coarse: a second change within this long might leave the same stamp. */
    SETTLING_MILLISECONDS = 50,
};

static void tell(const char *line)
{
    log_line("%s", line);
}

void sources_open(struct sources *sources, const struct options *options)
{
    *sources = (struct sources){
        .arena = arena_make(MEMORY_LIMIT),
        .scratch = arena_make(SCRATCH_LIMIT),
        .data = {&sources->arena, &sources->scratch, options->generation, options->rules, tell,
                 options->format, options->month, options->skips_invalid},
    };
    parse_use_arena(&sources->scratch);
}

void sources_close(struct sources *sources)
{
    parse_use_arena(NULL);
    arena_release(&sources->scratch);
    arena_release(&sources->arena);
}

bool sources_add_database(struct sources *sources, const char *path)
{
    struct catalog_error error;
    if (!store_read(path, &sources->arena, &sources->stored, &error)) {
        log_line("%s%s", error.message,
                 error.cause == CAUSE_DAMAGE ? "; data restore puts a backup in its place" : "");
        sources->is_unread |= error.cause == CAUSE_PASSING;
        return false;
    }
    size_t earlier_faults = sources->data.fault_count;
    custom_add_stored(&sources->data, &sources->stored.entries);
    if (sources->arena.failed) {
        log_line("%s: the data does not fit in memory", path);
    }
    return sources->data.fault_count == earlier_faults && !sources->arena.failed;
}

static bool has_extension(const struct dirent *entry, const char *wanted)
{
    const char *extension = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && extension && strcasecmp(extension, wanted) == 0;
}

static int is_data_file(const struct dirent *entry)
{
    return has_extension(entry, ".json");
}

/* A text file may be statistics or a paste, but as well a README. */
static void warn_of_text_files(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder) {
        return;
    }
    const struct dirent *entry = readdir(folder);
    while (entry && !has_extension(entry, ".txt")) {
        entry = readdir(folder);
    }
    if (entry) {
        log_line("warning: %s: only a folder's *.json is read; name its *.txt to import those",
                 path);
    }
    closedir(folder);
}

/* Calls `visit` for `path`, or for each data file in it, by name, if it is a folder. */
static void each_file(const char *path, void (*visit)(void *context, const char *path),
                      void *context)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_data_file, alphasort);
    if (count < 0) {
        visit(context, path);
    }
    for (int index = 0; index < count; index++) {
        char file[PATH_MAX];
        snprintf(file, sizeof file, "%s/%s", path, entries[index]->d_name);
        visit(context, file);
        free(entries[index]);
    }
    free(entries);
}

/* Room is made at once where the size is known, since a text that grows leaves copies behind. */
static void read_file(FILE *file, struct text *bytes)
{
    struct stat status;
    if (fstat(fileno(file), &status) == 0) {
        text_reserve(bytes, (size_t)status.st_size);
    }
    while (!feof(file) && !ferror(file) && !bytes->failed) {
        char chunk[CHUNK_SIZE];
        text_add_bytes(bytes, chunk, fread(chunk, 1, sizeof chunk, file));
    }
}

static void add_file(void *context, const char *path)
{
    struct sources *sources = context;
    struct arena arena = arena_make(MEMORY_LIMIT);
    struct text bytes = text_make(&arena);
    text_set_limit(&bytes, CUSTOM_MOST_BYTES);
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file) {
        read_file(file, &bytes);
    }
    if (!file || ferror(file) || arena.failed) {
        log_line("%s: %s", path, strerror(errno));
        sources->data.fault_count++;
        sources->is_unread = true;
    } else if (bytes.failed) {
        log_line("%s: a data file may have at most %d MiB", path, CUSTOM_MOST_MIB);
        sources->data.fault_count++;
    } else if (strcmp(text_string(&bytes), "SQLite format 3") == 0) {
        log_line("%s: this is a database, which goes to --db or data restore", path);
        sources->data.fault_count++;
    } else if (strncmp(text_string(&bytes), "\x1f\x8b", 2) == 0) {
        log_line("%s: this file is compressed; unpack it first, with gunzip", path);
        sources->data.fault_count++;
    } else {
        custom_add_file(&sources->data, path, text_string(&bytes), bytes.length);
    }
    if (file && file != stdin) {
        fclose(file);
    }
    arena_release(&arena);
}

void sources_add_path(struct sources *sources, const char *path)
{
    warn_of_text_files(path);
    each_file(path, add_file, sources);
}

struct catalog *sources_build(struct sources *sources)
{
    struct catalog_error error;
    struct catalog *catalog = catalog_load(&error);
    if (!catalog) {
        log_line("%s", error.message);
    } else if (!custom_apply(&sources->data, catalog)) {
        catalog_free(catalog);
        catalog = NULL;
    }
    return catalog;
}

struct load sources_load(const struct options *options)
{
    struct sources sources;
    sources_open(&sources, options);
    struct load load = {0};
    if (!options->database || sources_add_database(&sources, options->database)) {
        for (size_t index = 0; index < options->imports.count; index++) {
            sources_add_path(&sources, options->imports.items[index]);
        }
        load.catalog = sources_build(&sources);
    }
    if (load.catalog) {
        snprintf(load.summary, sizeof load.summary, "%s",
                 custom_summary(&sources.scratch, &sources.data));
    }
    load.is_worth_retrying = sources.is_unread;
    load.is_blank = sources.stored.is_blank;
    sources_close(&sources);
    return load;
}

struct stamp {
    uint64_t hash;
    bool is_changing;
};

static int64_t milliseconds(struct timespec time)
{
    return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static void stamp_file(void *context, const char *path)
{
    struct stamp *stamp = context;
    struct stat status = {0};
    struct timespec now = {0};
    stat(path, &status);
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t facts[] = {stamp->hash,    status.st_dev,         status.st_ino,
                              status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    stamp->hash = hash_bytes((const char *)facts, sizeof facts);
    stamp->is_changing |=
        llabs(milliseconds(now) - milliseconds(status.st_ctim)) < SETTLING_MILLISECONDS;
}

uint64_t sources_stamp(const struct options *options)
{
    struct stamp stamp = {.hash = 1};
    if (options->database) {
        stamp_file(&stamp, options->database);
    }
    for (size_t index = 0; index < options->imports.count; index++) {
        each_file(options->imports.items[index], stamp_file, &stamp);
    }
    return stamp.is_changing ? 0 : stamp.hash;
}
