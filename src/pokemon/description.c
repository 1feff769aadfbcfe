/* The one-line description, in the words that players know from the standard calculator. */
#include "reckoner/pokemon/description.h"

#include "reckoner/pokemon/battle.h"

struct writer {
    const struct description *description;
    const struct battle *battle;
    struct text *out;
};

static void add_word(const struct writer *writer, const char *word)
{
    text_add(writer->out, word);
    text_add_char(writer->out, ' ');
}

static void add_if_said(const struct writer *writer, enum mention mention, const char *phrase)
{
    if (writer->description->said & mention) {
        text_add(writer->out, phrase);
    }
}

static void add_number(const struct writer *writer, const char *before, int number,
                       const char *after)
{
    text_add(writer->out, before);
    text_add_integer(writer->out, number);
    text_add(writer->out, after);
}

/* Level 100 goes unsaid, and so do levels 50 and 5 when both have them. */
static void add_stage_and_level(const struct writer *writer, enum role role)
{
    int stage = (int)writer->description->sides[role].stage;
    if (stage) {
        add_number(writer, stage > 0 ? "+" : "", stage, " ");
    }
    int level = writer->battle->fighters[role].set->level;
    bool usual = level == writer->battle->fighters[!role].set->level && (level == 50 || level == 5);
    if (level != LEVEL_MAX && !usual) {
        add_number(writer, "Lvl ", level, " ");
    }
}

static enum battle_stat swapped(enum battle_stat stat, enum battle_stat one, enum battle_stat other)
{
    return stat == one ? other : stat == other ? one : stat;
}

/* Returns the stat whose value Wonder Room and Power Trick have put in the place of `stat`. */
static enum battle_stat source_stat(const struct writer *writer, const struct fighter *fighter,
                                    enum battle_stat stat)
{
    stat = writer->battle->field.wonder_room ? swapped(stat, STAT_DEF, STAT_SPD) : stat;
    return fighter->side.power_trick ? swapped(stat, STAT_ATK, STAT_DEF) : stat;
}

static bool shows_investment(const struct writer *writer)
{
    return writer->battle->generation & SINCE(3);
}

/* Writes "252+ Atk", "0 Def (SpD)" or "4 HP 30 IVs". */
static void add_investment(const struct writer *writer, const struct fighter *fighter,
                           enum battle_stat stat)
{
    const struct pokemon *set = fighter->set;
    enum battle_stat source = source_stat(writer, fighter, stat);
    const struct nature *nature = source == STAT_HP ? NULL : set->nature;
    const char *sign = !nature                   ? " "
                       : nature->plus == source  ? "+ "
                       : nature->minus == source ? "- "
                                                 : " ";
    add_number(writer, "", set->evs.values[source], sign);
    add_word(writer, stat_label(stat));
    if (source != stat) {
        text_add_format(writer->out, "(%s) ", stat_label(source));
    }
    if (set->ivs.values[source] != IV_MAX) {
        add_number(writer, "", set->ivs.values[source], " IVs ");
    }
}

static void add_item_and_ability(const struct writer *writer, enum role role)
{
    const struct described_side *side = &writer->description->sides[role];
    if (side->item) {
        add_word(writer, side->item->name);
    }
    if (side->ability) {
        add_word(writer, side->ability->name);
    }
}

static void add_tera_type(const struct writer *writer, enum role role, bool stellar_matters)
{
    enum type type = writer->battle->fighters[role].tera_type;
    if (type && (type != TYPE_STELLAR || stellar_matters)) {
        add_word(writer, "Tera");
        add_word(writer, choice_name(&type_choices, type));
    }
}

static bool shows_power_trick(const struct writer *writer, enum role role)
{
    const struct fighter *fighter = &writer->battle->fighters[role];
    enum battle_stat stat = writer->description->sides[role].stat;
    enum battle_stat source = source_stat(writer, fighter, stat);
    bool borrowed = role == ATTACKER && writer->battle->move.effect == MOVE_FOUL_PLAY;
    return fighter->side.power_trick && !borrowed && (source == STAT_ATK || source == STAT_DEF);
}

static void add_attacker_state(const struct writer *writer)
{
    const struct fighter *attacker = &writer->battle->fighters[ATTACKER];
    const struct strike *move = &writer->battle->move;
    bool are_rivals =
        pokemon_gender(attacker->set) == pokemon_gender(writer->battle->fighters[DEFENDER].set);
    add_if_said(writer, SAY_RIVALRY, are_rivals ? "buffed " : "nerfed ");
    add_if_said(writer, SAY_BURN, "burned ");
    if (writer->description->said & SAY_ALLIES_FAINTED) {
        int count = MIN(attacker->set->allies_fainted, 5);
        add_number(writer, "", count, count == 1 ? " ally fainted " : " allies fainted ");
    }
    bool is_blast = move->effect == MOVE_TERA_BLAST;
    add_tera_type(writer, ATTACKER, is_blast || move->choice->is_stellar_first_use);
    if (is_blast && move->is_stellar &&
        attacker->set->species->effect != SPECIES_TERAPAGOS_STELLAR) {
        add_word(writer, "(First Use)");
    }
    add_if_said(writer, SAY_BEADS_OF_RUIN, "Beads of Ruin ");
    add_if_said(writer, SAY_SWORD_OF_RUIN, "Sword of Ruin ");
}

static void add_attacker(const struct writer *writer)
{
    const struct fighter *fighters = writer->battle->fighters;
    enum battle_stat stat = writer->description->sides[ATTACKER].stat;
    add_stage_and_level(writer, ATTACKER);
    if (stat != STAT_HP && shows_investment(writer)) {
        bool borrowed = writer->battle->move.effect == MOVE_FOUL_PLAY;
        add_investment(writer, &fighters[borrowed ? DEFENDER : ATTACKER], stat);
    }
    add_item_and_ability(writer, ATTACKER);
    add_attacker_state(writer);
    add_word(writer, fighters[ATTACKER].species->name);
    add_if_said(writer, SAY_HELPING_HAND, "Helping Hand ");
    add_if_said(writer, SAY_ATK_FLOWER_GIFT, "with an ally's Flower Gift ");
    if (shows_power_trick(writer, ATTACKER)) {
        add_word(writer, "with Power Trick");
    }
    add_if_said(writer, SAY_STEELY_SPIRIT, "with an ally's Steely Spirit ");
    add_if_said(writer, SAY_BATTERY, "Battery boosted ");
    add_if_said(writer, SAY_POWER_SPOT, "Power Spot boosted ");
    add_if_said(writer, SAY_SWITCHING, "switching boosted ");
    add_if_said(writer, SAY_CHARGE, "Charge boosted ");
}

static void add_power(struct text *out, double power)
{
    if (power == (int)power) {
        text_add_integer(out, (int)power);
    } else {
        /* In full: a number of 4096ths has twelve decimals. */
        text_add_format(out, "%.16g", power);
    }
}

static void add_move(const struct writer *writer)
{
    const struct description *description = writer->description;
    add_word(writer, description->move_name);
    if (description->power > 0 || description->type) {
        text_add_char(writer->out, '(');
        if (description->power > 0) {
            add_power(writer->out, description->power);
            text_add(writer->out, description->type ? " BP " : " BP");
        }
        if (description->type) {
            text_add(writer->out, choice_name(&move_type_choices, description->type));
        }
        add_word(writer, ")");
    }
    if (description->hits > 1) {
        add_number(writer, "(", description->hits, " hits) ");
    }
    if (description->uses > 1) {
        add_number(writer, "over ", description->uses, " turns ");
    }
}

static void add_defender(const struct writer *writer)
{
    const struct fighter *defender = &writer->battle->fighters[DEFENDER];
    enum battle_stat stat = writer->description->sides[DEFENDER].stat;
    add_stage_and_level(writer, DEFENDER);
    if ((writer->description->said & SAY_HP) && shows_investment(writer)) {
        add_investment(writer, defender, STAT_HP);
        if (stat != STAT_HP) {
            add_word(writer, "/");
            add_investment(writer, defender, stat);
        }
    }
    add_item_and_ability(writer, DEFENDER);
    add_if_said(writer, SAY_TABLETS_OF_RUIN, "Tablets of Ruin ");
    add_if_said(writer, SAY_VESSEL_OF_RUIN, "Vessel of Ruin ");
    add_if_said(writer, SAY_PROTECT, "protected ");
    if (defender->set->dynamax) {
        add_word(writer, defender->set->dynamax == DYNAMAX_GIGANTAMAX ? "Gigantamax" : "Dynamax");
    }
    add_tera_type(writer, DEFENDER, writer->description->said & SAY_DEF_TERA);
    text_add(writer->out, defender->set->species->name);
}

static void add_surroundings(const struct writer *writer)
{
    const struct description *description = writer->description;
    if (description->weather) {
        text_add(writer->out, " in ");
        text_add(writer->out, choice_name(&weather_choices, description->weather));
    }
    if (description->terrain) {
        text_add(writer->out, description->weather ? " and " : " in ");
        add_word(writer, choice_name(&terrain_choices, description->terrain));
        text_add(writer->out, "Terrain");
    }
    add_if_said(writer, SAY_REFLECT, " through Reflect");
    add_if_said(writer, SAY_LIGHT_SCREEN, " through Light Screen");
    add_if_said(writer, SAY_DEF_FLOWER_GIFT, " with an ally's Flower Gift");
    if (shows_power_trick(writer, DEFENDER)) {
        text_add(writer->out, " with Power Trick");
    }
    add_if_said(writer, SAY_FRIEND_GUARD, " with an ally's Friend Guard");
    add_if_said(writer, SAY_AURORA_VEIL, " with an ally's Aurora Veil");
    add_if_said(writer, SAY_CRITICAL, " on a critical hit");
    if (writer->battle->field.wonder_room) {
        text_add(writer->out, " in Wonder Room");
    }
}

void description_write(const struct description *description, const struct battle *battle,
                       struct text *out)
{
    const struct writer writer = {description, battle, out};
    add_attacker(&writer);
    add_move(&writer);
    add_word(&writer, "vs.");
    add_defender(&writer);
    add_surroundings(&writer);
}
