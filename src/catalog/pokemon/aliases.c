/* Nicknames, such as "Zard". Each serves every generation that has its record. */
#include "dexes.h"

enum {
    MOST_ALIASES = 32
};

struct aliases {
    size_t index; /* where in a dex */
    const char *name;
    const char **items;
    size_t count;
};

static const struct choice indexes[] = {
    {"species", offsetof(struct dex, species)},
    {"move", offsetof(struct dex, moves)},
    {"ability", offsetof(struct dex, abilities)},
    {"item", offsetof(struct dex, items)},
};
static const struct choices index_choices = CHOICES("kind", indexes);

static const struct field fields[] = {
    CHOICE(struct aliases, index, "kind", &index_choices, .required = true),
    TEXT(struct aliases, name, "name", .required = true, .max = POKEMON_NAME_LIMIT),
    LIST(struct aliases, items, count, "aliases", ITEM_TEXT(.max = POKEMON_NAME_LIMIT),
         .max = MOST_ALIASES),
};
static const struct schema schema = {SCHEMA("StoredAliases", struct aliases, fields)};

static void add_alias(struct loader *loader, size_t offset, struct name_key alias,
                      struct name_key name)
{
    for (int generation = 1; generation < GENERATION_LIMIT; generation++) {
        struct name_index *index = dexes_index_at(loader, generation, offset);
        if (!name_index_alias_key(index, loader->arena, alias, name)) {
            loader_fail(loader, "cannot index the alias \"%s\"", alias.name);
        }
    }
}

static void load_aliases(struct loader *loader)
{
    struct records records = loader_read(loader, &pokemon_alias_kind);
    for (size_t index = 0; index < records.count; index++) {
        const struct aliases *aliases = (const struct aliases *)records.items + index;
        struct name_key name = name_key_make(loader->arena, aliases->name);
        for (size_t item = 0; item < aliases->count; item++) {
            struct name_key alias = name_key_make(loader->arena, aliases->items[item]);
            add_alias(loader, aliases->index, alias, name);
        }
    }
}

const struct record_kind pokemon_alias_kind = {"pokemon_nickname", "pokemon-aliases.jsonl", &schema,
                                               .load = load_aliases};
