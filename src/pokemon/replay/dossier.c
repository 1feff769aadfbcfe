#include "dossier.h"

#include "clues.h"

enum {
    ITEMS_MAX = 96,
    UNITS_PER_ITEM = 40,
    UNITS_PER_PROSPECT = 900,
};

struct wardrobe {
    const struct pokemon_item *items[ITEMS_MAX];
    size_t count;
};

struct interval legal_range(const struct dex *dex, const struct species *species, int level,
                            const struct nature *nature, enum battle_stat stat)
{
    struct nature lowering = {.minus = (uint8_t)stat};
    struct nature raising = {.plus = (uint8_t)stat};
    struct pokemon least = {species, .level = (uint8_t)level,
                            .nature = nature ? nature : &lowering};
    struct pokemon most = {species, .level = (uint8_t)level, .nature = nature ? nature : &raising};
    most.ivs.values[stat] = IV_MAX;
    most.evs.values[stat] = dex->generation == GENERATION_CHAMPIONS ? CHAMPIONS_POINTS_MAX : EV_MAX;
    return (struct interval){pokemon_stat(&least, dex->generation, stat),
                             pokemon_stat(&most, dex->generation, stat)};
}

static bool is_slowing(const struct pokemon_item *item)
{
    return item && (item->effect == ITEM_IRON_BALL || item->effect == ITEM_MACHO_BRACE ||
                    item->effect == ITEM_LAGGING_TAIL);
}

static bool is_in_usage(const struct dossier *dossier, const struct pokemon_item *item)
{
    const struct pokemon_format *format = dossier->replay->format;
    const struct format_entry *entry =
        format ? pokemon_format_entry(format, dossier->member->species) : NULL;
    for (size_t index = 0; entry && index < entry->item_count; index++) {
        if (entry->items[index].item == item) {
            return true;
        }
    }
    return false;
}

static bool is_own(const struct presence *presence, const struct member *member)
{
    return presence->member == member && presence->item_source == SOURCE_OWN;
}

static bool bears_on_any(const struct chronicle *chronicle, const struct member *member,
                         const struct pokemon_item *item)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        for (size_t index = 0; index < chronicle->blow_count; index++) {
            const struct blow *blow = &chronicle->blows[index];
            if (is_own(PRESENCE_OF(blow, role), member) && item_bears_on_blow(blow, role, item)) {
                return true;
            }
        }
        for (size_t index = 0; index < chronicle->race_count; index++) {
            const struct race *race = &chronicle->races[index];
            if (is_own(PRESENCE_OF(race, role), member) && item_bears_on_race(race, role, item)) {
                return true;
            }
        }
    }
    return false;
}

/* Two items that the rules treat alike, such as Charcoal and a Flame Plate, share a prospect. */
static bool act_alike(const struct pokemon_item *one, const struct pokemon_item *other,
                      const struct species *species)
{
    if (one == other || !one || !other) {
        return one == other;
    }
    bool boosts = one->effect == ITEM_TYPE_BOOSTER || one->effect == ITEM_PLATE;
    bool both_boost = boosts && (other->effect == ITEM_TYPE_BOOSTER || other->effect == ITEM_PLATE);
    return one->effect != ITEM_PLAIN && (one->effect == other->effect || both_boost) &&
           (one->type == other->type || !boosts) && !item_bond(one, species) &&
           !item_bond(other, species);
}

static void offer(struct wardrobe *wardrobe, const struct dossier *dossier,
                  const struct chronicle *chronicle, const struct pokemon_item *item)
{
    const struct species *species = dossier->member->species;
    bool is_plain = item && item->effect == ITEM_PLAIN && !item_bond(item, species) &&
                    !is_named(item->name, "Quick Claw");
    if (is_plain || (is_slowing(item) && !is_in_usage(dossier, item))) {
        return;
    }
    for (size_t index = 0; index < wardrobe->count; index++) {
        if (act_alike(wardrobe->items[index], item, species)) {
            return;
        }
    }
    if (wardrobe->count < ITEMS_MAX && bears_on_any(chronicle, dossier->member, item)) {
        wardrobe->items[wardrobe->count++] = item;
    }
}

static void list_items(struct wardrobe *wardrobe, const struct dossier *dossier,
                       const struct chronicle *chronicle)
{
    const struct member *member = dossier->member;
    const struct name_index *items = &dossier->replay->dex->items;
    wardrobe->items[0] = member->knows_item ? member->item : &idle_item;
    wardrobe->count = 1;
    if (member->knows_item || !member->nickname) {
        return;
    }
    size_t evidence = chronicle->blow_count + chronicle->race_count;
    budget_charge(dossier->replay->budget, items->count * (UNITS_PER_ITEM + evidence));
    offer(wardrobe, dossier, chronicle, NULL);
    for (size_t index = 0; index < items->count; index++) {
        offer(wardrobe, dossier, chronicle, items->entries[index].record);
    }
}

static void open_prospect(struct prospect *prospect, const struct dossier *dossier)
{
    const struct member *member = dossier->member;
    const struct dex *dex = dossier->replay->dex;
    prospect->is_open = true;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        prospect->stats[stat] =
            legal_range(dex, member->species, member->level, member->nature, stat);
    }
    if (member->clues.max_hp) {
        struct interval shown = {member->clues.max_hp, member->clues.max_hp};
        prospect->stats[STAT_HP] = interval_meet(prospect->stats[STAT_HP], shown);
    }
    for (int step = 0; step < TRAININGS; step++) {
        prospect->defences[step][0] = prospect->stats[STAT_DEF];
        prospect->defences[step][1] = prospect->stats[STAT_SPD];
    }
    if (!member->set && !member->hides_forme) {
        prospect_tighten(prospect, member);
    }
}

bool dossier_open(struct dossier *dossier, struct replay *replay, struct member *member,
                  const struct chronicle *chronicle)
{
    struct wardrobe wardrobe;
    const struct species *species = member->species;
    size_t abilities = member->ability || member->set ? 1 : MAX(species->ability_count, 1);
    *dossier = (struct dossier){replay, member};
    dossier->forme = arena_take(replay->arena, sizeof *dossier->forme);
    if (!dossier->forme) {
        return false;
    }
    dossier->forme->species = NULL;
    list_items(&wardrobe, dossier, chronicle);
    size_t count = wardrobe.count * abilities;
    dossier->prospects = ARENA_ARRAY(replay->arena, struct prospect, count);
    for (size_t index = 0; dossier->prospects && index < count; index++) {
        const struct pokemon_ability *ability =
            member->ability ? member->ability : species->abilities[index % abilities];
        struct outfit outfit = {wardrobe.items[index / abilities],
                                ability ? ability : &idle_ability};
        if (member->set ||
            clues_weigh(member, replay->dex->generation, outfit.item, outfit.ability) > 0) {
            dossier->prospects[dossier->count].outfit = outfit;
            open_prospect(&dossier->prospects[dossier->count++], dossier);
        }
    }
    return dossier->prospects && budget_charge(replay->budget, count * UNITS_PER_PROSPECT);
}

const struct prospect *dossier_find(const struct dossier *dossier, struct outfit outfit)
{
    const struct prospect *found = NULL;
    for (size_t index = 0; index < dossier->count; index++) {
        const struct prospect *prospect = &dossier->prospects[index];
        const struct pokemon_item *item = prospect->outfit.item;
        if (prospect->outfit.ability == outfit.ability &&
            (act_alike(item, outfit.item, dossier->member->species) ||
             (item == &idle_item && !found))) {
            found = prospect;
        }
    }
    return found && found->is_open ? found : NULL;
}

bool dossier_is_open(const struct dossier *dossier)
{
    for (size_t index = 0; index < dossier->count; index++) {
        if (dossier->prospects[index].is_open) {
            return true;
        }
    }
    return false;
}

static void rank_best_stat(struct interval stats[STAT_COUNT], enum battle_stat best)
{
    for (int stat = STAT_ATK; best && stat < STAT_COUNT; stat++) {
        int lead = stat < (int)best; /* a tie goes to the earlier stat */
        if (stat != (int)best) {
            stats[best].low = MAX(stats[best].low, stats[stat].low + lead);
            stats[stat].high = MIN(stats[stat].high, stats[best].high - lead);
        }
    }
}

void prospect_tighten(struct prospect *prospect, const struct member *member)
{
    struct interval *stats = prospect->stats;
    struct interval hulls[] = {EMPTY_INTERVAL, EMPTY_INTERVAL, EMPTY_INTERVAL};
    rank_best_stat(stats, member->clues.best_stat);
    for (int hp = stats[STAT_HP].low; hp <= stats[STAT_HP].high; hp++) {
        struct interval *defences = prospect->defences[hp - member->legal[STAT_HP].low];
        defences[0] = interval_meet(defences[0], stats[STAT_DEF]);
        defences[1] = interval_meet(defences[1], stats[STAT_SPD]);
        if (!interval_is_empty(defences[0]) && !interval_is_empty(defences[1])) {
            hulls[0] = interval_join(hulls[0], (struct interval){hp, hp});
            hulls[1] = interval_join(hulls[1], defences[0]);
            hulls[2] = interval_join(hulls[2], defences[1]);
        }
    }
    stats[STAT_HP] = hulls[0];
    stats[STAT_DEF] = hulls[1];
    stats[STAT_SPD] = hulls[2];
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        prospect->is_open &= !interval_is_empty(stats[stat]);
    }
}

bool prospect_holds(const struct prospect *prospect, const struct member *member,
                    const int stats[STAT_COUNT])
{
    struct interval exact[STAT_COUNT];
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        exact[stat] = (struct interval){stats[stat], stats[stat]};
    }
    rank_best_stat(exact, member->clues.best_stat);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (interval_is_empty(interval_meet(prospect->stats[stat], exact[stat]))) {
            return false;
        }
    }
    const struct interval *defences =
        prospect->defences[stats[STAT_HP] - member->legal[STAT_HP].low];
    return interval_has(defences[0], stats[STAT_DEF]) && interval_has(defences[1], stats[STAT_SPD]);
}
