/* Spells. */
#include <stdlib.h>
#include <strings.h>

#include "catalog/loader.h"
#include "reckoner/catalog/dnd.h"

enum {
    LATEST_ROUND = 1000000,
    MOST_FEET = 1000000,
};

#define PART struct dnd_spell_part
#define SAVES DND_BIT(DND_BY_SAVE)
#define RIDERS DND_BIT(DND_BY_RIDER)
#define EFFECTS (SAVES | DND_BIT(DND_BY_NO_ROLL))

static const struct name_index *spell_index(const struct decoder *decoder)
{
    return &dnd_edition_of(decoder)->spells;
}

const struct name_source dnd_spell_names = {"spell", spell_index, true};

static bool changes_count(const void *object)
{
    return ((const struct dnd_growth *)object)->count > 0;
}

static void finish_growth(struct decoder *decoder, void *object)
{
    const struct dnd_growth *growth = object;
    dnd_check_damage(decoder, "damage", growth->damage);
    if (!growth->damage && growth->count == 0) {
        decoder_refuse(decoder, "damage", ERROR_REQUIRED, "Give \"damage\" or \"count\".");
    }
}

static const struct field growth_fields[] = {
    TEXT(struct dnd_growth, damage, "damage", .min = 1, .max = DICE_TEXT_LIMIT, .optional = true,
         .doc = "Dice with type tags."),
    INT(struct dnd_growth, count, "count", .min = 1, .max = DND_COUNT_LIMIT, .no_default = true,
        .shown = changes_count, .doc = "Rays, beams or darts."),
};
static const struct schema growth_schema = {
    SCHEMA("DndSpellGrowth", struct dnd_growth, growth_fields), .finish = finish_growth};

static const struct field per_slot_fields[] = {
    EXTENDS(struct dnd_growth, &growth_schema),
    INT(struct dnd_growth, every, "every", .min = 1, .max = DND_SLOT_LIMIT, .fallback = 1,
        .doc = "It is added once for so many whole slot levels."),
};
static const struct schema per_slot_schema = {
    SCHEMA("DndSpellPerSlot", struct dnd_growth, per_slot_fields)};

#define TIER_FIELD(tier, level)                                                      \
    OBJECT(PART, tiers[tier], level, &growth_schema, GIVEN(PART, tiers[tier].given), \
           .doc = "From caster level " level ".")

static const struct field tier_fields[] = {TIER_FIELD(0, "5"), TIER_FIELD(1, "11"),
                                           TIER_FIELD(2, "17")};
static const struct schema tiers_schema = {SCHEMA("DndCantripTiers", PART, tier_fields)};

static bool is_save(const void *object)
{
    return ((const PART *)object)->kind == DND_BY_SAVE;
}

static bool has_uses(const void *object)
{
    return ((const PART *)object)->uses > 0;
}

static bool has_fewer_targets(const void *object)
{
    return ((const PART *)object)->max_targets > 0;
}

static void finish_part(struct decoder *decoder, void *object)
{
    static const struct dnd_key_use uses[] = {
        {"ability", SAVES, true}, {"onSave", SAVES},  {"onMiss", DND_BIT(DND_BY_ATTACK)},
        {"uses", RIDERS},         {"after", EFFECTS}, {"maxTargets", EFFECTS},
        {"count", ~RIDERS},
    };
    const PART *part = object;
    dnd_check_keys(decoder, part->kind, uses, COUNT_OF(uses));
    dnd_check_damage(decoder, "damage", part->damage);
    if (!part->damage && part->kind != DND_BY_SAVE) {
        decoder_refuse(decoder, "damage", ERROR_REQUIRED, "\"damage\" is required.");
    }
    if (part->rounds[0] > part->rounds[1]) {
        decoder_refuse(decoder, "rounds", ERROR_OUT_OF_RANGE, "Must be [first, last].");
    }
}

static const struct field part_fields[] = {
    CHOICE(PART, kind, "kind", &dnd_delivery_names, .required = true,
           .doc = "A spell attack, a save, damage with no roll, or a rider on another attack."),
    CHOICE(PART, ability, "ability", &dnd_ability_names, .no_default = true, .shown = is_save,
           .doc = "Of a save: the ability with which the target saves."),
    CHOICE(PART, on_save, "onSave", &dnd_on_save_names, .no_default = true, .shown = is_save,
           .doc = "Of a save: the damage on a success; by default half."),
    TEXT(PART, damage, "damage", .min = 1, .max = DICE_TEXT_LIMIT, .optional = true,
         .doc = "Dice with type tags. A save with none only decides a later part's `after`."),
    INT(PART, count, "count", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .doc = "Rays, beams or darts, each rolled apart."),
    BOOL(PART, adds_modifier, "addModifier", .doc = "The caster's modifier is added to `damage`."),
    OBJECT(PART, per_slot, "perSlot", &per_slot_schema, GIVEN(PART, per_slot.given),
           .doc = "What each slot level above the spell's adds."),
    GROUP(PART, "atLevel", &tiers_schema, GIVEN(PART, has_tiers),
          .doc = "Of a cantrip: what replaces `damage` or `count` at the highest level reached."),
    TUPLE(PART, rounds, "rounds",
          ITEM_INT(int, .min = 1, .max = LATEST_ROUND, .doc = "A round; 1 is that of the casting."),
          GIVEN(PART, has_rounds),
          .doc = "`[first, last]`: it acts once in each; by default in round 1 alone."),
    CHOICE(PART, after, "after", &dnd_after_names, .optional = true,
           .doc = "It acts only if the spell's attack hit, or on a target that has failed every "
                  "save of this casting."),
    CHOICE(PART, on_miss, "onMiss", &dnd_on_miss_names, .doc = "Of an attack: a miss's damage."),
    INT(PART, uses, "uses", .min = 1, .max = DND_COUNT_LIMIT, .no_default = true, .shown = has_uses,
        .doc = "Of a rider: it joins only so many hits; by default all."),
    INT(PART, max_targets, "maxTargets", .min = 1, .max = DND_COUNT_LIMIT, .no_default = true,
        .shown = has_fewer_targets,
        .doc = "It catches at most so many of the spell's targets; by default all."),
    CHOICE(PART, needs, "needs", &dnd_need_names, .optional = true,
           .doc = "A situation without which it does not act, so that it is left out."),
};
static const struct schema part_schema = {SCHEMA("DndSpellPart", PART, part_fields),
                                          .finish = finish_part};

static const struct field area_fields[] = {
    CHOICE(struct dnd_area, shape, "shape", &dnd_shape_names, .required = true, .optional = true,
           .doc = "Its shape."),
    INT(struct dnd_area, feet, "feet", .required = true, .min = 1, .max = MOST_FEET,
        .doc = "Its radius, length or side."),
};
static const struct schema area_schema = {SCHEMA("DndArea", struct dnd_area, area_fields)};

static bool has_no_area(const void *object)
{
    return !((const struct dnd_spell *)object)->has_area;
}

static bool is_evocation(const void *object)
{
    return ((const struct dnd_spell *)object)->evocation;
}

static bool gains_targets(const void *object)
{
    return ((const struct dnd_spell *)object)->targets_per_slot > 0;
}

static void check_after(struct decoder *decoder, const struct dnd_spell *spell, size_t index)
{
    enum dnd_after after = spell->parts[index].after;
    if (after != DND_AFTER_NOTHING &&
        !dnd_spell_has(spell, after == DND_AFTER_HIT ? DND_BY_ATTACK : DND_BY_SAVE)) {
        decoder_refuse(decoder, text_format(decoder->arena, "parts/%zu/after", index),
                       ERROR_CONFLICT, "The spell has no %s for it to follow.",
                       after == DND_AFTER_HIT ? "attack" : "save");
    }
}

static void finish_spell(struct decoder *decoder, void *object)
{
    const struct dnd_spell *spell = object;
    if (spell->has_area && (decoder_given(decoder, "maxTargets") || spell->targets_per_slot > 0)) {
        decoder_refuse(decoder, "maxTargets", ERROR_CONFLICT,
                       "A spell with an \"area\" catches any number of targets.");
    }
    for (size_t index = 0; index < spell->part_count; index++) {
        const PART *part = &spell->parts[index];
        bool is_cantrip = spell->level == 0;
        check_after(decoder, spell, index);
        if (is_cantrip ? part->per_slot.given : part->has_tiers) {
            const char *path = text_format(decoder->arena, "parts/%zu/%s", index,
                                           is_cantrip ? "perSlot" : "atLevel");
            decoder_refuse(decoder, path, ERROR_CONFLICT,
                           "A cantrip grows by \"atLevel\", and any other spell by \"perSlot\".");
        }
    }
}

static const struct field spell_fields[] = {
    DND_RULES_FIELD(struct dnd_spell, rules, .doc = "The edition that it belongs to."),
    TEXT(struct dnd_spell, name, "name", .required = true, .min = 1, .max = DND_NAME_LIMIT,
         .doc = "What to send as `spell`."),
    INT(struct dnd_spell, level, "level", .required = true, .min = 0, .max = DND_SLOT_LIMIT,
        .doc = "Its level; 0 for a cantrip."),
    CHOICE_SET(struct dnd_spell, classes, "classes", &dnd_class_names,
               .doc = "The classes that have it on their list."),
    TEXT(struct dnd_spell, casting_time, "castingTime", .min = 1, .max = DND_NAME_LIMIT,
         .fallback_text = "action",
         .doc = "`action`, `bonusAction`, `reaction`, or a time. It changes no figure."),
    BOOL(struct dnd_spell, concentration, "concentration",
         .doc = "It needs concentration, which is taken to hold."),
    BOOL(struct dnd_spell, evocation, "evocation", .shown = is_evocation,
         .doc = "Its school is Evocation, so an Evoker adds to it."),
    CHOICE(struct dnd_spell, upkeep, "upkeep", &dnd_upkeep_names, .optional = true,
           .doc = "What it takes of each later turn of a character that has cast it."),
    OBJECT(struct dnd_spell, area, "area", &area_schema, GIVEN(struct dnd_spell, has_area),
           .doc = "With an area, it catches any number of targets."),
    INT(struct dnd_spell, max_targets, "maxTargets", .min = 1, .max = DND_COUNT_LIMIT,
        .fallback = 1, .shown = has_no_area,
        .doc = "In place of `area`: the most targets. It is 1 for rays and darts."),
    INT(struct dnd_spell, targets_per_slot, "targetsPerSlot", .min = 0, .max = DND_COUNT_LIMIT,
        .shown = gains_targets, .doc = "Added to `maxTargets` for each slot level above `level`."),
    LIST(struct dnd_spell, damage_types, damage_type_count, "damageTypes",
         ITEM_CHOICE(enum dnd_damage_type, &dnd_damage_type_names, .doc = "A type of damage."),
         .optional = true, .max = DND_DAMAGE_TYPE_COUNT,
         .doc = "The types that the caster chooses from. The parts are written with the first."),
    LIST(struct dnd_spell, parts, part_count, "parts",
         ITEM_OBJECT(PART, &part_schema, .terse = true), .required = true, .min = 1,
         .max = DND_PART_LIMIT, .doc = "What deals the damage, in the order in which it happens."),
    LIST(struct dnd_spell, omissions, omission_count, "notModelled",
         ITEM_CHOICE(enum dnd_omission, &dnd_omission_names, .doc = "What is left out."),
         .max = DND_OMISSION_COUNT, .doc = "What the parts leave out; replies note each."),
};
const struct schema dnd_spell_schema = {SCHEMA("DndSpell", struct dnd_spell, spell_fields),
                                        .finish = finish_spell};

static int compare_names(const void *one, const void *other)
{
    return strcasecmp(((const struct dnd_spell *)one)->name,
                      ((const struct dnd_spell *)other)->name);
}

/* The SRDs drop the wizards' names by which players know these. */
static void add_other_names(struct arena *arena, struct dnd_edition *edition)
{
    static const char *const aliases[][2] = {
        {"Bigby's Hand", "Arcane Hand"},
        {"Evard's Black Tentacles", "Black Tentacles"},
        {"Melf's Acid Arrow", "Acid Arrow"},
        {"Mordenkainen's Faithful Hound", "Faithful Hound"},
        {"Mordenkainen's Sword", "Arcane Sword"},
        {"Otiluke's Freezing Sphere", "Freezing Sphere"},
    };
    for (size_t index = 0; index < COUNT_OF(aliases); index++) {
        name_index_alias(&edition->spells, arena, aliases[index][0], aliases[index][1]);
    }
}

static void load_spells(struct loader *loader)
{
    struct records records = loader_read(loader, &dnd_spell_kind);
    struct dnd_spell *spells = records.items;
    if (spells) {
        qsort(spells, records.count, sizeof *spells, compare_names);
    }
    for (size_t index = 0; spells && index < records.count; index++) {
        const struct dnd_spell *spell = &spells[index];
        struct dnd_edition *edition = &loader->catalog->dnd->editions[spell->rules];
        loader_index(loader, &edition->spells, spell->name, spell);
    }
    for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
        add_other_names(loader->arena, &loader->catalog->dnd->editions[rules]);
    }
}

const struct record_kind dnd_spell_kind = {"dnd_spell", "dnd-spells.jsonl", &dnd_spell_schema,
                                           .load = load_spells};
