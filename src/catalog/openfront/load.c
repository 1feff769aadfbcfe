/* Reads OpenFront's rulesets, and admits only those with every constant within its bounds. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "catalog/loader.h"
#include "reckoner/openfront/ruleset.h"

struct constant {
    const char *name;
    size_t offset;
    bool is_whole;
    double least;
    double greatest;
};

#define IS_WHOLE_int true
#define IS_WHOLE_double false
#define CONSTANT_ROW(type, member, name, least, greatest, meaning) \
    {name, offsetof(struct openfront_constants, member), IS_WHOLE_##type, least, greatest},

static const struct constant constants[] = {OPENFRONT_CONSTANTS(CONSTANT_ROW)};

/* A ruleset whose rows are being read. */
struct draft {
    struct openfront_ruleset *ruleset;
    bool has_constant[COUNT_OF(constants)];
};

static const struct constant *find_constant(const char *name)
{
    for (size_t index = 0; index < COUNT_OF(constants); index++) {
        if (strcmp(constants[index].name, name) == 0) {
            return &constants[index];
        }
    }
    return NULL;
}

static bool allows(const struct constant *constant, double value)
{
    return value >= constant->least && value <= constant->greatest &&
           (!constant->is_whole || value == floor(value));
}

static void read_constant(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct draft *draft = context;
    const char *name = (const char *)sqlite3_column_text(row, 0);
    double value = sqlite3_column_double(row, 1);
    const struct constant *constant = name ? find_constant(name) : NULL;
    if (!constant) {
        loader_fail(loader, "ruleset \"%s\": unknown constant \"%.60s\"", draft->ruleset->name,
                    name ? name : "");
        return;
    }
    if (!allows(constant, value)) {
        loader_fail(loader, "ruleset \"%s\": %s must be a %s from %.12g to %.12g",
                    draft->ruleset->name, name, constant->is_whole ? "whole number" : "number",
                    constant->least, constant->greatest);
        return;
    }
    void *member = (char *)&draft->ruleset->constants + constant->offset;
    if (constant->is_whole) {
        *(int *)member = (int)value;
    } else {
        *(double *)member = value;
    }
    draft->has_constant[constant - constants] = true;
}

static void read_caveat(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct openfront_ruleset *ruleset = context;
    if (ruleset->caveat_count == COUNT_OF(ruleset->caveats)) {
        loader_fail(loader, "ruleset \"%s\": more caveats than topics", ruleset->name);
        return;
    }
    ruleset->caveats[ruleset->caveat_count++] = (struct openfront_caveat){
        .topic = loader_choice(loader, row, 0, &openfront_topics, 0),
        .text = loader_text(loader, row, 1),
    };
}

static bool load_constants(struct loader *loader, long long id, struct openfront_ruleset *ruleset)
{
    char query[128];
    snprintf(query, sizeof query, "SELECT name, value FROM openfront_constant WHERE ruleset = %lld",
             id);
    struct draft draft = {.ruleset = ruleset};
    loader_each(loader, query, read_constant, &draft);
    for (size_t index = 0; index < COUNT_OF(constants); index++) {
        if (!draft.has_constant[index]) {
            loader_fail(loader, "ruleset \"%s\": %s is missing", ruleset->name,
                        constants[index].name);
        }
    }
    return !loader->failed;
}

static bool load_caveats(struct loader *loader, long long id, struct openfront_ruleset *ruleset)
{
    char query[128];
    snprintf(query, sizeof query,
             "SELECT topic, text FROM openfront_caveat WHERE ruleset = %lld ORDER BY rowid", id);
    return loader_each(loader, query, read_caveat, ruleset);
}

/* A ruleset becomes the default by asking to, or by taking the place of the default. */
static void admit(struct loader *loader, struct openfront_data *data,
                  struct openfront_ruleset *ruleset)
{
    const void *shadowed = name_index_find(&data->rulesets, ruleset->name, strlen(ruleset->name));
    if (!name_index_add(&data->rulesets, loader->arena, ruleset->name, ruleset)) {
        loader_fail(loader, "ruleset \"%s\": its name cannot be indexed", ruleset->name);
        return;
    }
    if (!data->default_ruleset) {
        data->default_ruleset = ruleset;
    }
    if (ruleset->is_default || shadowed == data->default_ruleset) {
        data->default_ruleset->is_default = false;
        data->default_ruleset = ruleset;
    }
    data->default_ruleset->is_default = true;
}

static void read_ruleset(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct openfront_ruleset *ruleset = ARENA_NEW(loader->arena, struct openfront_ruleset);
    if (!ruleset) {
        return;
    }
    long long id = sqlite3_column_int64(row, 0);
    ruleset->name = loader_text(loader, row, 1);
    ruleset->commit = loader_text(loader, row, 2);
    ruleset->is_default = sqlite3_column_int(row, 3);
    ruleset->description = loader_text(loader, row, 4);
    ruleset->formulas = (struct openfront_formulas){
        .attack = loader_choice(loader, row, 5, &openfront_attack_formulas, 0),
        .spawn = loader_choice(loader, row, 6, &openfront_spawn_formulas, 0),
        .sam = loader_choice(loader, row, 7, &openfront_sam_formulas, 0),
    };
    if (load_constants(loader, id, ruleset) && load_caveats(loader, id, ruleset)) {
        admit(loader, context, ruleset);
    }
}

void load_openfront(struct loader *loader, struct openfront_data **data)
{
    if (!*data) {
        *data = ARENA_NEW(loader->arena, struct openfront_data);
    }
    loader_each(loader,
                "SELECT id, name, game_commit, is_default, description, attack_formula,"
                " spawn_formula, sam_formula FROM openfront_ruleset ORDER BY id",
                read_ruleset, *data);
}
