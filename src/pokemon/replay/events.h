/* One line of Showdown's protocol, such as "|-damage|p2a: Chompy|71/100|[from] item: Life Orb". */
#pragma once

#include "reckoner/base/text.h"
#include "reckoner/pokemon/transcript.h"

/* The lines that are read, in the order of strcmp. Any other is skipped. */
// clang-format off
#define EVENTS(X) \
    X(ABILITY, "-ability") X(ACTIVATE, "-activate") X(ANIMATION, "-anim") X(BLOCK, "-block") \
    X(BOOST, "-boost") X(BURST, "-burst") X(CLEAR_ALL_BOOSTS, "-clearallboost") \
    X(CLEAR_BOOSTS, "-clearboost") X(CLEAR_DROPS, "-clearnegativeboost") \
    X(CLEAR_RISES, "-clearpositiveboost") X(COPY_BOOSTS, "-copyboost") X(CRITICAL, "-crit") \
    X(CURE, "-curestatus") X(CURE_TEAM, "-cureteam") X(DAMAGE, "-damage") X(END, "-end") \
    X(END_ABILITY, "-endability") X(END_ITEM, "-enditem") X(FAIL, "-fail") \
    X(FIELD_ACTIVATE, "-fieldactivate") X(FIELD_END, "-fieldend") X(FIELD_START, "-fieldstart") \
    X(FORME, "-formechange") X(HEAL, "-heal") X(IMMUNE, "-immune") \
    X(INVERT_BOOSTS, "-invertboost") X(ITEM, "-item") X(MEGA, "-mega") X(PREPARE, "-prepare") \
    X(PRIMAL, "-primal") X(RESISTED, "-resisted") X(SET_BOOST, "-setboost") X(SET_HP, "-sethp") \
    X(SIDE_END, "-sideend") X(SIDE_START, "-sidestart") X(SINGLE_MOVE, "-singlemove") \
    X(SINGLE_TURN, "-singleturn") X(START, "-start") X(STATUS, "-status") \
    X(SUPER_EFFECTIVE, "-supereffective") X(SWAP_BOOSTS, "-swapboost") \
    X(SWAP_SIDES, "-swapsideconditions") X(TERASTALLIZE, "-terastallize") \
    X(TRANSFORM, "-transform") X(UNBOOST, "-unboost") X(WAITING, "-waiting") \
    X(WEATHER, "-weather") X(Z_BROKEN, "-zbroken") X(Z_POWER, "-zpower") X(CANT, "cant") \
    X(DETAILS, "detailschange") X(DRAG, "drag") X(FAINT, "faint") X(GAME_TYPE, "gametype") \
    X(GENERATION, "gen") X(MOVE, "move") X(PLAYER, "player") X(PREVIEW, "poke") \
    X(REPLACE, "replace") X(RULE, "rule") X(SHEET, "showteam") X(SPLIT, "split") \
    X(BEGIN, "start") X(SWAP, "swap") X(SWITCH, "switch") X(TIER, "tier") X(TURN, "turn") \
    X(UPKEEP, "upkeep")

#define AS_EVENT(name, word) EVENT_##name,
enum event_kind { EVENTS(AS_EVENT) EVENT_KIND_COUNT };
// clang-format on

enum {
    EVENT_ARGUMENTS_MAX = 4,
    POSITION_COUNT = 2 * SIDE_COUNT, /* p1a, p1b, p2a and p2b: an ally's differs in the last bit */
    NOWHERE = -1,
};

/* No text is NULL: what a line lacks is "". */
struct event {
    enum event_kind kind;
    bool is_spread;
    bool is_silent;
    bool is_weakening; /* a berry has softened the hit to come */
    const char *arguments[EVENT_ARGUMENTS_MAX];
    const char *from;
    const char *of;
    const char *animation;
    const char *lost_ability;
};

/* Tells whether two strings are the same. */
static inline bool is_named(const char *name, const char *wanted)
{
    return strcmp(name, wanted) == 0;
}

/* Tells whether a name is one of a list such as "|Stomp|Body Slam|". */
bool is_among(const char *name, const char *list);

/* Returns an effect's name without "move: ", "item: " or "ability: ". */
const char *effect_name(const char *effect);

/* Returns the number with which a text starts, held within 0 and `most`. */
int number_in(const char *text, int most);

/* Returns the side of "p2" or "p2a: Chompy", or NOWHERE. */
int side_in(const char *text);

/* Returns the position of "p2a: Chompy", or NOWHERE, as for a Pokémon that is not in battle. */
int position_in(const char *text);
