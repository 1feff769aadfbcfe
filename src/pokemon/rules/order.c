#include "order.h"

bool is_about_to_hurry(const struct fighter *fighter, const struct fighter *foe)
{
    int share = fighter->ability == ABILITY_GLUTTONY ? 2 : 4;
    return fighter->item == ITEM_CUSTAP_BERRY && share * fighter->hp <= fighter->max_hp &&
           !unnerves(foe);
}

static int haste_by(bool hurries, const struct fighter *fighter)
{
    bool lags = fighter->item == ITEM_LAGGING_TAIL || fighter->ability == ABILITY_STALL;
    return hurries ? 1 : lags ? -1 : 0;
}

int haste_of(const struct fighter *fighter, const struct fighter *foe)
{
    return haste_by(is_about_to_hurry(fighter, foe), fighter);
}

bool moves_last(const struct scene *scene)
{
    const struct moment *moment = &scene->battle->moment;
    if (moment->known_order) {
        return moment->known_order == ORDER_LAST;
    }
    if (scene->move->priority) {
        return scene->move->priority < 0;
    }
    int own = haste_of(scene->user, scene->target);
    /* The target's HP changes within a turn, so only its start says whether that has hurried. */
    int other = haste_by(moment->is_target_hasty, scene->target);
    if (own != other) {
        return own < other;
    }
    int lead = speed_of(scene, scene->user) - speed_of(scene, scene->target);
    return (scene->field->trick_room ? -lead : lead) <= 0;
}
