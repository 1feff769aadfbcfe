#include <stdlib.h>

#include "events.h"
#include "reckoner/pokemon/matchup.h"

#define BLANKS " \t\r\n"
#define AS_WORD(name, word) word,

static const char *const event_words[] = {EVENTS(AS_WORD)};

bool is_among(const char *name, const char *list)
{
    size_t length = strlen(name);
    for (const char *found = list; length > 0 && (found = strstr(found + 1, name));) {
        if (found[-1] == '|' && found[length] == '|') {
            return true;
        }
    }
    return false;
}

const char *effect_name(const char *effect)
{
    const char *colon = strstr(effect, ": ");
    return colon ? colon + strlen(": ") : effect;
}

int number_in(const char *text, int most)
{
    long number = strtol(text, NULL, 10);
    return (int)CLAMP(number, 0, most);
}

int side_in(const char *text)
{
    return text[0] == 'p' && (text[1] == '1' || text[1] == '2') ? text[1] - '1' : NOWHERE;
}

int position_in(const char *text)
{
    int side = side_in(text);
    bool has_slot = side != NOWHERE && (text[2] == 'a' || text[2] == 'b');
    return has_slot ? 2 * side + text[2] - 'a' : NOWHERE;
}

/* Ends the text at the first of `separators`, and moves `rest` past that, or to NULL. */
static char *take_part(char **rest, const char *separators)
{
    char *part = *rest;
    char *end = part + strcspn(part, separators);
    *rest = *end ? end + 1 : NULL;
    while (end > part && strchr(BLANKS, end[-1])) {
        end--;
    }
    *end = '\0';
    return part + strspn(part, BLANKS);
}

static void read_tag(struct event *event, const char *tag)
{
    const char *value = tag + strcspn(tag, "]");
    value += strspn(value, "] ");
    if (text_starts_with(tag, "[from]")) {
        event->from = value;
    } else if (text_starts_with(tag, "[of]")) {
        event->of = value;
    } else if (text_starts_with(tag, "[anim]")) {
        event->animation = value;
    } else if (text_starts_with(tag, "[ability]")) {
        event->lost_ability = value;
    }
    event->is_spread |= text_starts_with(tag, "[spread]");
    event->is_silent |= text_starts_with(tag, "[silent]");
    event->is_weakening |= text_starts_with(tag, "[weaken]");
}

/* A sheet's bars are its own, and the name of a tier or a player may look like a tag. */
static struct event read_event(enum event_kind kind, char *rest)
{
    struct event event = {kind, .arguments = {"", "", "", ""}, "", "", "", ""};
    bool has_tags = kind != EVENT_TIER && kind != EVENT_PLAYER && kind != EVENT_SHEET;
    for (size_t count = 0; rest;) {
        const char *part = take_part(&rest, kind == EVENT_SHEET && count > 0 ? "" : "|");
        if (has_tags && *part == '[') {
            read_tag(&event, part);
        } else if (count < EVENT_ARGUMENTS_MAX) {
            event.arguments[count++] = part;
        }
    }
    return event;
}

static int compare_words(const void *word, const void *listed)
{
    return strcmp(word, *(const char *const *)listed);
}

/* Keeps only the log of a page, in which a slash is escaped. */
static char *unwrap_page(char *page)
{
    char *tag = strstr(page, "class=\"battle-log-data\"");
    char *start = tag ? strchr(tag, '>') : NULL;
    char *end = start ? strstr(start, "</script") : NULL;
    size_t length = 0;
    for (const char *next = start; next && *++next && next != end;) {
        if (next[0] != '\\' || next[1] != '/') {
            page[length++] = *next;
        }
    }
    page[length] = '\0';
    return page;
}

/* A simulator's own record has "|split|", a line with exact HP, and the same for spectators. */
static bool is_public_copy(const struct transcript *transcript, const struct event *event)
{
    const struct event *last =
        transcript->count > 1 ? &transcript->events[transcript->count - 1] : NULL;
    return last && last[-1].kind == EVENT_SPLIT && last->kind == event->kind &&
           is_named(last->arguments[0], event->arguments[0]);
}

/* Returns the "71/100 brn" of a line that must have one, or else NULL. */
static const char *health_in(const struct event *event)
{
    bool enters = event->kind == EVENT_SWITCH || event->kind == EVENT_DRAG;
    bool changes =
        event->kind == EVENT_DAMAGE || event->kind == EVENT_HEAL || event->kind == EVENT_SET_HP;
    return enters ? event->arguments[2] : changes ? event->arguments[1] : NULL;
}

static int scale_in(const char *health)
{
    const char *slash = health ? strchr(health, '/') : NULL;
    return slash ? number_in(slash + 1, HP_LIMIT) : 0;
}

/* Tells by its last part whether a line, less its first word, was to go on. */
static bool ends_too_soon(enum event_kind kind, const char *line)
{
    const char *bar = line ? strrchr(line, '|') : NULL;
    if (!bar) {
        return kind == EVENT_PREVIEW;
    }
    const char *part = bar + 1;
    if (kind == EVENT_PREVIEW) {
        return bar == strchr(line, '|'); /* a bar closes "Mewtwo, L50" */
    }
    if (kind != EVENT_SHEET && kind != EVENT_PLAYER && *part == '[') {
        return !strchr(part, ']') || is_named(part, "[from]") || is_named(part, "[of]");
    }
    return !*part && (kind == EVENT_DAMAGE || kind == EVENT_MOVE);
}

/* Without its "[of]", such a cause would be taken for the victim's own. */
static bool lacks_its_owner(const struct event *event)
{
    bool is_suffered = event->kind == EVENT_DAMAGE || event->kind == EVENT_STATUS ||
                       event->kind == EVENT_START || event->kind == EVENT_ITEM;
    return is_suffered && position_in(event->of) == NOWHERE &&
           (text_starts_with(event->from, "ability: ") ||
            is_named(event->from, "item: Rocky Helmet"));
}

/* A text that was cut within a line may end in "Thunder" for Thunderbolt, or "7/10" for "7/100". */
static bool is_cut_off(const struct transcript *transcript, const struct event *last)
{
    if (lacks_its_owner(last)) {
        return true;
    }
    const char *health = health_in(last);
    if (!health || *health == '0') {
        return last->kind == EVENT_MOVE && !strchr(last->arguments[2], ':');
    }
    int scale = scale_in(health);
    for (size_t index = 0; index < transcript->count; index++) {
        const struct event *earlier = &transcript->events[index];
        if (is_named(earlier->arguments[0], last->arguments[0]) &&
            scale_in(health_in(earlier)) / 10 >= scale) {
            return true;
        }
    }
    return scale < MAX(number_in(health, HP_LIMIT), 1);
}

static bool read_events(char *rest, struct arena *arena, struct transcript *transcript)
{
    while (rest) {
        char *line = take_part(&rest, "\r\n");
        if (*line++ != '|') {
            continue;
        }
        const char *const *word =
            (const char *const *)bsearch(take_part(&line, "|"), (const void *)event_words,
                                         COUNT_OF(event_words), sizeof *event_words, compare_words);
        if (!word || (!rest && ends_too_soon(word - event_words, line))) {
            continue;
        }
        struct event event = read_event(word - event_words, line);
        if (is_public_copy(transcript, &event) || (!rest && is_cut_off(transcript, &event))) {
            continue;
        }
        transcript->events =
            arena_extend(arena, transcript->events, transcript->count, sizeof(struct event));
        if (!transcript->events || transcript->count == TRANSCRIPT_EVENTS_MAX) {
            return false;
        }
        transcript->events[transcript->count++] = event;
    }
    return true;
}

/* A player who leaves is listed again, with no name. */
static enum transcript_fault read_player(const struct event *event, struct transcript *transcript)
{
    int side = side_in(event->arguments[0]);
    if (side != NOWHERE && !*transcript->players[side]) {
        transcript->players[side] = event->arguments[1];
    }
    return is_among(event->arguments[0], "|p3|p4|") ? TRANSCRIPT_OTHER_GAME_TYPE : TRANSCRIPT_READ;
}

static enum transcript_fault read_heading(const struct event *event, struct transcript *transcript)
{
    const char *value = event->arguments[0];
    switch (event->kind) {
    case EVENT_GAME_TYPE:
        transcript->is_doubles = is_named(value, "doubles");
        return is_among(value, "|singles|doubles|") ? TRANSCRIPT_READ : TRANSCRIPT_OTHER_GAME_TYPE;
    case EVENT_GENERATION:
        transcript->generation = number_in(value, GENERATION_LIMIT);
        return GEN(transcript->generation) & GENS(3, 9) ? TRANSCRIPT_READ
                                                        : TRANSCRIPT_OTHER_GENERATION;
    case EVENT_PLAYER:
        return read_player(event, transcript);
    case EVENT_RULE:
        transcript->has_percentages |= text_starts_with(value, "HP Percentage Mod");
        return TRANSCRIPT_READ;
    case EVENT_TIER:
        transcript->tier = value;
        return TRANSCRIPT_READ;
    default:
        return TRANSCRIPT_READ;
    }
}

static enum transcript_fault read_headings(struct transcript *transcript)
{
    int beginnings = 0;
    bool has_pokemon = false;
    for (size_t index = 0; index < transcript->count; index++) {
        const struct event *event = &transcript->events[index];
        enum transcript_fault fault = read_heading(event, transcript);
        if (fault != TRANSCRIPT_READ) {
            return fault;
        }
        beginnings += event->kind == EVENT_BEGIN;
        has_pokemon |= event->kind == EVENT_PREVIEW || event->kind == EVENT_SWITCH;
    }
    if (!transcript->generation || !has_pokemon) {
        return TRANSCRIPT_NO_LOG;
    }
    if (strstr(transcript->tier, "Champions")) {
        transcript->generation = GENERATION_CHAMPIONS;
    }
    return beginnings > 1 ? TRANSCRIPT_SEVERAL_BATTLES : TRANSCRIPT_READ;
}

static bool is_link(const char *text)
{
    const char *site = strstr(text, "pokemonshowdown.com/");
    return text_starts_with(text, "http://") || text_starts_with(text, "https://") ||
           (site && site < text + strcspn(text, BLANKS));
}

enum transcript_fault transcript_read(const char *text, struct arena *arena,
                                      struct transcript *transcript)
{
    *transcript = (struct transcript){.tier = "", .players = {"", ""}};
    text += text_byte_order_mark(text, strlen(text));
    text += strspn(text, BLANKS);
    char *copy = arena_copy(arena, text, strlen(text));
    if (!copy || !read_events(*copy == '<' ? unwrap_page(copy) : copy, arena, transcript)) {
        return TRANSCRIPT_TOO_LONG;
    }
    enum transcript_fault fault = read_headings(transcript);
    return fault == TRANSCRIPT_NO_LOG && is_link(text) ? TRANSCRIPT_LINK : fault;
}

/* Returns the next move or change of HP from `*index` on, or NULL. */
static const struct event *next_play(const struct transcript *transcript, size_t *index)
{
    while (*index < transcript->count) {
        const struct event *event = &transcript->events[(*index)++];
        if (event->kind == EVENT_MOVE || health_in(event)) {
            return event;
        }
    }
    return NULL;
}

/* A player's log has exact HP where another's has a percentage. */
static bool is_same_play(const struct event *one, const struct event *other)
{
    if (one->kind != other->kind || !is_named(one->arguments[0], other->arguments[0])) {
        return false;
    }
    const char *health = health_in(one);
    if (!health) {
        return is_named(one->arguments[1], other->arguments[1]);
    }
    int scales[] = {scale_in(health), scale_in(health_in(other))};
    return is_named(health, health_in(other)) || (scales[0] && scales[1] && scales[0] != scales[1]);
}

bool transcript_is_same_game(const struct transcript *one, const struct transcript *other)
{
    size_t places[2] = {0};
    bool has_damage = false; /* until then, two games may well begin alike */
    for (;;) {
        const struct event *own = next_play(one, &places[0]);
        const struct event *theirs = next_play(other, &places[1]);
        if (!own || !theirs) {
            return has_damage;
        }
        if (!is_same_play(own, theirs)) {
            return false;
        }
        has_damage |= own->kind == EVENT_DAMAGE;
    }
}
