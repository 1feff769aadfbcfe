/* What an encounter takes for granted, and what it leaves out. */
#include "muster.h"

#include "reckoner/base/text.h"

enum {
    UNITS_PER_PAIRING = 5000
};

static bool is_about_defences(const char *code)
{
    return strcmp(code, "immune") == 0 || strcmp(code, "resisted") == 0 ||
           strcmp(code, "vulnerable") == 0 || strcmp(code, "untypedDamage") == 0;
}

/* Passes on what /dpr would note of a pairing, with names in place of "the target". */
static void note_pairing(const struct muster *muster, const struct pairing *pairing,
                         const struct troop *enemy, struct notes *notes, struct arena *arena)
{
    struct dnd_setting setting = muster_setting(muster, enemy->target);
    setting.target.monster = NULL; /* what it leaves out is noted once, below */
    struct notes own = {0};
    dnd_add_notes(&setting, pairing->routine, &own, arena);
    for (size_t index = 0; index < own.count; index++) {
        const struct note *note = &own.items[index];
        bool is_paired = is_about_defences(note->code);
        notes_add(notes, arena, note->code, "%s%s%s: %s", pairing->troop->name,
                  is_paired ? " against " : "", is_paired ? enemy->name : "", note->text);
    }
}

static void note_monster(const struct troop *troop, struct notes *notes, struct arena *arena)
{
    const struct dnd_monster *monster = troop->target.monster;
    dnd_note_dealt(monster, notes, arena);
    dnd_note_taken(monster, false, notes, arena);
    dnd_note_legendary_resistance(monster, notes, arena);
    if (!troop->arsenal) {
        notes_add(notes, arena, "inactive",
                  "%s does nothing: it has no action whose damage can be counted.", monster->name);
    }
}

static void note_character(const struct troop *troop, struct notes *notes, struct arena *arena)
{
    const struct dnd_character *character = &troop->entry->character;
    notes_add(notes, arena, "notModelled",
              "A character does only what it is given: no spell that you did not name, no "
              "healing and no Second Wind. A real party has more to spend.");
    if (character->has_concentration || character->flags[DND_HASTE] ||
        (character->has_spell && character->spell.spell->concentration)) {
        notes_add(notes, arena, "notModelled",
                  "Concentration never breaks, and a spell does nothing but add damage.");
    }
}

static void note_troop(const struct troop *troop, struct notes *notes, struct arena *arena)
{
    if (troop->target.monster) {
        note_monster(troop, notes, arena);
    } else if (troop->entry->given.character) {
        note_character(troop, notes, arena);
    }
}

static void assume_method(const struct dnd_encounter *encounter, struct dnd_remarks *remarks,
                          struct arena *arena)
{
    static const char *const picks[] = {
        [DND_IN_ORDER] = "the first listed enemy that is up",
        [DND_WEAKEST] = "the enemy with the fewest hit points left",
        [DND_RANDOM] = "an enemy at random",
    };
    dnd_assume(remarks, arena, "Each of the party picks %s, and each monster %s.",
               picks[encounter->sides[DND_PARTY].targeting],
               picks[encounter->sides[DND_MONSTERS].targeting]);
    dnd_assume(remarks, arena,
               "A monster takes the turn with the highest mean damage, and its areas catch %d.",
               encounter->area_targets);
    dnd_assume(remarks, arena,
               "Everyone is within reach. Nobody moves, flees or makes death saves.");
}

void muster_remark(struct workspace *work, const struct muster *muster, struct dnd_remarks *remarks)
{
    const struct dnd_encounter *encounter = muster->encounter;
    assume_method(encounter, remarks, work->arena);
    for (enum dnd_side_id side = 0; side < DND_SIDE_COUNT; side++) {
        for (size_t index = 0; index < encounter->sides[side].count; index++) {
            const struct troop *troop = &muster->troops[side][index];
            note_troop(troop, &remarks->notes, work->arena);
            for (size_t enemy = 0;
                 enemy < encounter->sides[!side].count && workspace_charge(work, UNITS_PER_PAIRING);
                 enemy++) {
                note_pairing(muster, &troop->pairings[enemy], &muster->troops[!side][enemy],
                             &remarks->notes, work->arena);
            }
        }
    }
}
