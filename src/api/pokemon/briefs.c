/* A record in one line, for those who looked it up by a typed line. */
#include "briefs.h"

#include "reckoner/catalog/pokemon.h"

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
    text_add_format(out, "%s: %s", item->name,
                    item->is_berry        ? "a Berry"
                    : item->is_mega_stone ? "a Mega Stone"
                                          : "an item");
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
