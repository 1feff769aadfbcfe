#include "reckoner/catalog/catalog.h"

#include "loader.h"
#include "storer.h"

extern const struct embedded_files builtin_database;

static const struct choice kind_names[] = {
    {"moves", KIND_MOVES},      {"species", KIND_SPECIES},   {"monsters", KIND_MONSTERS},
    {"builds", KIND_BUILDS},    {"rulesets", KIND_RULESETS}, {"move", KIND_MOVES},
    {"monster", KIND_MONSTERS}, {"build", KIND_BUILDS},      {"ruleset", KIND_RULESETS},
    {"formats", KIND_FORMATS},  {"format", KIND_FORMATS},    {"sets", KIND_SETS},
    {"set", KIND_SETS},         {"spells", KIND_SPELLS},     {"spell", KIND_SPELLS},
};
const struct choices catalog_kinds = CHOICES("kind", kind_names);

static const struct record_kind *const importable[KIND_COUNT] = {
    [KIND_MOVES] = &pokemon_move_kind,         [KIND_SPECIES] = &pokemon_species_kind,
    [KIND_MONSTERS] = &dnd_monster_kind,       [KIND_BUILDS] = &dnd_build_kind,
    [KIND_RULESETS] = &openfront_ruleset_kind, [KIND_FORMATS] = &pokemon_format_kind,
    [KIND_SETS] = &pokemon_set_kind,           [KIND_SPELLS] = &dnd_spell_kind,
};

const struct schema *catalog_entry_schema(enum catalog_kind kind)
{
    return importable[kind]->entry ? importable[kind]->entry : importable[kind]->schema;
}

static bool open_memory(sqlite3 **database, const char *doing, struct catalog_error *error)
{
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    return sqlite3_open_v2(":memory:", database, flags, NULL) == SQLITE_OK ||
           database_fail(*database, doing, error);
}

/* SQLite reads the program's own bytes in place; mapping them spares it a page cache. */
static bool open_builtin(sqlite3 **database, struct catalog_error *error)
{
    const char *doing = "opening the built-in data";
    const struct embedded_file *file = &builtin_database.files[0];
    sqlite3_int64 size = (sqlite3_int64)file->size;
    if (!open_memory(database, doing, error)) {
        return false;
    }
    if (sqlite3_deserialize(*database, "main", (unsigned char *)file->bytes, size, size,
                            SQLITE_DESERIALIZE_READONLY) != SQLITE_OK) {
        return database_fail(*database, doing, error);
    }
    return database_run(*database, "PRAGMA mmap_size = 268435456; PRAGMA temp_store = MEMORY",
                        doing, error);
}

struct catalog *catalog_load(struct catalog_error *error)
{
    struct catalog *catalog = catalog_make(error);
    sqlite3 *builtin = NULL;
    bool is_loaded = catalog && open_builtin(&builtin, error);
    for (const struct record_kind *const *kind = record_kinds; is_loaded && *kind; kind++) {
        is_loaded = catalog_load_kind(catalog, builtin, *kind, error);
    }
    sqlite3_close(builtin);
    if (!is_loaded) {
        catalog_free(catalog);
        return NULL;
    }
    return catalog;
}

bool catalog_add(struct catalog *catalog, enum catalog_kind kind, const char *lines, size_t length,
                 struct catalog_error *error)
{
    const char *doing = "loading your data";
    struct record_lines entries = {catalog_entry_schema(kind), lines, length};
    sqlite3 *database = NULL;
    bool is_added = open_memory(&database, doing, error) &&
                    database_run(database, "BEGIN", doing, error) &&
                    database_migrate(database, &reference_migrations, error) &&
                    storer_store(database, catalog, importable[kind], entries, error) &&
                    catalog_load_kind(catalog, database, importable[kind], error);
    sqlite3_close(database);
    return is_added;
}
