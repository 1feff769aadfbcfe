/* Builds. One that serves both sets of rules is read twice, since its weapons differ. */
#include "loading.h"

#include <stdlib.h>

#include "reckoner/base/text.h"

/* A row of dnd_build, as it reads under each set of rules. */
struct draft {
    int64_t id;
    struct dnd_build builds[DND_RULES_COUNT];
    const char *unknown[DND_RULES_COUNT]; /* a name that those rules lack */
};

struct drafts {
    struct dnd_data *data;
    struct draft *items; /* by id */
    size_t count;
};

/* Fills part of a character from a row, and returns a name that `edition` lacks, or NULL. */
typedef const char *part_reader(struct loader *loader, sqlite3_stmt *row,
                                const struct dnd_edition *edition, struct dnd_character *character);

struct part_query {
    struct drafts *drafts;
    part_reader *read;
};

static bool is_stated(sqlite3_stmt *row, int column)
{
    return sqlite3_column_type(row, column) != SQLITE_NULL;
}

/* The drafts stay in the snapshot, where an array that grew would leave its copies too. */
static void make_drafts(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct drafts *drafts = context;
    drafts->items = ARENA_ARRAY(loader->arena, struct draft, (size_t)sqlite3_column_int64(row, 0));
}

static void read_draft(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct drafts *drafts = context;
    struct dnd_build build = {.has_rules = is_stated(row, 0)};
    build.rules = dnd_row_rules(loader, row);
    build.name = loader_text(loader, row, 1);
    build.character.flags[DND_MASTERY] = true;
    build.character.flags[DND_SNEAK_ATTACK] = true;
    drafts->items[drafts->count++] = (struct draft){sqlite3_column_int64(row, 2), {build, build}};
}

static int compare_id(const void *id, const void *draft)
{
    int64_t wanted = *(const int64_t *)id;
    int64_t found = ((const struct draft *)draft)->id;
    return (wanted > found) - (wanted < found);
}

static void read_part(struct loader *loader, sqlite3_stmt *row, void *context)
{
    const struct part_query *query = context;
    const struct drafts *drafts = query->drafts;
    int64_t id = sqlite3_column_int64(row, 0);
    struct draft *draft = bsearch(&id, drafts->items, drafts->count, sizeof *draft, compare_id);
    for (enum dnd_rules rules = 0; draft && rules < DND_RULES_COUNT; rules++) {
        const char *unknown = query->read(loader, row, &drafts->data->editions[rules],
                                          &draft->builds[rules].character);
        draft->unknown[rules] = unknown ? unknown : draft->unknown[rules];
    }
}

static const char *read_keys(struct loader *loader, sqlite3_stmt *row,
                             const struct dnd_edition *edition, struct dnd_character *character)
{
    character->weapon = loader_find(&edition->wieldables, row, 1);
    character->cantrip = loader_find(&edition->cantrips, row, 2);
    character->off_hand = loader_find(&edition->wieldables, row, 3);
    character->has_level = is_stated(row, 4);
    character->level = sqlite3_column_int(row, 4);
    character->magic_bonus = sqlite3_column_int(row, 5);
    character->power_attack = loader_choice(loader, row, 6, &dnd_power_attack_names, 0);
    const void *found[] = {character->weapon, character->cantrip, character->off_hand};
    for (int index = 0; index < (int)COUNT_OF(found); index++) {
        if (!found[index] && is_stated(row, index + 1)) {
            return loader_text(loader, row, index + 1);
        }
    }
    return NULL;
}

static const char *read_class(struct loader *loader, sqlite3_stmt *row,
                              const struct dnd_edition *edition, struct dnd_character *character)
{
    struct dnd_class_level entry = {.class = loader_find(&edition->classes, row, 1)};
    if (!entry.class) {
        return loader_text(loader, row, 1);
    }
    entry.subclass = loader_choice(loader, row, 2, &dnd_subclass_names, DND_NO_SUBCLASS);
    entry.level = sqlite3_column_int(row, 3);
    if (!is_stated(row, 3)) {
        character->class = entry.class;
        character->subclass = entry.subclass;
        return NULL;
    }
    character->classes =
        arena_extend(loader->arena, character->classes, character->class_count, sizeof entry);
    if (character->classes) {
        character->classes[character->class_count++] = entry;
    }
    return NULL;
}

static const char *read_ability(struct loader *loader, sqlite3_stmt *row,
                                const struct dnd_edition *edition, struct dnd_character *character)
{
    (void)edition;
    int ability = loader_choice(loader, row, 1, &dnd_ability_names, DND_STR);
    character->has_abilities = true;
    character->abilities.of[ability] = sqlite3_column_int(row, 2);
    character->abilities.given[ability] = true;
    return NULL;
}

/* The option's name is in one of three columns, by its kind. */
static const char *read_option(struct loader *loader, sqlite3_stmt *row,
                               const struct dnd_edition *edition, struct dnd_character *character)
{
    (void)edition;
    if (is_stated(row, 1)) {
        character->styles |= DND_BIT(loader_choice(loader, row, 1, &dnd_style_names, 0));
    } else if (is_stated(row, 2)) {
        character->feats |= DND_BIT(loader_choice(loader, row, 2, &dnd_feat_names, 0));
    } else {
        int flag = loader_choice(loader, row, 3, &dnd_flag_names, DND_NO_OPTION);
        character->flags[flag] = sqlite3_column_int(row, 4);
        character->mastery_given |= flag == DND_MASTERY;
        character->sneak_attack_given |= flag == DND_SNEAK_ATTACK;
    }
    return NULL;
}

static const char *read_smite(struct loader *loader, sqlite3_stmt *row,
                              const struct dnd_edition *edition, struct dnd_character *character)
{
    (void)edition;
    struct dnd_smite *smite = &character->smite;
    smite->active = true;
    smite->has_slot_level = is_stated(row, 1);
    smite->slot_level = sqlite3_column_int(row, 1);
    smite->per_turn = sqlite3_column_int(row, 2);
    smite->has_uses = is_stated(row, 3);
    smite->uses = sqlite3_column_int(row, 3);
    smite->policy = loader_choice(loader, row, 4, &dnd_policy_names, DND_FIRST_HIT);
    return NULL;
}

static const struct {
    const char *query;
    part_reader *read;
} parts[] = {
    {"SELECT id, weapon, cantrip, off_hand, level, magic_bonus, power_attack FROM dnd_build",
     read_keys},
    {"SELECT build, class, subclass, level FROM dnd_build_class ORDER BY build, position",
     read_class},
    {"SELECT build, ability, score FROM dnd_build_ability", read_ability},
    {"SELECT build, iif(kind = 'style', name, NULL), iif(kind = 'feat', name, NULL), "
     "iif(kind = 'flag', name, NULL), chosen FROM dnd_build_option",
     read_option},
    {"SELECT build, slot_level, per_turn, uses, policy FROM dnd_build_smite", read_smite},
};

/* A build is listed under each set of rules that it is meant for and that allows it. */
static void publish(struct loader *loader, struct dnd_data *data, const struct draft *draft)
{
    const char *reason = NULL;
    bool published = false;
    for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
        const struct dnd_build *build = &draft->builds[rules];
        if (build->has_rules && build->rules != rules) {
            continue;
        }
        reason = draft->unknown[rules]
                     ? text_format(loader->arena, "unknown name \"%.60s\"", draft->unknown[rules])
                     : dnd_character_check(&build->character, rules, loader->arena).message;
        if (!reason) {
            name_index_add(&data->editions[rules].builds, loader->arena, build->name, build);
            published = true;
        }
    }
    if (!published) {
        loader_fail(loader, "the build \"%s\": %s", draft->builds[0].name, reason);
    }
}

void load_dnd_builds(struct loader *loader, struct dnd_data *data)
{
    struct drafts drafts = {data};
    loader_each(loader, "SELECT count(*) FROM dnd_build", make_drafts, &drafts);
    loader_each(loader, "SELECT rules, name, id FROM dnd_build ORDER BY id", read_draft, &drafts);
    for (size_t index = 0; drafts.count > 0 && index < COUNT_OF(parts); index++) {
        struct part_query query = {&drafts, parts[index].read};
        loader_each(loader, parts[index].query, read_part, &query);
    }
    for (size_t index = 0; index < drafts.count && !loader->failed; index++) {
        publish(loader, data, &drafts.items[index]);
    }
}
