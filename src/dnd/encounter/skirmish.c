#include "skirmish.h"

enum {
    UNITS_PER_CREATURE = 20,
    UNITS_PER_TURN = 20,
    UNITS_PER_ROLL = 20,
    UNITS_PER_VICTIM = 20,
    D20 = 20,
    /* Every total of a d20 and a bonus has a rank, with the highest first. */
    RANK_COUNT = D20 + 2 * DND_BONUS_LIMIT,
    WORD_BITS = 64,
};

/* One creature's turn. */
struct turn {
    struct skirmish *skirmish;
    struct creature *actor;
    struct creature *target;
    bool is_helped;
    creature_set swept; /* the other enemies that it has attacked since it last did the target */
    struct creature *struck; /* whom its last attack was made at; NULL if there was nobody */
};

static void line_up(struct skirmish *skirmish, const struct muster *muster, enum dnd_side_id side)
{
    const struct dnd_side *sides = muster->encounter->sides;
    struct line *line = &skirmish->lines[side];
    line->enemies = &skirmish->lines[!side];
    line->targeted_by = sides[!side].targeting;
    for (unsigned index = 0; index < sides[side].count; index++) {
        const struct troop *troop = &muster->troops[side][index];
        uint16_t number = (uint16_t)((side * DND_SIDE_LIMIT + index) * DND_SIDE_LIMIT);
        for (int copy = 0; copy < troop->entry->count; copy++, line->count++) {
            line->creatures[line->count] = (struct creature){
                troop, &troop->target.toughness, line, line->count, index, number};
        }
    }
}

struct skirmish *skirmish_make(struct workspace *work, const struct muster *muster)
{
    struct skirmish *skirmish = workspace_alloc(work, 1, sizeof *skirmish);
    if (!skirmish) {
        return NULL;
    }
    skirmish->almanac.work = work;
    skirmish->start = almanac_start(&skirmish->almanac);
    skirmish->area_targets = muster->encounter->area_targets;
    skirmish->luck = muster->encounter->seed;
    line_up(skirmish, muster, DND_PARTY);
    line_up(skirmish, muster, DND_MONSTERS);
    return skirmish->start ? skirmish : NULL;
}

static bool stays_up(struct turn *turn, const struct creature *victim, struct wound wound)
{
    return victim->toughness->undead_fortitude &&
           luck_happens(&turn->skirmish->luck, roll_fortitude(victim->toughness, wound).success);
}

static void inflict(struct turn *turn, struct creature *victim, struct wound wound)
{
    int before = victim->now.hp;
    victim->now.scorched |= wound.marks & MARK_SCORCHES;
    if (wound.damage < before) {
        creature_weaken(victim, before - (int)wound.damage);
    } else if (stays_up(turn, victim, wound)) {
        creature_weaken(victim, 1);
    } else {
        creature_drop(victim);
    }
    turn->actor->now.dealt += before - victim->now.hp;
}

static struct pairing *pairing_with(const struct creature *actor, const struct creature *enemy)
{
    return &actor->troop->pairings[enemy->troop_index];
}

/* Picks again if the target is down. What was done to one enemy does not help against another. */
static bool take_aim(struct turn *turn)
{
    struct vitals *actor = &turn->actor->now;
    if (turn->target->now.hp == 0) {
        turn->target = line_pick(turn->target->line, &turn->skirmish->luck);
    }
    struct state *turned = actor->state->turned
                               ? actor->state->turned
                               : almanac_turn_away(&turn->skirmish->almanac, actor->state);
    actor->state = actor->last_target == turn->target ? actor->state : turned;
    actor->last_target = turn->target;
    return turned;
}

/* Draws a roll's fate against an enemy, and moves the actor to its state. */
static const struct fate *draw_at(struct turn *turn, const struct creature *enemy,
                                  struct listed_roll roll)
{
    struct creature *actor = turn->actor;
    const struct fates *fates =
        almanac_roll(&turn->skirmish->almanac, actor->now.state, pairing_with(actor, enemy),
                     (uint16_t)(actor->number + enemy->troop_index), roll);
    if (!fates) {
        return NULL;
    }
    const struct fate *fate = fates_draw(fates, &turn->skirmish->luck);
    actor->now.state = fate->next;
    return fate;
}

static const struct fate *draw(struct turn *turn, struct listed_roll roll)
{
    return draw_at(turn, turn->target, roll);
}

/* Returns an enemy that is up, and neither the target nor `spared`; or NULL. */
static struct creature *pick_another(struct turn *turn, creature_set spared)
{
    struct line *line = turn->target->line;
    creature_set among = line->up & ~DND_BIT(turn->target->place) & ~spared;
    return among ? line_pick_among(line, among, &turn->skirmish->luck) : NULL;
}

static bool make_attack(struct turn *turn, struct listed_roll roll)
{
    const struct dnd_routine *routine = pairing_with(turn->actor, turn->target)->routine;
    bool is_at_other = routine->attacks[roll.index].at_other_target;
    if (!is_at_other && !take_aim(turn)) {
        return false;
    }
    turn->struck = is_at_other ? pick_another(turn, turn->swept) : turn->target;
    if (!turn->struck) {
        return true;
    }
    turn->swept = is_at_other ? turn->swept | DND_BIT(turn->struck->place) : 0;
    roll.is_helped = turn->is_helped;
    const struct fate *fate = draw_at(turn, turn->struck, roll);
    if (fate) {
        int64_t damage = amount_draw(&fate->damage, &turn->skirmish->luck);
        inflict(turn, turn->struck, (struct wound){damage, fate->marks});
    }
    return fate;
}

/* Returns the target, if it is among those that may be caught, and then others up to `count`. */
static creature_set catch_victims(struct turn *turn, creature_set among, int count)
{
    creature_set caught = among & DND_BIT(turn->target->place);
    for (count -= caught != 0; count > 0 && caught != among; count--) {
        struct creature *next =
            line_pick_among(turn->target->line, among & ~caught, &turn->skirmish->luck);
        caught |= DND_BIT(next->place);
    }
    return caught;
}

static bool follows_a_hit(const struct prepared_effect *effect)
{
    return effect->follows_attack || effect->after == DND_AFTER_HIT;
}

static creature_set find_victims(struct turn *turn, const struct prepared_effect *effect,
                                 unsigned casting)
{
    if (effect->at_other_target) {
        const struct creature *other =
            turn->struck == turn->target ? pick_another(turn, 0) : turn->struck;
        return other && other->now.hp > 0 ? DND_BIT(other->place) : 0;
    }
    const struct vitals *actor = &turn->actor->now;
    creature_set among = turn->target->line->up;
    int index = casting ? __builtin_ctz(casting) : 0;
    if (effect->after == DND_AFTER_FAILED_SAVES && actor->caught[index]) {
        among &= actor->caught[index] & ~actor->saved[index];
    }
    /* What was owed to a target that the hit has dropped is lost. */
    bool is_wasted = follows_a_hit(effect) && turn->target->now.hp == 0;
    return catch_victims(turn, among, effect->targets - is_wasted);
}

/* Has one victim save against one roll of an effect, and returns whether it succeeded. */
static bool strike_with(struct turn *turn, struct creature *victim, size_t effect,
                        const struct typed_amounts *damage, const int64_t *rolled)
{
    const struct effect_aim *aim = &pairing_with(turn->actor, victim)->engagement.effects[effect];
    bool saves = luck_happens(&turn->skirmish->luck, aim->save.odds.success);
    enum portion portion = saves ? aim->save.on_success : aim->save.on_failure;
    struct wound wound = {0};
    for (size_t index = 0; index < damage->count; index++) {
        wound_add(&wound, &aim->guard, portion, damage->types[index], rolled[index]);
    }
    inflict(turn, victim, wound);
    turn->skirmish->units += UNITS_PER_VICTIM;
    return saves;
}

static bool unleash(struct turn *turn, const struct prepared_routine *routine, size_t index)
{
    const struct prepared_effect *effect = &routine->effects[index];
    const struct typed_amounts *damage = almanac_damage(&turn->skirmish->almanac, effect);
    if (!damage) {
        return false;
    }
    int64_t rolled[DND_DAMAGE_TYPE_COUNT];
    for (size_t type = 0; type < damage->count; type++) {
        rolled[type] = amount_draw(&damage->amounts[type], &turn->skirmish->luck);
    }
    unsigned casting = effect_watched_casting(routine, effect);
    creature_set victims = find_victims(turn, effect, casting);
    creature_set saved = 0;
    for (creature_set left = victims; left; left &= left - 1) {
        struct creature *victim = &turn->target->line->creatures[__builtin_ctz(left)];
        saved |= strike_with(turn, victim, index, damage, rolled) ? DND_BIT(victim->place) : 0;
    }
    if (casting) {
        turn->actor->now.caught[__builtin_ctz(casting)] |= victims;
        turn->actor->now.saved[__builtin_ctz(casting)] |= saved;
    }
    return true;
}

static bool use_effect(struct turn *turn, struct listed_roll roll)
{
    const struct prepared_routine *routine =
        pairing_with(turn->actor, turn->target)->engagement.routine;
    const struct prepared_effect *effect = &routine->effects[roll.index];
    if (follows_a_hit(effect) && !effect->at_other_target &&
        turn->target != turn->actor->now.last_target) {
        return true;
    }
    const struct fate *fate = follows_a_hit(effect) || take_aim(turn) ? draw(turn, roll) : NULL;
    return fate && (!fate->acts || unleash(turn, routine, roll.index));
}

static bool pass_interlude(struct turn *turn, struct listed_roll roll)
{
    struct vitals *actor = &turn->actor->now;
    if (roll_starts_casting(&actor->state->situation, roll)) {
        const struct prepared_routine *routine =
            pairing_with(turn->actor, turn->target)->engagement.routine;
        int index = __builtin_ctz(routine->actions[roll.index].casting);
        actor->caught[index] = 0;
        actor->saved[index] = 0;
    }
    return draw(turn, roll);
}

static bool take_roll(struct turn *turn, struct listed_roll roll)
{
    if (roll.kind == LISTED_ATTACK) {
        return make_attack(turn, roll);
    }
    return roll.kind == LISTED_EFFECT ? use_effect(turn, roll) : pass_interlude(turn, roll);
}

static void regenerate(struct creature *actor)
{
    int amount = actor->toughness->regeneration.amount;
    if (amount > 0 && !actor->now.scorched) {
        creature_restore(actor, actor->now.hp + amount);
    }
    actor->now.scorched = false;
}

static bool heal(struct skirmish *skirmish, struct creature *actor)
{
    struct line *line = actor->line;
    if (actor->now.heals_left == 0 || line->up_count == line->count) {
        return true;
    }
    const struct amount *amount = almanac_amount(&skirmish->almanac, actor->troop->healing);
    if (amount) {
        actor->now.heals_left--;
        creature_restore(&line->creatures[__builtin_ctz(~line->up)],
                         amount_draw(amount, &skirmish->luck));
    }
    return amount;
}

/* Rolls the recharges and makes the choice against the target; NULL if the work has failed. */
static const struct script *open_turn(struct turn *turn)
{
    struct skirmish *skirmish = turn->skirmish;
    struct creature *actor = turn->actor;
    int targets = MIN(skirmish->area_targets, (int)turn->target->line->up_count);
    const struct fates *fates =
        almanac_opening(&skirmish->almanac, actor->now.state, pairing_with(actor, turn->target),
                        (uint16_t)(actor->number + turn->target->troop_index), skirmish->round,
                        actor->troop->arsenal ? targets : 1);
    if (!fates) {
        return NULL;
    }
    const struct fate *fate = fates_draw(fates, &skirmish->luck);
    actor->now.state = fate->next;
    /* Vex does not wait for a creature that has lost a turn. */
    if (actor->now.last_round != skirmish->round - 1) {
        actor->now.last_target = NULL;
    }
    actor->now.last_round = skirmish->round;
    return &fate->script;
}

/* Returns whether the fight goes on. */
static bool take_turn(struct skirmish *skirmish, struct creature *actor)
{
    struct line *enemies = actor->line->enemies;
    regenerate(actor);
    if (!heal(skirmish, actor)) {
        return false;
    }
    struct turn turn = {skirmish, actor, line_pick(enemies, &skirmish->luck),
                        actor->troop->pack_tactics && actor->line->up_count > 1};
    const struct script *script = open_turn(&turn);
    if (!script) {
        return false;
    }
    skirmish->units += UNITS_PER_TURN + script->count * UNITS_PER_ROLL;
    for (size_t place = 0; place < script->count; place++) {
        if (!take_roll(&turn, script->rolls[place]) || !enemies->up) {
            return false;
        }
    }
    return true;
}

/* Sorts by counting, so that the work grows only with the creatures. Returns how many there are. */
static size_t roll_initiative(struct skirmish *skirmish,
                              struct creature *order[DND_SIDE_COUNT * DND_SIDE_LIMIT])
{
    uint64_t ranks_met[(RANK_COUNT + WORD_BITS - 1) / WORD_BITS] = {0};
    uint64_t at_rank[RANK_COUNT]; /* sets of creatures, the party's first; only those met are set */
    for (unsigned side = 0; side < DND_SIDE_COUNT; side++) {
        const struct line *line = &skirmish->lines[side];
        for (unsigned place = 0; place < line->count; place++) {
            unsigned rank = luck_below(&skirmish->luck, D20) +
                            (unsigned)(DND_BONUS_LIMIT - line->creatures[place].troop->initiative);
            uint64_t bit = UINT64_C(1) << rank % WORD_BITS;
            at_rank[rank] = ranks_met[rank / WORD_BITS] & bit ? at_rank[rank] : 0;
            at_rank[rank] |= UINT64_C(1) << (side * WORD_BITS / 2 + place);
            ranks_met[rank / WORD_BITS] |= bit;
        }
    }
    size_t count = 0;
    for (unsigned word = 0; word < COUNT_OF(ranks_met); word++) {
        for (uint64_t ranks = ranks_met[word]; ranks; ranks &= ranks - 1) {
            uint64_t tied = at_rank[word * WORD_BITS + (unsigned)__builtin_ctzll(ranks)];
            for (; tied; tied &= tied - 1) {
                int bit = __builtin_ctzll(tied);
                order[count++] =
                    &skirmish->lines[bit / (WORD_BITS / 2)].creatures[bit % (WORD_BITS / 2)];
            }
        }
    }
    return count;
}

static void play_rounds(struct skirmish *skirmish, struct creature *const *order, size_t count)
{
    for (int round = 1; round <= DND_ROUND_LIMIT; round++) {
        skirmish->round = round;
        for (size_t place = 0; place < count; place++) {
            if (order[place]->now.hp > 0 && !take_turn(skirmish, order[place])) {
                return;
            }
        }
    }
}

bool skirmish_play(struct skirmish *skirmish)
{
    struct creature *order[DND_SIDE_COUNT * DND_SIDE_LIMIT];
    line_reset(&skirmish->lines[DND_PARTY], skirmish->start);
    line_reset(&skirmish->lines[DND_MONSTERS], skirmish->start);
    size_t count = roll_initiative(skirmish, order);
    skirmish->units = count * UNITS_PER_CREATURE;
    play_rounds(skirmish, order, count);
    /* One fight is short, and its length is not known before, so it is charged afterwards. */
    return workspace_charge(skirmish->almanac.work, skirmish->units);
}
