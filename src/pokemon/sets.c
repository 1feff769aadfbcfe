#include "reckoner/pokemon/sets.h"

#include "formes.h"
#include "reckoner/base/text.h"

/* Formes that are reached in battle, each with a species under which Smogon may count it. */
static const struct {
    const char *forme;
    const char *listed;
} battle_formes[] = {
    {"Aegislash-Blade", "Aegislash-Both"},
    {"Aegislash-Shield", "Aegislash-Both"},
    {"Castform-Rainy", "Castform"},
    {"Castform-Snowy", "Castform"},
    {"Castform-Sunny", "Castform"},
    {"Cherrim-Sunshine", "Cherrim"},
    {"Cramorant-Gorging", "Cramorant"},
    {"Cramorant-Gulping", "Cramorant"},
    {"Darmanitan-Galar-Zen", "Darmanitan-Galar"},
    {"Darmanitan-Zen", "Darmanitan"},
    {"Eiscue-Noice", "Eiscue"},
    {"Greninja-Ash", "Greninja-Bond"},
    {"Greninja-Ash", "Greninja"},
    {"Meloetta-Pirouette", "Meloetta"},
    {"Mimikyu-Busted", "Mimikyu"},
    {"Minior-Meteor", "Minior"},
    {"Morpeko-Hangry", "Morpeko"},
    {"Necrozma-Ultra", "Necrozma-Dusk-Mane"},
    {"Necrozma-Ultra", "Necrozma-Dawn-Wings"},
    {"Ogerpon-Cornerstone-Tera", "Ogerpon-Cornerstone"},
    {"Ogerpon-Hearthflame-Tera", "Ogerpon-Hearthflame"},
    {"Ogerpon-Teal-Tera", "Ogerpon"},
    {"Ogerpon-Wellspring-Tera", "Ogerpon-Wellspring"},
    {"Palafin-Hero", "Palafin"},
    {"Rayquaza-Mega", "Rayquaza"},
    {"Terapagos-Stellar", "Terapagos"},
    {"Terapagos-Terastal", "Terapagos"},
    {"Wishiwashi-School", "Wishiwashi"},
    {"Zygarde-Complete", "Zygarde"},
    {"Zygarde-Complete", "Zygarde-10%"},
};

const char *named_set_key(const char *species, const char *name, struct arena *arena)
{
    return text_format(arena, "%s (%s)", name, species);
}

static const struct format_entry *entry_named(const struct pokemon_format *format, const char *name)
{
    return name ? name_index_find(&format->by_species, name, strlen(name)) : NULL;
}

static const struct format_entry *entry_by_item(const struct pokemon_format *format,
                                                const struct species *species,
                                                const struct pokemon_item *item)
{
    const struct item_bond *bond = item ? item_bond(item, species) : NULL;
    return bond ? entry_named(format, bond->forme) : NULL;
}

static const struct format_entry *most_used_item_forme(const struct dex *dex,
                                                       const struct pokemon_format *format,
                                                       const struct species *species)
{
    for (size_t rank = 0; rank < format->entry_count; rank++) {
        const struct format_entry *entry = &format->entries[rank];
        const char *item = entry->species->required_item;
        if (item && entry_by_item(format, species, dex_item(dex, item)) == entry) {
            return entry;
        }
    }
    return NULL;
}

static const struct format_entry *entry_before_battle(const struct pokemon_format *format,
                                                      const struct species *species)
{
    const struct format_entry *entry = NULL;
    for (size_t index = 0; index < COUNT_OF(battle_formes) && !entry; index++) {
        if (strcmp(battle_formes[index].forme, species->name) == 0) {
            entry = entry_named(format, battle_formes[index].listed);
        }
    }
    return entry;
}

static bool differ_only_in_looks(const struct species *one, const struct species *other)
{
    return strcmp(one->base_species, other->base_species) == 0 && !one->required_item &&
           !other->required_item && species_share_stats(one, other) &&
           memcmp(one->types, other->types, sizeof one->types) == 0 &&
           memcmp((const void *)one->abilities, (const void *)other->abilities,
                  sizeof one->abilities) == 0;
}

static const struct format_entry *entry_of_lookalike(const struct pokemon_format *format,
                                                     const struct species *species)
{
    for (size_t rank = 0; rank < format->entry_count; rank++) {
        if (differ_only_in_looks(format->entries[rank].species, species)) {
            return &format->entries[rank];
        }
    }
    return NULL;
}

const struct format_entry *
format_listing(const struct dex *dex, const struct pokemon_format *format, struct pokemon *pokemon)
{
    const struct format_entry *own = pokemon_format_entry(format, pokemon->species);
    const struct format_entry *changed = entry_by_item(format, pokemon->species, pokemon->item);
    if (!own && !pokemon->item && !pokemon->given.item) {
        changed = most_used_item_forme(dex, format, pokemon->species);
    }
    if (changed) {
        forme_become(dex, pokemon, changed->species);
        return changed;
    }
    own = own ? own : entry_before_battle(format, pokemon->species);
    return own ? own : entry_of_lookalike(format, pokemon->species);
}

void format_give_ability(const struct pokemon_data *data, const struct pokemon_format *format,
                         struct pokemon *pokemon)
{
    if (format && !pokemon->ability) {
        pokemon->ability = pokemon_usual_ability(data, format->generation, format->is_doubles,
                                                 format, pokemon->species);
    }
}

void spread_apply(const struct spread_share *spread, int generation, struct pokemon *pokemon)
{
    bool is_old = GEN(generation) & GENS(1, 2);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        pokemon->evs.values[stat] = spread->evs[is_old && stat == STAT_SPD ? STAT_SPA : stat];
        pokemon->evs.given[stat] = is_old || pokemon->evs.values[stat] > 0;
    }
    const struct nature *nature = pokemon->nature ? pokemon->nature : spread->nature;
    pokemon->nature = nature;
    bool would_be_slow = nature && nature->minus == STAT_SPE && spread->evs[STAT_SPE] == 0;
    if (would_be_slow && (GEN(generation) & GENS(3, 9)) && !pokemon->ivs.given[STAT_SPE]) {
        pokemon->ivs.values[STAT_SPE] = 0;
        pokemon->ivs.given[STAT_SPE] = true;
    }
}

static void choose_moves(const struct format_entry *entry, const struct pokemon_item *item,
                         struct pokemon *set)
{
    bool only_attacks = item && item->effect == ITEM_ASSAULT_VEST;
    uint64_t flags = 0;
    for (size_t rank = 0; rank < entry->move_count && set->move_count < SET_MOVES_MAX; rank++) {
        const struct pokemon_move *move = entry->moves[rank].move;
        if (!(move->flags & flags & FLAG(HIDDEN_POWER)) &&
            !(only_attacks && move->category == CATEGORY_STATUS)) {
            set->moves[set->move_count++] = (struct move_choice){.move = move, .uses = 1};
            flags |= move->flags;
        }
    }
}

struct pokemon usual_set(const struct format_entry *entry, int generation,
                         const struct pokemon *given)
{
    struct pokemon set = {
        .species = given->species,
        .ability =
            entry->species == given->species ? format_entry_ability(entry, given->species) : NULL,
        .item = entry->item_count ? entry->items[0].item : NULL,
        .nature = given->nature,
        .tera_type = entry->tera_type_count ? entry->tera_types[0].type : TYPE_NONE,
        .dynamax_level = DYNAMAX_LEVEL_MAX,
    };
    set.given.is_terastallized = set.tera_type != TYPE_NONE;
    if (entry->spread_count > 0) {
        spread_apply(&entry->spreads[0], generation, &set);
    }
    choose_moves(entry, given->item || given->given.item ? given->item : set.item, &set);
    return set;
}

static void tell(struct text *told, const char *before, const char *name)
{
    text_add(told, told->length ? ", " : "");
    text_add(told, before);
    text_add(told, name);
}

/* Fills in each stat that the set gives and `spread` does not, and tells whether there was any. */
static bool fill_stats(struct spread *spread, const struct spread *set, const char *label,
                       struct text *told)
{
    size_t count = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (set->given[stat] && !spread->given[stat]) {
            spread->values[stat] = set->values[stat];
            spread->given[stat] = true;
            if (count++ == 0) {
                tell(told, label, " ");
            }
            text_add_format(told, "%s%d %s", count > 1 ? " / " : "", set->values[stat],
                            stat_label(stat));
        }
    }
    return count > 0;
}

static void fill_spread(struct pokemon *pokemon, const struct pokemon *set, struct text *told)
{
    if (!pokemon->nature && set->nature) {
        pokemon->nature = set->nature;
        tell(told, "", set->nature->name);
    }
    pokemon->given.evs = fill_stats(&pokemon->evs, &set->evs, "EVs", told);
    fill_stats(&pokemon->ivs, &set->ivs, "IVs", told);
}

static void fill_particulars(struct pokemon *pokemon, const struct pokemon *set, struct text *told)
{
    if (!pokemon->given.level && set->given.level) {
        pokemon->level = set->level;
        pokemon->given.level = true;
        tell(told, "level ", "");
        text_add_integer(told, set->level);
    }
    if (!pokemon->gender && set->gender) {
        pokemon->gender = set->gender;
        tell(told, "gender ", choice_name(&gender_choices, set->gender));
    }
    if (!pokemon->given.happiness && set->given.happiness) {
        pokemon->happiness = set->happiness;
        pokemon->given.happiness = true;
        tell(told, "happiness ", "");
        text_add_integer(told, set->happiness);
    }
    if (!pokemon->given.dynamax_level && set->dynamax_level != DYNAMAX_LEVEL_MAX) {
        pokemon->dynamax_level = set->dynamax_level;
        tell(told, "Dynamax level ", "");
        text_add_integer(told, set->dynamax_level);
    }
    if (!pokemon->tera_type && set->tera_type) {
        pokemon->tera_type = set->tera_type;
        tell(told, "Tera type ", choice_name(&type_choices, set->tera_type));
        text_add(told, pokemon->is_terastallized ? "" : " (not applied)");
    }
}

static void fill_moves(struct pokemon *pokemon, const struct pokemon *set, struct text *told)
{
    for (; pokemon->move_count < set->move_count; pokemon->move_count++) {
        const struct move_choice *choice = &set->moves[pokemon->move_count];
        pokemon->moves[pokemon->move_count] = *choice;
        if (pokemon->move_count == 0) {
            tell(told, "", choice->move->name);
        } else {
            text_add_format(told, " / %s", choice->move->name);
        }
    }
}

const char *set_fill(struct pokemon *pokemon, const struct pokemon *set, unsigned kept,
                     struct arena *arena)
{
    struct text told = text_make(arena);
    if (!(kept & SET_KEEPS_ABILITY) && !pokemon->ability && set->ability) {
        pokemon->ability = set->ability;
        tell(&told, "", set->ability->name);
    }
    if (!(kept & SET_KEEPS_ITEM) && !pokemon->item && !pokemon->given.item) {
        pokemon->item = set->item;
        pokemon->given.item = set->item || !pokemon->species->required_item;
        if (set->item) {
            tell(&told, "", set->item->name);
        }
    }
    if (!(kept & SET_KEEPS_SPREAD) && !pokemon->given.evs) {
        fill_spread(pokemon, set, &told);
    }
    fill_particulars(pokemon, set, &told);
    if (pokemon->move_count == 0) {
        fill_moves(pokemon, set, &told);
    }
    return text_string(&told);
}
