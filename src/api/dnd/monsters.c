/* GET /v1/dnd/monsters and /v1/dnd/monsters/{name} */
#include "reckoner/api/dnd/reference.h"

static const struct field list_fields[] = {
    LISTING_FIELDS(struct dnd_monster, &dnd_monster_item_schema)};
static const struct schema list_schema = {SCHEMA("DndMonsterList", struct listing, list_fields)};

static bool list_monsters(struct call *call, const void *request, void *reply)
{
    return dnd_list(call, request, &dnd_listed_edition(call, request)->monsters, reply);
}

const struct operation dnd_monsters_operation = {
    .id = "dndListMonsters",
    .title = "List the monsters",
    .description = "The monsters of SRD 5.1 (2014) or SRD 5.2.1 (2024).",
    .example = "{\"q\":\"dragon\",\"limit\":3}",
    .request = &dnd_list_request_schema,
    .reply = &list_schema,
    .run = list_monsters,
};

static const struct field request_fields[] = {DND_RECORD_REQUEST_FIELDS(&dnd_monster_names)};
static const struct schema request_schema = {
    SCHEMA("DndMonsterRequest", struct dnd_record_request, request_fields)};

static bool get_monster(struct call *call, const void *request, void *reply)
{
    (void)call;
    return dnd_copy_record(request, reply, sizeof(struct dnd_monster));
}

static void write_brief(const void *reply, struct text *out)
{
    const struct dnd_monster *monster = reply;
    text_add_format(out, "%s: %s %s, CR %g; AC %d, %d hp", monster->name,
                    choice_name(&dnd_size_names, monster->size),
                    choice_name(&dnd_creature_type_names, monster->type), monster->challenge_rating,
                    monster->toughness.ac, monster->toughness.hp);
    for (size_t index = 0; index < monster->attack_count; index++) {
        const struct dnd_monster_attack *attack = &monster->attacks[index];
        text_add_format(out, "; %s %+d, %s", attack->name, attack->to_hit, attack->damage);
    }
    for (size_t index = 0; index < monster->action_count; index++) {
        const struct dnd_action *action = &monster->actions[index];
        if (action->kind == DND_BY_SAVE) {
            text_add_format(out, "; %s DC %d %s, %s", action->name, action->dc,
                            dnd_ability_title(action->ability), action->damage);
        } else if (action->kind == DND_BY_ATTACK && monster->attack_count == 0) {
            text_add_format(out, "; %s %+d, %s", action->name, action->to_hit, action->damage);
        }
    }
    text_add(out, monster->multiattack_count > 0 ? "; Multiattack" : "");
}

const struct operation dnd_monster_operation = {
    .id = "dndMonster",
    .title = "One monster",
    .description = "What a monster's stat block says of its defences and its turn.",
    .example = "{\"name\":\"werewolf\"}",
    .request = &request_schema,
    .reply = &dnd_monster_schema,
    .run = get_monster,
    .write_brief = write_brief,
};
