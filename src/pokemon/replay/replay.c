/* The order of the work: follow the games, narrow the bounds, and weigh the variants. */
#include "clues.h"
#include "roster.h"
#include "suspects.h"

enum {
    PASSES = 2, /* what one hit says of a Pokémon sharpens what another says of its foe */
};

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is declared.
#define FOR_MEMBERS(member, replay)                                                               \
    for (struct replay_side *side = (replay)->sides; side < (replay)->sides + SIDE_COUNT; side++) \
        for (struct member *member = side->members; member < side->members + side->count; member++)
// NOLINTEND(bugprone-macro-parentheses)

#define BOTH_GIVEN(evidence) \
    (PRESENCE_OF(evidence, ATTACKER)->member->set && PRESENCE_OF(evidence, DEFENDER)->member->set)
#define NEITHER_GIVEN(evidence) \
    (!PRESENCE_OF(evidence, ATTACKER)->member->set && !PRESENCE_OF(evidence, DEFENDER)->member->set)

static bool has_run_out(const struct replay *replay)
{
    return replay->arena->failed || replay->budget->spent;
}

/* A forme that Team Preview hides is any in which its species can enter. */
static struct interval legal_range_of(const struct dex *dex, const struct member *member,
                                      enum battle_stat stat)
{
    struct interval range = legal_range(dex, member->species, member->level, NULL, stat);
    for (size_t index = 0; member->hides_forme && index < dex->species.count; index++) {
        const struct species *forme = dex->species.entries[index].record;
        if (forme->number == member->species->number && !strstr(forme->name, "-Mega") &&
            !strstr(forme->name, "-Ash")) {
            range = interval_join(range, legal_range(dex, forme, member->level, NULL, stat));
        }
    }
    return range;
}

/* In gen 7 a Z-Crystal gives Arceus its forme as well as a plate does. */
static void complete_member(const struct dex *dex, struct member *member)
{
    const char *required = member->species->required_item;
    const struct pokemon_item *item = required ? dex_item(dex, required) : NULL;
    if (item && !member->knows_item && !(item->effect == ITEM_PLATE && dex->generation == 7)) {
        member->item = item;
        member->knows_item = true;
    }
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        member->legal[stat] = legal_range_of(dex, member, stat);
    }
}

/* Leaves only the evidence that can be used. */
static void sift(struct replay *replay, struct chronicle *chronicle)
{
    for (size_t index = 0; index < chronicle->blow_count; index++) {
        const struct blow *blow = &chronicle->blows[index];
        unsigned pair = 1U << blow->positions[ATTACKER] | 1U << blow->positions[DEFENDER];
        if (snapshot_may_be_calm(&blow->snapshot, replay->dex, pair)) {
            replay->hits[blow->hit].reason = "Another Pokémon may have stopped the weather unseen.";
        }
    }
    for (size_t index = 0; index < replay->hit_count; index++) {
        replay->hits[index].is_used = !replay->hits[index].reason;
    }
    size_t kept = 0;
    for (size_t index = 0; index < chronicle->blow_count; index++) {
        if (replay->hits[chronicle->blows[index].hit].is_used) {
            chronicle->blows[kept++] = chronicle->blows[index];
        }
    }
    chronicle->blow_count = kept;
    kept = 0;
    for (size_t index = 0; index < chronicle->race_count; index++) {
        const struct race *race = &chronicle->races[index];
        if (!BOTH_GIVEN(race) && !snapshot_may_be_calm(&race->snapshot, replay->dex, 0)) {
            chronicle->races[kept++] = *race;
        }
    }
    chronicle->race_count = kept;
}

static bool is_newly_ruled_out(struct dossiers *dossiers, const struct member *member)
{
    return !member->is_contradicted && !dossier_is_open(&dossiers->of[member->side][member->index]);
}

/* Evidence that leaves one of its two Pokémon no set does not tell which of them was misread. */
static bool blame(struct dossiers *dossiers, const struct snapshot *snapshot,
                  const uint8_t positions[ROLE_COUNT])
{
    struct member *pair[ROLE_COUNT] = {snapshot->positions[positions[ATTACKER]].member,
                                       snapshot->positions[positions[DEFENDER]].member};
    bool is_at_odds = is_newly_ruled_out(dossiers, pair[ATTACKER]) ||
                      is_newly_ruled_out(dossiers, pair[DEFENDER]);
    for (int role = 0; is_at_odds && role < ROLE_COUNT; role++) {
        pair[role]->is_contradicted = !pair[role]->set;
        pair[role]->at_odds_with = pair[!role];
    }
    return is_at_odds;
}

/* Returns false if any Pokémon came to be contradicted. */
static bool narrow(struct replay *replay, const struct chronicle *chronicle,
                   struct dossiers *dossiers)
{
    bool is_sound = true;
    for (int pass = 0; pass < PASSES; pass++) {
        for (size_t index = 0; index < chronicle->blow_count && !has_run_out(replay); index++) {
            const struct blow *blow = &chronicle->blows[index];
            if (pass == 0 ? !BOTH_GIVEN(blow) : NEITHER_GIVEN(blow)) {
                narrow_by_blow(dossiers, blow);
                is_sound &= !blame(dossiers, &blow->snapshot, blow->positions);
            }
        }
        for (size_t index = 0; index < chronicle->race_count && !has_run_out(replay); index++) {
            const struct race *race = &chronicle->races[index];
            if (pass == 0 || NEITHER_GIVEN(race)) {
                narrow_by_race(dossiers, race);
                is_sound &= !blame(dossiers, &race->snapshot, race->positions);
            }
        }
    }
    return is_sound;
}

/* What a contradicted Pokémon said of the others is unsafe too, so they start again without it. */
static bool deduce(struct replay *replay, const struct chronicle *chronicle,
                   struct dossiers *dossiers)
{
    struct arena_mark mark = arena_mark(replay->arena);
    do {
        arena_rewind(replay->arena, mark);
        FOR_MEMBERS(member, replay)
        {
            if (!dossier_open(&dossiers->of[member->side][member->index], replay, member,
                              chronicle)) {
                return false;
            }
            member->is_contradicted |= is_newly_ruled_out(dossiers, member);
        }
    } while (!narrow(replay, chronicle, dossiers));
    return !has_run_out(replay);
}

static bool may_hold(const struct dossier *dossier, const struct pokemon_item *item)
{
    for (size_t index = 0; index < dossier->count; index++) {
        struct outfit outfit = {item, dossier->prospects[index].outfit.ability};
        if (dossier_find(dossier, outfit) &&
            clues_weigh(dossier->member, dossier->replay->dex->generation, item, outfit.ability) >
                0) {
            return true;
        }
    }
    return false;
}

static void conclude_items(const struct dossier *dossier)
{
    static const char *const asked[RULED_OUT_MAX] = {"Choice Scarf", "Choice Band", "Choice Specs",
                                                     "Assault Vest"};
    struct member *member = dossier->member;
    for (size_t index = 0; index < RULED_OUT_MAX; index++) {
        const struct pokemon_item *item = dex_item(dossier->replay->dex, asked[index]);
        if (item && !member->knows_item && !member->is_contradicted && !may_hold(dossier, item)) {
            member->ruled_out[member->ruled_out_count++] = item;
        }
    }
}

static void conclude_stats(const struct dossier *dossier)
{
    struct member *member = dossier->member;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        struct interval range = EMPTY_INTERVAL;
        for (size_t index = 0; index < dossier->count; index++) {
            const struct prospect *prospect = &dossier->prospects[index];
            range = prospect->is_open ? interval_join(range, prospect->stats[stat]) : range;
        }
        if (member->set) {
            struct guess exact;
            guess_set(&exact, dossier->replay->dex, &(struct presence){member, member->species},
                      member->set);
            range = exact.stats[stat];
        }
        bool is_unknown = member->is_contradicted || member->hides_forme;
        member->stats[stat] = is_unknown ? member->legal[stat] : range;
    }
}

static bool is_rematch(const struct chronicle *chronicle, const struct race *race)
{
    for (const struct race *earlier = chronicle->races; earlier < race; earlier++) {
        if (PRESENCE_OF(earlier, ATTACKER)->member == PRESENCE_OF(race, ATTACKER)->member &&
            PRESENCE_OF(earlier, DEFENDER)->member == PRESENCE_OF(race, DEFENDER)->member &&
            earlier->moves[ATTACKER]->priority == earlier->moves[DEFENDER]->priority) {
            return true;
        }
    }
    return false;
}

static bool weigh(struct replay *replay, const struct chronicle *chronicle,
                  struct dossiers *dossiers)
{
    struct all_suspects all;
    FOR_MEMBERS(member, replay)
    {
        if (!suspects_list(&all.of[member->side][member->index],
                           &dossiers->of[member->side][member->index])) {
            return false;
        }
    }
    for (size_t index = 0; replay->format && index < chronicle->blow_count; index++) {
        if (!BOTH_GIVEN(&chronicle->blows[index]) && !has_run_out(replay)) {
            weigh_blow(&all, replay, &chronicle->blows[index]);
        }
    }
    for (size_t index = 0; replay->format && index < chronicle->race_count; index++) {
        const struct race *race = &chronicle->races[index];
        if (budget_charge(replay->budget, index)) {
            weigh_race(&all, replay, race, is_rematch(chronicle, race));
        }
    }
    FOR_MEMBERS(member, replay)
    {
        if (!member->set) {
            suspects_conclude(&all.of[member->side][member->index], member);
        }
    }
    return !has_run_out(replay);
}

static const char *label_of(const struct replay *replay, const struct member *member)
{
    return text_format(replay->arena, "%s's %s", replay->sides[member->side].id,
                       member->species->name);
}

/* Two that are at odds, and both inferred, share the note of the first. */
static void note_contradiction(const struct replay *replay, const struct member *member,
                               struct notes *notes)
{
    const struct member *other = member->at_odds_with;
    const char *label = label_of(replay, member);
    if (!other) {
        notes_add(notes, replay->arena, "contradiction",
                  "No legal set of %s explains all that was seen, so its bounds are the legal "
                  "range. It may be an Illusion.",
                  label);
    } else if (other->set) {
        notes_add(notes, replay->arena, "contradiction",
                  "No legal set of %s explains all that was seen of it and %s, so its bounds are "
                  "the legal range. A given set may be wrong, or one of the two an Illusion.",
                  label, label_of(replay, other));
    } else if (member < other) {
        notes_add(notes, replay->arena, "contradiction",
                  "No legal sets of %s and %s explain all that was seen, so the bounds of both are "
                  "the legal range. One of the two may be an Illusion.",
                  label, label_of(replay, other));
    }
}

static void note_member(const struct replay *replay, const struct member *member,
                        struct notes *notes)
{
    const char *label = label_of(replay, member);
    if (member->is_contradicted) {
        note_contradiction(replay, member, notes);
    } else if (member->set && member->clues.max_hp &&
               member->clues.max_hp != member->stats[STAT_HP].low) {
        notes_add(notes, replay->arena, "contradiction",
                  "%s has %d HP in the log, but %d by its given set.", label, member->clues.max_hp,
                  member->stats[STAT_HP].low);
    } else if (!member->set && member->is_listed && member->candidate_count == 0) {
        notes_add(notes, replay->arena, "unusualSet",
                  "%s has an unusual set: none of its variants in %s fits.", label,
                  pokemon_format_label(replay->format, replay->arena));
    } else if (!member->set && replay->format && !member->is_listed) {
        notes_add(notes, replay->arena, "unusualSet", "%s is not listed in %s.", label,
                  pokemon_format_label(replay->format, replay->arena));
    }
}

bool replay_study(struct replay *replay, struct notes *notes)
{
    struct chronicle chronicle = {0};
    struct dossiers *dossiers = ARENA_NEW(replay->arena, struct dossiers);
    for (size_t game = 0; game < replay->game_count; game++) {
        roster_read_sheets(replay, game);
    }
    for (size_t game = 0; game < replay->game_count; game++) {
        if (!dossiers || !chronicle_add_game(&chronicle, replay, game)) {
            return false;
        }
    }
    FOR_MEMBERS(member, replay)
    {
        complete_member(replay->dex, member);
    }
    sift(replay, &chronicle);
    judge_hits(replay, &chronicle);
    if (!deduce(replay, &chronicle, dossiers) || !weigh(replay, &chronicle, dossiers)) {
        return false;
    }
    FOR_MEMBERS(member, replay)
    {
        conclude_stats(&dossiers->of[member->side][member->index]);
        conclude_items(&dossiers->of[member->side][member->index]);
        note_member(replay, member, notes);
    }
    return !has_run_out(replay);
}
