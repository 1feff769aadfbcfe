/* POST /v1/dnd/dpr */
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/remarks.h"

static void finish_fight(struct decoder *decoder, void *object)
{
    if (!dnd_routine_acts(&((const struct dnd_fight *)object)->routine)) {
        decoder_refuse(decoder, "attacks", ERROR_REQUIRED,
                       "Give at least one entry in \"attacks\", \"saves\" or \"automatic\".");
    }
}

static const struct field fight_fields[] = {
    INLINE(struct dnd_fight, setting, &dnd_setting_schema),
    INLINE(struct dnd_fight, routine, &dnd_routine_schema),
    EXPLAIN_FIELD(struct dnd_fight, explain),
};
const struct schema dnd_fight_schema = {SCHEMA("DndDprRequest", struct dnd_fight, fight_fields),
                                        .finish = finish_fight};

#define ECHOED_NAME(type) TEXT(type, name, "name", .optional = true, .doc = "The entry's label.")

static const struct field attack_fields[] = {
    ECHOED_NAME(struct dnd_attack_outcome),
    REAL(struct dnd_attack_outcome, hit_chance, "hitChance",
         .doc = "Per roll made, crits included. Like all figures per roll, 0 if none is made."),
    REAL(struct dnd_attack_outcome, crit_chance, "critChance", .doc = "Per roll made."),
    REAL(struct dnd_attack_outcome, miss_chance, "missChance", .doc = "Per roll made."),
    REAL(struct dnd_attack_outcome, mean_on_hit, "meanOnHit",
         .doc = "Its own damage on a hit that is no crit, after defences and without riders."),
    REAL(struct dnd_attack_outcome, mean_on_crit, "meanOnCrit", .doc = "The same on a crit."),
    REAL(struct dnd_attack_outcome, mean, "mean",
         .doc = "Damage per roll made, riders and Graze included."),
    REAL(struct dnd_attack_outcome, dpr, "dpr", .doc = "Damage per round of the whole entry."),
};
static const struct schema attack_schema = {
    SCHEMA("DndAttackOutcome", struct dnd_attack_outcome, attack_fields)};

static const struct field rider_fields[] = {
    ECHOED_NAME(struct dnd_rider_outcome),
    REAL(struct dnd_rider_outcome, mean_uses, "meanUses", .doc = "Uses over all rounds."),
};
static const struct schema rider_schema = {
    SCHEMA("DndRiderOutcome", struct dnd_rider_outcome, rider_fields)};

static const struct field effect_fields[] = {
    ECHOED_NAME(struct dnd_effect_outcome),
    REAL(struct dnd_effect_outcome, mean, "mean", .doc = "Damage of one use to one target."),
    REAL(struct dnd_effect_outcome, dpr, "dpr", .doc = "Damage per round of the whole entry."),
};
static const struct schema effect_schema = {
    SCHEMA("DndAutomaticOutcome", struct dnd_effect_outcome, effect_fields)};

static const struct field save_fields[] = {
    EXTENDS(struct dnd_effect_outcome, &effect_schema),
    REAL(struct dnd_effect_outcome, fail_chance, "failChance",
         .doc = "The chance that a target fails its save."),
};
static const struct schema save_schema = {
    SCHEMA("DndSaveOutcome", struct dnd_effect_outcome, save_fields)};

static const struct field round_fields[] = {
    INT(struct dnd_round_outcome, round, "round", .doc = "The round, counted from 1."),
    REAL(struct dnd_round_outcome, mean, "mean", .doc = "Damage in this round."),
    REAL(struct dnd_round_outcome, kill_chance, "killChance",
         GIVEN(struct dnd_round_outcome, has_kill_chance),
         .doc = "With `hp`: the chance that the first target has dropped by its end."),
};
static const struct schema round_schema = {
    SCHEMA("DndRoundOutcome", struct dnd_round_outcome, round_fields)};

static const struct field ac_fields[] = {
    INT(struct dnd_ac_outcome, ac, "ac", .doc = "The target's AC."),
    REAL(struct dnd_ac_outcome, dpr, "dpr", .doc = "Damage per round against it."),
};
static const struct schema ac_schema = {SCHEMA("DndAcOutcome", struct dnd_ac_outcome, ac_fields)};

static bool has_several_targets(const void *object)
{
    return ((const struct dnd_outcome *)object)->targets > 1;
}

static const struct field outcome_fields[] = {
    REAL(struct dnd_outcome, dpr, "dpr", .doc = "Mean damage to all targets, divided by `rounds`."),
    REAL(struct dnd_outcome, first_target_dpr, "firstTargetDpr", .shown = has_several_targets,
         .doc = "With several targets: the part of `dpr` that the first one takes."),
    LIST(struct dnd_outcome, attacks, attack_count, "attacks",
         ITEM_OBJECT(struct dnd_attack_outcome, &attack_schema), .doc = "One for each attack."),
    LIST(struct dnd_outcome, riders, rider_count, "riders",
         ITEM_OBJECT(struct dnd_rider_outcome, &rider_schema), .doc = "One for each rider."),
    LIST(struct dnd_outcome, saves, save_count, "saves",
         ITEM_OBJECT(struct dnd_effect_outcome, &save_schema), .doc = "One for each save."),
    LIST(struct dnd_outcome, automatic, automatic_count, "automatic",
         ITEM_OBJECT(struct dnd_effect_outcome, &effect_schema),
         .doc = "One for each automatic entry."),
    LIST(struct dnd_outcome, by_round, round_count, "byRound",
         ITEM_OBJECT(struct dnd_round_outcome, &round_schema), .doc = "One for each round."),
    LIST(struct dnd_outcome, by_ac, ac_count, "byAc",
         ITEM_OBJECT(struct dnd_ac_outcome, &ac_schema), .optional = true,
         .doc = "With `acRange`: one for each AC, ascending."),
    OBJECT(struct dnd_outcome, distribution, "distribution", &distribution_schema,
           .doc = "Total damage over all rounds and targets."),
    STEPS_FIELD(struct dnd_outcome, steps),
};
static const struct schema outcome_schema = {
    SCHEMA("DndOutcome", struct dnd_outcome, outcome_fields)};

static const struct field target_fields[] = {
    INT(struct dnd_dpr_reply, ac, "ac", .doc = "Armor Class."),
    INT(struct dnd_dpr_reply, hp, "hp", GIVEN(struct dnd_dpr_reply, has_hp),
        .doc = "Hit points, if known."),
};
static const struct schema target_schema = {
    SCHEMA("DndResolvedTarget", struct dnd_dpr_reply, target_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct dnd_dpr_reply, summary),
    CHOICE(struct dnd_dpr_reply, rules, "rules", &dnd_rules_names, .doc = "The edition used."),
    GROUP(struct dnd_dpr_reply, "target", &target_schema, .doc = "The target, as resolved."),
    INLINE(struct dnd_dpr_reply, outcome, &outcome_schema),
    NOTES_FIELD(struct dnd_dpr_reply, notes),
};
const struct schema dnd_dpr_reply_schema = {
    SCHEMA("DndDprReply", struct dnd_dpr_reply, reply_fields)};

void dnd_add_target(struct text *text, const struct dnd_target *target)
{
    if (target->monster) {
        text_add(text, target->monster->name);
        text_add(text, " (");
    }
    text_add(text, "AC ");
    text_add_integer(text, target->toughness.ac);
    if (target->toughness.cover != DND_NO_COVER) {
        text_add_format(text, " + %d for cover", (int)target->toughness.cover);
    }
    text_add(text, target->monster ? ")" : "");
}

/* With no attack roll, an AC would mislead. */
static void add_opponent(struct text *text, const struct dnd_dpr_reply *reply)
{
    const struct dnd_target *target = &reply->fight->setting.target;
    const struct dnd_outcome *outcome = &reply->outcome;
    bool is_described = outcome->attack_count > 0 || target->monster;
    if (outcome->targets > 1) {
        text_add_format(text, " in all against %d %s", outcome->targets,
                        is_described ? "× " : "targets");
    } else if (is_described) {
        text_add(text, " against ");
    }
    if (outcome->attack_count > 0) {
        dnd_add_target(text, target);
    } else if (target->monster) {
        text_add(text, target->monster->name);
    }
    if (outcome->targets > 1) {
        bool is_even = !dnd_is_ahead(outcome->first_target_dpr * outcome->targets, outcome->dpr);
        text_add(text, ", ");
        text_add_rounded(text, outcome->first_target_dpr, 2);
        text_add(text, is_even ? " to each" : " to the first");
    }
}

static void add_first_odds(struct text *text, const struct dnd_outcome *outcome)
{
    bool is_rolled = outcome->attack_count == 1 && outcome->attacks[0].miss_chance > 0;
    if (is_rolled && outcome->save_count == 0) {
        text_add(text, ", ");
        dnd_add_percentage(text, outcome->attacks[0].hit_chance);
        text_add(text, " to hit");
    } else if (outcome->save_count == 1 && outcome->attack_count == 0) {
        text_add(text, ", ");
        dnd_add_percentage(text, outcome->saves[0].fail_chance);
        text_add(text, " to fail the save");
    }
}

/* Damage that cannot reach the hit points at all is no news. */
static void add_kill_chance(struct text *text, const struct dnd_dpr_reply *reply)
{
    int rounds = reply->fight->setting.rounds;
    double chance = reply->outcome.by_round[rounds - 1].kill_chance;
    if (chance == 0) {
        return;
    }
    bool has_several = reply->outcome.targets > 1;
    text_add(text, has_several ? "; the chance to drop the first one's " : "; the chance to drop ");
    text_add_integer(text, reply->hp);
    text_add(text, rounds > 1 ? " hp by then is " : " hp is ");
    dnd_add_percentage(text, chance);
}

static const char *summarise(struct arena *arena, const struct dnd_dpr_reply *reply)
{
    const struct dnd_outcome *outcome = &reply->outcome;
    int rounds = reply->fight->setting.rounds;
    struct text text = text_make(arena);
    text_add_rounded(&text, outcome->dpr, 2);
    text_add(&text, " damage per round");
    add_opponent(&text, reply);
    add_first_odds(&text, outcome);
    if (rounds > 1) {
        text_add(&text, "; ");
        text_add_rounded(&text, outcome->distribution.mean, 2);
        text_add(&text, outcome->targets > 1 ? " in all over " : " over ");
        text_add_integer(&text, rounds);
        text_add(&text, " rounds");
    }
    add_kill_chance(&text, reply);
    return text_string(&text);
}

bool dnd_answer_fight(struct call *call, const struct dnd_fight *fight, struct dnd_dpr_reply *reply)
{
    struct dnd_calculation calculation = {{call->arena, call->budget}};
    if (!dnd_evaluate(&calculation, fight, &reply->outcome)) {
        const char *pointer =
            dnd_locate(call->arena, &fight->routine, "", calculation.fault.expression);
        return dnd_refuse(call, &calculation, pointer ? pointer : "",
                          "use fewer rounds, attacks, limited riders or dice");
    }
    const struct dnd_toughness *target = &fight->setting.target.toughness;
    reply->fight = fight;
    reply->rules = fight->setting.rules;
    reply->ac = target->ac;
    reply->has_hp = target->hp > 0;
    reply->hp = target->hp;
    reply->summary = summarise(call->arena, reply);
    dnd_add_notes(&fight->setting, &fight->routine, &reply->notes, call->arena);
    return true;
}

static bool answer(struct call *call, const void *request, void *reply)
{
    return dnd_answer_fight(call, request, reply);
}

DEFINE_GIST(struct dnd_dpr_reply, summary, notes)

const struct operation dnd_dpr_operation = {
    .id = "dndDpr",
    .title = "Damage per round",
    .description = "The exact damage of attacks, riders, saves and automatic damage over a fight: "
                   "its mean a round, its distribution, and the chance of a kill by each round.",
    .example = "{\"target\":{\"ac\":15},\"attacks\":[{\"toHit\":7,\"damage\":\"2d6+5\","
               "\"count\":2}]}",
    .request = &dnd_fight_schema,
    .reply = &dnd_dpr_reply_schema,
    .run = answer,
    .gist = gist_of,
};
