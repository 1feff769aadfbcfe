/* A resolved reading as the request of its route. */
#include "dnd.h"
#include "reckoner/query/tree.h"

/* In a request a list replaces the monster's, but "skeleton immune fire" means one more. */
static void keep_own(json_t *list, const struct dnd_defences *own)
{
    for (size_t index = 0; list && index < own->count; index++) {
        const struct dnd_defence *defence = &own->items[index];
        const char *type = choice_name(&dnd_damage_type_names, defence->type);
        const char *unless = choice_name(&dnd_material_names, defence->unless);
        json_array_append(
            list, defence->nonmagical
                      ? json_pack("{ss sb ss*}", "type", type, "nonmagical", true, "unless", unless)
                      : json_string(type));
    }
}

/* Likewise, a troll with "regeneration 20" is still stopped by fire. */
static void keep_stoppers(json_t *regeneration, struct dnd_regeneration own)
{
    bool regenerates = json_number_value(json_object_get(regeneration, "amount")) > 0;
    for (unsigned left = regenerates ? own.stopped_by : 0; left; left &= left - 1) {
        const char *type = choice_name(&dnd_damage_type_names, __builtin_ctz(left));
        tree_append(regeneration, "stoppedBy", json_string(type));
    }
}

/* The route's own summary is for one AC, and in chat it may be all that is read. */
static const char *summarise_range(struct arena *arena, const struct outcome *outcome)
{
    const struct dnd_dpr_reply *reply =
        outcome->operation == &dnd_dpr_operation
            ? outcome->reply
            : &((const struct dnd_translated_reply *)outcome->reply)->dpr;
    const struct dnd_ac_outcome *lowest = &reply->outcome.by_ac[0];
    const struct dnd_ac_outcome *highest = &reply->outcome.by_ac[reply->outcome.ac_count - 1];
    struct text text = text_make(arena);
    text_add_format(&text, "%s; a round deals ", reply->summary);
    text_add_rounded(&text, lowest->dpr, 2);
    text_add_format(&text, " at AC %d and ", lowest->ac);
    text_add_rounded(&text, highest->dpr, 2);
    text_add_format(&text, " at AC %d", highest->ac);
    int even = outcome->operation == &dnd_character_operation
                   ? ((const struct dnd_character_reply *)outcome->reply)->appraisal.break_even_ac
                   : 0;
    if (even > 0) {
        text_add_format(&text, "; -5/+10 pays up to AC %d", even);
    }
    return text_string(&text);
}

/* One class is stated in the character itself. */
json_t *dnd_entry_of(const struct reading *reading, size_t part)
{
    json_t *entry = json_object();
    reading_gather(reading, part, "", entry, "");
    json_t *classes = json_object_get(entry, "classes");
    if (json_array_size(classes) == 1) {
        json_object_update(entry, json_array_get(classes, 0));
        json_object_del(entry, "classes");
    }
    return entry;
}

void dnd_build(const struct reading *reading, struct errand *errand)
{
    static const char *const lists[] = {
        [ATTACK] = "attacks", [RIDER] = "riders", [SAVE] = "saves", [AUTOMATIC] = "automatic"};
    if (reading->asks == ASK_RECORD) {
        errand_look_up(errand, reading, "rules");
        return;
    }
    json_t *request = errand->request;
    if (reading->asks == ASK_ENCOUNTER) {
        encounter_build(reading, request);
        return;
    }
    bool compares = reading->asks == ASK_CHARACTER &&
                    (reading->part_count > 2 || reading_get(reading, WHOLE_LINE, "/levelRange/*"));
    for (size_t part = 1; part < reading->part_count; part++) {
        json_t *entry = dnd_entry_of(reading, part);
        if (compares) {
            tree_append(request, "builds", json_pack("{sO}", "character", entry));
        } else if (reading->kinds[part] == CHARACTER) {
            tree_set(request, "character", entry);
        } else {
            tree_append(request, lists[reading->kinds[part]], entry);
        }
    }
    reading_gather(reading, WHOLE_LINE, "/", request, "");
    const struct dnd_monster *monster =
        reading_record(reading, WHOLE_LINE, "/target/monster", &reading_edition(reading)->monsters);
    if (monster) {
        keep_own(tree_get(request, "target/resistances"), &monster->toughness.resistances);
        keep_own(tree_get(request, "target/immunities"), &monster->toughness.immunities);
        keep_own(tree_get(request, "target/vulnerabilities"), &monster->toughness.vulnerabilities);
        keep_stoppers(tree_get(request, "target/regeneration"), monster->toughness.regeneration);
    }
    errand->route = compares ? "/v1/dnd/compare" : errand->route;
    errand->route =
        reading_get(reading, WHOLE_LINE, "/~optimize") ? "/v1/dnd/optimize" : errand->route;
    errand->summarise = !compares && tree_get(request, "acRange") ? summarise_range : NULL;
}
