/* The lines that start and end what lasts on a Pokémon, on a side or on the field. */
#include "tracker.h"

#define SPORTS "|Mud Sport|Water Sport|"

static const struct {
    const char *effects;
    enum state state;
} lasting_effects[] = {
    {"|Helping Hand|", STATE_HELPED},
    {"|Roost|", STATE_ROOSTING},
    {"|Pursuit|", STATE_LEAVING},
    {"|Electrify|", STATE_ELECTRIFIED},
    {"|Encore|Instruct|Quick Claw|Quick Draw|Custap Berry|Shell Trap|", STATE_OUT_OF_ORDER},
    {"|Charge|", STATE_CHARGED},
    {"|Ingrain|", STATE_ROOTED},
    {"|Smack Down|", STATE_SMACKED_DOWN},
    {"|Magnet Rise|Telekinesis|", STATE_FLOATING},
    {"|Heal Block|", STATE_HEAL_BLOCKED},
    {"|Embargo|", STATE_EMBARGOED},
    {"|Power Trick|Power Shift|Power Split|Guard Split|Speed Swap|Miracle Eye|Tar Shot|typeadd|",
     STATE_REBUILT},
    {"|Flash Fire|", STATE_FLASH_FIRE},
    {"|Slow Start|", STATE_SLOW_START},
    {"|Foresight|", STATE_FORESEEN},
    {"|Autotomize|", STATE_LIGHTENED},
    {"|Glaive Rush|", STATE_EXPOSED},
};

static unsigned state_of(const char *name)
{
    for (size_t row = 0; row < COUNT_OF(lasting_effects); row++) {
        if (is_among(name, lasting_effects[row].effects)) {
            return lasting_effects[row].state;
        }
    }
    return 0;
}

/* A silent line gives the types that the foe is shown, which under an Illusion are another's. */
static void change_types(const struct cue *cue, const char *types)
{
    struct presence *presence = cue->presence;
    if (cue->event->is_silent && (presence->states & STATE_DISGUISED)) {
        return;
    }
    const char *second = strchr(types, '/');
    presence->types[0] = choice_in(&move_type_choices, types);
    presence->types[1] = second ? choice_in(&move_type_choices, second + 1) : TYPE_NONE;
    presence->type_count = second ? 2 : 1;
    presence->states |= presence->types[0] ? 0 : STATE_REBUILT;
}

static void boost_best_stat(const struct cue *cue, const char *name)
{
    static const int8_t none[STAGED_STAT_COUNT];
    struct presence *presence = cue->presence;
    uint8_t stat = choice_in(&stat_choices, name + strlen(name) - strlen("atk"));
    presence->boosted_stat = stat < STAT_COUNT ? stat : 0;
    if (memcmp(presence->stages, none, sizeof none) == 0 && !cue->tracker->now.field.wonder_room &&
        !(presence->states & (STATE_DOUBTFUL | STATE_TRANSFORMED | STATE_REBUILT))) {
        presence->member->clues.best_stat = presence->boosted_stat;
    }
}

static void copy_move(const struct cue *cue)
{
    keepsakes_of(cue->tracker, cue->presence->member)->copied_move =
        dex_move(cue->tracker->dex, cue->event->arguments[2]);
}

/* With no target in the log, the move is taken to be aimed at either foe. */
static void foresee(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    for (int position = 0; position < POSITION_COUNT; position++) {
        bool is_foe = position / 2 != cue->position / 2;
        if (position == tracker->use.target || (tracker->use.target == NOWHERE && is_foe)) {
            tracker->foreseers[position] = cue->presence->member;
        }
    }
}

static void begin_state(const struct cue *cue, const char *name)
{
    unsigned state = state_of(name);
    cue->presence->states |= state;
    if (state == STATE_CHARGED) {
        cue->stay->charged_turn = cue->tracker->turn;
    } else if (state & STATE_GROUNDED) {
        cue->presence->states &= ~STATE_FLOATING;
    } else if (state == STATE_EMBARGOED) {
        cue->stay->is_choice_free = true;
    }
}

void on_start(const struct cue *cue)
{
    const char *name = effect_name(cue->event->arguments[1]);
    const char *value = cue->event->arguments[2];
    begin_state(cue, name);
    if (is_named(name, "Protect") && cue->position == cue->tracker->use.user) {
        cue->stay->success_turn = cue->tracker->turn;
    } else if (is_named(name, "typechange") && !cue->presence->tera_type) {
        /* Double Shock announces a change even after Tera, which allows none. */
        change_types(cue, value);
    } else if (is_named(name, "Dynamax")) {
        cue->presence->dynamax = *value ? DYNAMAX_GIGANTAMAX : DYNAMAX_PLAIN;
        cue->stay->is_choice_free = true;
    } else if (text_starts_with(name, "protosynthesis") || text_starts_with(name, "quarkdrive")) {
        boost_best_stat(cue, name);
    } else if (text_starts_with(name, "fallen")) {
        cue->presence->fallen = (uint8_t)number_in(name + strlen("fallen"), LEVEL_MAX);
    } else if (is_among(name, "|Future Sight|Doom Desire|")) {
        foresee(cue);
    } else if (is_named(name, "Mimic")) {
        copy_move(cue);
    } else if (is_among(name, SPORTS)) {
        cue->tracker->now.sports++;
    }
}

void on_end(const struct cue *cue)
{
    struct presence *presence = cue->presence;
    const char *name = effect_name(cue->event->arguments[1]);
    presence->states &= ~(state_of(name) & ~(STATE_REBUILT | STATE_OUT_OF_ORDER));
    cue->tracker->has_block_ended |= is_among(name, "|Heal Block|Embargo|");
    if (is_named(name, "typechange")) {
        presence->type_count = 0;
    } else if (is_named(name, "Dynamax")) {
        presence->dynamax = DYNAMAX_NONE;
    } else if (is_among(name, "|Protosynthesis|Quark Drive|")) {
        presence->boosted_stat = 0;
    } else if (is_named(name, "Neutralizing Gas")) {
        presence->announced = ABILITY_PLAIN;
    } else if (is_named(name, "Substitute")) {
        cue->stay->omens = (struct omens){.strikes = cue->stay->omens.strikes + 1};
    } else if (is_among(name, "|Future Sight|Doom Desire|")) {
        use_land_foreseen(cue);
    }
}

void on_activate(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    const char *name = effect_name(cue->event->arguments[1]);
    struct presence *other = tracker_find(tracker, cue->event->of);
    begin_state(cue, name);
    possessions_activate(cue);
    if (other && state_of(name) == STATE_REBUILT) {
        other->states |= STATE_REBUILT;
    } else if (is_named(name, "Substitute")) {
        cue->stay->omens = (struct omens){.strikes = cue->stay->omens.strikes + 1};
    } else if (is_among(name, "|After You|Quash|Pursuit|")) {
        tracker->is_disordered = true;
    } else if (is_among(name, "|Mimic|Sketch|")) {
        copy_move(cue);
    }
    cue->stay->omens.is_shell_raised |= is_named(name, "Tera Shell");
    cue->stay->omens.is_absorbed |= is_among(name, "|Disguise|Ice Face|");
    tracker->use.is_doubled |= is_named(name, "Fickle Beam");
}

/* A Pokémon that entered as the weather or the terrain changed may have had no need to set it. */
static void stop_awaiting(struct tracker *tracker, enum clue clue)
{
    for (int position = 0; position < POSITION_COUNT; position++) {
        tracker->stays[position].awaited &= ~(1U << clue);
    }
}

void on_weather(const struct cue *cue)
{
    static const struct choice names[] = {
        {"SunnyDay", WEATHER_SUN},
        {"RainDance", WEATHER_RAIN},
        {"Sandstorm", WEATHER_SAND},
        {"Hail", WEATHER_HAIL},
        {"Snow", WEATHER_SNOW},
        {"Snowscape", WEATHER_SNOW},
        {"DesolateLand", WEATHER_HARSH_SUNSHINE},
        {"PrimordialSea", WEATHER_HEAVY_RAIN},
        {"DeltaStream", WEATHER_STRONG_WINDS},
    };
    static const struct choices weathers = CHOICES("weather", names);
    cue->tracker->now.field.weather = choice_in(&weathers, cue->event->arguments[0]);
    stop_awaiting(cue->tracker, CLUE_NO_WEATHER);
}

void on_field(const struct cue *cue)
{
    struct snapshot *now = &cue->tracker->now;
    struct battlefield *field = &now->field;
    const char *name = effect_name(cue->event->arguments[0]);
    bool starts = cue->event->kind != EVENT_FIELD_END;
    const struct choice *terrain = choice_find(&terrain_choices, name, strcspn(name, " "));
    if (terrain) {
        field->terrain = starts ? (uint8_t)terrain->value : TERRAIN_NONE;
        stop_awaiting(cue->tracker, CLUE_NO_TERRAIN);
    } else if (is_named(name, "Trick Room")) {
        field->trick_room = starts;
    } else if (is_named(name, "Gravity")) {
        field->gravity = starts;
    } else if (is_named(name, "Wonder Room")) {
        field->wonder_room = starts;
    } else if (is_named(name, "Magic Room")) {
        field->magic_room = starts;
        cue->tracker->has_block_ended |= !starts;
    } else if (is_named(name, "Ion Deluge")) {
        now->is_ionized = true;
    } else if (is_among(name, SPORTS)) {
        now->sports = (uint8_t)(starts ? now->sports + 1 : MAX(now->sports - 1, 0));
    }
}

void on_side(const struct cue *cue)
{
    struct side *sides = cue->tracker->now.field.sides;
    int player = side_in(cue->event->arguments[0]);
    const char *name = effect_name(cue->event->arguments[1]);
    bool starts = cue->event->kind == EVENT_SIDE_START;
    if (cue->event->kind == EVENT_SWAP_SIDES) {
        cue->tracker->now.field = battlefield_seen_from(&cue->tracker->now.field, DEFENDER);
    } else if (player == NOWHERE) {
        return;
    } else if (is_named(name, "Reflect")) {
        sides[player].reflect = starts;
    } else if (is_named(name, "Light Screen")) {
        sides[player].light_screen = starts;
    } else if (is_named(name, "Aurora Veil")) {
        sides[player].aurora_veil = starts;
    } else if (is_named(name, "Tailwind")) {
        sides[player].tailwind = starts;
    } else if (is_named(name, "Grass Pledge")) {
        sides[player].swamp = starts;
    }
}
