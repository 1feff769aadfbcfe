/* Who has which item and ability now, and which of them it came with. */
#include "tracker.h"

static const struct pokemon_ability *find_ability(const struct tracker *tracker, const char *name)
{
    return name_index_find(&tracker->dex->abilities, name, strlen(name));
}

static void credit_item(struct presence *presence, const struct pokemon_item *item)
{
    struct member *member = presence->member;
    if (!(presence->states & STATE_DOUBTFUL) && !member->knows_item) {
        member->item = item;
        member->knows_item = true;
    }
}

/* If it may be an Illusion, the item of each that it may be is unknown from now on. */
static void forget_items(struct tracker *tracker, const struct member *seeming)
{
    const struct replay_side *side = &tracker->replay->sides[seeming->side];
    const struct pokemon_ability *illusion = find_ability(tracker, "Illusion");
    for (const struct member *member = side->members; member < side->members + side->count;
         member++) {
        if (member == seeming || species_may_have(member->species, illusion)) {
            keepsakes_of(tracker, member)->item_source = SOURCE_UNKNOWN;
        }
    }
}

/* An empty name is no item. */
static void give_item(struct tracker *tracker, struct presence *presence, const char *name)
{
    presence->item = dex_item(tracker->dex, name);
    presence->item_source = presence->item || !*name ? SOURCE_SHOWN : SOURCE_UNKNOWN;
    presence->states |= *name ? 0 : STATE_UNBURDENED;
    if (presence->states & STATE_DOUBTFUL) {
        forget_items(tracker, presence->member);
    }
}

/* A Sticky Barb changes hands unannounced. */
void possessions_show_item(struct tracker *tracker, struct presence *presence, const char *name)
{
    const struct pokemon_item *item = dex_item(tracker->dex, name);
    if (!item || item->effect == ITEM_STICKY_BARB) {
        presence->item_source = SOURCE_UNKNOWN;
    } else if (presence->item_source == SOURCE_OWN) {
        credit_item(presence, item);
    }
}

bool possessions_show_barb(const struct transcript *transcript)
{
    bool shows = false;
    for (size_t index = 0; index < transcript->count && !shows; index++) {
        const struct event *event = &transcript->events[index];
        shows = is_named(effect_name(event->from), "Sticky Barb") ||
                is_named(event->arguments[1], "Sticky Barb");
    }
    return shows;
}

static bool is_item_known(const struct presence *presence)
{
    return presence->item_source == SOURCE_OWN ? presence->member->knows_item
                                               : presence->item_source == SOURCE_SHOWN;
}

static const struct pokemon_item *known_item(const struct presence *presence)
{
    return presence->item_source == SOURCE_OWN ? presence->member->item : presence->item;
}

void possessions_note_contact(const struct tracker *tracker, struct presence *user,
                              struct presence *target)
{
    const struct pokemon_item *item = known_item(target);
    bool may_take_one =
        tracker->shows_barb && !is_item_known(target) && is_item_known(user) && !known_item(user);
    if (may_take_one || (item && item->effect == ITEM_STICKY_BARB)) {
        user->item_source = SOURCE_UNKNOWN;
        target->item_source = SOURCE_UNKNOWN;
    }
}

static bool is_traded(const struct event *event)
{
    return is_among(effect_name(event->from), "|Trick|Switcheroo|");
}

/* What one of the two gets is what the other had. */
static void trade(const struct cue *cue, const char *name)
{
    struct tracker *tracker = cue->tracker;
    int giver = tracker->trick_partners[tracker->trick_partners[0] == cue->position];
    const struct pokemon_item *item = dex_item(tracker->dex, name);
    bool is_telling = item ? item->effect != ITEM_STICKY_BARB : !*name;
    if (tracker->stays[giver].had_own_item && is_telling) {
        credit_item(&tracker->now.positions[giver], item);
    }
    give_item(tracker, cue->presence, name);
}

static void hand_over(struct tracker *tracker, struct presence *giver, struct presence *taker,
                      const char *name)
{
    possessions_show_item(tracker, giver, name);
    give_item(tracker, giver, "");
    give_item(tracker, taker, name);
}

/* An Air Balloon that changes hands is declared before the line that says so. */
void on_item(const struct cue *cue)
{
    const struct event *event = cue->event;
    const char *name = event->arguments[1];
    struct presence *giver = tracker_find(cue->tracker, event->of);
    bool is_entering =
        cue->tracker->use.user == NOWHERE && (cue->presence->states & STATE_JUST_ENTERED);
    if (is_traded(event)) {
        trade(cue, name);
    } else if (!*event->from && !is_entering) {
        return;
    } else if (!*event->from || is_named(effect_name(event->from), "Frisk")) {
        possessions_show_item(cue->tracker, cue->presence, name);
    } else if (giver) {
        hand_over(cue->tracker, giver, cue->presence, name);
    } else {
        give_item(cue->tracker, cue->presence, name);
    }
}

void on_end_item(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    const char *name = cue->event->arguments[1];
    const struct pokemon_item *item = dex_item(tracker->dex, name);
    if (is_traded(cue->event)) {
        trade(cue, "");
        return;
    }
    /* A berry softens a hit after it is eaten, by when Symbiosis may have brought another item. */
    if (!cue->event->is_weakening || cue->presence->item_source == SOURCE_OWN) {
        possessions_show_item(tracker, cue->presence, name);
        give_item(tracker, cue->presence, "");
    }
    if (cue->event->is_weakening || (item && item->effect == ITEM_FOCUS_SASH)) {
        cue->stay->omens.spent_item = item;
    } else if (is_among(effect_name(cue->event->from), "|gem|Fling|Natural Gift|")) {
        tracker->use.spent_item = item;
    } else if (item && item->effect == ITEM_CUSTAP_BERRY) {
        cue->presence->states |= STATE_OUT_OF_ORDER;
    }
    tracker->use.is_repelled |= is_named(name, "Red Card");
}

/* An ability that the species cannot have is taken for a misreading of whose it is. */
static void show_ability(struct presence *presence, const struct pokemon_ability *ability)
{
    struct member *member = presence ? presence->member : NULL;
    if (member && presence->ability_source == SOURCE_OWN && !member->ability &&
        !(presence->states & STATE_DOUBTFUL) && species_may_have(member->species, ability)) {
        member->ability = ability;
    }
}

static void give_ability(struct presence *presence, const struct pokemon_ability *ability)
{
    presence->ability = ability;
    presence->ability_source = ability ? SOURCE_SHOWN : SOURCE_UNKNOWN;
    presence->announced = ABILITY_PLAIN;
    presence->states &= ~(STATE_UNBURDENED | STATE_FLASH_FIRE | STATE_SLOW_START);
}

void on_ability(const struct cue *cue)
{
    struct presence *presence = cue->presence;
    const struct event *event = cue->event;
    const struct pokemon_ability *ability = find_ability(cue->tracker, event->arguments[1]);
    if (event->kind == EVENT_END_ABILITY) {
        presence->states |= *event->from ? 0 : STATE_SUPPRESSED;
    } else if (*event->from) {
        show_ability(presence, find_ability(cue->tracker, event->arguments[2]));
        if (is_among(effect_name(event->from), "|Trace|Role Play|")) {
            show_ability(tracker_find(cue->tracker, event->of), ability);
        }
        give_ability(presence, ability);
    } else if (is_named(event->arguments[1], "As One")) {
        show_ability(presence, presence->species->abilities[0]);
    } else if (ability) {
        show_ability(presence, ability);
        presence->announced = presence->announced ? presence->announced : ability->effect;
    }
}

/* Allies swap in secret, as all do before gen 5. */
static void swap_abilities(const struct cue *cue, struct presence *other)
{
    const struct pokemon_ability *taken = find_ability(cue->tracker, cue->event->arguments[2]);
    const struct pokemon_ability *given = find_ability(cue->tracker, cue->event->arguments[3]);
    show_ability(cue->presence, given);
    show_ability(other, taken);
    give_ability(cue->presence, taken);
    give_ability(other, given);
}

static void begin_trade(const struct cue *cue, const struct presence *other)
{
    struct tracker *tracker = cue->tracker;
    tracker->trick_partners[0] = cue->position;
    tracker->trick_partners[1] = (int)(other - tracker->now.positions);
    cue->stay->had_own_item = cue->presence->item_source == SOURCE_OWN;
    tracker->stays[tracker->trick_partners[1]].had_own_item = other->item_source == SOURCE_OWN;
}

void possessions_activate(const struct cue *cue)
{
    struct tracker *tracker = cue->tracker;
    const struct event *event = cue->event;
    const char *name = effect_name(event->arguments[1]);
    struct presence *other = tracker_find(tracker, event->of);
    struct presence *victim = tracker_find(tracker, event->arguments[2]);
    if (other && is_among(name, "|Skill Swap|Wandering Spirit|")) {
        swap_abilities(cue, other);
    } else if (other && is_among(name, "|Trick|Switcheroo|")) {
        begin_trade(cue, other);
    } else if (other && is_named(name, "Symbiosis")) {
        hand_over(tracker, cue->presence, other, event->arguments[2]);
    } else if (victim && is_among(name, "|Mummy|Lingering Aroma|")) {
        show_ability(victim, find_ability(tracker, event->lost_ability));
        give_ability(victim, find_ability(tracker, name));
    } else if (is_named(name, "Poltergeist")) {
        possessions_show_item(tracker, cue->presence, event->arguments[2]);
    }
}

/* A line's "[of]" is mostly the owner of its cause, but for these it is the other party. */
static struct presence *owner_of_cause(const struct cue *cue)
{
    const struct event *event = cue->event;
    const char *name = effect_name(event->from);
    struct presence *other = tracker_find(cue->tracker, event->of);
    bool is_own = (event->kind == EVENT_HEAL && !is_named(name, "Hospitality")) ||
                  (event->kind == EVENT_ITEM && !is_named(name, "Frisk")) ||
                  event->kind == EVENT_ABILITY || event->kind == EVENT_MOVE;
    return *event->of && !is_own ? other : cue->presence;
}

/* A berry's effect follows the line that spends it, and may be that of one stolen. */
static void note_effect(struct tracker *tracker, struct presence *owner, const char *effect)
{
    const char *name = effect_name(effect);
    if (!owner || !owner->member) {
        return;
    }
    if (text_starts_with(effect, "ability: ")) {
        show_ability(owner, find_ability(tracker, name));
    } else if (text_starts_with(effect, "item: ") && !strstr(name, "Berry")) {
        possessions_show_item(tracker, owner, name);
    }
}

void possessions_note_cause(const struct cue *cue)
{
    const struct event *event = cue->event;
    if (*event->from && event->kind != EVENT_END_ITEM) {
        note_effect(cue->tracker, owner_of_cause(cue), event->from);
    }
    if (event->kind == EVENT_BLOCK) {
        note_effect(cue->tracker, owner_of_cause(cue), event->arguments[1]);
    } else if (event->kind == EVENT_ACTIVATE || event->kind == EVENT_START ||
               event->kind == EVENT_CANT) {
        note_effect(cue->tracker, cue->presence, event->arguments[1]);
    }
}
