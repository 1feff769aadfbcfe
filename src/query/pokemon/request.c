/* From a reading to a request: names, phrases, spreads, natures and stages. */
#include "reading.h"
#include "reckoner/api/pokemon/fields.h"
#include "reckoner/api/pokemon/stats.h"

enum {
    /* Download reads the foe's stages, so one correction can call for another. */
    STAGE_CORRECTIONS = 2
};

const char *draft_path(const struct draft *draft, enum role role, const char *key)
{
    struct text path = text_make(draft->query->call->arena);
    text_add(&path, draft->reading.is_alone ? "pokemon/" : role ? "defender/" : "attacker/");
    text_add(&path, key);
    return text_string(&path);
}

const struct damage_reply *pokemon_probe(struct query *query)
{
    struct outcome outcome;
    query->route = "/v1/pokemon/damage";
    return !problem_failed(query->call->problem) && query_run(query, &outcome) ? outcome.reply
                                                                               : NULL;
}

static void put_amount(struct draft *draft, const char *path, struct amount amount)
{
    if (amount.given) {
        query_put(draft->query, draft->query->request, path, tree_number(amount.value));
    }
}

static void put_phrase(struct draft *draft, enum role role, const struct phrase *phrase)
{
    struct query *query = draft->query;
    const char *path = phrase->key;
    const char *value = phrase->value ? phrase->value : "true";
    const struct species *attacker = draft->reading.sides[ATTACKER].names[NAME_SPECIES];
    if (phrase->owner == RIVAL && attacker->gender == GENDER_FEMALE) {
        value = *value == 'M' ? "F" : "M";
    } else if (phrase->owner == OWN_POKEMON) {
        path = draft_path(draft, role, path);
    } else if (phrase->owner == OWN_SIDE) {
        path = text_format(query->call->arena, "field/%sSide/%s", role ? "defender" : "attacker",
                           path);
    }
    if (phrase->owner != ODDS_REQUEST) {
        query_put(query, query->request, path, tree_literal(value));
    }
}

static void put_side(struct draft *draft, enum role role, int level)
{
    static const char *const keys[NAME_KIND_COUNT] = {NULL, "species", "item", "ability", "nature"};
    const struct side_reading *side = &draft->reading.sides[role];
    json_t *request = draft->query->request;
    for (int kind = NAME_SPECIES; kind < NAME_KIND_COUNT; kind++) {
        const char *const *record = side->names[kind];
        if (record) {
            tree_set(request, draft_path(draft, role, keys[kind]), json_string(*record));
        }
    }
    put_amount(draft, draft_path(draft, role, "level"),
               side->level.given ? side->level : (struct amount){level > 0, level});
    put_amount(draft, draft_path(draft, role, "alliesFainted"), side->allies_fainted);
    if (side->tera_type) {
        tree_set(request, draft_path(draft, role, "teraType"), json_string(side->tera_type));
    }
    for (size_t index = 0; index < side->phrase_count; index++) {
        put_phrase(draft, role, side->phrases[index]);
    }
}

/* Returns the one attacking or defending stat that a side shows, or else `otherwise`. */
static enum battle_stat printed_stat(const struct side_reading *side, enum battle_stat otherwise)
{
    unsigned printed = side->printed & ~(1U << STAT_HP | 1U << STAT_SPE);
    for (int stat = STAT_ATK; stat < STAT_SPE; stat++) {
        if (printed == 1U << stat) {
            return stat;
        }
    }
    return otherwise;
}

static void put_move(struct draft *draft)
{
    const struct side_reading *attacker = &draft->reading.sides[ATTACKER];
    const struct pokemon_move *move = attacker->names[NAME_MOVE];
    json_t *request = draft->query->request;
    put_amount(draft, "move/hits", draft->reading.hits);
    put_amount(draft, "move/timesUsed", draft->reading.turns);
    if (tree_get(request, "attacker/isDynamaxed") && !(move->flags & FLAG(MAX_MOVE))) {
        tree_set(request, "move/useMax", json_true());
    }
    /* But for Tera Blast, a line shows a Stellar attacker only while it has its boost. */
    if (attacker->tera_type == choice_name(&type_choices, TYPE_STELLAR) &&
        move->effect != MOVE_TERA_BLAST) {
        tree_set(request, "move/isStellarFirstUse", json_true());
    }
    /* A Z-move or a Max move is physical or special as the move behind it is. */
    enum battle_stat stat = printed_stat(attacker, STAT_HP);
    if ((move->flags & (FLAG(INHERITS_POWER) | FLAG(MAX_MOVE))) &&
        (stat == STAT_ATK || stat == STAT_SPA)) {
        tree_set(request, "move/overrides/category",
                 json_string(stat == STAT_ATK ? "Physical" : "Special"));
    }
}

static bool move_investment(struct draft *draft, struct investment *from, struct investment *to)
{
    if ((from->evs.given && to->evs.given) || (from->stage.given && to->stage.given)) {
        return query_refuse(draft->query, SIZE_MAX, ERROR_CONFLICT,
                            "The line gives one stat's EVs or stage twice.");
    }
    if (from->evs.given) {
        *to = (struct investment){from->evs, from->ivs.given ? from->ivs : to->ivs, to->stage,
                                  from->nature_sign};
    }
    to->stage = from->stage.given ? from->stage : to->stage;
    *from = (struct investment){0};
    return true;
}

/* The calculation itself says which stats it reads: Psyshock, Body Press, gen 3's categories. */
static void find_stats_in_use(struct draft *draft, const struct damage_reply *probed)
{
    static const enum battle_stat usual[ROLE_COUNT][2] = {{STAT_ATK, STAT_SPA},
                                                          {STAT_DEF, STAT_SPD}};
    bool is_special = probed->result.first.move.category == CATEGORY_SPECIAL;
    for (int role = 0; role < ROLE_COUNT; role++) {
        enum battle_stat read = probed->result.description.sides[role].stat;
        draft->in_use[role] = printed_stat(&draft->reading.sides[role],
                                           read != STAT_HP ? read : usual[role][is_special]);
    }
}

static const char *stat_path(const struct draft *draft, enum role role, const char *table, int stat)
{
    unsigned one_special = strcmp(table, "boosts") == 0 ? GEN(1) : GENS(1, 2);
    bool is_shared =
        (stat == STAT_SPA || stat == STAT_SPD) && (GEN(draft->dex->generation) & one_special);
    const char *key = is_shared ? "spc" : choice_name(&stat_choices, stat);
    return draft_path(draft, role, text_format(draft->query->call->arena, "%s/%s", table, key));
}

/* Returns the stat that a nature must also change, sparing those that the line has fixed. */
static int other_half(const struct draft *draft, enum role role, int stat, int sign)
{
    static const uint8_t usual[2][STAT_COUNT] = {
        {0, STAT_SPA, STAT_SPE, STAT_ATK, STAT_SPE, STAT_ATK}, /* to raise */
        {0, STAT_SPA, STAT_ATK, STAT_ATK, STAT_ATK, STAT_SPA}, /* to lower */
    };
    const int candidates[] = {
        usual[sign > 0][stat], STAT_SPA, STAT_ATK, STAT_SPE, STAT_SPD, STAT_DEF};
    for (size_t index = 0; index < COUNT_OF(candidates); index++) {
        int other = candidates[index];
        bool is_at_stake = stat == STAT_SPE && other == (int)draft->in_use[role];
        if (other != stat && !draft->reading.sides[role].stats[other].evs.given && !is_at_stake) {
            return other;
        }
    }
    return candidates[0];
}

static void put_nature(struct draft *draft, enum role role)
{
    const struct side_reading *side = &draft->reading.sides[role];
    const struct nature *named = side->names[NAME_NATURE];
    int changed[2] = {STAT_HP, STAT_HP}; /* lowered, raised */
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        int sign = side->stats[stat].nature_sign;
        if (sign &&
            (changed[sign > 0] || (named && stat != (sign > 0 ? named->plus : named->minus)))) {
            query_refuse(draft->query, SIZE_MAX, ERROR_CONFLICT,
                         "The %c on %s does not fit the rest of that Pokémon's nature.",
                         sign > 0 ? '+' : '-', stat_label(stat));
        }
        changed[sign > 0] = sign ? stat : changed[sign > 0];
    }
    if (named || changed[0] == changed[1]) {
        return;
    }
    int minus = changed[0] ? changed[0] : other_half(draft, role, changed[1], 1);
    int plus = changed[1] ? changed[1] : other_half(draft, role, changed[0], -1);
    const struct name_index *natures = &call_dex(draft->query->call, 9)->natures;
    for (size_t index = 0; index < natures->count; index++) {
        const struct nature *nature = natures->entries[index].record;
        if (nature->plus == plus && nature->minus == minus) {
            tree_set(draft->query->request, draft_path(draft, role, "nature"),
                     json_string(nature->name));
        }
    }
}

/* To many players "max Speed" has the nature in it too. */
static void note_neutral_maximum(struct draft *draft, enum role role)
{
    const struct side_reading *side = &draft->reading.sides[role];
    bool has_nature = tree_get(draft->query->request, draft_path(draft, role, "nature"));
    if ((side->maxed & ~(1U << STAT_HP)) && !has_nature && draft->dex->natures.count > 0) {
        notes_add(
            &draft->query->notes, draft->query->call->arena, "assumed",
            "\"max\" is taken as %d with a neutral nature. Write \"max+\" for one that helps.",
            draft->reading.most_evs);
    }
}

static void put_stats(struct draft *draft, enum role role)
{
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        const struct investment *investment = &draft->reading.sides[role].stats[stat];
        if (investment->evs.given) {
            put_amount(draft, stat_path(draft, role, "evs", stat), investment->evs);
        }
        if (investment->ivs.given) {
            put_amount(draft, stat_path(draft, role, "ivs", stat), investment->ivs);
        }
        if (investment->stage.given) {
            put_amount(draft, stat_path(draft, role, "boosts", stat), investment->stage);
        }
    }
    put_nature(draft, role);
    note_neutral_maximum(draft, role);
}

/* A printed stage includes what Intimidate, a seed or Meteor Beam will add. Tells if any moved. */
static bool correct_stages(struct draft *draft, const struct damage_reply *probed)
{
    bool has_moved = false;
    for (int role = 0; role < ROLE_COUNT; role++) {
        for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
            struct amount typed = draft->reading.sides[role].stats[stat].stage;
            int excess = probed->result.first.fighters[role].stages[stat] - (int)typed.value;
            if (typed.given && excess != 0) {
                const char *path = stat_path(draft, role, "boosts", stat);
                int stage = (int)json_integer_value(tree_get(draft->query->request, path)) - excess;
                tree_set(draft->query->request, path,
                         json_integer(CLAMP(stage, -STAGE_MAX, STAGE_MAX)));
                has_moved = true;
            }
        }
    }
    return has_moved;
}

/* In "+2 252 SpA Garchomp Earthquake" the stage goes to the stat shown, and so does nothing. */
static void note_unused_stats(const struct draft *draft, const struct damage_reply *probed)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        enum battle_stat read = probed->result.description.sides[role].stat;
        enum battle_stat shown = draft->in_use[role];
        if (read != STAT_HP && read != shown) {
            notes_add(&draft->query->notes, draft->query->call->arena, "inactive",
                      "The line gives the %s's %s, but the move uses its %s.",
                      role == ATTACKER ? "attacker" : "defender", stat_label(shown),
                      stat_label(read));
        }
    }
}

/* In "@ Groundium Z Earthquake" the Z is the item's, though it may be meant for both. */
static void note_unused_crystal(const struct draft *draft)
{
    const struct side_reading *attacker = &draft->reading.sides[ATTACKER];
    const struct pokemon_item *item = attacker->names[NAME_ITEM];
    const struct pokemon_move *move = attacker->names[NAME_MOVE];
    if (item && item->effect == ITEM_Z_CRYSTAL && !(move->flags & FLAG(Z_MOVE)) &&
        !tree_get(draft->query->request, "move/useZ")) {
        notes_add(&draft->query->notes, draft->query->call->arena, "inactive",
                  "%s is not used here. For a Z-move, write \"Z-%s\".", item->name, move->name);
    }
}

static bool build_alone(struct draft *draft)
{
    struct investment *stats = draft->reading.sides[ATTACKER].stats;
    draft->in_use[ATTACKER] = STAT_SPE;
    move_investment(draft, &stats[STAT_IN_USE], &stats[STAT_SPE]);
    put_stats(draft, ATTACKER);
    draft_activate_abilities(draft);
    struct outcome outcome;
    if (problem_failed(draft->query->call->problem) || !query_run(draft->query, &outcome)) {
        return false;
    }
    const struct stats_reply *reply = outcome.reply;
    draft_boost_speed(draft, ATTACKER, &reply->lineup.pokemon[ATTACKER]);
    return true;
}

static bool build_matchup(struct draft *draft)
{
    struct side_reading *sides = draft->reading.sides;
    put_move(draft);
    draft_count_fainted(draft);
    const struct damage_reply *probed = pokemon_probe(draft->query);
    if (!probed) {
        return false;
    }
    find_stats_in_use(draft, probed);
    for (int role = 0; role < ROLE_COUNT; role++) {
        move_investment(draft, &sides[role].stats[STAT_IN_USE],
                        &sides[role].stats[draft->in_use[role]]);
    }
    /* A line shows the Attack that Foul Play borrows on the attacker's side. */
    if (probed->result.first.move.effect == MOVE_FOUL_PLAY) {
        int source = MAX(sides[ATTACKER].attack_source, STAT_ATK);
        move_investment(draft, &sides[ATTACKER].stats[STAT_ATK], &sides[DEFENDER].stats[STAT_ATK]);
        move_investment(draft, &sides[ATTACKER].stats[source], &sides[DEFENDER].stats[source]);
    }
    put_stats(draft, ATTACKER);
    put_stats(draft, DEFENDER);
    draft_activate_abilities(draft);
    probed = pokemon_probe(draft->query);
    for (int role = 0; probed && role < ROLE_COUNT; role++) {
        if (draft_boost_speed(draft, role, &probed->lineup.pokemon[role])) {
            probed = pokemon_probe(draft->query);
        }
    }
    for (int pass = 0; probed && pass < STAGE_CORRECTIONS && correct_stages(draft, probed);
         pass++) {
        probed = pokemon_probe(draft->query);
    }
    if (!probed) {
        return false;
    }
    note_unused_stats(draft, probed);
    note_unused_crystal(draft);
    return draft_reveal_state(draft, probed);
}

bool pokemon_build_request(struct query *query, const struct reading *reading,
                           struct query_defaults format)
{
    struct draft draft = {query, call_dex(query->call, format.generation), *reading};
    const struct pokemon_move *move = reading->sides[ATTACKER].names[NAME_MOVE];
    defaults_put_format(format, query->request);
    put_side(&draft, ATTACKER, format.level);
    if (move) {
        tree_set(query->request, "move/name", json_string(move->name));
        put_side(&draft, DEFENDER, format.level);
    }
    put_amount(&draft, "field/defenderSide/spikes", reading->spikes);
    return move ? build_matchup(&draft) : build_alone(&draft);
}
