#include "muster.h"

#include "reckoner/base/text.h"
#include "reckoner/dnd/outlook.h"

struct recruiter {
    struct dnd_calculation *calculation;
    struct workspace *work;
    const struct muster *muster;
    struct dnd_remarks *remarks;
};

/* A troop's routine, with its dice rolled. */
struct drill {
    struct dnd_routine routine;
    struct prepared_routine prepared;
};

/* Adds what was said of one troop to the encounter's remarks, under its name. */
static void pass_on(const struct recruiter *recruiter, const struct troop *troop,
                    const struct dnd_remarks *own)
{
    struct arena *arena = recruiter->work->arena;
    for (size_t index = 0; index < own->assumption_count; index++) {
        dnd_assume(recruiter->remarks, arena, "%s: %s", troop->name, own->assumptions[index]);
    }
    for (size_t index = 0; index < own->notes.count; index++) {
        const struct note *note = &own->notes.items[index];
        notes_add(&recruiter->remarks->notes, arena, note->code, "%s: %s", troop->name, note->text);
    }
}

static void enlist_monster(const struct recruiter *recruiter, struct troop *troop)
{
    const struct dnd_monster *monster = troop->target.monster;
    troop->name = troop->name ? troop->name : monster->name;
    troop->initiative = dnd_monster_initiative(monster);
    troop->pack_tactics = monster->pack_tactics;
    troop->xp = dnd_monster_xp(monster);
    if (dnd_monster_acts(monster)) {
        struct dnd_stance stance = {monster, recruiter->muster->encounter->area_targets,
                                    .legendary = true};
        troop->arsenal = arsenal_make(recruiter->work, &stance);
    }
}

static void enlist_character(const struct recruiter *recruiter, struct troop *troop)
{
    const struct dnd_character *character = &troop->entry->character;
    struct dnd_setting setting = muster_setting(recruiter->muster, troop->target);
    struct dnd_remarks remarks = {0};
    if (!troop->name) {
        troop->name = dnd_character_title(character, true, recruiter->work->arena);
    }
    struct dnd_physique physique =
        dnd_character_physique(recruiter->calculation, character, &setting, &remarks);
    dnd_target_inherit(&troop->target, &physique.toughness);
    troop->initiative = physique.initiative;
    troop->level = physique.level;
    pass_on(recruiter, troop, &remarks);
}

static void enlist(const struct recruiter *recruiter, enum dnd_side_id side, size_t index)
{
    const struct dnd_encounter *encounter = recruiter->muster->encounter;
    const struct dnd_combatant *entry = &encounter->sides[side].entries[index];
    struct troop *troop = &recruiter->muster->troops[side][index];
    *troop = (struct troop){entry, entry->name, entry->target, .xp = -1};
    if (entry->target.monster) {
        enlist_monster(recruiter, troop);
    } else if (entry->given.character) {
        enlist_character(recruiter, troop);
    } else if (!troop->name) {
        troop->name = text_format(recruiter->work->arena, "%s %zu",
                                  side == DND_PARTY ? "Ally" : "Enemy", index + 1);
    }
    troop->initiative = entry->given.initiative ? entry->initiative : troop->initiative;
    troop->pack_tactics = entry->given.pack_tactics ? entry->pack_tactics : troop->pack_tactics;
    troop->level = entry->given.level ? entry->level : troop->level;
    troop->xp = entry->given.xp ? entry->xp : troop->xp;
    troop->healing =
        dice_roll(recruiter->calculation, entry->healing.amount, encounter->explode_depth);
}

static const struct drill *drill_of(const struct recruiter *recruiter, struct dnd_routine routine)
{
    struct dnd_setting setting = muster_setting(recruiter->muster, (struct dnd_target){0});
    struct drill *drill = workspace_alloc(recruiter->work, 1, sizeof *drill);
    if (!drill) {
        return NULL;
    }
    drill->routine = routine;
    return prepare_routine(recruiter->calculation, &setting, &drill->routine, &drill->prepared)
               ? drill
               : NULL;
}

/* Settles -5/+10 in `character`, so that against every enemy it makes the same rolls. */
static const struct drill *drill_character(const struct recruiter *recruiter,
                                           struct dnd_character *character,
                                           const struct troop *enemy, struct dnd_remarks *remarks)
{
    struct dnd_fight fight = {muster_setting(recruiter->muster, enemy->target)};
    struct dnd_appraisal appraisal = {0};
    if (!dnd_appraise(recruiter->calculation, character, &fight, remarks, &appraisal)) {
        return NULL;
    }
    character->power_attack = appraisal.day.trades ? DND_POWER_ON : DND_POWER_OFF;
    return drill_of(recruiter, fight.routine);
}

/* A character's features ask only its target's cover, and what type of creature it is. */
static bool is_of_one_type(const struct troop *one, const struct troop *other)
{
    const struct dnd_monster *first = one->target.monster;
    const struct dnd_monster *second = other->target.monster;
    return one->target.toughness.cover == other->target.toughness.cover &&
           (first && second ? first->type == second->type : first == second);
}

/* An area whose `targets` are left open catches as many as a monster's. */
static void size_areas(const struct recruiter *recruiter, struct dnd_character *character,
                       struct dnd_remarks *remarks)
{
    if (character->has_targets || character->flags[DND_SECOND_TARGET]) {
        return;
    }
    int targets = recruiter->muster->encounter->area_targets;
    struct dnd_spell_choice *areas[] = {
        character->has_spell && character->spell.spell->has_area ? &character->spell : NULL,
        character->concentration.running == DND_SPIRIT_GUARDIANS ? &character->concentration : NULL,
    };
    for (size_t index = 0; index < COUNT_OF(areas); index++) {
        if (areas[index] && areas[index]->targets == 0) {
            areas[index]->targets = targets;
            notes_add(&remarks->notes, recruiter->work->arena, "assumed",
                      "its area catches up to %d, as a monster's does. For another number, give "
                      "it `targets`.",
                      targets);
        }
    }
}

static void pair(const struct recruiter *recruiter, struct troop *troop,
                 const struct troop *enemies, size_t count)
{
    const struct dnd_combatant *entry = troop->entry;
    struct dnd_character character = entry->character;
    character.styles &= ~DND_BIT(DND_DEFENSE); /* it is in the AC */
    struct dnd_remarks remarks = {0};
    size_areas(recruiter, &character, &remarks);
    const struct drill *drill = NULL;
    troop->pairings = workspace_alloc(recruiter->work, count, sizeof *troop->pairings);
    for (size_t index = 0; index < count && !recruiter->work->failed; index++) {
        const struct troop *enemy = &enemies[index];
        if (entry->given.character && (index == 0 || !is_of_one_type(enemy, enemy - 1))) {
            drill = drill_character(recruiter, &character, enemy, index == 0 ? &remarks : NULL);
        } else if (index == 0) {
            drill = drill_of(recruiter, troop->arsenal ? troop->arsenal->routine : entry->routine);
        }
        if (drill) {
            struct pairing *pairing = &troop->pairings[index];
            *pairing = (struct pairing){troop, &drill->routine};
            engagement_make(recruiter->work, &drill->prepared, &enemy->target.toughness,
                            &pairing->engagement);
        }
    }
    pass_on(recruiter, troop, &remarks);
}

/* Every number of a troop is settled, so nothing is left to assume of it as a target. */
static void settle(struct dnd_target *target)
{
    target->given.ac = true;
    memset(target->toughness.save_bonuses.given, true, DND_ABILITY_COUNT);
}

bool muster_troops(struct dnd_calculation *calculation, struct muster *muster,
                   struct dnd_remarks *remarks)
{
    struct recruiter recruiter = {calculation, &calculation->work, muster, remarks};
    const struct dnd_side *sides = muster->encounter->sides;
    for (enum dnd_side_id side = 0; side < DND_SIDE_COUNT; side++) {
        muster->troops[side] =
            workspace_alloc(recruiter.work, sides[side].count, sizeof(struct troop));
        for (size_t index = 0; index < sides[side].count && !recruiter.work->failed; index++) {
            enlist(&recruiter, side, index);
            settle(&muster->troops[side][index].target);
        }
    }
    for (enum dnd_side_id side = 0; side < DND_SIDE_COUNT; side++) {
        for (size_t index = 0; index < sides[side].count && !recruiter.work->failed; index++) {
            pair(&recruiter, &muster->troops[side][index], muster->troops[!side],
                 sides[!side].count);
        }
    }
    return !recruiter.work->failed;
}

const struct repertoire *pairing_repertoire(struct workspace *work, struct pairing *pairing,
                                            int targets)
{
    if (pairing->repertoires[targets]) {
        return pairing->repertoires[targets];
    }
    const struct arsenal *arsenal = pairing->troop->arsenal;
    struct turn_list turns = {pairing->routine->turns, pairing->routine->turn_count};
    if (arsenal) {
        turns = arsenal_choose_turns(work, arsenal, &pairing->engagement, targets);
    }
    struct repertoire *made = workspace_alloc(work, 1, sizeof *made);
    if (!made ||
        !repertoire_make(work, pairing->engagement.routine, turns.items, turns.count, made)) {
        return NULL;
    }
    /* An arsenal has all that the monster could use, and only its turns say what it does. */
    made->standing = arsenal ? 0 : made->standing;
    pairing->repertoires[targets] = made;
    return made;
}
