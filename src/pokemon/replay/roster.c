#include "roster.h"

#include "reckoner/base/fold.h"

enum {
    USUAL_TEAM_SIZE = 6
};

uint8_t choice_in(const struct choices *choices, const char *text)
{
    const struct choice *choice = choice_find(choices, text, strcspn(text, ",/"));
    return choice ? (uint8_t)choice->value : 0;
}

/* Our bare "Aegislash" has the better stats of both formes; a battle's is in its Shield forme. */
static const struct species *as_in_battle(const struct dex *dex, const struct species *species)
{
    bool is_both = species && is_named(species->name, "Aegislash-Both");
    return is_both ? dex_species(dex, "Aegislash-Shield") : species;
}

struct details details_read(const struct dex *dex, const char *text)
{
    struct details details = {.level = LEVEL_MAX};
    size_t length = strcspn(text, ",");
    details.hides_forme = memchr(text, '*', length);
    details.species = as_in_battle(dex, name_index_find(&dex->species, text, length));
    for (const char *part = strchr(text, ','); part; part = strchr(part, ',')) {
        part += strspn(part, ", ");
        if (*part == 'L') {
            details.level = (uint8_t)MAX(number_in(part + 1, LEVEL_MAX), 1);
        } else if (*part == 'M' || *part == 'F') {
            details.gender = *part == 'M' ? GENDER_MALE : GENDER_FEMALE;
        } else if (text_starts_with(part, "tera:")) {
            details.tera_type = choice_in(&type_choices, part + strlen("tera:"));
        }
    }
    return details;
}

bool species_may_have(const struct species *species, const struct pokemon_ability *ability)
{
    for (int slot = 0; slot < species->ability_count; slot++) {
        if (species->abilities[slot] == ability) {
            return true;
        }
    }
    return false;
}

void member_learn(struct member *member, const struct pokemon_move *move)
{
    for (int index = 0; index < member->move_count; index++) {
        const struct pokemon_move *known = member->moves[index];
        if (known == move || (known->flags & move->flags & FLAG(HIDDEN_POWER))) {
            return;
        }
    }
    if (member->move_count < SET_MOVES_MAX) {
        member->moves[member->move_count++] = move;
    }
}

static struct replay_side *side_of(struct replay *replay, size_t game, const struct event *event)
{
    int side = side_in(event->arguments[0]);
    return side == NOWHERE ? NULL : &replay->sides[side ^ replay->is_swapped[game]];
}

/* A forme may change in battle, so a Pokémon is known by its number first. */
static struct member *find_member(struct replay_side *side, const struct species *species,
                                  const char *nickname)
{
    struct member *best = NULL;
    int best_score = 0;
    for (struct member *member = side->members; member < side->members + side->count; member++) {
        int by_name = !member->nickname ? 1 : is_named(member->nickname, nickname) ? 2 : 0;
        int score = 1 + 3 * (member->species == species) + by_name;
        if (member->species->number == species->number && score > best_score) {
            best = member;
            best_score = score;
        }
    }
    return best;
}

struct member *roster_find(struct replay *replay, size_t game, const struct event *event)
{
    struct replay_side *side = side_of(replay, game, event);
    const struct species *species = details_read(replay->dex, event->arguments[1]).species;
    return side && species ? find_member(side, species, effect_name(event->arguments[0])) : NULL;
}

static struct member *add_member(struct replay *replay, struct replay_side *side,
                                 struct details details)
{
    if (side->count == TEAM_SETS_MAX) {
        return NULL;
    }
    struct member *added = &side->members[side->count];
    *added = (struct member){.species = details.species,
                             .level = details.level,
                             .gender = details.gender,
                             .side = (uint8_t)(side - replay->sides),
                             .index = (uint8_t)side->count++,
                             .hides_forme = details.hides_forme};
    for (struct member *other = side->members; other < added; other++) {
        if (other->species == added->species) {
            other->has_twin = true;
            added->has_twin = true;
        }
    }
    return added;
}

static enum replay_fault admit(struct replay *replay, size_t game, const struct event *event,
                               struct replay_side *side, struct details details)
{
    const char *nickname = effect_name(event->arguments[0]);
    struct member *member = find_member(side, details.species, nickname);
    bool is_another =
        member && game == 0 && !side->has_preview && !is_named(member->nickname, nickname);
    if (!member && game > 0 && (side->has_preview || side->count >= USUAL_TEAM_SIZE)) {
        return REPLAY_OTHER_TEAMS;
    }
    member = member && !is_another ? member : add_member(replay, side, details);
    if (!member) {
        return REPLAY_TOO_MANY_POKEMON;
    }
    if (!member->nickname) {
        member->nickname = nickname;
        member->species = details.species;
        member->hides_forme = false;
    }
    return REPLAY_SOUND;
}

static enum replay_fault preview(struct replay *replay, size_t game, struct replay_side *side,
                                 struct details details)
{
    if (game > 0) {
        return find_member(side, details.species, "") ? REPLAY_SOUND : REPLAY_OTHER_TEAMS;
    }
    side->has_preview = true;
    return add_member(replay, side, details) ? REPLAY_SOUND : REPLAY_TOO_MANY_POKEMON;
}

static enum replay_fault list_pokemon(struct replay *replay, size_t game, const struct event *event)
{
    struct replay_side *side = side_of(replay, game, event);
    bool enters =
        event->kind == EVENT_SWITCH || event->kind == EVENT_DRAG || event->kind == EVENT_REPLACE;
    if (!side || !(enters || event->kind == EVENT_PREVIEW)) {
        return REPLAY_SOUND;
    }
    struct details details = details_read(replay->dex, event->arguments[1]);
    if (!details.species) {
        replay->culprit = event->arguments[1];
        return REPLAY_UNKNOWN_SPECIES;
    }
    return enters ? admit(replay, game, event, side, details)
                  : preview(replay, game, side, details);
}

static bool is_same_player(const char *one, const char *other)
{
    struct folded folded[2];
    fold_name(one, strlen(one), &folded[0]);
    fold_name(other, strlen(other), &folded[1]);
    return is_named(folded[0].bytes, folded[1].bytes);
}

static enum replay_fault match_players(struct replay *replay, size_t game)
{
    const struct transcript *first = replay->games;
    const struct transcript *own = &replay->games[game];
    if (own->generation != first->generation || own->is_doubles != first->is_doubles) {
        return REPLAY_OTHER_FORMAT;
    }
    for (int swap = 0; swap < SIDE_COUNT; swap++) {
        if (is_same_player(first->players[0], own->players[swap]) &&
            is_same_player(first->players[1], own->players[!swap])) {
            replay->is_swapped[game] = swap;
            return REPLAY_SOUND;
        }
    }
    return REPLAY_OTHER_PLAYERS;
}

static bool is_repeated(const struct replay *replay, size_t game)
{
    for (size_t earlier = 0; earlier < game; earlier++) {
        if (transcript_is_same_game(&replay->games[earlier], &replay->games[game])) {
            return true;
        }
    }
    return false;
}

enum replay_fault replay_open(struct replay *replay)
{
    replay->sides[0].id = "p1";
    replay->sides[1].id = "p2";
    enum replay_fault fault = REPLAY_SOUND;
    for (size_t game = 0; game < replay->game_count && !fault; game++) {
        const struct transcript *transcript = &replay->games[game];
        replay->faulty_game = game;
        fault = match_players(replay, game);
        for (size_t index = 0; index < transcript->count && !fault; index++) {
            fault = list_pokemon(replay, game, &transcript->events[index]);
        }
        fault = !fault && is_repeated(replay, game) ? REPLAY_SAME_GAME : fault;
    }
    return fault;
}

/* A set may name the forme that its item gives, or the one before; other types are another's. */
static bool suits(const struct pokemon *set, const struct member *member)
{
    const struct species *named = set->species;
    const struct species *seen = member->species;
    bool may_differ = member->hides_forme || named->required_item || seen->required_item;
    return named->number == seen->number &&
           (may_differ || memcmp(named->types, seen->types, sizeof seen->types) == 0);
}

/* Fills in each member's set, or NULL. Sets of the very same species are placed first. */
static size_t match_sets(const struct replay_side *side, const struct team *team,
                         const struct pokemon *sets[TEAM_SETS_MAX])
{
    bool is_taken[TEAM_SETS_MAX] = {false};
    size_t count = 0;
    for (int is_loose = 0; is_loose < 2; is_loose++) {
        for (size_t place = 0; place < side->count; place++) {
            const struct member *member = &side->members[place];
            for (size_t index = 0; !sets[place] && index < MIN(team->count, TEAM_SETS_MAX);
                 index++) {
                const struct pokemon *set = &team->sets[index];
                if (!is_taken[index] &&
                    (is_loose ? suits(set, member) : set->species == member->species)) {
                    is_taken[index] = true;
                    sets[place] = set;
                    count++;
                }
            }
        }
    }
    return count;
}

size_t replay_count_matches(const struct replay *replay, int side, const struct team *team)
{
    const struct pokemon *sets[TEAM_SETS_MAX] = {NULL};
    return match_sets(&replay->sides[side], team, sets);
}

/* A set that names a Mega names the Mega's ability too, which is not the one that it came with. */
static void take_belongings(const struct dex *dex, struct member *member, const struct pokemon *set,
                            bool is_sheet)
{
    if (member->hides_forme) {
        const struct item_bond *bond = set->item ? item_bond(set->item, set->species) : NULL;
        bool enters_changed = bond && bond->forme && !set->item->is_mega_stone;
        const struct species *forme = enters_changed ? dex_species(dex, bond->forme) : NULL;
        member->species = forme ? forme : set->species;
        member->hides_forme = false;
    }
    const char *required = set->species->required_item;
    bool is_of_later_forme =
        set->species != member->species && !species_may_have(member->species, set->ability);
    member->item = set->item || !required ? set->item : dex_item(dex, required);
    member->knows_item = true;
    member->ability = is_of_later_forme ? NULL : set->ability;
    member->nature = set->nature;
    member->tera_type = set->tera_type;
    for (int index = 0; index < set->move_count; index++) {
        const struct pokemon_move *move = set->moves[index].move;
        bool is_crowned = is_sheet && is_among(move->name, CROWNED_MOVES);
        member_learn(member, is_crowned ? dex_move(dex, "Iron Head") : move);
    }
}

bool replay_give_team(struct replay *replay, int side, const struct team *team)
{
    const struct pokemon *sets[TEAM_SETS_MAX] = {NULL};
    match_sets(&replay->sides[side], team, sets);
    for (size_t place = 0; place < replay->sides[side].count; place++) {
        struct member *member = &replay->sides[side].members[place];
        struct pokemon *set = sets[place] ? ARENA_NEW(replay->arena, struct pokemon) : NULL;
        if (set) {
            take_belongings(replay->dex, member, sets[place], false);
            *set = (struct pokemon){.species = member->species,
                                    .nature = sets[place]->nature,
                                    .evs = sets[place]->evs,
                                    .ivs = sets[place]->ivs,
                                    .level = member->level,
                                    .happiness = sets[place]->happiness,
                                    .given.happiness = sets[place]->given.happiness,
                                    .dynamax_level = sets[place]->dynamax_level};
            pokemon_fill_defaults(set, replay->dex->generation);
            member->set = set;
        }
    }
    return !replay->arena->failed;
}

/* A sheet that cannot be read is passed over, and so is what it says of a set that was given. */
static void read_sheet(struct replay *replay, struct replay_side *side, const char *packed)
{
    struct paste paste;
    const struct pokemon *sets[TEAM_SETS_MAX] = {NULL};
    const char *line = text_format(replay->arena, "|showteam|%s|%s", side->id, packed);
    if (!budget_charge(replay->budget, strlen(line) * PASTE_UNITS_PER_BYTE) ||
        !paste_read(replay->dex, line, 0, &paste, NULL, replay->arena)) {
        return;
    }
    match_sets(side, paste.teams, sets);
    for (size_t place = 0; place < side->count; place++) {
        if (sets[place] && !side->members[place].set) {
            take_belongings(replay->dex, &side->members[place], sets[place], true);
        }
    }
}

void roster_read_sheets(struct replay *replay, size_t game)
{
    const struct transcript *transcript = &replay->games[game];
    for (size_t index = 0; index < transcript->count; index++) {
        const struct event *event = &transcript->events[index];
        if (event->kind == EVENT_SHEET && side_of(replay, game, event)) {
            read_sheet(replay, side_of(replay, game, event), event->arguments[1]);
        }
    }
}
