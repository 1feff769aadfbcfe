#include "labels.h"

#include "reckoner/base/text.h"
#include "routine.h"

struct labeller {
    struct arena *arena;
    const struct dnd_contest *contest;
    const struct dnd_entrant *entrants;
};

/* Two that start from one stored build may differ even in their classes. */
static struct dnd_names traits_of(const struct labeller *labeller, size_t index, const char **title)
{
    const struct dnd_character *character = labeller->contest->contenders[index].character;
    *title = character ? dnd_character_title(character, !labeller->contest->has_level_range,
                                             labeller->arena)
                       : NULL;
    return character ? dnd_character_traits(character, labeller->arena) : (struct dnd_names){0};
}

static const char *label_of(const struct labeller *labeller, size_t index)
{
    const char *name = labeller->entrants[index].name;
    struct dnd_names traits[DND_CONTENDER_LIMIT];
    const char *titles[DND_CONTENDER_LIMIT];
    size_t count = 0;
    for (size_t other = 0; other < labeller->contest->contender_count; other++) {
        if (other != index && is_same_name(labeller->entrants[other].name, name)) {
            traits[count] = traits_of(labeller, other, &titles[count]);
            count++;
        }
    }
    if (count == 0) {
        return name;
    }
    const char *title = NULL;
    struct dnd_names own_traits = traits_of(labeller, index, &title);
    struct text label = text_make(labeller->arena);
    text_add(&label, name);
    const char *joint = " with ";
    for (size_t trait = 0; trait <= own_traits.count; trait++) {
        const char *words = trait == 0 ? title : own_traits.items[trait - 1];
        bool is_shared = true;
        for (size_t other = 0; other < count; other++) {
            is_shared &=
                is_same_name(titles[other], words) || names_count(traits[other], words) > 0;
        }
        if (words && !is_shared && !is_same_name(words, name)) {
            text_add_format(&label, "%s%s", joint, words);
            joint = " + ";
        }
    }
    return text_string(&label);
}

void label_entrants(struct arena *arena, const struct dnd_contest *contest,
                    struct dnd_entrant *entrants)
{
    struct labeller labeller = {arena, contest, entrants};
    for (size_t index = 0; index < contest->contender_count; index++) {
        entrants[index].label = label_of(&labeller, index);
    }
    /* A user's own name may be what numbering gives another, so it goes on until all differ. */
    for (size_t index = 1; index < contest->contender_count && !arena->failed; index++) {
        for (size_t earlier = 0; earlier < index && !arena->failed;) {
            bool clashes = is_same_name(entrants[earlier].label, entrants[index].label);
            if (clashes) {
                entrants[index].label =
                    text_format(arena, "%s #%zu", entrants[index].label, index + 1);
            }
            earlier = clashes ? 0 : earlier + 1;
        }
    }
}
