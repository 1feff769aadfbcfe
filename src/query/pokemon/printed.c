/*
 * A line that the standard calculator printed. It leaves out levels 50 and 5, Doubles, and any
 * ability that did nothing, so those are whatever gives the same words and the same range.
 */
#include "pokemon.h"

/* How well a reading fits the line; the more the better. */
enum {
    FITS_CAUSES = 1,
    FITS_SILENCE = 2, /* for each side whose unnamed ability does nothing */
    FITS_RANGE = 8,
    FITS_ALL = FITS_RANGE + ROLE_COUNT * FITS_SILENCE + FITS_CAUSES,
};

static const struct format {
    int level; /* 0 to leave the line's own */
    const char *game_type;
} formats[] = {
    {0}, {50, "Doubles"}, {50, "Singles"}, {5, "Singles"}, {100, "Doubles"}, {100, "Singles"}};

struct trial {
    const struct format *format;
    const struct pokemon_ability *abilities[ROLE_COUNT]; /* NULL where the line names one */
    struct reading reading;
    const struct damage_reply *reply;
    int fit;
};

static int measure_fit(const struct trial *trial)
{
    const struct reading *reading = &trial->reading;
    const struct damage_result *result = &trial->reply->result;
    const char *typed_causes = strstr(reading->inquiry->line.text, " after ");
    const char *causes = strstr(trial->reply->knockout.text, " after ");
    int fit = !typed_causes || (causes && strncmp(causes, typed_causes, strlen(causes)) == 0)
                  ? FITS_CAUSES
                  : 0;
    for (int role = 0; role < ROLE_COUNT; role++) {
        fit += trial->abilities[role] && result->description.sides[role].ability ? 0 : FITS_SILENCE;
    }
    bool has_range = result->min == reading_number(reading, WHOLE_LINE, "/~least") &&
                     result->max == reading_number(reading, WHOLE_LINE, "/~most");
    return fit + (has_range || !reading_get(reading, WHOLE_LINE, "/~least") ? FITS_RANGE : 0);
}

static struct trial attempt(const struct reading *typed, struct trial trial)
{
    struct reading *reading = &trial.reading;
    *reading = reading_copy(typed);
    if (reading_arena(typed)->failed) {
        return (struct trial){trial.format, .fit = -1};
    }
    struct bout bout = bout_of(reading, reading_part(reading, 0, ATTACKING));
    if (trial.format->level) {
        reading_set(reading, WHOLE_LINE, "/~level", NULL, json_integer(trial.format->level));
        reading_set(reading, WHOLE_LINE, "/field/gameType", NULL,
                    json_string(trial.format->game_type));
    }
    for (int role = 0; role < ROLE_COUNT; role++) {
        part_assume_ability(reading, bout.parts[role], trial.abilities[role]);
    }
    reading_set(reading, WHOLE_LINE, "?printed", NULL, json_true());
    pokemon_complete(reading);
    trial.reply = reading->objection.text ? NULL : bout_try(&bout);
    trial.fit = trial.reply ? measure_fit(&trial) : -1;
    return trial;
}

/* An ability that the species cannot have is tried only where a range can bear it out. */
static struct trial try_abilities(const struct reading *typed, struct trial best,
                                  const size_t *parts)
{
    bool has_range = reading_get(typed, WHOLE_LINE, "/~least");
    for (int role = 0; role < ROLE_COUNT && best.reply; role++) {
        const struct species *species = part_species(typed, parts[role]);
        const struct pokemon_ability *usual = best.abilities[role];
        for (int slot = 0;
             usual && best.fit < FITS_ALL && slot < species->ability_count + has_range; slot++) {
            struct trial other = best;
            bool is_inert = slot == species->ability_count;
            other.abilities[role] =
                is_inert ? dex_inert_ability(reading_dex(typed)) : species->abilities[slot];
            if (other.abilities[role] && other.abilities[role] != usual) {
                other = attempt(typed, other);
                best =
                    other.fit > best.fit && (!is_inert || other.fit >= FITS_RANGE) ? other : best;
            }
        }
    }
    return best;
}

/* Our own result says "(2-5 hits)" where the count before it is only the usual one. */
static void free_hits(struct reading *reading, size_t attacker)
{
    struct fact *fewest = reading_find(reading, WHOLE_LINE, "/~fewest", NULL);
    const struct pokemon_move *move = part_move(reading, attacker);
    if (fewest) {
        fact_drop(reading_find(reading, attacker, "move/hits", NULL));
        bool is_loaded =
            json_number_value(fewest->value) > move->min_hits || move->min_hits == move->max_hits;
        reading_imply(reading, attacker, "set/item", is_loaded ? json_string("Loaded Dice") : NULL);
        fact_drop(fewest);
    }
}

/* The words before the last colon are the description. */
static bool is_described(const struct trial *trial)
{
    const char *summary = trial->reply->summary;
    const char *colon = strrchr(summary, ':');
    const char *description =
        colon ? arena_copy(reading_arena(&trial->reading), summary, (size_t)(colon - summary))
              : summary;
    return description && strstr(trial->reading.inquiry->line.text, description);
}

static struct trial find_best(struct reading *reading, const struct bout *bout, bool names_format)
{
    struct trial first = {formats};
    for (int role = 0; role < ROLE_COUNT; role++) {
        bool is_named = reading_get(reading, bout->parts[role], "set/ability");
        first.abilities[role] = is_named ? NULL : part_usual_ability(reading, bout->parts[role]);
    }
    struct trial best = try_abilities(reading, attempt(reading, first), bout->parts);
    while (best.reply && best.fit < FITS_RANGE && !names_format &&
           ++first.format < formats + COUNT_OF(formats)) {
        struct trial other = try_abilities(reading, attempt(reading, first), bout->parts);
        best = other.fit >= FITS_RANGE ? other : best;
    }
    return best;
}

static bool has_players_words(const struct reading *reading, size_t part)
{
    return reading_get(reading, part, "~mega") || reading_get(reading, part, "set/set") ||
           reading_get(reading, WHOLE_LINE, "/~usual");
}

bool pokemon_resolve_printed(struct reading *reading, bool names_format)
{
    if (!(reading->asks & (ASK_DAMAGE | ASK_ODDS))) {
        return false;
    }
    struct bout bout = bout_of(reading, reading_part(reading, 0, ATTACKING));
    struct fact *least = reading_find(reading, WHOLE_LINE, "/~least", NULL);
    struct fact *most = reading_find(reading, WHOLE_LINE, "/~most", NULL);
    free_hits(reading, bout.mover);
    if (least && most) {
        least->is_silent = most->is_silent = true;
    }
    if ((!least && !strstr(reading->inquiry->line.text, " vs. ")) ||
        reading->part_count > 1 + ROLE_COUNT || reading_get(reading, WHOLE_LINE, "/~odds/turns") ||
        has_players_words(reading, bout.mover) ||
        has_players_words(reading, bout.parts[DEFENDER])) {
        return false;
    }
    struct trial best = find_best(reading, &bout, names_format);
    if (!best.reply || (!least && !is_described(&best))) {
        return false;
    }
    if (least && most && best.fit < FITS_RANGE) {
        READING_NOTE(&best.reading, "rangeDiffers",
                     "The line says %g-%g, but as it is written it gives %d-%d. It may leave out "
                     "something that matters.",
                     json_number_value(least->value), json_number_value(most->value),
                     best.reply->result.min, best.reply->result.max);
    }
    *reading = best.reading;
    /* Its reading has lost the marks of a printed line, and must not get the server's sets. */
    reading_imply(reading, WHOLE_LINE, "/~usual",
                  reading->inquiry->defaults.is_usual ? json_false() : NULL);
    return true;
}
