/*
 * How likely each suspect makes what was seen. Against a Pokémon that is not given, that is a mean
 * over its own suspects, with some room left for its being none of them.
 */
#include "contest.h"
#include "suspects.h"

#define UNUSUAL_SHARE 0.15
#define SMALLEST_WEIGHT 1e-200
#define NEAR_MISS_CHANCE 0.002 /* of a hit that only the simulator's rounding explains */

enum {
    UNITS_PER_SUSPECT = 250,
    UNITS_PER_PAIR = 120,
};

/* Suspects that one piece of evidence cannot tell apart. */
struct group {
    struct guess guess;
    size_t outfit; /* its number among those of the panel */
    double prior;
    double likelihood;
};

struct panel {
    struct suspects *suspects;
    bool is_given;
    struct group *groups;
    size_t count;
    size_t outfit_count;
    size_t *group_of; /* by suspect */
};

/* Where the rolls are not known, each damage within their span is taken as equally likely. */
double contest_chance(struct contest *contest, const struct guess *const guesses[ROLE_COUNT])
{
    if (contest->count == 0) {
        return 0;
    }
    const struct study *study = contest->study;
    const struct guess *defender = guesses[DEFENDER];
    struct sighting sighting =
        study_sighting(study, defender->stats[STAT_HP].low, defender->set->dynamax_level);
    bool is_endured = study_may_be_endured(study);
    struct rolls rolls;
    bool is_sure = contest_rolls(contest, guesses, &rolls);
    double chance = is_sure ? sighting_chance(sighting, &rolls, is_endured) : 0;
    if (chance > 0) {
        return chance;
    }
    struct interval span = {rolls.values[0], rolls.values[rolls.count - 1]};
    if (!is_sure) {
        span = (struct interval){contest_damage(contest, guesses, WEAKEST),
                                 contest_damage(contest, guesses, STRONGEST)};
    }
    span = (struct interval){MIN(span.low, HP_LIMIT), MIN(span.high, HP_LIMIT)};
    struct interval seen = sighting_damage(sighting, is_endured);
    struct interval met = interval_meet(span, seen);
    if (!is_sure && !interval_is_empty(met)) {
        return (met.high - met.low + 1.0) / (span.high - span.low + 1);
    }
    int slack = study_slack(study, span.high);
    met = interval_meet((struct interval){span.low - slack, span.high + slack}, seen);
    return slack > 0 && !interval_is_empty(met) ? NEAR_MISS_CHANCE : 0;
}

static bool agree(const struct guess *one, const struct guess *other, unsigned stats)
{
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if ((stats >> stat & 1) && one->stats[stat].low != other->stats[stat].low) {
            return false;
        }
    }
    return true;
}

static size_t place_in_group(struct panel *panel, const struct guess *guess, unsigned stats)
{
    size_t outfit = panel->outfit_count;
    for (size_t place = 0; place < panel->count; place++) {
        const struct group *group = &panel->groups[place];
        if (outfits_match(group->guess.outfit, guess->outfit)) {
            outfit = group->outfit;
            if (agree(&group->guess, guess, stats)) {
                return place;
            }
        }
    }
    panel->outfit_count = MAX(panel->outfit_count, outfit + 1);
    panel->groups[panel->count] = (struct group){*guess, outfit};
    return panel->count++;
}

static bool panel_form(struct panel *panel, struct all_suspects *all, struct replay *replay,
                       const struct presence *presence, struct bearing bearing, unsigned stats)
{
    struct suspects *suspects = &all->of[presence->member->side][presence->member->index];
    *panel = (struct panel){suspects, presence->member->set != NULL};
    panel->groups = arena_take(replay->arena, suspects->count * sizeof *panel->groups);
    panel->group_of = arena_take(replay->arena, suspects->count * sizeof *panel->group_of);
    if (replay->arena->failed ||
        !budget_charge(replay->budget, suspects->count * UNITS_PER_SUSPECT)) {
        return false;
    }
    for (size_t index = 0; index < suspects->count; index++) {
        const struct suspect *suspect = &suspects->items[index];
        struct guess guess = {outfit_as_it_bears(suspect->outfit, presence, bearing)};
        guess_set(&guess, replay->dex, presence, &suspect->set);
        panel->group_of[index] = place_in_group(panel, &guess, stats);
        panel->groups[panel->group_of[index]].prior += suspect->prior;
    }
    return suspects->count > 0;
}

static void pair_up(struct panel panels[ROLE_COUNT], size_t first, size_t second, double chance)
{
    struct group *one = &panels[ATTACKER].groups[first];
    struct group *other = &panels[DEFENDER].groups[second];
    one->likelihood += other->prior * chance;
    other->likelihood += one->prior * chance;
}

/* `otherwise` is the chance of the evidence if the other Pokémon is none of its suspects. */
static void panel_update(const struct panel *panel, const struct panel *other, double otherwise)
{
    double unusual = other->is_given ? 0 : UNUSUAL_SHARE;
    double most = 0;
    for (size_t index = 0; !panel->is_given && index < panel->suspects->count; index++) {
        double likelihood = panel->groups[panel->group_of[index]].likelihood;
        struct suspect *suspect = &panel->suspects->items[index];
        suspect->weight *= (1 - unusual) * likelihood + unusual * otherwise;
        most = MAX(most, suspect->weight);
    }
    for (size_t index = 0; most > 0 && index < panel->suspects->count; index++) {
        double *weight = &panel->suspects->items[index].weight;
        *weight = *weight > 0 ? MAX(*weight / most, SMALLEST_WEIGHT) : 0;
    }
}

static unsigned stats_at_stake(const struct study *study, enum role role)
{
    const struct pokemon_move *move = study->blow->move;
    bool is_ordinary = study->variations.count == 1 && !(move->flags & FLAG(HITS_DEFENSE)) &&
                       !study->blow->snapshot.field.wonder_room && move->effect == MOVE_PLAIN &&
                       study->variations.items[0].choice.move == move;
    int stat =
        STAT_ATK + (int)role + (move->category == CATEGORY_SPECIAL ? STAT_SPA - STAT_ATK : 0);
    return is_ordinary ? HP_BIT | 1U << stat : (1U << STAT_COUNT) - 1;
}

/* An unusual set may do any damage within about a quarter of that seen. */
static double chance_if_unusual(const struct study *study, const struct guess *defender)
{
    struct interval seen = study_damage_seen(study, defender);
    double chance = (seen.high - seen.low + 1.0) / (seen.low + 2);
    return CLAMP(chance, NEAR_MISS_CHANCE, 0.5);
}

static void weigh_pairs(struct study *study, struct panel panels[ROLE_COUNT])
{
    struct replay *replay = study->replay;
    size_t columns = panels[DEFENDER].outfit_count;
    struct contest *contests =
        ARENA_ARRAY(replay->arena, struct contest, panels[ATTACKER].outfit_count * columns);
    budget_charge(replay->budget, panels[ATTACKER].count * panels[DEFENDER].count * UNITS_PER_PAIR);
    for (size_t first = 0; contests && !replay->budget->spent && first < panels[ATTACKER].count;
         first++) {
        for (size_t second = 0; second < panels[DEFENDER].count; second++) {
            const struct group *one = &panels[ATTACKER].groups[first];
            const struct group *other = &panels[DEFENDER].groups[second];
            const struct guess *guesses[ROLE_COUNT] = {&one->guess, &other->guess};
            struct contest *contest = &contests[one->outfit * columns + other->outfit];
            if (!contest->study) {
                contest_open(contest, study, guesses);
            }
            pair_up(panels, first, second, contest_chance(contest, guesses));
        }
    }
}

void weigh_blow(struct all_suspects *all, struct replay *replay, const struct blow *blow)
{
    struct arena_mark mark = arena_mark(replay->arena);
    struct study study;
    struct panel panels[ROLE_COUNT];
    bool is_formed = true;
    study_open(&study, replay, blow);
    for (int role = 0; is_formed && role < ROLE_COUNT; role++) {
        is_formed = panel_form(&panels[role], all, replay, PRESENCE_OF(blow, role),
                               (struct bearing){item_bears_on_blow, blow, role},
                               stats_at_stake(&study, role));
    }
    if (is_formed) {
        double otherwise = chance_if_unusual(&study, &panels[DEFENDER].groups[0].guess);
        weigh_pairs(&study, panels);
        panel_update(&panels[ATTACKER], &panels[DEFENDER], otherwise);
        panel_update(&panels[DEFENDER], &panels[ATTACKER], otherwise);
    }
    arena_rewind(replay->arena, mark);
}

static struct pace *list_paces(const struct panel *panel, struct replay *replay,
                               const struct race *race, enum role role)
{
    struct pace *paces = ARENA_ARRAY(replay->arena, struct pace, panel->count);
    for (size_t index = 0; paces && index < panel->count; index++) {
        paces[index] = race_pace(race, replay, role, &panel->groups[index].guess);
    }
    return paces;
}

/* Between two unknown Pokémon, a second race mostly repeats the first, and would count twice. */
void weigh_race(struct all_suspects *all, struct replay *replay, const struct race *race,
                bool is_rematch)
{
    struct arena_mark mark = arena_mark(replay->arena);
    struct panel panels[ROLE_COUNT];
    struct pace *paces[ROLE_COUNT] = {NULL};
    bool is_formed = !is_rematch || PRESENCE_OF(race, ATTACKER)->member->set ||
                     PRESENCE_OF(race, DEFENDER)->member->set;
    for (int role = 0; is_formed && role < ROLE_COUNT; role++) {
        is_formed = panel_form(&panels[role], all, replay, PRESENCE_OF(race, role),
                               (struct bearing){item_bears_on_race, race, role}, 1U << STAT_SPE);
        paces[role] = is_formed ? list_paces(&panels[role], replay, race, role) : NULL;
    }
    if (paces[ATTACKER] && paces[DEFENDER]) {
        for (size_t first = 0; first < panels[ATTACKER].count; first++) {
            for (size_t second = 0; second < panels[DEFENDER].count; second++) {
                pair_up(panels, first, second,
                        pace_lead(paces[ATTACKER][first], paces[DEFENDER][second]));
            }
        }
        panel_update(&panels[ATTACKER], &panels[DEFENDER], 0.5);
        panel_update(&panels[DEFENDER], &panels[ATTACKER], 0.5);
    }
    arena_rewind(replay->arena, mark);
}
