/* A monster's turn: its actions, its Multiattack and its legendary actions. */
#include "reckoner/catalog/dnd.h"

#define ATTACKS DND_BIT(DND_BY_ATTACK)
#define SAVES DND_BIT(DND_BY_SAVE)

static void finish_save(struct decoder *decoder, void *object)
{
    dnd_check_damage(decoder, "damage", ((const struct dnd_action_save *)object)->damage);
}

static const struct field save_fields[] = {
    INT(struct dnd_action_save, dc, "dc", .required = true, .min = 1, .max = DND_DC_LIMIT,
        .doc = "The save succeeds on this total or more."),
    CHOICE(struct dnd_action_save, ability, "ability", &dnd_ability_names, .required = true,
           .doc = "The ability with which the target saves."),
    TEXT(struct dnd_action_save, damage, "damage", .required = true, .min = 1,
         .max = DICE_TEXT_LIMIT, .doc = "Dice with type tags; a crit does not double them."),
    CHOICE(struct dnd_action_save, on_save, "onSave", &dnd_on_save_names, .no_default = true,
           .doc = "The damage on a successful save; by default half."),
};
static const struct schema save_schema = {
    SCHEMA("DndActionSave", struct dnd_action_save, save_fields), .finish = finish_save};

static bool is_attack(const void *object)
{
    return ((const struct dnd_action *)object)->kind == DND_BY_ATTACK;
}

static bool is_save(const void *object)
{
    return ((const struct dnd_action *)object)->kind == DND_BY_SAVE;
}

static void finish_action(struct decoder *decoder, void *object)
{
    static const struct dnd_key_use uses[] = {
        {"toHit", ATTACKS, true}, {"critDamage", ATTACKS},  {"ranged", ATTACKS}, {"save", ATTACKS},
        {"dc", SAVES, true},      {"ability", SAVES, true}, {"onSave", SAVES},   {"area", ~ATTACKS},
    };
    const struct dnd_action *action = object;
    dnd_check_keys(decoder, action->kind, uses, COUNT_OF(uses));
    dnd_check_damage(decoder, "damage", action->damage);
    dnd_check_damage(decoder, "critDamage", action->crit_damage);
}

static const struct field effect_fields[] = {
    CHOICE(struct dnd_action, kind, "kind", &dnd_action_kind_names, .required = true,
           .doc = "It makes an attack roll, forces a save, or needs no roll."),
    INT(struct dnd_action, to_hit, "toHit", .min = -DND_BONUS_LIMIT, .max = DND_BONUS_LIMIT,
        .no_default = true, .shown = is_attack, .doc = "Of an attack: the bonus to its roll."),
    INT(struct dnd_action, dc, "dc", .min = 1, .max = DND_DC_LIMIT, .no_default = true,
        .shown = is_save, .doc = "Of a save: the total that succeeds."),
    CHOICE(struct dnd_action, ability, "ability", &dnd_ability_names, .no_default = true,
           .shown = is_save, .doc = "Of a save: the ability with which the target saves."),
    TEXT(struct dnd_action, damage, "damage", .required = true, .min = 1, .max = DICE_TEXT_LIMIT,
         .doc = "What it always deals, with type tags; `0` if all is behind `save`."),
    TEXT(struct dnd_action, crit_damage, "critDamage", .min = 1, .max = DICE_TEXT_LIMIT,
         .optional = true, .doc = "Of an attack: damage added on a crit, rolled once."),
    CHOICE(struct dnd_action, on_save, "onSave", &dnd_on_save_names, .no_default = true,
           .shown = is_save, .doc = "Of a save: the damage on a success; by default half."),
    BOOL(struct dnd_action, ranged, "ranged", .doc = "Of an attack: it is a ranged one."),
    OBJECT_POINTER(struct dnd_action, save, "save", &save_schema, .optional = true,
                   .doc = "Of an attack: a save that follows each hit."),
    BOOL(struct dnd_action, area, "area", .doc = "It catches several targets."),
    INT(struct dnd_action, count, "count", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .doc = "Separate rolls in one use."),
    BOOL(struct dnd_action, magical, "magical",
         .doc = "It is a spell, a magic weapon or a magical effect."),
    INLINE(struct dnd_action, limit, &dnd_limit_schema),
    CHOICE(struct dnd_action, needs, "needs", &dnd_need_names, .optional = true,
           .doc = "A situation without which it cannot be used, so that it is left out."),
};
static const struct schema effect_schema = {
    SCHEMA("DndActionEffect", struct dnd_action, effect_fields), .finish = finish_action};

static const struct field action_fields[] = {
    TEXT(struct dnd_action, name, "name", .required = true, .min = 1, .max = DND_NAME_LIMIT,
         .doc = "Its name, by which `multiattack` and `legendaryActions` refer to it."),
    EXTENDS(struct dnd_action, &effect_schema),
};
static const struct schema action_schema = {SCHEMA("DndAction", struct dnd_action, action_fields)};

#define ACTION_NAME ITEM_TEXT(.min = 1, .max = DND_NAME_LIMIT, .doc = "The name of an action.")

static const struct field slot_fields[] = {
    INT(struct dnd_slot, count, "count", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .no_default = true, .doc = "How many actions it takes; by default 1."),
    LIST(struct dnd_slot, of.items, of.count, "of", ACTION_NAME, .required = true, .min = 1,
         .max = DND_ACTION_LIMIT, .doc = "The actions from which each is chosen."),
    CHOICE(struct dnd_slot, needs, "needs", &dnd_need_names, .optional = true,
           .doc = "A situation without which it cannot be used, so that it is left out."),
};
static const struct schema slot_schema = {SCHEMA("DndSlot", struct dnd_slot, slot_fields)};

static void finish_option(struct decoder *decoder, void *object)
{
    const struct dnd_legendary_option *option = object;
    if ((option->of.count > 0) == (option->action != NULL)) {
        decoder_refuse(decoder, "of", option->action ? ERROR_CONFLICT : ERROR_REQUIRED,
                       "Give either \"of\" or \"action\".");
    }
}

static const struct field option_fields[] = {
    TEXT(struct dnd_legendary_option, name, "name", .required = true, .min = 1,
         .max = DND_NAME_LIMIT, .doc = "Its name."),
    INT(struct dnd_legendary_option, cost, "cost", .min = 1, .max = DND_LEGENDARY_USE_LIMIT,
        .fallback = 1, .no_default = true, .doc = "The uses that it takes; by default 1."),
    BOOL(struct dnd_legendary_option, once_per_round, "oncePerRound",
         .doc = "It cannot be repeated within a round."),
    LIST(struct dnd_legendary_option, of.items, of.count, "of", ACTION_NAME, .optional = true,
         .max = DND_ACTION_LIMIT, .doc = "The actions of which it takes one."),
    OBJECT_POINTER(struct dnd_legendary_option, action, "action", &effect_schema, .optional = true,
                   .doc = "In place of `of`: an action of its own."),
};
static const struct schema option_schema = {
    SCHEMA("DndLegendaryOption", struct dnd_legendary_option, option_fields),
    .finish = finish_option};

static const struct field legendary_fields[] = {
    INT(struct dnd_legendary_actions, uses, "uses", .required = true, .min = 1,
        .max = DND_LEGENDARY_USE_LIMIT, .doc = "Uses a round, outside its lair."),
    LIST(struct dnd_legendary_actions, options, option_count, "options",
         ITEM_OBJECT(struct dnd_legendary_option, &option_schema, .terse = true),
         .max = DND_LEGENDARY_OPTION_LIMIT, .doc = "The options that deal damage."),
};
static const struct schema legendary_schema = {
    SCHEMA("DndLegendaryActions", struct dnd_legendary_actions, legendary_fields)};

static void check_names(struct decoder *decoder, const struct dnd_monster *monster,
                        struct dnd_names names, const char *path)
{
    for (size_t index = 0; index < names.count; index++) {
        if (!dnd_action_named(monster, names.items[index])) {
            decoder_refuse(decoder, text_format(decoder->arena, "%s/of/%zu", path, index),
                           ERROR_UNKNOWN_NAME, "\"actions\" has none with the name %s.",
                           text_quoted(decoder->arena, names.items[index]));
        }
    }
}

static void check_multiattack(struct decoder *decoder, const struct dnd_monster *monster,
                              size_t index)
{
    const struct dnd_multiattack *option = &monster->multiattacks[index];
    const char *path = text_format(decoder->arena, "multiattack/%zu", index);
    int actions = 0;
    for (size_t slot = 0; slot < option->slot_count; slot++) {
        check_names(decoder, monster, option->slots[slot].of,
                    text_format(decoder->arena, "%s/%zu", path, slot));
        actions += option->slots[slot].count;
    }
    if (actions > DND_COUNT_LIMIT) {
        decoder_refuse(decoder, path, ERROR_OUT_OF_RANGE,
                       "A Multiattack has at most %d actions, not %d.", DND_COUNT_LIMIT, actions);
    }
}

static void finish_turn(struct decoder *decoder, void *object)
{
    const struct dnd_monster *monster = object;
    int limited = 0;
    for (size_t index = 0; index < monster->action_count; index++) {
        const struct dnd_action *action = &monster->actions[index];
        limited += dnd_is_limited(action->limit);
        if (dnd_action_named(monster, action->name) != action) {
            decoder_refuse(decoder, text_format(decoder->arena, "actions/%zu/name", index),
                           ERROR_CONFLICT, "An earlier action has this name.");
        }
    }
    for (size_t index = 0; index < monster->multiattack_count; index++) {
        check_multiattack(decoder, monster, index);
    }
    for (size_t index = 0; monster->legendary && index < monster->legendary->option_count;
         index++) {
        const struct dnd_legendary_option *option = &monster->legendary->options[index];
        limited += option->action && dnd_is_limited(option->action->limit);
        check_names(decoder, monster, option->of,
                    text_format(decoder->arena, "legendaryActions/options/%zu", index));
    }
    if (limited > DND_LIMITED_LIMIT) {
        decoder_refuse(decoder, "actions", ERROR_OUT_OF_RANGE,
                       "At most %d actions may have \"recharge\" or \"uses\".", DND_LIMITED_LIMIT);
    }
}

static const struct field turn_fields[] = {
    LIST(struct dnd_monster, actions, action_count, "actions",
         ITEM_OBJECT(struct dnd_action, &action_schema, .terse = true),
         GIVEN(struct dnd_monster, given.actions), .max = DND_ACTION_LIMIT,
         .doc = "Its actions that deal damage, without bonus actions, reactions and spells."),
    LIST(struct dnd_monster, multiattacks, multiattack_count, "multiattack",
         ITEM_LIST(struct dnd_multiattack, slots, slot_count,
                   ITEM_OBJECT(struct dnd_slot, &slot_schema), .min = 1,
                   .max = DND_MULTIATTACK_LIMIT, .doc = "The slots of one option, in order."),
         .optional = true, .max = DND_MULTIATTACK_LIMIT,
         .doc = "The options of its Multiattack, of which a turn takes one."),
    OBJECT_POINTER(struct dnd_monster, legendary, "legendaryActions", &legendary_schema,
                   .optional = true, .column = "legendary",
                   .doc = "What it does in each round beside its action."),
};
const struct schema dnd_turn_schema = {SCHEMA("DndMonsterTurn", struct dnd_monster, turn_fields),
                                       .finish = finish_turn};
