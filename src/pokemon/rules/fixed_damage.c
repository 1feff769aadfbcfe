/* Damage that does not come from the formula. */
#include "conditions.h"

static void deal(struct scene *scene, int damage)
{
    scene->value = MAX(damage, 0);
    scene->finished = true;
}

static void deal_amount(struct scene *scene)
{
    deal(scene, argument(scene));
}

static void deal_level(struct scene *scene)
{
    deal(scene, scene->user->set->level);
}

static void deal_own_hp(struct scene *scene)
{
    deal(scene, hp_of(scene, scene->user));
}

static int plain_target_hp(const struct scene *scene)
{
    hp_of(scene, scene->target);
    return fighter_plain_hp(scene->target);
}

static void deal_half(struct scene *scene)
{
    deal(scene, MAX(plain_target_hp(scene) / 2, 1));
}

static void deal_difference(struct scene *scene)
{
    deal(scene, plain_target_hp(scene) - hp_of(scene, scene->user));
}

static void deal_three_quarters(struct scene *scene)
{
    uint32_t factor = scene->move->is_quartered ? Q12_ONE / 4 : Q12_ONE;
    int damage = (int)times_q12(plain_target_hp(scene) * 3 / 4, factor);
    deal(scene, MAX(damage, 1));
}

static void deal_everything(struct scene *scene)
{
    deal(scene, hp_of(scene, scene->target));
}

static void split_pain(struct scene *scene)
{
    int hp = plain_target_hp(scene);
    deal(scene, hp - (hp + hp_of(scene, scene->user)) / 2);
}

// clang-format off
static const struct rule fixed_damage_rules[] = {
    {ALL,      MOVE(SONIC_BOOM),        ALWAYS, DO_WITH(deal_amount, 20)},
    {ALL,      MOVE(DRAGON_RAGE),       ALWAYS, DO_WITH(deal_amount, 40)},
    {ALL,      MOVE(SEISMIC_TOSS),      ALWAYS, DO(deal_level)},
    {ALL,      MOVE(SUPER_FANG),        ALWAYS, DO(deal_half)},
    {SINCE(3), MOVE(ENDEAVOR),          ALWAYS, DO(deal_difference)},
    {SINCE(5), MOVE(FINAL_GAMBIT),      ALWAYS, DO(deal_own_hp)},
    {SINCE(7), MOVE(GUARDIAN_OF_ALOLA), ALWAYS, DO(deal_three_quarters)},
    {SINCE(2), MOVE(PAIN_SPLIT),        ALWAYS, DO(split_pain)},
    {ALL,      ANYONE,              one_hit_ko, DO(deal_everything)},
};
// clang-format on

const struct stage fixed_damage_stage = {ROWS(fixed_damage_rules), "fixed"};
