/* What the parts of a D&D line share. */
#pragma once

#include "query/keys.h"
#include "reckoner/dnd/data.h"

struct dnd_reader {
    struct query *query;
    enum dnd_rules rules;
    const struct dnd_edition *edition;
    struct keys setting; /* the target, the rounds and the rules */
    json_t *save_bonus;  /* for whichever saves the line turns out to force; or NULL */
};

/* Returns the rules that a line names, or else its default ones. */
enum dnd_rules dnd_rules_of(const struct query *query);

/* Tells whether the attack or character being read has more words. */
bool dnd_clause_continues(const struct dnd_reader *reader);

/* Reads something said of the target or the whole fight, if that comes next. */
bool dnd_read_setting(struct dnd_reader *reader);

/* Reads all that follows "vs". */
void dnd_read_target(struct dnd_reader *reader);

/* Adds to the request what could not be placed until the whole line was read. */
void dnd_finish_setting(struct dnd_reader *reader);

/* Read the attacks, or the characters, before "vs", and set the route. */
void dnd_read_attacks(struct dnd_reader *reader);
void dnd_read_characters(struct dnd_reader *reader);

/* Tells whether a line names a class, a subclass with a level, or a build, before any "vs". */
bool dnd_names_character(const struct query *query);

/* Add the words that attacks, or characters, may have. */
void dnd_list_attacks(const struct query *query, struct vocabulary *vocabulary);
void dnd_list_characters(const struct query *query, struct vocabulary *vocabulary);

/* Returns how many dice terms start in the first `length` bytes of a string. */
size_t count_dice_terms(const char *text, size_t length);

/* Tells whether a word has a die in it, as "2d6+5" and "(d%" do. */
bool word_has_die(const struct word *word);

/* Tells whether a word may be part of a dice expression. */
bool word_is_arithmetic(const struct word *word);

/* Tells whether the line is a dice expression alone, perhaps with a total to reach. */
bool dnd_is_bare_dice(const struct line *line);
