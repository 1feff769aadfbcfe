#include "wording.h"

#include <assert.h>
#include <math.h>
#include <string.h>

/* Chat would cut a much longer note short. */
enum {
    LONGEST_PARAGRAPH = 340
};

struct wording wording_start(struct call *call, const struct openfront_basis *basis,
                             struct openfront_heading *heading)
{
    heading->basis = *basis;
    struct wording wording = {heading, &basis->ruleset->constants, text_make(call->arena),
                              text_make(call->arena), text_make(call->arena)};
    wording_caveat(&wording, OPENFRONT_TOPIC_GENERAL);
    return wording;
}

static void end_paragraph(struct wording *wording)
{
    struct arena *arena = wording->summary.arena;
    if (wording->paragraph.length > 0) {
        notes_add(&wording->idealisations, arena, "notModelled", "%s",
                  text_string(&wording->paragraph));
        wording->paragraph = text_make(arena);
    }
}

static void retell(struct wording *wording)
{
    struct openfront_heading *heading = wording->heading;
    struct arena *arena = wording->summary.arena;
    notes_add_all(&heading->retold, arena, &heading->notes);
    if (wording->defaults.length > 0) {
        notes_add(&heading->retold, arena, "assumed", "Not given, so taken to be: %s.",
                  text_string(&wording->defaults));
    }
    end_paragraph(wording);
    notes_add_all(&heading->retold, arena, &wording->idealisations);
}

bool wording_end(struct wording *wording)
{
    retell(wording);
    wording_say(wording, " (");
    wording_say(wording, wording->heading->basis.ruleset->name);
    wording_say(wording, wording->counts_troops ? " rules; troops as shown on screen)" : " rules)");
    wording->heading->summary = text_string(&wording->summary);
    return !wording->summary.failed;
}

void wording_say(struct wording *wording, const char *words)
{
    text_add(&wording->summary, words);
}

/* Whole from 100, and otherwise with three significant digits. */
void wording_number(struct wording *wording, const char *words, double number)
{
    wording_say(wording, words);
    double size = fabs(number);
    if (size == 0 || (size >= 100 && size < (double)INT64_MAX)) {
        text_add_grouped(&wording->summary, llround(number));
    } else {
        text_add_rounded(&wording->summary, number, 2 - (int)floor(log10(size)));
    }
}

void wording_count(struct wording *wording, const char *words, int count, const char *noun)
{
    wording_number(wording, words, count);
    wording_say(wording, " ");
    wording_say(wording, noun);
    wording_say(wording, count == 1 ? "" : "s");
}

void wording_troops(struct wording *wording, const char *words, double troops)
{
    wording->counts_troops = true;
    wording_number(wording, words, troops / wording->constants->troop_display_divisor);
}

void wording_time(struct wording *wording, const char *words, double ticks)
{
    wording_number(wording, words, ticks / wording->constants->ticks_per_second);
    wording_say(wording, " s");
}

void wording_note(struct wording *wording, const char *code, const char *text)
{
    notes_add(&wording->heading->notes, wording->summary.arena, code, "%s", text);
}

void wording_caveat(struct wording *wording, enum openfront_topic topic)
{
    const char *text = openfront_caveat(wording->heading->basis.ruleset, topic);
    if (text) {
        wording_note(wording, choice_name(&openfront_topics, topic), text);
    }
}

/* Adds to the reply's assumptions; false if it is there already. */
static bool list(struct openfront_heading *heading, const char *sentence)
{
    for (size_t index = 0; index < heading->assumption_count; index++) {
        if (strcmp(heading->assumptions[index], sentence) == 0) {
            return false;
        }
    }
    assert(heading->assumption_count < OPENFRONT_MAX_ASSUMPTIONS);
    heading->assumptions[heading->assumption_count++] = sentence;
    return true;
}

static void join(struct text *text, const char *separator, const char *words)
{
    text_add(text, text->length > 0 ? separator : "");
    text_add(text, words);
}

void wording_assume(struct wording *wording, const char *sentence)
{
    if (!list(wording->heading, sentence)) {
        return;
    }
    if (wording->paragraph.length + strlen(sentence) > LONGEST_PARAGRAPH) {
        end_paragraph(wording);
    }
    join(&wording->paragraph, " ", sentence);
}

void wording_default(struct wording *wording, const char *phrase, const char *sentence)
{
    if (!list(wording->heading, sentence)) {
        return;
    }
    if (phrase) {
        join(&wording->defaults, "; ", phrase);
    } else {
        wording_note(wording, "assumed", sentence);
    }
}

const struct noun *unit_noun(enum openfront_unit unit)
{
    static const struct noun nouns[] = {
        [OPENFRONT_UNIT_CITY] = {"The next city", " cities"},
        [OPENFRONT_UNIT_PORT] = {"The next port", " ports"},
        [OPENFRONT_UNIT_FACTORY] = {"The next factory", " factories"},
        [OPENFRONT_UNIT_DEFENSE_POST] = {"The next defense post", " defense posts"},
        [OPENFRONT_UNIT_SAM_LAUNCHER] = {"The next SAM launcher", " SAM launchers"},
        [OPENFRONT_UNIT_MISSILE_SILO] = {"A missile silo", " missile silos"},
        [OPENFRONT_UNIT_WARSHIP] = {"The next warship", " warships"},
        [OPENFRONT_UNIT_ATOM_BOMB] = {"An atom bomb", " atom bombs"},
        [OPENFRONT_UNIT_HYDROGEN_BOMB] = {"A hydrogen bomb", " hydrogen bombs"},
        [OPENFRONT_UNIT_MIRV] = {"The next MIRV", " MIRVs"},
    };
    return &nouns[unit];
}
