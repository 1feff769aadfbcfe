/* What a casting takes for granted, and what it leaves out. */
#include "reckoner/dnd/casting.h"

static const char *const omissions[DND_OMISSION_COUNT] = {
    [DND_OMITS_MOVEMENT] = "the target could leave the area, or enter it more often",
    [DND_OMITS_TRIGGER] = "its damage waits for an event, which is taken to happen once",
    [DND_OMITS_CONDITION] = "the condition that it causes",
    [DND_OMITS_TARGET_KIND] = "it works differently, or not at all, on some creatures",
    [DND_OMITS_OTHER_MODES] = "its other uses",
    [DND_OMITS_CASTING_TIME] = "it takes too long to cast in a fight",
    [DND_OMITS_SURROUNDINGS] = "what it needs or gains from water or weather",
    [DND_OMITS_STOPPED_HEALING] = "it stops healing, or lowers the target's most hit points",
    [DND_OMITS_ADVANTAGE] = "the advantage that it gives later attacks",
    [DND_OMITS_DELAY] = "it grows while it is held back",
    [DND_OMITS_DAMAGE_CAP] = "it ends once it has dealt a certain total",
    [DND_OMITS_MERCY] = "it cannot take the last hit point",
    [DND_OMITS_INSTANT_KILL] = "it kills outright at 100 hit points or fewer",
    [DND_OMITS_LEAP] = "matching dice send it to another target",
    [DND_OMITS_EXTRA_DICE] = "a die that shows its highest face adds another",
    [DND_OMITS_WEAPON] = "the weapon's own damage, unless it is given in `attacks`",
};

void dnd_note_omissions(const struct dnd_spell *spell, struct notes *notes, struct arena *arena)
{
    for (size_t index = 0; index < spell->part_count; index++) {
        const struct dnd_spell_part *part = &spell->parts[index];
        if (part->needs != DND_NEEDS_NOTHING) {
            notes_add(notes, arena, "notModelled", "A part of %s (%s) is left out: it needs %s.",
                      spell->name, part->damage ? part->damage : "a save",
                      dnd_need_title(part->needs));
        }
    }
    for (size_t index = 0; index < spell->omission_count; index++) {
        notes_add(notes, arena, "notModelled", "Not modelled of %s: %s.", spell->name,
                  omissions[spell->omissions[index]]);
    }
}

static void assume_time(const struct dnd_casting *casting, struct dnd_remarks *remarks,
                        struct arena *arena)
{
    const struct dnd_spell *spell = casting->spell;
    if (spell->level == 0) {
        dnd_assume(remarks, arena, "%s is a cantrip, and is cast in every round.", spell->name);
        return;
    }
    dnd_assume(remarks, arena, "%s is cast once, in round 1, with a level %d slot.", spell->name,
               casting->slot_level);
    if (dnd_spell_lasts(spell)) {
        dnd_assume(remarks, arena, "%sThe target stays within its reach.",
                   spell->concentration ? "Concentration holds. " : "");
    }
}

static void note_idle(bool is_idle, const char *key, const char *reason,
                      const struct dnd_spell *spell, struct notes *notes, struct arena *arena)
{
    if (is_idle) {
        notes_add(notes, arena, "inactive", "%s does nothing: %s %s.", key, spell->name, reason);
    }
}

void dnd_casting_remark(const struct dnd_casting *casting, const struct dnd_routine *routine,
                        struct dnd_remarks *remarks, struct arena *arena)
{
    const struct dnd_spell *spell = casting->spell;
    bool is_carried = dnd_spell_has(spell, DND_BY_RIDER) && routine->attack_count == 0;
    bool rolls = is_carried || dnd_spell_has(spell, DND_BY_ATTACK);
    bool forces_save = dnd_spell_has(spell, DND_BY_SAVE);
    assume_time(casting, remarks, arena);
    dnd_assume(remarks, arena,
               "The caster is level %d, with a modifier of %+d: %+d to hit, and DC %d.",
               casting->caster_level, casting->modifier, casting->to_hit, casting->dc);
    if (spell->damage_type_count > 0 && casting->damage_type == DND_UNTYPED) {
        dnd_assume(remarks, arena, "Its damage is %s, since no type was chosen.",
                   choice_name(&dnd_damage_type_names, spell->damage_types[0]));
    }
    if (is_carried) {
        dnd_assume(remarks, arena, "One attack a round carries it, with no damage of its own.");
    }
    struct notes *notes = &remarks->notes;
    const char *no_roll = "makes no attack roll of its own";
    note_idle(!rolls && casting->advantage, "advantage", no_roll, spell, notes, arena);
    note_idle(!rolls && casting->disadvantage, "disadvantage", no_roll, spell, notes, arena);
    note_idle(!rolls && casting->given.to_hit, "toHit", no_roll, spell, notes, arena);
    note_idle(!forces_save && casting->given.dc, "dc", "forces no save", spell, notes, arena);
    dnd_note_omissions(spell, notes, arena);
}
