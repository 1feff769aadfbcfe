/* Held items. */
#include "dexes.h"

enum {
    MOST_BONDS = 32
};

struct stored_item {
    struct pokemon_item item;
    unsigned generations;
    const char *effect;
    json_t *formes; /* only while it is decoded */
};

static void finish_item(struct decoder *decoder, void *object)
{
    (void)decoder;
    struct stored_item *stored = object;
    for (size_t index = 0; index < stored->item.bond_count; index++) {
        struct item_bond *bond = &stored->item.bonds[index];
        bond->forme = json_string_value(json_object_get(stored->formes, bond->species));
    }
}

// clang-format off
static const struct field bond_fields[] = {
    TEXT(struct item_bond, species, "species", .required = true, .max = POKEMON_NAME_LIMIT),
    TEXT(struct item_bond, forme, "forme", .max = POKEMON_NAME_LIMIT),
};
static const struct schema bond_schema = {
    SCHEMA("ItemBond", struct item_bond, bond_fields), .shorthand = "species"};

#define STORED struct stored_item
static const struct field gift_fields[] = {
    CHOICE(STORED, item.gift_type, "type", &type_choices, .fallback = TYPE_NONE),
    INT(STORED, item.gift_power, "basePower", .min = 1, .max = UINT8_MAX, .column = "power"),
};
static const struct schema gift_schema = {SCHEMA("NaturalGift", STORED, gift_fields)};

static const struct field z_move_fields[] = {
    TEXT(STORED, item.z_move_from, "from", .max = POKEMON_NAME_LIMIT),
    TEXT(STORED, item.z_move_to, "to", .max = POKEMON_NAME_LIMIT),
};
static const struct schema z_move_schema = {SCHEMA("SignatureZMove", STORED, z_move_fields)};

static const struct field item_fields[] = {
    GENS_FIELD(STORED, generations),
    TEXT(STORED, item.name, "name", .required = true, .max = POKEMON_NAME_LIMIT),
    TEXT(STORED, effect, "effect", .max = POKEMON_NAME_LIMIT,
         .doc = "The item, or kind of item, whose rules it follows; by default its own."),
    CHOICE(STORED, item.type, "type", &type_choices, .doc = "That it boosts, resists or lends."),
    BOOL(STORED, item.is_berry, "isBerry", .fallback = false),
    BOOL(STORED, item.is_mega_stone, "isMegaStone", .fallback = false),
    INT(STORED, item.fling_power, "flingPower", .min = 1, .max = UINT8_MAX),
    GROUP(STORED, "naturalGift", &gift_schema, .column = "gift"),
    GROUP(STORED, "zMove", &z_move_schema, .doc = "What a signature crystal does."),
    LIST(STORED, item.bonds, item.bond_count, "boundTo", ITEM_OBJECT(struct item_bond, &bond_schema),
         .max = MOST_BONDS, .doc = "The species from which Knock Off cannot take it."),
    CUSTOM(STORED, formes, "formes", &any_object, .derived = true,
           .doc = "The forme that it gives each of them; it is stored in their rows."),
};
static const struct schema item_schema = {
    SCHEMA("StoredItem", STORED, item_fields), .finish = finish_item};
// clang-format on

static void load_items(struct loader *loader)
{
    static const char *const spellings[] = {ITEM_EFFECTS(AS_SPELLING)};
    struct name_index effects = effects_make(loader, spellings, COUNT_OF(spellings));
    struct records records = loader_read(loader, &pokemon_item_kind);
    struct stored_item *stored = records.items;
    for (size_t index = 0; index < records.count; index++) {
        struct pokemon_item *item = &stored[index].item;
        struct name_key key =
            dexes_index(loader, offsetof(struct dex, items), stored[index].generations, item);
        item->effect = effects_find(&effects, stored[index].effect, key);
    }
}

const struct record_kind pokemon_item_kind = {"pokemon_item", "pokemon-items.jsonl", &item_schema,
                                              .load = load_items};
