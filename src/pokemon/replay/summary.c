/* What was learnt, as a player would say it. */
#include "reckoner/base/text.h"
#include "reckoner/pokemon/replay.h"

#define TELLING_SHARE 0.5

enum {
    LEAST_TELLING_CUT = 10 /* a bound is told if it cuts this many percent off the legal range */
};

struct phrases {
    struct text *text;
    const struct member *member;
    size_t count;
};

static struct text *next_phrase(struct phrases *phrases)
{
    if (phrases->count++ == 0) {
        text_add_format(phrases->text, "%s%s: ", phrases->text->length ? ". " : "",
                        phrases->member->species->name);
    } else {
        text_add(phrases->text, ", ");
    }
    return phrases->text;
}

static bool is_telling(struct interval range, struct interval legal)
{
    int width = legal.high - legal.low;
    return width > 0 && 100 * (width - range.high + range.low) >= LEAST_TELLING_CUT * width;
}

static void add_range(struct phrases *phrases, enum battle_stat stat)
{
    static const char *const names[] = {"HP", "Attack", "Defence", "Sp. Atk", "Sp. Def", "Speed"};
    struct interval range = phrases->member->stats[stat];
    struct interval legal = phrases->member->legal[stat];
    if (!is_telling(range, legal)) {
        return;
    }
    struct text *text = next_phrase(phrases);
    if (range.low == range.high) {
        text_add_format(text, "%d %s", range.low, names[stat]);
    } else if (stat == STAT_SPE && range.low == legal.low) {
        text_add_format(text, "slower than %d", range.high + 1);
    } else if (stat == STAT_SPE && range.high == legal.high) {
        text_add_format(text, "faster than %d", range.low - 1);
    } else {
        text_add_format(text, "%d-%d %s", range.low, range.high, names[stat]);
    }
}

static void add_items(struct phrases *phrases)
{
    const struct member *member = phrases->member;
    size_t choices = 0;
    for (size_t index = 0; index < member->ruled_out_count; index++) {
        choices += text_starts_with(member->ruled_out[index]->name, "Choice");
    }
    bool has_no_choice = choices == RULED_OUT_MAX - 1;
    if (member->knows_item && member->nickname) {
        text_add(next_phrase(phrases), member->item ? member->item->name : "no item");
    } else if (has_no_choice) {
        text_add(next_phrase(phrases), "no Choice item");
    }
    for (size_t index = has_no_choice ? choices : 0; index < member->ruled_out_count; index++) {
        text_add_format(next_phrase(phrases), "not %s", member->ruled_out[index]->name);
    }
}

static void add_likeliest(struct phrases *phrases)
{
    const struct member *member = phrases->member;
    const struct likely_set *best = member->candidates;
    if (member->candidate_count == 0 || !member->nickname || best->share < TELLING_SHARE) {
        return;
    }
    struct text *text = next_phrase(phrases);
    const char *separator = " ";
    text_add_format(text, "likely %s", best->nature ? best->nature->name : "Serious");
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (best->evs[stat] > 0) {
            text_add_format(text, "%s%d %s", separator, best->evs[stat], stat_label(stat));
            separator = " / ";
        }
    }
    if (best->item && !member->knows_item) {
        text_add_format(text, " with %s", best->item->name);
    }
}

static void add_member(struct text *text, const struct member *member)
{
    struct phrases phrases = {text, member};
    for (int stat = 0; stat < STAT_SPE; stat++) {
        add_range(&phrases, stat);
    }
    add_items(&phrases);
    add_range(&phrases, STAT_SPE);
    add_likeliest(&phrases);
}

static const char *tell_side(const struct replay *replay, const struct replay_side *side)
{
    struct text text = text_make(replay->arena);
    for (size_t index = 0; index < side->count; index++) {
        if (!side->members[index].set) {
            add_member(&text, &side->members[index]);
        }
    }
    return text_string(&text);
}

static const char *tell_hits(const struct replay *replay)
{
    size_t judged = 0;
    size_t fitting = 0;
    for (size_t index = 0; index < replay->hit_count; index++) {
        judged += replay->hits[index].is_judged;
        fitting += replay->hits[index].is_judged && replay->hits[index].fits;
    }
    return judged ? text_format(replay->arena, "Hits that fit the given sets: %zu of %zu", fitting,
                                judged)
                  : "The log shows nothing more of any set";
}

const char *replay_summary(const struct replay *replay)
{
    const char *first = tell_side(replay, &replay->sides[0]);
    const char *second = tell_side(replay, &replay->sides[1]);
    if (*first && *second) {
        return text_format(replay->arena, "p1's %s. p2's %s", first, second);
    }
    return *first ? first : *second ? second : tell_hits(replay);
}
