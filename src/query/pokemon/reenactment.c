#include "reenactment.h"

#include "reckoner/base/text.h"
#include "reckoner/pokemon/conditions.h"

static void add_if(struct text *line, bool holds, const char *words)
{
    if (holds) {
        text_add_char(line, ' ');
        text_add(line, words);
    }
}

static void add_stats(struct text *line, const struct pokemon *pokemon, unsigned stats)
{
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        if ((stats >> stat & 1) && pokemon->boosts.values[stat] != 0) {
            text_add_format(line, " %+d %s", pokemon->boosts.values[stat], stat_label(stat));
        }
    }
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (stats >> stat & 1) {
            text_add_format(line, " %d %s", pokemon->evs.values[stat], stat_label(stat));
        }
        if ((stats >> stat & 1) && pokemon->ivs.values[stat] != IV_MAX) {
            text_add_format(line, " %d %s IVs", pokemon->ivs.values[stat], stat_label(stat));
        }
    }
    const struct nature *nature = pokemon->nature;
    if (nature && nature->plus != nature->minus) {
        text_add_format(line, " %s", nature->name);
    }
}

static void add_state(struct text *line, const struct pokemon *pokemon)
{
    static const char *const ailments[] = {
        "", "burned", "paralyzed", "poisoned", "badly poisoned", "asleep", "frozen"};
    add_if(line, pokemon->status, ailments[pokemon->status]);
    add_if(line, pokemon->dynamax, pokemon->dynamax == DYNAMAX_PLAIN ? "Dynamax" : "Gigantamax");
    if (pokemon->is_terastallized) {
        text_add_format(line, " Tera %s", choice_name(&move_type_choices, pokemon->tera_type));
    }
    if (pokemon->boosted_stat) {
        text_add_format(line, " boosting %s", stat_label(pokemon->boosted_stat));
    }
    if (pokemon->allies_fainted) {
        text_add_format(line, " alliesFainted=%d", pokemon->allies_fainted);
    }
}

static bool has_condition(const struct dex *dex, const struct pokemon_ability *ability)
{
    return ability->uses_ability_on || ability->effect == ABILITY_PROTOSYNTHESIS ||
           ability->effect == ABILITY_QUARK_DRIVE ||
           ability_condition(dex->generation, ability->effect)->ability;
}

/* A named ability is set to work, with the weather or the burn that it needs, unless "inactive". */
static void add_pokemon(struct text *line, const struct reenactment *reenactment,
                        const struct dex *dex, enum role role, enum wording wording)
{
    const struct lineup *lineup = &reenactment->lineup;
    const struct pokemon *pokemon = &lineup->pokemon[role];
    const struct pokemon_ability *ability = pokemon->ability;
    unsigned stats = reenactment->reads[role] | (role == DEFENDER || pokemon->hp ? HP_BIT : 0);
    int usual_level = dex->generation == GENERATION_CHAMPIONS ? CHAMPIONS_LEVEL : LEVEL_MAX;
    if (pokemon->level != usual_level) {
        text_add_format(line, " level=%d", pokemon->level);
    }
    add_stats(line, pokemon, wording == WORDING_WHOLE ? ~0U : stats);
    add_state(line, pokemon);
    if (ability) {
        bool is_idle =
            !pokemon->ability_on && !pokemon->boosted_stat && has_condition(dex, ability);
        text_add_format(line, " %s%s", is_idle ? "inactive " : "", ability->name);
    }
    text_add_format(line, " %s", pokemon->species->name);
    if (pokemon->item) {
        text_add_format(line, " @ %s", pokemon->item->name);
    }
    add_if(line,
           !pokemon->item && (pokemon->species->required_item || pokemon->boosted_stat ||
                              reenactment->move.move->effect == MOVE_KNOCK_OFF),
           "no item");
    if (pokemon->hp) {
        text_add_format(line, " at %d HP", pokemon->hp);
    }
    bool has_rivalry = lineup->pokemon[ATTACKER].ability &&
                       lineup->pokemon[ATTACKER].ability->effect == ABILITY_RIVALRY;
    add_if(line, has_rivalry && pokemon->gender == GENDER_FEMALE, "female");
    add_if(line, has_rivalry && pokemon->gender == GENDER_MALE, "male");
    add_if(line, lineup->field.sides[role].flower_gift, "ally's Flower Gift");
    add_if(line, lineup->field.sides[role].tailwind && (stats >> STAT_SPE & 1), "Tailwind");
}

static void add_move(struct text *line, const struct reenactment *reenactment, enum wording wording)
{
    const struct move_choice *choice = &reenactment->move;
    const struct pokemon_move *move = choice->move;
    const struct move_overrides *overrides = &choice->overrides;
    bool has_power = overrides->has_power && overrides->power != move->power;
    bool is_spread = move->target == TARGET_ALL_ADJACENT ||
                     move->target == TARGET_ALL_ADJACENT_FOES ||
                     move->effect == MOVE_EXPANDING_FORCE || move->effect == MOVE_TERA_STARSTORM;
    text_add_format(line, " %s", move->name);
    if (overrides->type) {
        text_add_format(line, " %s", choice_name(&move_type_choices, overrides->type));
    }
    if (has_power || wording == WORDING_WITH_POWER) {
        text_add_format(line, " basePower=%d",
                        has_power ? overrides->power : reenactment->base_power);
    }
    if (move->max_hits > 1 && !choice->as_z_move &&
        !reenactment->lineup.pokemon[ATTACKER].dynamax) {
        text_add_format(line, " hits=%d", MAX(choice->hits, 1));
    }
    if (choice->metronome_count) {
        text_add_format(line, " timesUsedWithMetronome=%d", choice->metronome_count);
    }
    add_if(line, choice->as_z_move, "Z-move");
    add_if(line, choice->is_critical, "crit");
    add_if(line, is_spread && overrides->target, "single target");
    add_if(line,
           reenactment->lineup.pokemon[ATTACKER].tera_type == TYPE_STELLAR &&
               choice->is_stellar_first_use,
           "First Use");
}

static void add_field(struct text *line, const struct battlefield *field)
{
    const struct side *own = &field->sides[ATTACKER];
    const struct side *other = &field->sides[DEFENDER];
    if (field->weather) {
        text_add_format(line, " in %s", choice_name(&weather_choices, field->weather));
    }
    if (field->terrain) {
        text_add_format(line, " in %s Terrain", choice_name(&terrain_choices, field->terrain));
    }
    add_if(line, field->gravity, "Gravity");
    add_if(line, field->magic_room, "Magic Room");
    add_if(line, field->wonder_room, "Wonder Room");
    add_if(line, other->reflect, "with Reflect");
    add_if(line, other->light_screen, "with Light Screen");
    add_if(line, other->aurora_veil, "with Aurora Veil");
    add_if(line, other->friend_guard, "with Friend Guard");
    add_if(line, other->protect, "protected");
    add_if(line, other->switching, "switching boosted");
    add_if(line, other->foresight, "defenderSide.isForesight=true");
    add_if(line, own->helping_hand, "with Helping Hand");
    add_if(line, own->battery, "Battery boosted");
    add_if(line, own->power_spot, "Power Spot boosted");
    add_if(line, own->charge, "Charge boosted");
    add_if(line, own->steely_spirit, "ally's Steely Spirit");
    add_if(line, field->beads_of_ruin, "isBeadsOfRuin=true");
    add_if(line, field->sword_of_ruin, "isSwordOfRuin=true");
    add_if(line, field->tablets_of_ruin, "isTabletsOfRuin=true");
    add_if(line, field->vessel_of_ruin, "isVesselOfRuin=true");
    add_if(line, field->fairy_aura, "isFairyAura=true");
    add_if(line, field->dark_aura, "isDarkAura=true");
    add_if(line, field->aura_break, "isAuraBreak=true");
}

const char *reenactment_line(const struct reenactment *reenactment, const struct dex *dex,
                             enum wording wording, struct arena *arena)
{
    const struct battlefield *field = &reenactment->lineup.field;
    struct text line = text_make(arena);
    text_add_format(&line, "%s%s %s", dex->generation == GENERATION_CHAMPIONS ? "" : "gen",
                    choice_name(&generation_choices, dex->generation),
                    field->is_doubles ? "doubles" : "singles");
    add_pokemon(&line, reenactment, dex, ATTACKER, wording);
    add_move(&line, reenactment, wording);
    text_add(&line, " vs");
    add_pokemon(&line, reenactment, dex, DEFENDER, wording);
    add_field(&line, field);
    return text_string(&line);
}
