/* The traits that a record has a key for. */
#include "stat_block.h"

#define REGAINING "regains # hit points|regains # hp|regains # hit point"

/* Returns the types that stop it, or NULL if something else does that a fight would bring about. */
static json_t *read_stoppers(struct prose text)
{
    json_t *types = json_array();
    for (struct prose rest = prose_after(text, "takes|taken|took"); !prose_is_empty(rest);
         rest = prose_after(rest, "takes|taken|took")) {
        struct prose clause = prose_until(prose_until(rest, "."), "this trait|function");
        size_t earlier = json_array_size(types);
        bool is_qualified = prose_has(clause, "weapon|weapons|other than|except");
        for (; !prose_is_empty(clause); clause.start++) {
            const struct choice *type = damage_type_at(clause);
            json_array_append_new(types, type ? json_string(type->name) : NULL);
        }
        if (is_qualified || json_array_size(types) == earlier) {
            return NULL;
        }
    }
    return types;
}

/* Regeneration that needs a place, such as snow, is left out. One that sunlight stops is kept. */
static json_t *read_regeneration(struct prose text)
{
    struct prose sentence = prose_sentence(text, prose_find(text, REGAINING));
    struct prose condition =
        prose_from(sentence, prose_find(sentence, "if|while|when|as long|for each"));
    prose_take(&condition, "if it has at least #|if he has at least #|if she has at least #|"
                           "if the * has at least #|as long as it has at least #");
    prose_take(&condition, "hit point|hit points|hit|hp");
    bool is_usual = prose_is_empty(condition) ||
                    prose_starts(condition, "and isnt|and is not|and hasnt|and has not|if it isnt");
    int amount = prose_number(sentence, REGAINING);
    json_t *stoppers = read_stoppers(text);
    if (amount < 1 || !is_usual || !stoppers || !prose_has(sentence, "start|beginning|end")) {
        return NULL;
    }
    return json_pack("{si so}", "amount", amount, "stoppedBy", stoppers);
}

static void read_legendary_resistance(const struct conversion *conversion,
                                      const struct feature *trait)
{
    json_t *uses = either(get(get(trait->foreign, "usage"), "times"),
                          json_integer(prose_number(trait->title, "#")));
    json_object_set(conversion->record, "legendaryResistance", uses);
    feature_omit(conversion, "taken", "Legendary Resistance");
}

/* Tells whether the record now holds all of the trait that bears on a figure. */
static bool read_trait(struct conversion *conversion, const struct feature *trait)
{
    json_t *record = conversion->record;
    json_t *traits = get(record, "traits");
    int level = prose_number(trait->text, "spells of # * level or lower");
    if (names_fold_alike(trait->name, "Magic Resistance")) {
        set_flag(record, "magicResistance", true);
    } else if (names_fold_alike(trait->name, "Evasion")) {
        set_flag(record, "evasion", true);
    } else if (names_fold_alike(trait->name, "Pack Tactics")) {
        set_flag(traits, "packTactics", true);
    } else if (names_fold_alike(trait->name, "Undead Fortitude")) {
        set_flag(traits, "undeadFortitude", true);
    } else if (prose_starts(trait->title, "legendary resistance")) {
        read_legendary_resistance(conversion, trait);
    } else if (prose_has(trait->title, "regeneration")) {
        json_t *regeneration = read_regeneration(trait->text);
        json_object_set(traits, "regeneration", regeneration);
        if (!regeneration) {
            feature_omit(conversion, "taken", trait->name);
        }
    } else if (prose_has(trait->title, "magic immunity") && level > 0 && level <= DND_SLOT_LIMIT) {
        json_object_set_new(traits, "limitedMagicImmunity", json_integer(level));
        set_flag(record, "magicResistance", prose_has(trait->text, "advantage on"));
    } else if (prose_has(trait->text, "attack rolls of spells automatically miss")) {
        set_flag(traits, "greaterMagicResistance", true);
    } else {
        return false;
    }
    return true;
}

void convert_traits(struct conversion *conversion)
{
    const json_t *traits = traits_of(conversion);
    json_object_set_new(conversion->record, "traits", json_object());
    for (size_t index = 0; index < json_array_size(traits) && !conversion->arena->failed; index++) {
        struct feature trait = feature_read(conversion, json_array_get(traits, index));
        conversion->has_magic_weapons |= prose_has(trait.text, "attacks are magical");
        conversion->heads = MAX(conversion->heads, prose_number(trait.text, "has # heads"));
        if (!read_trait(conversion, &trait)) {
            feature_review(conversion, &trait);
        }
    }
}
