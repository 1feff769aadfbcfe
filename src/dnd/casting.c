#include "reckoner/dnd/casting.h"

#include "dice_sum.h"
#include "reckoner/base/text.h"
#include "routine.h"

enum {
    UNITS_PER_PART = 1500,
    BASE_DC = 8,
    LAST_SELECTABLE_ROUND = 31,
};

/* A casting while it is being written into a routine. */
struct caster {
    struct workspace *work;
    const struct dnd_casting *casting;
    int rounds;
    struct dnd_routine *routine;
    size_t carrier_count; /* the routine's first attacks, which a rider joins */
};

void dnd_casting_complete(struct dnd_casting *casting)
{
    if (!casting->given.slot_level) {
        casting->slot_level = casting->spell->level;
    }
    if (!casting->given.caster_level) {
        casting->caster_level = MAX(2 * casting->slot_level - 1, 1);
    }
    if (!casting->given.modifier) {
        casting->modifier = 3 + (casting->caster_level >= 4) + (casting->caster_level >= 8);
    }
    int bonus = dnd_proficiency(casting->caster_level) + casting->modifier;
    if (!casting->given.to_hit) {
        casting->to_hit = bonus;
    }
    if (!casting->given.dc) {
        casting->dc = BASE_DC + bonus;
    }
}

bool dnd_spell_ignores_cover(const char *name)
{
    return strcmp(name, "Sacred Flame") == 0;
}

static int levels_above(const struct dnd_casting *casting)
{
    return casting->slot_level - casting->spell->level;
}

static const char *fault_of_type(const struct dnd_casting *casting, struct arena *arena)
{
    const struct dnd_spell *spell = casting->spell;
    if (casting->damage_type == DND_UNTYPED) {
        return NULL;
    }
    struct text offer = text_make(arena);
    for (size_t index = 0; index < spell->damage_type_count; index++) {
        if (spell->damage_types[index] == casting->damage_type) {
            return NULL;
        }
        text_add(&offer, index > 0 ? ", " : "only ");
        text_add(&offer, choice_name(&dnd_damage_type_names, spell->damage_types[index]));
    }
    return text_format(arena, "%s offers %s", spell->name,
                       offer.length > 0 ? text_string(&offer) : "no choice of type");
}

static const char *fault_of_parts(const struct dnd_spell *spell, struct arena *arena)
{
    for (size_t index = 0; index < spell->part_count; index++) {
        if (spell->parts[index].needs == DND_NEEDS_NOTHING) {
            return NULL;
        }
    }
    return text_format(arena, "%s has no damage to count: it needs %s", spell->name,
                       dnd_need_title(spell->parts[0].needs));
}

struct dnd_objection dnd_casting_check(const struct dnd_casting *casting, struct arena *arena)
{
    const struct dnd_spell *spell = casting->spell;
    const char *fault = fault_of_parts(spell, arena);
    if (fault) {
        return (struct dnd_objection){"spell", fault};
    }
    if (spell->level == 0 && casting->slot_level > 0) {
        return (struct dnd_objection){
            "slotLevel", text_format(arena,
                                     "%s is a cantrip, so it takes no slot; it grows with "
                                     "the caster's level",
                                     spell->name)};
    }
    if (levels_above(casting) < 0) {
        return (struct dnd_objection){
            "slotLevel",
            text_format(arena, "%s needs a slot of level %d or more", spell->name, spell->level)};
    }
    int most = dnd_spell_most_targets(spell, casting->slot_level);
    if (casting->targets > most) {
        return (struct dnd_objection){
            "targets",
            text_format(arena, "%s is worked out against at most %d target%s%s", spell->name, most,
                        most == 1 ? "" : "s", spell->targets_per_slot > 0 ? " at this level" : "")};
    }
    fault = fault_of_type(casting, arena);
    return (struct dnd_objection){fault ? "damageType" : NULL, fault};
}

/* Returns a part as it is at the caster's level: a later tier replaces an earlier. */
static struct dnd_spell_part at_tier(struct dnd_spell_part part, int caster_level)
{
    for (int tier = 0; tier < dnd_cantrip_tier(caster_level); tier++) {
        part.damage = part.tiers[tier].damage ? part.tiers[tier].damage : part.damage;
        part.count = part.tiers[tier].count > 0 ? part.tiers[tier].count : part.count;
    }
    return part;
}

/* Returns a part with all that the caster and the slot add to it. */
static struct dnd_spell_part scaled(const struct caster *caster,
                                    const struct dnd_spell_part *written)
{
    const struct dnd_casting *casting = caster->casting;
    struct dnd_spell_part part = at_tier(*written, casting->caster_level);
    struct dice_sum sum = {caster->work};
    if (casting->damage_type != DND_UNTYPED) {
        sum.replaced = casting->spell->damage_types[0];
        sum.replacement = casting->damage_type;
    }
    int steps = part.per_slot.given ? levels_above(casting) / part.per_slot.every : 0;
    dice_sum_add(&sum, part.damage ? part.damage : "0", 1);
    dice_sum_add(&sum, part.per_slot.damage, steps);
    if (part.adds_modifier && casting->modifier != 0) {
        dice_sum_add(&sum, text_format(caster->work->arena, "%d", casting->modifier), 1);
    }
    part.damage = dice_sum_text(&sum);
    part.count += steps * part.per_slot.count;
    return part;
}

/* A part that starts after the fight keeps its first round, so that a note can tell of it. */
static uint32_t rounds_of(const struct caster *caster, const struct dnd_spell_part *part)
{
    int first = part->has_rounds ? part->rounds[0] : 1;
    int last = part->has_rounds ? part->rounds[1] : 1;
    if (first > caster->rounds) {
        return DND_BIT(MIN(first, LAST_SELECTABLE_ROUND));
    }
    last = caster->casting->spell->level == 0 ? caster->rounds : MIN(last, caster->rounds);
    return dnd_rounds_up_to(last) & ~dnd_rounds_up_to(first - 1);
}

static struct dnd_attack spell_attack(const struct caster *caster, const char *name,
                                      const char *damage)
{
    const struct dnd_casting *casting = caster->casting;
    return (struct dnd_attack){
        .name = name,
        .to_hit = casting->to_hit,
        .damage = damage_of(caster->work, damage),
        .count = 1,
        .advantage = casting->advantage,
        .disadvantage = casting->disadvantage,
        .crit_range = DND_NATURAL_CRIT,
        .magical = true,
    };
}

/* A cantrip's rider is for the caster's own turn, and each turn brings a new casting. */
static void add_rider(struct caster *caster, const struct dnd_spell_part *part,
                      struct dnd_rider rider)
{
    struct dnd_routine *routine = caster->routine;
    bool is_cantrip = caster->casting->spell->level == 0;
    uint32_t carriers = 0;
    for (size_t index = 0; index < caster->carrier_count; index++) {
        carriers |= is_cantrip && routine->attacks[index].is_reaction ? 0 : DND_BIT(index);
    }
    bool is_alone = !dnd_spell_has(caster->casting->spell, DND_BY_ATTACK);
    rider.on = selection_of(caster->work, carriers,
                            is_alone ? DND_BIT(caster->carrier_count) - 1 : UINT32_MAX);
    rider.has_per_turn = part->uses > 0 && is_cantrip;
    rider.per_turn = rider.has_per_turn ? part->uses : 0;
    rider.has_uses = part->uses > 0 && !is_cantrip;
    rider.uses = rider.has_uses ? part->uses : 0;
    routine_add_rider(caster->work, routine, rider);
}

static void add_entry(struct caster *caster, const struct dnd_spell_part *part, uint32_t rounds)
{
    struct workspace *work = caster->work;
    const struct dnd_casting *casting = caster->casting;
    const char *name = casting->spell->name;
    struct dnd_origin origin = {true, casting->slot_level};
    struct dnd_selection in_rounds = selection_of(work, rounds, dnd_rounds_up_to(caster->rounds));
    int targets = part->max_targets ? MIN(part->max_targets, casting->targets) : casting->targets;
    if (part->kind == DND_BY_ATTACK) {
        struct dnd_attack attack = spell_attack(caster, name, part->damage);
        attack.count = part->count;
        attack.on_miss = part->on_miss;
        attack.in_rounds = in_rounds;
        attack.origin = origin;
        routine_add_attack(work, caster->routine, attack);
        return;
    }
    const struct dice_expression *damage = damage_of(work, part->damage);
    if (part->kind == DND_BY_SAVE) {
        routine_add_save(
            work, caster->routine,
            (struct dnd_save){name, casting->dc, part->ability, damage, part->on_save, targets,
                              .magical = true, .in_rounds = in_rounds, .count = part->count,
                              .after = part->after, .origin = origin,
                              .manner = {.ignores_cover = dnd_spell_ignores_cover(name)}});
    } else if (part->kind == DND_BY_NO_ROLL) {
        routine_add_automatic(work, caster->routine,
                              (struct dnd_automatic){name, damage, part->count, targets, in_rounds,
                                                     part->after, .origin = origin});
    } else {
        add_rider(caster, part,
                  (struct dnd_rider){name, damage, .in_rounds = in_rounds, .origin = origin});
    }
}

/* An action's opener starts its casting anew, so in one long casting it must act only once. */
static void add_part(struct caster *caster, const struct dnd_spell_part *written)
{
    const struct dnd_spell *spell = caster->casting->spell;
    struct dnd_spell_part part = scaled(caster, written);
    uint32_t rounds = rounds_of(caster, &part);
    uint32_t later = rounds & (rounds - 1);
    bool may_lead = part.after == DND_AFTER_NOTHING && part.kind != DND_BY_RIDER;
    if (later && may_lead && spell->level > 0 && dnd_spell_looks_back(spell)) {
        add_entry(caster, &part, rounds & ~later);
        rounds = later;
    }
    add_entry(caster, &part, rounds);
}

bool dnd_cast(struct workspace *work, const struct dnd_casting *casting, int rounds,
              struct dnd_routine *routine)
{
    const struct dnd_spell *spell = casting->spell;
    struct caster caster = {work, casting, rounds, routine};
    workspace_charge(work, spell->part_count * UNITS_PER_PART);
    if (routine->attack_count == 0 && dnd_spell_has(spell, DND_BY_RIDER)) {
        routine_add_attack(work, routine, spell_attack(&caster, "Attack", "0"));
    }
    caster.carrier_count = routine->attack_count;
    for (size_t index = 0; index < spell->part_count && !work->failed; index++) {
        if (spell->parts[index].needs == DND_NEEDS_NOTHING) {
            add_part(&caster, &spell->parts[index]);
        }
    }
    return !work->failed;
}
