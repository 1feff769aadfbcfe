/* POST /v1/dnd/encounter */
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/remarks.h"

enum {
    USUAL_FIGHTS = 10000,
    USUAL_AREA_TARGETS = 2,
};

#define ENTRY struct dnd_combatant
#define OUTCOME struct dnd_encounter_outcome

static const struct field healing_fields[] = {
    CUSTOM(struct dnd_healing, amount, "amount", &dnd_plain_dice, .required = true,
           .doc = "The hit points with which the ally gets up."),
    INT(struct dnd_healing, uses, "uses", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .doc = "Uses in a fight."),
};
static const struct schema healing_schema = {
    SCHEMA("DndHealing", struct dnd_healing, healing_fields), .shorthand = "amount"};

static const char *routine_key(const struct decoder *decoder)
{
    static const char *const keys[] = {"attacks", "riders", "saves", "automatic"};
    for (size_t index = 0; index < COUNT_OF(keys); index++) {
        if (json_array_size(decoder_given(decoder, keys[index])) > 0) {
            return keys[index];
        }
    }
    return NULL;
}

static void require(struct decoder *decoder, bool is_given, const char *key)
{
    if (!is_given) {
        decoder_refuse(decoder, key, ERROR_REQUIRED,
                       "\"%s\" is required, unless a \"monster\" or a \"character\" supplies it.",
                       key);
    }
}

static void finish_entry(struct decoder *decoder, void *object)
{
    const ENTRY *entry = object;
    const char *list = routine_key(decoder);
    if ((entry->target.monster != NULL) + entry->given.character + (list != NULL) > 1) {
        decoder_refuse(decoder, list ? list : "character", ERROR_CONFLICT,
                       "An entry acts as a \"monster\", as a \"character\", or by its own "
                       "\"attacks\", \"saves\" and \"automatic\"; give only one of the three.");
    } else if (!entry->target.monster && !entry->given.character) {
        require(decoder, entry->target.given.ac, "ac");
        require(decoder, entry->target.given.hp, "hp");
    }
}

static const struct field entry_fields[] = {
    TEXT(ENTRY, name, "name", .min = 1, .max = DND_NAME_LIMIT, .optional = true,
         .doc = "A label, which the reply echoes."),
    INT(ENTRY, count, "count", .min = 1, .max = DND_SIDE_LIMIT, .fallback = 1,
        .doc = "Separate creatures, each with its own hit points, uses and recharges."),
    INLINE(ENTRY, target, &dnd_target_schema),
    OBJECT(ENTRY, character, "character", &dnd_character_schema, GIVEN(ENTRY, given.character),
           .doc = "It acts as in `/v1/dnd/character`, and has the defences usual for its class."),
    INLINE(ENTRY, routine, &dnd_routine_schema),
    INT(ENTRY, initiative, "initiative", GIVEN(ENTRY, given.initiative), .min = -DND_BONUS_LIMIT,
        .max = DND_BONUS_LIMIT, .doc = "Its bonus; by default a monster's, a character's, or 0."),
    BOOL(ENTRY, pack_tactics, "packTactics", GIVEN(ENTRY, given.pack_tactics),
         .doc = "Its attacks have advantage while an ally is up; by default as its monster."),
    OBJECT(ENTRY, healing, "healing", &healing_schema, GIVEN(ENTRY, given.healing),
           .doc = "As its turn starts, it raises the first listed ally that is down."),
    INT(ENTRY, level, "level", GIVEN(ENTRY, given.level), .min = 1, .max = DND_LEVEL_LIMIT,
        .doc = "In the party, for `difficulty`; a character has its own."),
    INT(ENTRY, xp, "xp", GIVEN(ENTRY, given.xp), .min = 0, .max = DND_XP_LIMIT,
        .doc = "Among the monsters, for `difficulty`; a monster has its own."),
};
static const struct schema entry_schema = {SCHEMA("DndCombatant", ENTRY, entry_fields),
                                           .shorthand = "monster", .finish = finish_entry};

static void finish_request(struct decoder *decoder, void *object)
{
    const struct dnd_encounter *encounter = object;
    for (enum dnd_side_id side = 0; side < DND_SIDE_COUNT; side++) {
        int size = dnd_side_size(&encounter->sides[side]);
        if (size > DND_SIDE_LIMIT) {
            decoder_refuse(decoder, side == DND_PARTY ? "party" : "monsters", ERROR_OUT_OF_RANGE,
                           "A side has at most %d creatures, not %d.", DND_SIDE_LIMIT, size);
        }
    }
}

#define SIDE_FIELD(side, key, meaning)                                                         \
    LIST(struct dnd_encounter, sides[side].entries, sides[side].count, key,                    \
         ITEM_OBJECT(ENTRY, &entry_schema), .required = true, .min = 1, .max = DND_SIDE_LIMIT, \
         .doc = (meaning))

static const struct field request_fields[] = {
    DND_RULES_FIELD(struct dnd_encounter, rules, .doc = "The edition of monsters and characters."),
    SIDE_FIELD(DND_PARTY, "party", "The side whose odds are given: 1 to 20 creatures."),
    SIDE_FIELD(DND_MONSTERS, "monsters", "The other side: 1 to 20 creatures."),
    INT(struct dnd_encounter, fights, "fights", .min = 1, .max = DND_FIGHT_LIMIT,
        .fallback = USUAL_FIGHTS, .doc = "Fights to sample. Four times as many halve the margin."),
    INT(struct dnd_encounter, seed, "seed", .min = 0, .max = UINT32_MAX,
        .doc = "The same request gives the same reply; another seed gives another sample."),
    CHOICE(struct dnd_encounter, sides[DND_PARTY].targeting, "partyTargeting", &dnd_targeting_names,
           .fallback = DND_WEAKEST,
           .doc = "The party picks the first listed enemy, that with the fewest hit points left, "
                  "or any."),
    CHOICE(struct dnd_encounter, sides[DND_MONSTERS].targeting, "monsterTargeting",
           &dnd_targeting_names, .fallback = DND_RANDOM, .doc = "The same for the monsters."),
    INT(struct dnd_encounter, area_targets, "areaTargets", .min = 1, .max = DND_SIDE_LIMIT,
        .fallback = USUAL_AREA_TARGETS,
        .doc = "How many enemies an area catches: a monster's, and that of a character's spell "
               "where neither gives `targets`."),
    DND_EXPLODE_DEPTH_FIELD(struct dnd_encounter, explode_depth),
};
static const struct schema request_schema = {
    SCHEMA("DndEncounterRequest", struct dnd_encounter, request_fields), .finish = finish_request};

static const struct field row_fields[] = {
    TEXT(struct dnd_creature_outcome, name, "name", .doc = "Its label, numbered within a `count`."),
    INT(struct dnd_creature_outcome, ac, "ac", .doc = "Its Armor Class."),
    INT(struct dnd_creature_outcome, hp, "hp", .doc = "Its hit points at the start."),
    REAL(struct dnd_creature_outcome, drop_chance, "dropChance",
         .doc = "That it goes down at least once."),
    REAL(struct dnd_creature_outcome, mean_hp, "meanHP", .doc = "At the end; 0 when it is down."),
    REAL(struct dnd_creature_outcome, mean_damage, "meanDamage",
         .doc = "The hit points that its enemies lose to it in a fight."),
};
static const struct schema row_schema = {
    SCHEMA("DndCreatureOutcome", struct dnd_creature_outcome, row_fields)};

static const struct field difficulty_fields[] = {
    INT(struct dnd_difficulty, xp, "xp", .doc = "The monsters' experience points."),
    CHOICE(struct dnd_difficulty, label, "label", &dnd_difficulty_names,
           .doc = "The first of SRD 5.2.1's budgets, summed over the party, that holds them."),
};
static const struct schema difficulty_schema = {
    SCHEMA("DndDifficulty", struct dnd_difficulty, difficulty_fields)};

static const struct field round_fields[] = {
    INT(struct dnd_round_odds, round, "round", .doc = "The round, counted from 1."),
    REAL(struct dnd_round_odds, win_chance, "winChance",
         .doc = "That the party has won by its end."),
    REAL(struct dnd_round_odds, loss_chance, "lossChance", .doc = "That it has lost by then."),
};
static const struct schema round_schema = {
    SCHEMA("DndRoundOdds", struct dnd_round_odds, round_fields)};

#define ROWS_FIELD(side, key)                                   \
    LIST(OUTCOME, sides[side].rows, sides[side].count, key,     \
         ITEM_OBJECT(struct dnd_creature_outcome, &row_schema), \
         .doc = "A row for each creature, in order.")

static const struct field outcome_fields[] = {
    REAL(OUTCOME, win_chance, "winChance", .doc = "That every monster goes down."),
    REAL(OUTCOME, margin, "margin", .doc = "Half the width of its 95% Wilson interval."),
    REAL(OUTCOME, loss_chance, "lossChance", .doc = "That the whole party is down at once."),
    REAL(OUTCOME, undecided_chance, "undecidedChance", .doc = "That neither is so in 20 rounds."),
    REAL(OUTCOME, drop_chance, "dropChance",
         .doc = "That some member of the party goes down, even if it is raised again."),
    INT(OUTCOME, fights, "fights", .doc = "The fights that were sampled."),
    OBJECT(OUTCOME, difficulty, "difficulty", &difficulty_schema,
           GIVEN(OUTCOME, difficulty.is_known),
           .doc = "If all of the party have a level, and all the monsters `xp`."),
    ROWS_FIELD(DND_PARTY, "party"),
    ROWS_FIELD(DND_MONSTERS, "monsters"),
    OBJECT(OUTCOME, rounds, "rounds", &distribution_schema,
           .doc = "The round in which the fight ends; 20 for an undecided one."),
    ARRAY(OUTCOME, by_round, round_count, "byRound",
          ITEM_OBJECT(struct dnd_round_odds, &round_schema),
          .doc = "One for each round of the longest fight."),
    NOTES_FIELD(OUTCOME, remarks.notes),
    DND_ASSUMPTIONS_FIELD(OUTCOME, remarks),
};
static const struct schema outcome_schema = {
    SCHEMA("DndEncounterOutcome", OUTCOME, outcome_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct dnd_encounter_reply, summary),
    CHOICE(struct dnd_encounter_reply, rules, "rules", &dnd_rules_names,
           .doc = "The edition used."),
    INLINE(struct dnd_encounter_reply, outcome, &outcome_schema),
};
static const struct schema reply_schema = {
    SCHEMA("DndEncounterReply", struct dnd_encounter_reply, reply_fields)};

static void add_difficulty(struct text *text, struct dnd_difficulty difficulty)
{
    text_add(text, "; ");
    text_add_grouped(text, difficulty.xp);
    text_add(text, " XP is ");
    text_add(text, difficulty.label == DND_BEYOND_HIGH
                       ? "beyond high"
                       : choice_name(&dnd_difficulty_names, difficulty.label));
    text_add(text, " difficulty");
}

static const char *summarise(struct arena *arena, const OUTCOME *outcome)
{
    struct text text = text_make(arena);
    text_add(&text, "The party wins ");
    dnd_add_percentage(&text, outcome->win_chance);
    text_add(&text, " (± ");
    text_add_rounded(&text, 100 * outcome->margin, dnd_margin_decimals(outcome->margin));
    text_add(&text, ") of ");
    text_add_grouped(&text, outcome->fights);
    text_add(&text, outcome->fights == 1 ? " sampled fight, which lasts "
                                         : " sampled fights, which last about ");
    text_add_rounded(&text, outcome->rounds.mean, 1);
    text_add(&text, outcome->rounds.mean < 1.05 ? " round" : " rounds");
    if (outcome->undecided_chance > outcome->margin) {
        text_add(&text, "; ");
        dnd_add_percentage(&text, outcome->undecided_chance);
        text_add(&text, " are undecided after 20");
    }
    if (outcome->sides[DND_PARTY].count > 1) {
        text_add(&text, "; someone goes down in ");
        dnd_add_percentage(&text, outcome->drop_chance);
    }
    if (outcome->difficulty.is_known) {
        add_difficulty(&text, outcome->difficulty);
    }
    return text_string(&text);
}

/* Returns the pointer of the dice that could not be rolled, or "". */
static const char *locate(struct arena *arena, const struct dnd_encounter *encounter,
                          const struct dice_expression *dice)
{
    for (enum dnd_side_id side = 0; dice && side < DND_SIDE_COUNT; side++) {
        for (size_t index = 0; index < encounter->sides[side].count; index++) {
            const ENTRY *entry = &encounter->sides[side].entries[index];
            const char *base =
                text_format(arena, "/%s/%zu", side == DND_PARTY ? "party" : "monsters", index);
            const char *pointer = entry->healing.amount == dice
                                      ? text_format(arena, "%s/healing/amount", base)
                                      : dnd_locate(arena, &entry->routine, base, dice);
            if (pointer) {
                return pointer;
            }
        }
    }
    return "";
}

static bool answer(struct call *call, const void *request, void *result)
{
    const struct dnd_encounter *encounter = request;
    struct dnd_encounter_reply *reply = result;
    struct dnd_calculation calculation = {{call->arena, call->budget}};
    if (dnd_sample_encounter(&calculation, encounter, &reply->outcome)) {
        reply->rules = encounter->rules;
        reply->summary = summarise(call->arena, &reply->outcome);
        return true;
    }
    int played = reply->outcome.fights;
    if (played > 0 && call->budget->spent) {
        return call_refuse(call, ERROR_TOO_COSTLY, "/fights",
                           "So many fights need more work than a request may have; ask for %d or "
                           "fewer.",
                           MAX(played - played / 10, 1));
    }
    return dnd_refuse(call, &calculation,
                      locate(call->arena, encounter, calculation.fault.expression),
                      "use fewer creatures or dice");
}

DEFINE_GIST(struct dnd_encounter_reply, summary, outcome.remarks.notes)

const struct operation dnd_encounter_operation = {
    .id = "dndEncounter",
    .title = "Will the party survive?",
    .description = "Plays a party against monsters many times, and gives the odds of a win with "
                   "their margin, and how each creature fares. It is the one route that samples; "
                   "the same request still gives the same reply.",
    .example = "{\"party\":[{\"character\":{\"class\":\"Fighter\",\"level\":5},\"count\":3}],"
               "\"monsters\":[{\"monster\":\"Ogre\",\"count\":4}]}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = answer,
    .gist = gist_of,
    .is_search = true,
};
