/* What a line shows only by its effects: an ability at work, lost HP, a changed type. */
#include <math.h>

#include "pokemon.h"

/* Returns what must hold for an ability to act, or NULL. One for Speed counts only where that does.
 */
static const struct ability_condition *condition_of(const struct reading *reading, size_t part,
                                                    const struct pokemon_ability *ability)
{
    const struct ability_condition *row =
        ability_condition(reading->edition, ability ? ability->effect : ABILITY_PLAIN);
    bool counts = !row->is_for_speed || reading->kinds[part] & (SUBJECT | OUTSPED);
    return row->generations && counts ? row : NULL;
}

static bool is_paradox(const struct pokemon_ability *ability)
{
    return ability &&
           (ability->effect == ABILITY_PROTOSYNTHESIS || ability->effect == ABILITY_QUARK_DRIVE);
}

/* Download acts unless it is switched off, so naming it changes nothing. */
void part_assume_ability(struct reading *reading, size_t part,
                         const struct pokemon_ability *ability)
{
    const struct species *species = part_species(reading, part);
    if (!ability || (species->ability_count == 1 && ability == species->abilities[0])) {
        return;
    }
    for (struct fact *denial = reading->facts; denial < reading->facts + reading->count; denial++) {
        denial->is_silent |= denial->part == part && strcmp(denial->slot, "set/ability") == 0;
    }
    reading_set(reading, part, "set/ability", NULL, json_string(ability->name));
    if (reading->asks != ASK_WEAKNESS &&
        ((ability->uses_ability_on && ability->effect != ABILITY_DOWNLOAD) || is_paradox(ability) ||
         condition_of(reading, part, ability))) {
        reading_set(reading, part, "~idle", NULL, json_true());
    }
}

static const struct pokemon_ability *working_ability(const struct reading *reading, size_t part)
{
    return reading_get(reading, part, "~idle") ? NULL : part_ability(reading, part);
}

static void imply_choice(struct reading *reading, size_t part, const char *slot,
                         const struct choices *choices, int value)
{
    reading_imply(reading, part, slot, value ? json_string(choice_name(choices, value)) : NULL);
}

/* The line's own word on the weather, the terrain or a status wins. */
static void meet(const struct bout *bout, enum role role, const struct ability_condition *row)
{
    struct reading *reading = bout->reading;
    imply_choice(reading, WHOLE_LINE, "/field/weather", &weather_choices, row->weather);
    imply_choice(reading, WHOLE_LINE, "/field/terrain", &terrain_choices, row->terrain);
    if (!row->is_of_foe || (bout->mover && role == ATTACKER)) {
        imply_choice(reading, bout->parts[row->is_of_foe ? DEFENDER : role], "set/status",
                     &ailment_choices, row->status);
    }
}

static void activate(const struct bout *bout, enum role role)
{
    struct reading *reading = bout->reading;
    size_t part = bout->parts[role];
    const struct pokemon_ability *ability = working_ability(reading, part);
    const struct ability_condition *row = condition_of(reading, part, ability);
    if (ability && ability->uses_ability_on && !reading_get(reading, part, "set/abilityOn")) {
        reading_derive(reading, reading_find(reading, part, "set/ability", NULL), "set/abilityOn",
                       json_true());
    }
    if (ability && ability->effect == ABILITY_SUPREME_OVERLORD && role == ATTACKER && bout->mover &&
        reading_find(reading, part, "set/ability", NULL)->rule &&
        !reading_get(reading, part, "set/alliesFainted")) {
        READING_NOTE(reading, "assumed",
                     "No ally is taken to have fainted. Add, for one, \"3 allies fainted\".");
    }
    if (is_paradox(ability) && !(reading->asks & (ASK_MATCHUP | ASK_THREATS))) {
        reading_imply(reading, part, "set/boostedStat",
                      json_string(stat_label(bout_stat_in_use(bout, role))));
    }
    if (row) {
        meet(bout, role, row);
    }
}

/* A calc line would name a boost that bears on the damage, so a silent one is on Speed. */
static void boost_speed(const struct bout *bout, enum role role)
{
    struct reading *reading = bout->reading;
    size_t part = bout->parts[role];
    const struct species *species = part_species(reading, part);
    if (!is_paradox(species->abilities[0]) || !reading_get(reading, WHOLE_LINE, "?printed")) {
        return;
    }
    const struct pokemon_item *item = part_item(reading, part);
    bool gives_evs = reading_get(reading, bout->parts[ATTACKER], "set/evs/*") ||
                     reading_get(reading, bout->parts[DEFENDER], "set/evs/*");
    bool is_named = reading_get(reading, part, "set/ability") ||
                    reading_get(reading, part, "set/boostedStat") ||
                    reading_get(reading, part, "set/set") ||
                    (item && item->effect == ITEM_BOOSTER_ENERGY);
    const struct lineup *lineup = gives_evs && !is_named ? bout_lineup(bout) : NULL;
    if (lineup && lineup->pokemon[role].boosted_stat == BOOSTED_STAT_AUTO) {
        const char *ability = species->abilities[0]->name;
        reading_set(reading, part, "set/boostedStat", NULL, json_string(stat_label(STAT_SPE)));
        READING_NOTE(reading, "assumed",
                     "%s's %s is taken to boost Speed. Write \"%s\" for the stat shown.",
                     species->name, ability, ability);
    }
}

static void imply_of_move(const struct bout *bout)
{
    struct reading *reading = bout->reading;
    size_t attacker = bout->parts[ATTACKER];
    const struct pokemon_move *move = part_move(reading, bout->mover);
    const struct pokemon_item *item = part_item(reading, attacker);
    const char *tera = reading_text(reading, attacker, "set/teraType");
    /* But for Tera Blast, a line shows a Stellar attacker only while it has its boost. */
    if (tera && strcmp(tera, "Stellar") == 0 && move->effect != MOVE_TERA_BLAST) {
        reading_imply(reading, bout->mover, "move/isStellarFirstUse", json_true());
    }
    if (move->effect == MOVE_DREAM_EATER ||
        reading_get(reading, WHOLE_LINE, "/field/defenderSide/isNightmared")) {
        reading_imply(reading, bout->parts[DEFENDER], "set/status", json_string("slp"));
    }
    /* In "@ Groundium Z Earthquake" the Z is the item's, though it may be meant for both. */
    if (item && item->effect == ITEM_Z_CRYSTAL && !(move->flags & FLAG(Z_MOVE)) &&
        !reading_get(reading, bout->mover, "move/useZ")) {
        READING_NOTE(reading, "inactive", "%s is not used here. For a Z-move, write \"Z-%s\".",
                     item->name, move->name);
    }
    struct fact *rivalry = reading_find(reading, WHOLE_LINE, "/~rivalry", NULL);
    if (rivalry) {
        bool is_female = (part_species(reading, attacker)->gender == GENDER_FEMALE) ==
                         json_is_true(rivalry->value);
        reading_imply(reading, bout->parts[DEFENDER], "set/gender",
                      json_string(is_female ? "F" : "M"));
        fact_drop(rivalry);
    }
}

void bout_activate_abilities(const struct bout *bout)
{
    int count = bout->mover ? ROLE_COUNT : 1;
    if (bout->mover) {
        imply_of_move(bout);
    }
    for (int role = 0; role < count; role++) {
        activate(bout, role);
    }
    for (int role = 0; role < count; role++) {
        boost_speed(bout, role);
        fact_drop(reading_find(bout->reading, bout->parts[role], "~shown", NULL));
    }
}

static void set_hp(const struct bout *bout, enum role role)
{
    struct reading *reading = bout->reading;
    size_t part = bout->parts[role];
    const struct fact *percent = reading_find(reading, part, "~percent", NULL);
    const struct fact *points = reading_find(reading, part, "set/curHP", NULL);
    const struct ability_condition *condition =
        condition_of(reading, part, working_ability(reading, part));
    int pinch = condition && role == ATTACKER && bout->mover ? condition->pinch : 0;
    double implied = pinch ? 1.0 / pinch : 0;
    double share = percent ? json_number_value(percent->value) / 100 : implied;
    bool is_bar = role == DEFENDER && reading_get(reading, WHOLE_LINE, "/~seen/toPercent");
    if (percent && (share <= 0 || share > 1)) {
        reading_object(reading, percent, ERROR_OUT_OF_RANGE,
                       "HP must be above 0%% and at most 100%%, not %g%%.", 100 * share);
    } else if (percent && points && !points->is_silent) {
        reading_object_to_both(reading, percent, points);
    } else if (percent && reading->asks == ASK_SOLVE && reading->kinds[part] == SUBJECT) {
        reading_object(
            reading, percent, ERROR_UNSUPPORTED,
            "The Pokémon to train starts at full HP. Hazards, such as \"rocks\", do count.");
    }
    const struct lineup *lineup =
        share > 0 && !points && !is_bar && !reading->objection.text ? bout_lineup(bout) : NULL;
    if (lineup) {
        int hp = (int)floor(
            pokemon_stat(&lineup->pokemon[role], reading->edition, STAT_HP) * share + 1e-9);
        reading_set(reading, part, "set/curHP", NULL, json_integer(MAX(hp, 1)))->is_silent =
            percent != NULL;
    }
}

void bout_reveal_state(const struct bout *bout)
{
    struct reading *reading = bout->reading;
    set_hp(bout, ATTACKER);
    if (!bout->mover) {
        return;
    }
    set_hp(bout, DEFENDER);
    struct fact *type = reading_find(reading, bout->mover, "~type", NULL);
    const struct damage_reply *reply = type ? bout_try(bout) : NULL;
    if (reply && strcmp(json_string_value(type->value),
                        choice_name(&move_type_choices, reply->result.first.move.type)) != 0) {
        reading_move(reading, type, bout->mover, "move/overrides/type", NULL);
    } else {
        fact_drop(type);
    }
    if (reading_get(reading, bout->mover, "~power")) {
        bout_explain_power(bout);
    }
}
