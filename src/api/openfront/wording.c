#include "wording.h"

#include <math.h>

struct wording wording_start(struct call *call, const struct openfront_basis *basis,
                             struct openfront_heading *heading)
{
    heading->basis = *basis;
    struct wording wording = {heading, &basis->ruleset->constants, text_make(call->arena)};
    wording_caveat(&wording, OPENFRONT_TOPIC_GENERAL);
    return wording;
}

bool wording_end(struct wording *wording)
{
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

void wording_note_cap(struct wording *wording, const struct openfront_player *player)
{
    wording_caveat(wording, OPENFRONT_TOPIC_TROOP_CAP);
    if (player->type != OPENFRONT_NATION && player->difficulty != OPENFRONT_MEDIUM) {
        wording_note(wording, "inactive",
                     "Difficulty affects only nations, and this player's type is not \"nation\".");
    }
}

void wording_note_growth(struct wording *wording, const struct openfront_player *player)
{
    wording_note_cap(wording, player);
    if (player->type != OPENFRONT_HUMAN) {
        wording_caveat(wording, OPENFRONT_TOPIC_GROWTH_FACTOR);
    }
    if (player->troops > openfront_troop_cap(wording->constants, player, player->tiles)) {
        wording_note(wording, "aboveCap",
                     "The troops at home are above the cap for these tiles and city levels, so "
                     "the excess is lost in the first tick. Check cityLevels and troopUnits.");
    }
}

void wording_note_attack(struct wording *wording, const struct openfront_attack *attack,
                         int most_tiles)
{
    if (attack->has_defense_post && !attack->has_defender) {
        wording_note(wording, "inactive", "A defense post does not protect neutral land.");
    }
    if (attack->has_fallout) {
        wording_caveat(wording, OPENFRONT_TOPIC_FALLOUT);
    }
    bool has_threshold = wording->heading->basis.ruleset->formulas.attack == OPENFRONT_BLEND;
    if (attack->has_defender &&
        (!has_threshold || most_tiles > wording->constants->blend_large_attacker_tiles)) {
        wording_caveat(wording, OPENFRONT_TOPIC_LARGE_ATTACKER);
    }
}
