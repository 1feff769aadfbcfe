/*
 * What the readers of a stat block share. They read its prose in preference to the structured keys
 * beside it, which often have the wrong type of damage or lack its bonus. Where the prose is not
 * plainly what a record can hold, they leave it out and name it.
 */
#pragma once

#include "import/checking.h"
#include "prose.h"
#include "reckoner/catalog/dnd.h"
#include "reckoner/dnd/fight.h"

/* A monster of another program, on its way to being a record of ours. */
struct conversion {
    struct custom_data *data;
    struct arena *arena;
    json_t *foreign;
    json_t *record;
    const char *place;
    bool has_magic_weapons;
    int heads; /* 0 if no trait counts them */
};

/* One named paragraph of a stat block: a trait, or an action of any kind. */
struct feature {
    const json_t *foreign;
    const char *name;   /* without its brackets */
    struct prose title; /* the words of its name, with its brackets */
    struct prose text;
};

/* Returns the value of a key, or NULL if it is absent or null. */
static inline json_t *get(const json_t *object, const char *key)
{
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

/* Returns the first value that is there. */
static inline json_t *either(json_t *first, json_t *second)
{
    return first ? first : second;
}

/* Returns a string, or the name of a reference such as {"key","name"}; otherwise "". */
static inline const char *text_of(const json_t *value)
{
    const char *text = json_string_value(get(value, "name") ? get(value, "name") : value);
    return text ? text : "";
}

/* Returns the foreign monster's list of traits. */
static inline const json_t *traits_of(const struct conversion *conversion)
{
    return either(get(conversion->foreign, "special_abilities"),
                  get(conversion->foreign, "traits"));
}

/* Sets a key to true, or leaves it absent. */
static inline void set_flag(json_t *object, const char *key, bool is_true)
{
    json_object_set(object, key, is_true ? json_true() : NULL);
}

/* features.c */

/* Returns a trait or an action, with its words. */
struct feature feature_read(const struct conversion *conversion, const json_t *foreign);

/* Returns a name without Markdown, brackets and a closing full stop. */
const char *feature_name(struct arena *arena, const char *typed, size_t length);

/* Lists a name in the record's `notModelled`, under "dealt" or "taken". */
void feature_omit(const struct conversion *conversion, const char *side, const char *name);

/* Warns of an action, whose name `what` follows, and lists it under "dealt". */
void feature_warn(const struct conversion *conversion, const char *name, const char *what);

/* Lists a trait, a bonus action or a reaction wherever it would change a figure. */
void feature_review(const struct conversion *conversion, const struct feature *feature);

/* damage.c */

/* Damage as a stat block writes it: "7 (2d6) fire damage plus 2 cold damage". */
struct damage {
    const char *dice; /* with type tags; NULL if there is none */
    struct prose words;
    bool has_alternative; /* such as with two hands */
    bool is_misprinted;   /* an average is far from that of its dice */
};

/* Returns the type of damage that comes next, or NULL. */
const struct choice *damage_type_at(struct prose prose);

/* Returns the first damage of a text, with all that is added to it without a condition. */
struct damage damage_find(struct arena *arena, struct prose prose);

/* Tells whether a text has any figure that looks like damage, even one that cannot be read. */
bool damage_is_in(struct prose prose);

/* effects.c */

/* What was read of one action. */
struct effect {
    json_t *action; /* as a record has it, without its name and limits; NULL if none */
    struct damage damage;
    struct damage save_damage; /* of an attack */
    bool is_thrown;
};

/* Reads an attack or a save, or if `may_be_automatic`, damage that needs neither. */
struct effect effect_read(const struct conversion *conversion, const struct feature *feature,
                          bool may_be_automatic);

/* repertoire.c */

enum {
    REPERTOIRE_LIMIT = 64
};

/* The actions that other paragraphs may name. A set of them has a bit for each. */
struct repertoire {
    struct known_action {
        struct prose name;
        json_t *action; /* NULL if it deals no damage that was read */
    } items[REPERTOIRE_LIMIT];
    size_t count;
    uint64_t damaging;
    uint64_t melee;
    uint64_t ranged;
};

/* Passes over the name of an action, if one comes next, and returns it as a set; otherwise 0. */
uint64_t repertoire_take(const struct repertoire *repertoire, struct prose *prose);

/* Returns the set of actions that a text names. */
uint64_t repertoire_named(const struct repertoire *repertoire, struct prose prose);

/* Passes over "attacks", "melee attacks" or the like, and returns those that qualify; or 0. */
uint64_t repertoire_take_kind(const struct repertoire *repertoire, struct prose *prose);

/* Returns the names of the damaging actions of a set, as a list. */
json_t *repertoire_names(const struct repertoire *repertoire, uint64_t set);

/* Each of these reads a part of the stat block into the record. The traits come first. */
void convert_traits(struct conversion *conversion);
void convert_defences(const struct conversion *conversion);
void convert_turn(const struct conversion *conversion);
void convert_multiattack(const struct conversion *conversion, const struct repertoire *repertoire,
                         const struct feature *feature);
