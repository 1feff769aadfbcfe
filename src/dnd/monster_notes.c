/* What a monster's stat block has that no figure counts. */
#include <string.h>

#include "reckoner/dnd/monster_routine.h"

/* Returns the action, or the legendary option's own, that a name of the stat block stands for. */
static const struct dnd_action *find_action(const struct dnd_monster *monster, const char *name)
{
    const struct dnd_action *action = dnd_action_named(monster, name);
    const struct dnd_legendary_actions *legendary = monster->legendary;
    for (size_t index = 0; !action && legendary && index < legendary->option_count; index++) {
        const struct dnd_legendary_option *option = &legendary->options[index];
        if (strcmp(option->name, name) == 0) {
            action =
                option->action ? option->action : dnd_action_named(monster, option->of.items[0]);
        }
    }
    return action;
}

static void note_action(const struct dnd_monster *monster, const char *name, struct notes *notes,
                        struct arena *arena)
{
    const struct dnd_action *action = find_action(monster, name);
    if (action && action->needs != DND_NEEDS_NOTHING) {
        notes_add(notes, arena, "notModelled", "%s's %s is left out: it needs %s.", monster->name,
                  name, dnd_need_title(action->needs));
    } else {
        bool is_multiattack = monster->multiattack_count > 0 && strcmp(name, "Multiattack") == 0;
        notes_add(notes, arena, "notModelled", "%s%s's %s is not modelled.",
                  action || is_multiattack ? "Part of " : "", monster->name, name);
    }
}

void dnd_note_dealt(const struct dnd_monster *monster, struct notes *notes, struct arena *arena)
{
    for (size_t index = 0; index < monster->unmodelled_dealt.count; index++) {
        note_action(monster, monster->unmodelled_dealt.items[index], notes, arena);
    }
    for (size_t index = 0; index < monster->action_count; index++) {
        if (monster->actions[index].needs != DND_NEEDS_NOTHING) {
            note_action(monster, monster->actions[index].name, notes, arena);
        }
    }
    if (!monster->given.actions && monster->attack_count > 0) {
        notes_add(notes, arena, "notModelled",
                  "%s's record has no `actions`, so its turn is its best single attack, without "
                  "Multiattack.",
                  monster->name);
    }
}

static bool is_defence_against_spells(const struct dnd_toughness *toughness, const char *name)
{
    return (toughness->limited_magic_immunity > 0 && strcmp(name, "Limited Magic Immunity") == 0) ||
           (toughness->greater_magic_resistance && strcmp(name, "Greater Magic Resistance") == 0);
}

void dnd_note_legendary_resistance(const struct dnd_monster *monster, struct notes *notes,
                                   struct arena *arena)
{
    if (monster->legendary_resistance > 0) {
        notes_add(notes, arena, "notModelled",
                  "%s has Legendary Resistance (%d a day), which is never spent here.",
                  monster->name, monster->legendary_resistance);
    }
}

void dnd_note_taken(const struct dnd_monster *monster, bool knows_spells, struct notes *notes,
                    struct arena *arena)
{
    for (size_t index = 0; index < monster->unmodelled_taken.count; index++) {
        const char *name = monster->unmodelled_taken.items[index];
        if (monster->legendary_resistance > 0 && strcmp(name, "Legendary Resistance") == 0) {
            dnd_note_legendary_resistance(monster, notes, arena);
        } else if (!is_defence_against_spells(&monster->toughness, name)) {
            notes_add(notes, arena, "notModelled", "%s's %s is not modelled.", monster->name, name);
        } else if (!knows_spells) {
            notes_add(notes, arena, "notModelled",
                      "%s's %s counts only against damage that is known to be a spell's, by its "
                      "`spellLevel`.",
                      monster->name, name);
        }
    }
}
