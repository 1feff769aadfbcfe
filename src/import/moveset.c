/* Smogon's "moveset" text: for each species a stack of boxes, each with a heading and its rows. */
#include <strings.h>

#include "reckoner/base/number.h"
#include "statistics.h"

#define LAST_HEADING "Checks and Counters"
#define HEAVIEST 1e15

enum box {
    BOX_COUNTS = LIST_COUNT, /* the values before are those of the lists */
    BOX_OTHER,
    BOX_LAST,
    BOX_UNTITLED, /* its first row is still to come */
};

struct table {
    struct statistics *statistics;
    struct counted_species *species; /* NULL between two */
    int box;
    int borders_since_species;
    bool has_count;
    int line;
    bool failed;
};

bool moveset_matches(const char *text)
{
    return strstr(text, "+----") || strstr(text, "+ ----");
}

static void refuse(struct table *table, const char *cause, const char *subject)
{
    struct custom_data *data = table->statistics->data;
    custom_fault(data, "%s: line %d: %s %s.", table->statistics->path, table->line, cause,
                 text_quoted(data->scratch, subject));
    table->failed = true;
}

static char *trim(char *text, const char *margin)
{
    text += strspn(text, margin);
    for (size_t length = strlen(text); length > 0 && strchr(margin, text[length - 1]); length--) {
        text[length - 1] = '\0';
    }
    return text;
}

/* Returns what follows a label, or NULL if the row has another. */
static char *after(char *row, const char *label)
{
    return strncasecmp(row, label, strlen(label)) == 0 ? trim(row + strlen(label), " \t") : NULL;
}

static double read_number(struct table *table, const char *digits)
{
    double number = 0;
    if (!number_parse(digits, &number) || number < 0 || number > HEAVIEST) {
        refuse(table, "expected a number, not", digits);
        return 0;
    }
    return number;
}

static void read_count(struct table *table, char *row)
{
    const char *count = after(row, "Raw count:");
    const char *weight = after(row, "Avg. weight:");
    if (count && table->has_count) {
        refuse(table, "a species starts inside", table->species->usage.name);
    } else if (count) {
        table->species->weight = read_number(table, count);
        table->has_count = true;
    } else if (weight && strcmp(weight, "---") != 0) {
        table->species->weight = MIN(table->species->weight * read_number(table, weight), HEAVIEST);
    }
}

static void read_share(struct table *table, char *row)
{
    size_t length = strlen(row);
    if (row[length - 1] != '%') {
        refuse(table, "expected a name and a percentage, not", row);
        return;
    }
    row[--length] = '\0';
    while (length > 0 && !strchr(" \t", row[length - 1])) {
        length--;
    }
    double percent = read_number(table, row + length);
    row[length] = '\0';
    const char *name = trim(row, " \t");
    if (strcasecmp(name, "Other") != 0) {
        statistics_add_share(table->statistics, &table->species->lists[table->box], name,
                             percent / 100);
    }
}

static int box_headed(char *heading)
{
    for (int list = 0; list < LIST_COUNT; list++) {
        if (strcasecmp(heading, share_lists[list].heading) == 0) {
            return list;
        }
    }
    if (strcasecmp(heading, LAST_HEADING) == 0) {
        return BOX_LAST;
    }
    return after(heading, "Raw count:") ? BOX_COUNTS : BOX_OTHER;
}

static void read_row(struct table *table, char *row)
{
    if (!table->species) {
        table->species = statistics_add_species(table->statistics, row);
        table->failed |= !table->species;
        table->has_count = false;
        table->box = BOX_OTHER;
        return;
    }
    bool is_heading = table->box == BOX_UNTITLED;
    table->box = is_heading ? box_headed(row) : table->box;
    if (table->box == BOX_COUNTS) {
        read_count(table, row);
    } else if (table->box < LIST_COUNT && !is_heading) {
        read_share(table, row);
    }
}

static void read_border(struct table *table)
{
    table->borders_since_species = table->box == BOX_LAST ? 0 : table->borders_since_species + 1;
    table->species = table->box == BOX_LAST ? NULL : table->species;
    table->box = BOX_UNTITLED;
}

/* A table that was copied from a browser may have them. */
static void replace_no_break_spaces(char *line)
{
    static const char no_break[] = "\u00A0";
    char *end = line;
    while (*line) {
        bool is_space = strncmp(line, no_break, strlen(no_break)) == 0;
        *end++ = (char)(is_space ? ' ' : *line);
        line += is_space ? strlen(no_break) : 1;
    }
    *end = '\0';
}

/* Whatever stands above the first box, or between two species, is a title. */
static void read_line(struct table *table, char *line)
{
    replace_no_break_spaces(line);
    line = trim(line, " \t");
    if (*line == '+') {
        read_border(table);
    } else if (*line == '|' && *trim(line, "| \t")) {
        read_row(table, trim(line, "| \t"));
    } else if (*line && *line != '|' && table->species) {
        refuse(table, "expected a row of a box, not", line);
    }
}

void moveset_read(struct statistics *statistics, const char *text)
{
    struct custom_data *data = statistics->data;
    struct table table = {statistics, .box = BOX_UNTITLED};
    char *rest = arena_copy(&statistics->arena, text, strlen(text));
    while (rest && *rest && !table.failed) {
        char *line = rest;
        char *end = line + strcspn(line, "\r\n");
        rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        table.line++;
        read_line(&table, line);
    }
    if (statistics->arena.failed) {
        custom_fault(data, "%s: it is too large to be a format.", statistics->path);
    } else if (!strstr(text, "count:") || (!table.failed && statistics->species_count == 0)) {
        custom_fault(data,
                     "%s: this table has no sets. Take the file of that name from Smogon's "
                     "moveset/ or chaos/ folder.",
                     statistics->path);
    } else if (!table.failed && (table.species || table.borders_since_species > 0)) {
        refuse(&table, table.species ? "the file is cut off inside" : "the file is cut off after",
               statistics->species[statistics->species_count - 1].usage.name);
    } else if (!table.failed) {
        statistics_conclude(statistics, NULL);
    }
}
