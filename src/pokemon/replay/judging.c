/* The range of each hit between two given sets, and whether what was seen agrees. */
#include "contest.h"
#include "suspects.h"

static void reenact(struct reenactment *reenactment, struct contest *contest,
                    const struct guess *const guesses[ROLE_COUNT])
{
    const struct attempt *attempt = &contest->attempts[0];
    struct rolls rolls;
    contest_rolls(contest, guesses, &rolls);
    *reenactment = (struct reenactment){attempt->lineup, *attempt->battle.move.choice,
                                        .base_power = rolls.base_power};
    reenactment->move.is_critical = contest->study->blow->is_critical;
    reenactment->move.metronome_count = attempt->battle.fighters[ATTACKER].item == ITEM_METRONOME
                                            ? attempt->battle.move.repeats
                                            : 0;
    for (int role = 0; role < ROLE_COUNT; role++) {
        const struct fighter *fighter = &attempt->battle.fighters[role];
        struct pokemon *pokemon = &reenactment->lineup.pokemon[role];
        reenactment->reads[role] = contest->study->reads[role];
        pokemon->hp = fighter->hp < fighter->max_hp ? (uint16_t)fighter_plain_hp(fighter) : 0;
        pokemon->item = pokemon->item == &idle_item ? NULL : pokemon->item;
        pokemon->ability = pokemon->ability == &idle_ability ? NULL : pokemon->ability;
    }
    if (attempt->battle.fighters[ATTACKER].ability == ABILITY_ANALYTIC) {
        reenactment->lineup.pokemon[ATTACKER].ability_on = contest->study->blow->is_last;
    }
}

static void judge(struct replay *replay, const struct blow *blow, struct reenactment *reenactment)
{
    struct replay_hit *hit = &replay->hits[blow->hit];
    struct guess guesses[ROLE_COUNT];
    const struct guess *pair[ROLE_COUNT] = {&guesses[ATTACKER], &guesses[DEFENDER]};
    for (int role = 0; role < ROLE_COUNT; role++) {
        const struct member *member = PRESENCE_OF(blow, role)->member;
        const struct pokemon_ability *ability =
            member->ability ? member->ability : member->species->abilities[0];
        guesses[role].outfit = (struct outfit){member->item, ability ? ability : &idle_ability};
        guess_set(&guesses[role], replay->dex, PRESENCE_OF(blow, role), member->set);
    }
    struct study study;
    struct contest contest;
    study_open(&study, replay, blow);
    contest_open(&contest, &study, pair);
    hit->fits = (hit->fits || !hit->is_judged) && contest_chance(&contest, pair) > 0;
    hit->is_judged = true;
    if (contest.count == 0) {
        return;
    }
    hit->damage.low += contest_damage(&contest, pair, WEAKEST);
    hit->damage.high += contest_damage(&contest, pair, STRONGEST);
    if (reenactment) {
        reenact(reenactment, &contest, pair);
        hit->reenactment = reenactment;
    } else if (hit->reenactment) {
        hit->reenactment->move.hits = (uint8_t)(MAX(hit->reenactment->move.hits, 1) + 1);
    }
}

void judge_hits(struct replay *replay, const struct chronicle *chronicle)
{
    for (size_t index = 0; index < chronicle->blow_count; index++) {
        const struct blow *blow = &chronicle->blows[index];
        const struct replay_hit *hit = &replay->hits[blow->hit];
        if (hit->is_used && hit->attacker->set && hit->defender->set) {
            struct reenactment *reenactment =
                hit->is_judged ? NULL : ARENA_NEW(replay->arena, struct reenactment);
            struct arena_mark mark = arena_mark(replay->arena);
            judge(replay, blow, reenactment);
            arena_rewind(replay->arena, mark);
        }
    }
}
