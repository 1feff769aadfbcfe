/* A Pokémon's prospects as one piece of evidence sees them. */
#include "dossier.h"

enum {
    UNITS_PER_FORME = 30000,
    UNITS_PER_PROSPECT = 60,
};

void guess_set(struct guess *guess, const struct dex *dex, const struct presence *presence,
               const struct pokemon *set)
{
    struct pokemon changed = *set;
    changed.species = presence->species;
    guess->set = set;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int value = pokemon_stat(&changed, dex->generation, stat);
        guess->stats[stat] = (struct interval){value, value};
    }
}

/* Tries every training with every effect of a nature, in both formes. */
static void fill_table(struct interval *values, const struct dossier *dossier,
                       const struct species *forme, enum battle_stat stat)
{
    const struct member *member = dossier->member;
    int generation = dossier->replay->dex->generation;
    bool has_points = generation == GENERATION_CHAMPIONS;
    const struct nature natures[] = {{.minus = (uint8_t)stat}, {0}, {.plus = (uint8_t)stat}};
    struct pokemon tried = {.level = member->level};
    for (int value = member->legal[stat].low; value <= member->legal[stat].high; value++) {
        values[value - member->legal[stat].low] = EMPTY_INTERVAL;
    }
    for (tried.nature = natures; tried.nature < natures + COUNT_OF(natures); tried.nature++) {
        for (int training = 0; training < (has_points ? CHAMPIONS_POINTS_MAX + 1 : TRAININGS);
             training++) {
            tried.evs.values[stat] = (int16_t)(has_points ? training : 4 * training);
            tried.species = forme;
            int changed = pokemon_stat(&tried, generation, stat);
            tried.species = member->species;
            struct interval *cell =
                &values[pokemon_stat(&tried, generation, stat) - member->legal[stat].low];
            *cell = interval_join(*cell, (struct interval){changed, changed});
        }
    }
}

/* Makes both ends grow with the value, as a search by halves needs, and fills any gap. */
static void smooth_table(struct interval *values, int count)
{
    for (int index = 1; index < count; index++) {
        bool is_gap = interval_is_empty(values[index]);
        values[index].low = is_gap ? values[count - 1].high : values[index].low;
        values[index].high = MAX(values[index].high, values[index - 1].high);
    }
    for (int index = count - 2; index >= 0; index--) {
        values[index].low = MIN(values[index].low, MIN(values[index + 1].low, values[index].high));
    }
}

static const struct forme_table *find_forme(struct dossier *dossier, const struct species *species)
{
    struct forme_table *table = dossier->forme;
    if (table->species == species) {
        return table;
    }
    table->species = species;
    budget_charge(dossier->replay->budget, UNITS_PER_FORME);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        struct interval legal = dossier->member->legal[stat];
        fill_table(table->values[stat], dossier, species, stat);
        smooth_table(table->values[stat], legal.high - legal.low + 1);
    }
    return table;
}

struct interval party_convert(const struct party *party, enum battle_stat stat,
                              struct interval range)
{
    if (!party->forme) {
        return range;
    }
    const struct interval *values = party->forme->values[stat];
    int least = party->dossier->member->legal[stat].low;
    return (struct interval){values[range.low - least].low, values[range.high - least].high};
}

static void enrol(struct party *party, size_t index, struct bearing bearing)
{
    const struct prospect *prospect = &party->dossier->prospects[index];
    struct outfit outfit = outfit_as_it_bears(prospect->outfit, party->presence, bearing);
    size_t place = 0;
    while (place < party->count && !outfits_match(party->cohorts[place].guess.outfit, outfit)) {
        place++;
    }
    struct cohort *cohort = &party->cohorts[place];
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        struct interval before = place < party->count ? cohort->stats[stat] : EMPTY_INTERVAL;
        cohort->stats[stat] = interval_join(before, prospect->stats[stat]);
        cohort->guess.stats[stat] = party_convert(party, stat, cohort->stats[stat]);
    }
    cohort->guess.outfit = outfit;
    party->count = MAX(party->count, place + 1);
    party->cohort_of[index] = (uint16_t)place;
}

bool party_form(struct party *party, struct dossier *dossier, const struct presence *presence,
                struct bearing bearing)
{
    struct replay *replay = dossier->replay;
    const struct member *member = dossier->member;
    *party = (struct party){dossier, presence};
    party->cohorts = ARENA_ARRAY(replay->arena, struct cohort, dossier->count);
    party->cohort_of = ARENA_ARRAY(replay->arena, uint16_t, dossier->count);
    if (!party->cohorts || !party->cohort_of || member->is_contradicted ||
        !budget_charge(replay->budget, dossier->count * UNITS_PER_PROSPECT)) {
        return false;
    }
    if (!member->set && !species_share_stats(presence->species, member->species)) {
        party->forme = find_forme(dossier, presence->species);
    }
    for (size_t index = 0; index < dossier->count; index++) {
        if (dossier->prospects[index].is_open) {
            enrol(party, index, bearing);
        }
    }
    if (member->set) {
        guess_set(&party->cohorts[0].guess, replay->dex, presence, member->set);
    }
    return party->count > 0;
}
