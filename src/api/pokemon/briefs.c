/* A record in one line, for those who looked it up by a typed line. */
#include "briefs.h"

#include "reckoner/api/pokemon/matrix.h"
#include "reckoner/catalog/pokemon.h"
#include "reckoner/pokemon/formats.h"

enum {
    SPECIES_SHOWN = 10
};

void species_write_brief(const void *reply, struct text *out)
{
    const struct species *species = &((const struct species_record *)reply)->species;
    text_add_format(out, "%s: ", species->name);
    for (size_t index = 0; index < species->type_count; index++) {
        text_add_format(out, "%s%s", index ? "/" : "",
                        choice_name(&move_type_choices, species->types[index]));
    }
    int total = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        text_add_format(out, "%s%d %s", stat ? " / " : "; base ", species->base_stats[stat],
                        stat_label(stat));
        total += species->base_stats[stat];
    }
    text_add_format(out, " (%d)", total);
    for (size_t slot = 0; slot < species->ability_count; slot++) {
        text_add_format(out, "%s%s", slot ? " or " : "; ", species->abilities[slot]->name);
    }
    text_add_format(out, "; %g kg", species->weight / 10.0);
}

void move_write_brief(const void *reply, struct text *out)
{
    const struct pokemon_move *move = reply;
    text_add_format(out, "%s: %s, %s", move->name, choice_name(&move_type_choices, move->type),
                    choice_name(&category_choices, move->category));
    if (move->power) {
        text_add_format(out, ", %d BP", move->power);
    }
    text_add(out, move->accuracy ? text_format(out->arena, ", %d%% accurate", move->accuracy)
                                 : ", never misses");
    if (move->priority) {
        text_add_format(out, ", priority %+d", move->priority);
    }
    text_add_format(out, ", %d PP", move->pp);
}

void item_write_brief(const void *reply, struct text *out)
{
    const struct pokemon_item *item = reply;
    const char *kind = item->is_mega_stone ? "a Mega Stone" : "an item";
    text_add_format(out, "%s: %s", item->name, item->is_berry ? "a Berry" : kind);
    if (item->fling_power) {
        text_add_format(out, ", which Fling throws with %d BP", item->fling_power);
    }
}

void ability_write_brief(const void *reply, struct text *out)
{
    const struct pokemon_ability *ability = reply;
    text_add_format(out, "%s: an ability%s", ability->name,
                    ability->effect == ABILITY_PLAIN ? " that changes no figure here" : "");
}

void nature_write_brief(const void *reply, struct text *out)
{
    const struct nature *nature = reply;
    if (nature->plus == nature->minus) {
        text_add_format(out, "%s: a neutral nature", nature->name);
    } else {
        text_add_format(out, "%s: +10%% %s, -10%% %s", nature->name, stat_label(nature->plus),
                        stat_label(nature->minus));
    }
}

void format_write_brief(const void *reply, struct text *out)
{
    const struct pokemon_format *format = reply;
    text_add_format(out, "Most used in %s: ", pokemon_format_label(format, out->arena));
    for (size_t index = 0; index < MIN(format->entry_count, (size_t)SPECIES_SHOWN); index++) {
        const struct format_entry *entry = &format->entries[index];
        text_add_format(out, "%s%s %.1f%%", index ? ", " : "", entry->species->name,
                        100 * entry->usage);
    }
}

static void write_blows(const struct contestant *user, const struct blows *blows, struct text *out)
{
    const char *separator = ": ";
    text_add_format(out, "%s (Speed %d)", user->species->name, user->speed);
    for (size_t index = 0; index < blows->count; index++) {
        const struct blow *blow = &blows->items[index];
        if (user->moves[index]->category == CATEGORY_STATUS) {
            continue;
        }
        text_add_format(out, "%s%s ", separator, user->moves[index]->name);
        if (blow->has_figure && blow->max > 0) {
            text_add_format(out, "%g - %g%% (%s)", blow->min_percent, blow->max_percent,
                            blow->knockout.text);
        } else {
            text_add(out, blow->has_figure ? "0%" : "varies");
        }
        separator = "; ";
    }
}

void matrix_write_brief(const void *reply, struct text *out)
{
    const struct matrix *matrix = &((const struct matrix_reply *)reply)->matrix;
    for (int role = 0; role < ROLE_COUNT; role++) {
        text_add(out, role == DEFENDER ? ". " : "");
        write_blows(matrix->rosters[role].members, &matrix->rows[0].cells[0].by[role], out);
    }
}
