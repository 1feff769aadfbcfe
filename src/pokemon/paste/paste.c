/* A paste, line by line: headers, separators, and sets in either format. */
#include <strings.h>

#include "reader.h"
#include "reckoner/base/text.h"

static void check_format(struct reader *reader, const char *format)
{
    if (strncasecmp(format, "gen", 3) != 0 || format[3] < '1' || format[3] > '9') {
        return;
    }
    int generation = strstr(format, "champions") ? GENERATION_CHAMPIONS : format[3] - '0';
    if (generation != reader->dex->generation) {
        notes_add(
            reader->notes, reader->arena, "otherGeneration",
            "A header says gen %s, but the paste is read as gen %s. Set `gen` to change that.",
            choice_name(&generation_choices, generation),
            choice_name(&generation_choices, reader->dex->generation));
    }
}

/* Reads `=== [format] Folder/Name ===`. */
static void read_header(struct reader *reader, char *line)
{
    size_t length = strlen(line);
    while (length > 0 && line[length - 1] == '=') {
        line[--length] = '\0';
    }
    char *rest = reader_trim(line + strspn(line, "="));
    struct team team = {0};
    if (rest[0] == '[' && strchr(rest, ']')) {
        rest++;
        team.format = reader_next_part(&rest, ']');
        check_format(reader, team.format);
    }
    team.folder = strchr(rest, '/') ? reader_next_part(&rest, '/') : NULL;
    rest = reader_trim(rest);
    team.name = *rest ? rest : NULL;
    reader_end_set(reader);
    reader->next_team = team;
    reader->starts_team = true;
}

static bool is_link(const char *line)
{
    return !strchr(line, ' ') && (strstr(line, "://") || strstr(line, "pokepast.es/"));
}

/* A rule between sets, or the fence of a chat message's code block. */
static bool is_separator(const char *line)
{
    size_t length = strspn(line, "-_=");
    return (length >= 3 && !line[length]) || strncmp(line, "```", 3) == 0;
}

static void read_line(struct reader *reader, char *line, bool follows_gap)
{
    if (is_separator(line)) {
        reader_end_set(reader);
    } else if (strncmp(line, "===", 3) == 0) {
        read_header(reader, line);
    } else if (is_link(line)) {
        reader_fail(reader, PASTE_UNSUPPORTED,
                    "A link cannot be fetched. Open it, and paste the team's text.");
    } else if (packed_is_team(line)) {
        packed_read_line(reader, line);
    } else {
        export_read_line(reader, line, follows_gap || !reader->set);
    }
}

static void read_lines(struct reader *reader, char *rest)
{
    bool follows_gap = true;
    while (*rest && !reader->failed) {
        char *line = rest;
        char *end = line + strcspn(line, "\r\n");
        rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        line = reader_trim(line);
        reader->line++;
        if (*line) {
            read_line(reader, line, follows_gap);
        }
        follows_gap = !*line;
    }
    reader_end_set(reader);
}

static bool looks_like_stat_points(const struct paste *paste)
{
    int highest_total = 0;
    for (const struct team *team = paste->teams; team < paste->teams + paste->count; team++) {
        for (const struct pokemon *set = team->sets; set < team->sets + team->count; set++) {
            int total = 0;
            for (int stat = 0; stat < STAT_COUNT; stat++) {
                if (set->evs.values[stat] > CHAMPIONS_POINTS_MAX) {
                    return false;
                }
                total += set->evs.values[stat];
            }
            highest_total = MAX(highest_total, total);
        }
    }
    return highest_total >= CHAMPIONS_POINTS_MAX && highest_total <= CHAMPIONS_POINTS_TOTAL;
}

static bool read_all(struct reader *reader, const char *text)
{
    *reader->paste = (struct paste){0};
    char *copy = arena_copy(reader->arena, text, strlen(text));
    if (!copy) {
        return false;
    }
    read_lines(reader, copy);
    if (reader->set_count == 0) {
        reader->line = 1;
        reader_fail(reader, PASTE_SYNTAX, "The paste has no Pokémon.");
    }
    if (!reader->failed && !(reader->generation & CHAMPIONS) &&
        looks_like_stat_points(reader->paste)) {
        notes_add(reader->notes, reader->arena, "otherGeneration",
                  "These EVs are small enough to be the stat points of Champions. If they are, set "
                  "`gen` to \"champions\".");
    }
    return !reader->failed && !reader->arena->failed;
}

bool paste_read(const struct dex *dex, const char *text, int level, struct paste *paste,
                struct notes *notes, struct arena *arena)
{
    struct reader reader = {dex,
                            GEN(dex->generation),
                            paste,
                            notes,
                            arena,
                            .default_level = level,
                            .most_sets = PASTE_SETS_MAX,
                            .most_in_team = TEAM_SETS_MAX};
    return read_all(&reader, text);
}

bool paste_read_collection(const struct dex *dex, const char *text, struct paste *paste,
                           struct notes *notes, struct arena *arena)
{
    struct reader reader = {dex,
                            GEN(dex->generation),
                            paste,
                            notes,
                            arena,
                            .most_sets = COLLECTION_SETS_MAX,
                            .most_in_team = COLLECTION_SETS_MAX};
    return read_all(&reader, text);
}
