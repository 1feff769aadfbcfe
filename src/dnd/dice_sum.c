#include "dice_sum.h"

#include <ctype.h>
#include <stdlib.h>

#include "reckoner/base/text.h"
#include "routine.h"

/* Reads the terms before a tag, without the `+` that joined them to those before. */
static struct addend read_addend(struct arena *arena, const char *terms, size_t length)
{
    size_t lead = strspn(terms, " +");
    while (length > lead && terms[length - 1] == ' ') {
        length--;
    }
    char *end = NULL;
    long count = isdigit((unsigned char)terms[lead]) ? strtol(terms + lead, &end, 10) : 0;
    long sides = count > 0 && *end == 'd' ? strtol(end + 1, &end, 10) : 0;
    if (sides > 0 && end == terms + length) {
        return (struct addend){.count = (int)count, .sides = (int)sides};
    }
    return (struct addend){.terms = text_format(arena, "%.*s", (int)(length - lead), terms + lead)};
}

static void add_addend(struct dice_sum *sum, struct addend addend)
{
    for (struct addend *known = sum->addends; known && known < sum->addends + sum->count; known++) {
        if (!addend.terms && known->type == addend.type && known->sides == addend.sides &&
            known->count + addend.count <= DICE_COUNT_LIMIT) {
            known->count += addend.count;
            return;
        }
    }
    struct addend *addends =
        arena_extend(sum->work->arena, sum->addends, sum->count, sizeof addend);
    sum->work->failed |= !addends;
    if (addends) {
        addends[sum->count++] = addend;
        sum->addends = addends;
    }
}

void dice_sum_add(struct dice_sum *sum, const char *damage, int times)
{
    const struct dice_expression *expression = damage_of(sum->work, damage);
    for (size_t part = 0; expression && part < expression->part_count; part++) {
        struct addend addend = read_addend(sum->work->arena, damage, strcspn(damage, "["));
        addend.type = expression->parts[part].type;
        if (addend.type == DND_UNTYPED && sum->count > 0) {
            addend.type = sum->addends[0].type;
        } else if (addend.type == sum->replaced) {
            addend.type = sum->replacement;
        }
        for (int time = 0; time < times; time++) {
            add_addend(sum, addend);
        }
        damage += strcspn(damage, "]");
        damage += *damage == ']';
    }
}

static void write_type(const struct dice_sum *sum, enum dnd_damage_type type, struct text *text)
{
    const char *joint = text->length > 0 ? " + " : "";
    for (const struct addend *addend = sum->addends; addend < sum->addends + sum->count; addend++) {
        if (addend->type != type) {
            continue;
        }
        if (addend->terms) {
            text_add(text, addend->terms[0] == '-' && joint[0] == '+' ? "" : joint);
            text_add(text, addend->terms);
        } else {
            text_add_format(text, "%s%dd%d", joint, addend->count, addend->sides);
        }
        joint = "+";
    }
    if (type != DND_UNTYPED) {
        text_add_format(text, " [%s]", choice_name(&dnd_damage_type_names, type));
    }
}

const char *dice_sum_text(const struct dice_sum *sum)
{
    struct text text = text_make(sum->work->arena);
    unsigned written = DND_BIT(DND_UNTYPED);
    bool has_untyped = false;
    for (size_t index = 0; index < sum->count; index++) {
        enum dnd_damage_type type = sum->addends[index].type;
        has_untyped |= type == DND_UNTYPED;
        if (!(written & DND_BIT(type))) {
            write_type(sum, type, &text);
            written |= DND_BIT(type);
        }
    }
    if (has_untyped) {
        write_type(sum, DND_UNTYPED, &text);
    }
    return text_string(&text);
}
