/* Resistances, immunities and vulnerabilities: lists in which each item stands or falls alone. */
#include "stat_block.h"

#define PHYSICAL_TYPES (DND_BIT(DND_BLUDGEONING) | DND_BIT(DND_PIERCING) | DND_BIT(DND_SLASHING))
#define PHYSICAL "bludgeoning|piercing|slashing|b / p / s"
#define NONMAGICAL "nonmagical|nonmagic|non magical|non magic|nomagical|mundane"
#define SILVERED "silvered|silver|nonsilver|nonsilvered"

/* No request can state cold iron, so a defence that only it overcomes always holds. */
#define FILLER                                                                                \
    "and|or|from|damage|attacks|attack|weapons|weapon|that|arent|are|not|made|with|of|a|non|" \
    ",|/|.|cold iron|adamantine|" SILVERED "|" NONMAGICAL

struct list {
    const struct conversion *conversion;
    const char *key; /* of the foreign monster */
    const char *title;
    const char *verb; /* with which a trait adds to it */
    json_t *defences;
    json_t *conditions; /* NULL unless it is a list of immunities */
};

static bool is_nothing(struct prose item)
{
    return prose_is_empty(item) || (prose_take(&item, "false|none|null") && prose_is_empty(item));
}

static const struct choice *condition_at(struct prose item)
{
    const char *name = item.start->text;
    if (prose_starts(item, "fatigue|fatigued|exhausted")) {
        name = "exhaustion";
    } else if (prose_starts(item, "blind|blindness")) {
        name = "blinded";
    } else if (prose_starts(item, "paralysis")) {
        name = "paralyzed";
    }
    return choice_find(&dnd_condition_names, name, strlen(name));
}

/* Returns the conditions of an item that has nothing else; otherwise NULL. */
static json_t *conditions_of(struct prose item)
{
    json_t *names = json_array();
    while (!prose_is_empty(item)) {
        const struct choice *condition = condition_at(item);
        if (condition) {
            json_array_append_new(names, json_string(condition->name));
            item.start++;
        } else if (!prose_take(&item, "and|the|condition|conditions|.")) {
            return NULL;
        }
    }
    return names;
}

/* Returns the set of types in an item, and tells whether all its other words are known. */
static unsigned read_types(struct prose item, bool *is_known)
{
    unsigned types = 0;
    *is_known = true;
    while (!prose_is_empty(item)) {
        const struct choice *type = damage_type_at(item);
        types |= type ? DND_BIT(type->value) : 0;
        if (prose_take(&item, "b / p / s")) {
            types |= PHYSICAL_TYPES;
        } else if (!prose_take(&item, FILLER)) {
            *is_known &= type != NULL;
            item.start++;
        }
    }
    return types;
}

static bool add_item(const struct list *list, struct prose item)
{
    bool is_known = false;
    unsigned types = read_types(item, &is_known);
    bool is_mundane = prose_has(item, NONMAGICAL);
    bool is_silvered = prose_has(item, SILVERED);
    bool is_adamantine = prose_has(item, "adamantine");
    types |= !types && is_mundane && prose_has(item, "weapons|attacks") ? PHYSICAL_TYPES : 0;
    bool is_qualified = is_silvered || is_adamantine || prose_has(item, "from|weapons");
    if (!is_known || !types || (is_silvered && is_adamantine) ||
        (is_mundane ? !(types & PHYSICAL_TYPES) : is_qualified)) {
        return false;
    }
    const char *unless = is_silvered ? "silvered" : is_adamantine ? "adamantine" : NULL;
    for (int type = 0; types >> type; type++) {
        bool nonmagical = is_mundane && PHYSICAL_TYPES & DND_BIT(type);
        if (types & DND_BIT(type)) {
            json_array_append_new(list->defences,
                                  json_pack("{ss sb ss*}", "type",
                                            choice_name(&dnd_damage_type_names, type), "nonmagical",
                                            nonmagical, "unless", nonmagical ? unless : NULL));
        }
    }
    return true;
}

/* Tells whether the words after a comma finish the item before it, or qualify the whole list. */
static bool runs_on(struct prose item, struct prose rest)
{
    struct prose next = prose_until(rest, ",");
    if (prose_has(rest, "while|when|if") || prose_starts(next, "(|from|that|not|except")) {
        return true;
    }
    if (prose_has(item, NONMAGICAL)) {
        return prose_has(next, PHYSICAL "|" SILVERED "|adamantine|iron") &&
               !prose_has(next, NONMAGICAL);
    }
    if (prose_has(item, "one of|either")) {
        return !prose_has(item, "or");
    }
    /* "Bludgeoning, piercing, and slashing from nonmagical attacks" is one item. */
    struct prose last = prose_after(rest, PHYSICAL);
    return prose_has(item, PHYSICAL) && prose_has(last, "from|with|that|(|" NONMAGICAL) &&
           !prose_has(last, ", damage from");
}

static struct prose take_item(struct prose *clause)
{
    struct prose item = prose_cut(clause, ",");
    while (!prose_is_empty(*clause) && runs_on(item, *clause)) {
        item.end = prose_cut(clause, ",").end;
    }
    return item;
}

/* Returns a list of defences or conditions as words, with a semicolon after each of a list. */
static struct prose words_of(const struct conversion *conversion, const char *key)
{
    struct arena *arena = conversion->arena;
    const json_t *holder =
        either(get(conversion->foreign, "resistances_and_immunities"), conversion->foreign);
    json_t *items = get(holder, key);
    const char *shown = text_of(either(get(holder, text_format(arena, "%s_display", key)), items));
    struct text text = text_make(arena);
    for (size_t index = 0; index < json_array_size(items); index++) {
        text_add_format(&text, "%s;", text_of(json_array_get(items, index)));
    }
    struct prose words = prose_split(arena, shown);
    return is_nothing(words) ? prose_split(arena, text_string(&text)) : words;
}

/* Returns the text of the trait that an item names, such as "Undead Resilience"; or none. */
static struct prose trait_named(const struct conversion *conversion, struct prose item)
{
    const json_t *traits = traits_of(conversion);
    const char *name = prose_text(conversion->arena, item);
    for (size_t index = 0; index < json_array_size(traits); index++) {
        if (names_fold_alike(text_of(json_array_get(traits, index)), name)) {
            return feature_read(conversion, json_array_get(traits, index)).text;
        }
    }
    return prose_before(item, item.start);
}

static void leave_out(const struct list *list, struct prose item)
{
    const struct conversion *conversion = list->conversion;
    custom_warn(conversion->data, "%s: %s: %s is not modelled, and is left out.", conversion->place,
                list->key, text_quoted(conversion->arena, prose_text(conversion->arena, item)));
    if (list->defences && !conditions_of(item)) {
        feature_omit(conversion, "taken", list->title);
    }
}

static bool add_known(const struct list *list, struct prose item)
{
    json_t *conditions = list->conditions ? conditions_of(item) : NULL;
    json_array_extend(list->conditions, conditions);
    return is_nothing(item) || conditions || (list->defences && add_item(list, item));
}

/* Reads "It is immune to poison damage, to exhaustion, and to the poisoned condition". */
static bool add_trait(const struct list *list, struct prose text)
{
    struct prose sentence = prose_sentence(text, prose_find(text, list->verb));
    if (!prose_has(text, list->verb) || prose_has(sentence, "while|when|if|unless")) {
        return false;
    }
    struct prose rest =
        prose_until(prose_after(sentence, list->verb), ", and it|and it|, and is|and is|and has");
    while (!prose_is_empty(rest)) {
        struct prose clause = prose_cut(&rest, ", and to|, to|and to");
        while (!prose_is_empty(clause)) {
            struct prose item = take_item(&clause);
            if (!add_known(list, item) && !conditions_of(item)) {
                leave_out(list, item);
            }
        }
    }
    return true;
}

static void read_list(const struct list *list)
{
    for (struct prose rest = words_of(list->conversion, list->key); !prose_is_empty(rest);) {
        for (struct prose clause = prose_cut(&rest, ";"); !prose_is_empty(clause);) {
            struct prose item = take_item(&clause);
            if (!add_known(list, item) && !add_trait(list, trait_named(list->conversion, item))) {
                leave_out(list, item);
            }
        }
    }
}

/* A list and its trait may both name a type. */
static json_t *without_repeats(const json_t *items)
{
    json_t *kept = json_array();
    for (size_t index = 0; index < json_array_size(items); index++) {
        size_t earlier = 0;
        while (earlier < json_array_size(kept) &&
               !json_equal(json_array_get(kept, earlier), json_array_get(items, index))) {
            earlier++;
        }
        json_array_append(kept,
                          earlier == json_array_size(kept) ? json_array_get(items, index) : NULL);
    }
    return kept;
}

void convert_defences(const struct conversion *conversion)
{
    json_t *conditions = json_array();
    const struct list lists[] = {
        {conversion, "damage_resistances", "Damage Resistances", "resistant to", json_array()},
        {conversion, "damage_immunities", "Damage Immunities", "immune to", json_array(),
         conditions},
        {conversion, "damage_vulnerabilities", "Damage Vulnerabilities", "vulnerable to",
         json_array()},
        {conversion, "condition_immunities", NULL, "immune to", NULL, conditions},
    };
    for (const struct list *list = lists; list < lists + COUNT_OF(lists); list++) {
        read_list(list);
        if (list->defences) {
            json_object_set_new(conversion->record, list->key + strlen("damage_"),
                                without_repeats(list->defences));
        }
    }
    json_object_set_new(conversion->record, "conditionImmunities", without_repeats(conditions));
}
