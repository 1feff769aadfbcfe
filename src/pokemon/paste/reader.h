/* What the readers of a paste's lines share. They cut a copy of the text up in place. */
#pragma once

#include "reckoner/pokemon/paste.h"

struct reader {
    const struct dex *dex;
    unsigned generation; /* as a mask */
    struct paste *paste;
    struct notes *notes;
    struct arena *arena;
    int line;
    int default_level;
    size_t set_count;
    size_t most_sets; /* in the paste */
    size_t most_in_team;
    struct team next_team; /* the header of the team that the next set starts */
    bool starts_team;
    struct pokemon *set;      /* that lines are being added to, or NULL */
    unsigned seen;            /* a bit for each kind of line that the set has had */
    const char *hidden_power; /* the type that a `Hidden Power:` line gave */
    bool has_old_stat_names;  /* the set has said SAtk or SDef, so its Spd is Speed */
    bool failed;
};

/* Records the fault of the present line, unless there already is one. */
void reader_fail(struct reader *reader, enum paste_fault fault, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Returns `text` without white space at either end, which it cuts off. */
char *reader_trim(char *text);

/* Returns the trimmed text before the next `separator`, and moves `*rest` past it or to NULL. */
char *reader_next_part(char **rest, char separator);

/* Tells whether `text` spells `folded`, whatever its case and punctuation. */
bool reader_spells(const char *text, const char *folded);

/* Returns the record that `name` spells, or NULL after failing. Of "A / B" it takes A. */
const void *reader_find(struct reader *reader, const struct name_index *index, const char *noun,
                        char *name);

/* Returns the whole number that `text` is, failing unless it is from `least` to `most`. */
int reader_number(struct reader *reader, const char *text, const char *noun, int least, int most);

/* Ends the present set, if there is one, and starts one of `species`. */
void reader_start_set(struct reader *reader, char *species, const char *nickname);

/* Ends the present set, if there is one. */
void reader_end_set(struct reader *reader);

/* Each gives the present set one value. An empty one, or "none", changes nothing. */
void set_read_item(struct reader *reader, char *value);
void set_read_ability(struct reader *reader, char *value);
void set_read_nature(struct reader *reader, char *value);
void set_read_gender(struct reader *reader, char *value);
void set_read_level(struct reader *reader, char *value);
void set_read_tera_type(struct reader *reader, char *value);
void set_read_dynamax_level(struct reader *reader, char *value);
void set_read_happiness(struct reader *reader, char *value);
void set_read_hidden_power(struct reader *reader, char *value);
void set_read_move(struct reader *reader, char *value);

/* Give the present set one EV, or one IV. */
void set_read_ev(struct reader *reader, enum battle_stat stat, const char *value);
void set_read_iv(struct reader *reader, enum battle_stat stat, const char *value);

/* Reads a line of the export format. `may_open` says that nothing of a set is just above it. */
void export_read_line(struct reader *reader, char *line, bool may_open);

/* Tells whether a line is a whole team in the packed format, and reads one. */
bool packed_is_team(const char *line);
void packed_read_line(struct reader *reader, char *line);
