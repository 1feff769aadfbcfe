/* How players type of OpenFront. The sections are in the order in which a reading is printed. */
#include "openfront.h"

#define OF "^[calc] {of|openfront}"
#define TROOPS "{troops|troop|army|soldiers|men|pop|population}"
#define TILES "{tiles|tile|land|pixels|px}"
#define LEVEL "{level|lvl|lv|l}[.]"
#define PORTS "{ports|port}"
#define FACTORIES "{factories|factory}"
#define SAM "{SAM|sams} [launcher]"
#define EARNS \
    "{make|makes|earn|earns|give|gives|pay|pays|produce|produces|generate|generates|bring in}"
#define PRICE_WITH "[cost|price] {with|after|[if] i {have|own}}"
#define MOMENT "{<time:n>|[tick] <n>}"
/* Once the defender's size is known, more tiles can only be those to take. */
#define TAKE_AFTER(slot)                                                     \
    {                                                                        \
        "{take|taking|grab|only} <n> " TILES, "/targetTiles=<n>", .place = { \
            ASK_BATTLE,                                                      \
            FOE,                                                             \
            slot                                                             \
        }                                                                    \
    }
#define EARNS_AFTER(slot)                                                 \
    {                                                                     \
        EARNS, "?economy; ?earns", .place = {.after = (slot)}, .cost = -1 \
    }
#define KEYS(prefix, path, asks, in, route)                                                       \
    {                                                                                             \
        "", prefix, path, {asks, in}, .keys_of = &openfront_##route##_operation, .is_loose = true \
    }

// clang-format off
static const struct section sections[] = {
    {"the rules, and the unit of troops, which is the screen's", "of troops 5k tiles _", .is_leading = true, TERMS(
        {"<ruleset> [rules]", "/ruleset=<ruleset>", "v31"},
        {"internal [units]", "/troopUnits=internal"},
    )},
    {"OpenFront's troop cap and growth", "of _ 50k tiles 20k troops", {ASK_TROOPS}, .is_headline = true, TERMS(
        {OF " troops", "?troops", "troops"},
        {"[" TROOPS "] {growth|grow|grows|regen}|growing|regen|regrow|[troop|pop|population] {cap|limit|capacity}|{max|maximum} " TROOPS "|how many troops", "?troops"},
        {"{best|optimal|ideal} [" TROOPS "] ratio", "?troops", "best ratio"},
    )},
    {"a whole attack", "of 80k _ 50k troops 20k tiles", {FIGHTS, PLAYER}, .is_headline = true, TERMS(
        {"{vs|versus|against|into|v|on} &<rest>", "?versus", "vs", .opens = FOE},
        {"take|takes|conquer|kill|beat|beats|invade|eat|wipe [out]|attack|attacks|attacking|hit|push|enough {for|to take}", "?versus", .place = {WARS}, .opens = FOE, .cost = 1},
        {"{they|he|she|enemy|defender|opponent|target|neighbour|neighbor} {has|have|got|with|is}|defender|enemy", "?versus", "they have", .opens = FOE},
    )},
    {"the least troops that conquer a player", "of _ 50k/142k with 200k", {ASK_CONQUEST, PLAYER}, .is_headline = true, TERMS(
        {"conquer|conquest [of]|annex|finish [off]", "?versus", .place = {.before = "troops"}, .opens = FOE},
    )},
    {.place = {ASK_CONQUEST}, TERMS(
        {"conquest|{least|fewest|minimum|min} [" TROOPS "]|[" TROOPS "] {needed|required}|how {much|many} [" TROOPS "] [{do|should|must|will} {i|we}] {send|need|to send}|what {%|percent|percentage|ratio} [{do|should} i] [send|need]"},
        {"{how {much|many} [" TROOPS "]|" TROOPS "} [does it take|{do|will|would} i need|needed] to {take|conquer|kill|beat|eat|finish|wipe [out]}", "?versus", .place = {.in = PLAYER, .before = "troops"}, .opens = FOE, .cost = -1},
        {"finish [off]|annex", "?versus", .place = {.in = PLAYER, .after = "troops"}, .opens = FOE},
        {"for", "?versus", .place = {.in = PLAYER, .before = "troops"}, .opens = FOE, .cost = 2},
    )},
    {.place = {FIGHTS}, TERMS(
        {"vs|versus|against", "?versus", .cost = 2 * TERM_COST, .refusal = "needs a defender after it: \"40k troops 5k tiles\", or \"wilderness\"."},
        {"[getting|being] {attacked|hit|invaded|pushed} by|{defend|defending|hold|hold off|survive} {against|from|vs}|hold [off]|attack from|"
         "{he|she|they|enemy|someone} {attacks|attack|sends|send|is attacking|hits} [me|us] [with]", "?versus; ?defends", .place = {ASK_BATTLE, FOE}, .opens = PLAYER, .cost = -2},
        {"{i|we} {have|got}|with", .place = {ASK_BATTLE, PLAYER, "?defends"}, .opens = FOE},
        {"as [a|an] <player>", .place = {.in = FOE}, .refusal = "is the attacker's. Put it before the troops sent."},
        {"win|enough", .place = {ASK_BATTLE}},
        {"how {much|many} " TILES, .place = {ASK_BATTLE}, .cost = -3},
        {"defending|defends|defend", "?versus; ?defends", .place = {.in = FOE}, .cost = 1},
        {"against|vs|versus|from", .place = {ASK_BATTLE, FOE, "?defends"}, .opens = PLAYER},
        {"at|to|toward|towards", "?versus", .place = {ASK_BATTLE, PLAYER, "troops"}, .opens = FOE, .cost = 3},
        {"{they|he|she|enemy|defender|opponent|target} {has|have|got|with|is|owns}", .place = {.in = FOE, .after = "?versus"}},
        {OF " attack &{with|using}", "?versus", .place = {ASK_BATTLE}, .cost = -2},
        {"{i|we} {have|got|send|am sending|attack|hit|push}|with my|attacker|sending|send", .place = {.in = FOE}, .opens = PLAYER, .cost = 1},
        {"{with|using} &<n>", .place = {WARS, FOE, "troops"}, .opens = PLAYER, .cost = 1},
        {"{with|using} &<n>", .place = {FIGHTS, FOE, "~neutral"}, .opens = PLAYER, .cost = 1},
        {"battle|fight|war|full send|invasion", "?versus", .place = {ASK_BATTLE}},
        {OF " attack|per tile|loss per tile", "?versus", .place = {ASK_ATTACK}, .cost = -1},
        {"attack|attacking|send|sending|attacker|lose|[" TROOPS "] lost|losses|who|player|guy|someone|neighbour|neighbor"},
    )},
    {"a player", "of troops _", {SIDES | ASK_INCOME}, TERMS(
        {"<player>", "type=<player>", "bot 2k tiles"},
        {"<difficulty> [difficulty]", "difficulty=<difficulty>", "hard nation 10k tiles", {SIDES}},
        {"<n> / <n:cap> troops|<n> / <n:cap> [" TROOPS "]|<n> [" TROOPS "] [out] of <n:cap> [cap|max]", "troops=<n>; maxTroops=<cap>; ?size", "50k/142k", {SIDES}},
        {"<n> " TROOPS "|from <n> [" TROOPS "]", "troops=<n>", "5k troops 10k tiles", {SIDES}},
        {"<n> " TILES, "tiles=<n>; ?size", "10k tiles", {SIDES}},
        {"cap <n>|{cap|max|max troops} [=|:|of] <n>|<n> {cap|max} [" TROOPS "]", "maxTroops=<n>; ?size", "cap 142k", {SIDES}, .cost = 1},
        {"<percent> of the land|<percent> [of] [the] {land|map}|land percent [=] <n:percent>", "landPercent=<percent>; ?size", "3% of the land on europe", {SIDES}},
        {"<n> {cities|city} [levels|level]", "cityLevels=<n>", "10k tiles 3 cities", {SIDES}},
    )},
    {"the map, for a share of its land", "of troops 3% of _", {SIDES}, TERMS(
        {"map <map>|<map> [map]|map = <map>", "/map=<map>", "europe"},
        {"compact [map]", "/compact", "compact world"},
    )},
    {"the attack slider, or a boat", "of 200k _ vs 50k/142k", TERMS(
        {"sending <percent>|[send|sending|slider|ratio|attack ratio|attack with] <percent> [attack|slider|ratio]|attack percent [=] <n:percent>", "/attacker/attackPercent=<percent>", "30%", {ASK_BATTLE | ASK_ATTACK}, .cost = 1},
        {"by boat <n> tiles|[by] {boat|sea} [distance|over|of|from] [=] <n> [" TILES "] [away]", "/boat/distance=<n>", "by boat 300 tiles", {WARS}},
    )},
    {.place = {SIDES}, TERMS(
        {TROOPS " [=|:] <n>", "troops=<n>", .cost = 1},
        {TILES " [=|:] <n>", "tiles=<n>; ?size", .cost = 1},
        /* A length keeps its unit, which the number after it could otherwise take. */
        {"[by] {boat|sea} [distance|over|of|from] <n> " TILES " &<n:next>", "/boat/distance=<n>", .place = {WARS}, .cost = -3},
        {"{width|front|border|front width} [of] <n> " TILES " &<n:next>", "/frontWidth=<n>", .place = {FIGHTS}, .cost = -3},
        {"<percent> [of|on] [the] <map> [map]", "landPercent=<percent>; /map=<map>; ?size"},
        {"<percent>", "landPercent=<percent>; ?size", .cost = 3},
        /* The route refuses a map that is not listed, and says what to give. */
        {"<percent> {of|on} <word>", "landPercent=<percent>; /map=<word>; ?size", .cost = 4 * TERM_COST},
        {"<n> " TILES " [away] {by boat|by sea|boat}", "/boat/distance=<n>", .place = {WARS}, .cost = 1},
        {"[by] boat", "?boat", .place = {WARS}, .cost = 2 * TERM_COST},
        {"distance [=|of] <n> [" TILES "]|<n> " TILES " away", "/boat/distance=<n>", .place = {WARS, .after = "?boat"}, .cost = 1},
        {"{cities|city [levels]} [=|:] <n>", "cityLevels=<n>", .cost = 1},
        {"no cities", "cityLevels=0"},
        {"<n>", "troops=<n>", .place = {FIGHTS | ASK_TROOPS}, .cost = 2, .must_suit = true},
        {"to {take|conquer|kill|beat|wipe}", .place = {ASK_TROOPS}, .refusal = "asks for a fight. Give the defender, as in \"conquer 50k/142k\"."},
        {"<signed>", .refusal = "has a sign, and a count has none."},
    )},
    {"the defender and its land", "of battle 80k vs 40k troops 5k tiles _", {FIGHTS}, .is_deniable = true, TERMS(
        {"traitor|betrayer|traitor {mark|debuff}", "traitor", .place = {.in = FOE}},
        {"<terrain> [terrain]", "/terrain=<terrain>", "mountain"},
        {"<share> <terrain>|<terrain> [=] <share>|<terrain> = <n:share>", "/terrain/*<terrain>=<share>", "70% plains 30% mountain"},
        {"defense post|[<n>] {defense|defence|def} {post|posts}|post|posts|dp|defended|fortified", "/defensePost"},
        {"front width <n>|{width|front|border|front width} [=|of] <n> [" TILES "]|<n> [tile|tiles] {wide [front|border]|front|border|width}", "/frontWidth=<n>", "front width 25"},
        {"fallout [ratio] [=] {<n>|<share:n>}|<share:n> fallout", "/falloutRatio=<n>", "fallout 10%"},
        {"regrowth|regen", "/regrowth", "no regrowth", {WARS}},
        {"<n> gold", "gold=<n>", "750k gold", {WARS, FOE}},
        {"target <n> tiles|target <n> [" TILES "]|target tiles [=] <n>", "/targetTiles=<n>", "target 500 tiles", {ASK_BATTLE}},
    )},
    {"neutral land", "of 20k troops vs _", {ASK_BATTLE | ASK_ATTACK, FOE}, TERMS(
        {"wilderness|wild|wilds|{neutral|empty|unclaimed|free} [land|territory]|terra nullius", "~neutral"},
    )},
    {TERMS(
        TAKE_AFTER("tiles"), TAKE_AFTER("maxTroops"), TAKE_AFTER("landPercent"), TAKE_AFTER("~neutral"),
        {"<n> " TILES, "/targetTiles=<n>", .place = {ASK_BATTLE, FOE, "~neutral"}},
    )},
    {"a time ahead, or troops to reach", "of troops 20k tiles 10k troops _", TERMS(
        {"after <time>|<time>|ticks [=] <n:time>", "/ticks=<time>", "after 2 min", {ASK_TROOPS | ASK_INCOME | ASK_ECONOMY}},
        {"{target|to|reach|until|till|hit|get to|to get|how long for|when {do|will} i have} <n> [" TROOPS "]|target troops [=] <n>", "/targetTroops=<n>", "to 50k troops", {ASK_TROOPS}},
    )},

    {"a bomb, and the SAMs in its way", "of _", {ASK_NUKE}, .is_headline = true, TERMS(
        {SAM " [range] [at|of] {" LEVEL "|level=} <n> [[at] <place>]|" SAM " [range] <n> [[at] <place>]|" LEVEL " <n> " SAM " [at <place>]", "/sams/*+/level=<n>; /sams/*./~place=<place>", "sam 3"},
        {"<bomb>", "/unit=<bomb>", "hydrogen bomb"},
        {"from <place>", "/~from=<place>", "nuke from 300,600"},
        {"to <place>", "/~to=<place>", "nuke to 5 6"},
        {"{vs|versus|against|on|victim|hit|hits} &<rest>", NULL, "nuke vs 90k troops 40k tiles", .opens = FOE},
    )},
    {.place = {ASK_NUKE}, TERMS(
        {SAM " [[at] <place>]", "/sams/*+/level=1; /sams/*./~place=<place>"},
        {"<n> " SAM, .cost = TERM_COST, .refusal = "needs each launcher's level. For two of level 1, write \"sam 1 sam 1\"."},
        {SAM " {give|gives|make|makes|earn|earns}", "?nuke", .cost = -1, .refusal = "asks what it brings in, and it earns nothing. For its range, write \"sam range\"."},
        {"mirv", "/unit=mirvWarhead", .cost = 2, .note = "is taken as one of its warheads."},
        {"how many " TROOPS " {does|do|will|would|can} [a|an|one] &<bomb>", "?nuke"},
        {"{they|he|she|enemy} {has|have|got}", .opens = FOE, .cost = 1},
        {"<arc>", "/arc=<arc>"},
        {"nuke|nukes|bomb|bombs|missile|missiles|[blast] radius|range|blast|crater|how {big|far}|size|flight [time]|{get|break|punch} {through|past}|overwhelm|intercept|shoot down|stop|stops|beat|kill|kills|damage|need|needed", "?nuke"},
    )},
    {"a price", "of _", {ASK_COST}, .is_headline = true, TERMS(
        {"<unit>", "/unit=<unit>", "cost city", .cost = 1},
        {"<before> <unit>|<unit> {#|number|no.} <previous:before>", "/unit=<unit>; /owned=<before>", "3rd city", .cost = 1},
        {"<n> owned|owned [=] <n>|{i|already|i already} {have|own|got} <n> [already]|<n> {already|built}", "/owned=<n>", "city with 2 owned"},
        {"count [=] <n>|x<n>|<n>x", "/count=<n>", "port x3"},
        {"[next|first] <n> [more] <unit>", "/count=<n>; /unit=<unit>", "5 cities cost", .cost = 1},
    )},
    {.place = {ASK_COST}, TERMS(
        {"{with|i have|i own|have|own|after|already have} <n> <unit>", "/owned=<n>; /unit=<unit>"},
        /* Ports and factories raise each other's price. */
        {"{first|1st} factory " PRICE_WITH " <n> " PORTS, "/unit=factory; /owned=<n>"},
        {"{first|1st} port " PRICE_WITH " <n> " FACTORIES, "/unit=port; /owned=<n>"},
        {"<unit> <n>", "/unit=<unit>; /owned=<n>", .cost = 2},
        {"<unit> <n>", "/unit=<unit>; /count=<n>", .cost = 2},
        {"<unit> <previous>", "/unit=<unit>; /owned=<previous>", .cost = 2},
        {"give|gives|make|makes|earn|earns|produce|produces|get from", .cost = -1, .refusal = "asks what it brings in. For gold, count ports and factories: \"of economy 2 ports 1 factory\". A city raises the troop cap: \"of troops 10k tiles 3 cities\"."},
        {"cost|costs|price|prices|how much {is|for|are}|buy|build|to build|build time|next|another|gold|total|expensive", "?cost"},
    )},
    {"a trade ship's gold, by distance", "of trade _", {ASK_INCOME}, .is_headline = true, TERMS(
        {"distance [=|of] <n> [" TILES "]|<n> {distance|" TILES "} [away|distance|long]", "/tradeShip/distance=<n>", "300 tiles"},
        {"<n> ships [at sea]|ships [=] <n>", "/tradeShip/ships=<n>", "300 20 ships"},
        {"port level [=] <n>|{level|lvl} <n> port|port lvl <n>", "/tradeShip/portLevel=<n>", "300 port level 3"},
        {"multiplier [=] {<n>|<share:n>}|gold multiplier [=] {<n>|<share:n>}|<n>x [gold] [multiplier]|x<n> gold", "/goldMultiplier=<n>", "300 multiplier 2"},
    )},
    {"a train's gold", "of train _", {ASK_INCOME}, TERMS(
        {"train to <relation>", "/train/relation=<relation>; ?train; ?income", "to ally"},
        {"<relation> [city|station|port|stop]", "/train/relation=<relation>", "team"},
        {"<n> stops [visited|made]|<n> cities visited|{stops [visited]|cities visited} [=] <n>", "/train/citiesVisited=<n>", "3 stops"},
        {"<before> {stop|station}", "/train/citiesVisited=<before>", "12th stop"},
        {"<n> {factories|factory}|{factories|factory} [=] <n>", "/train/factories=<n>", "2 factories"},
    )},
    {.place = {ASK_INCOME}, TERMS(
        {"{trade [ship|route]|ship} <n> [" TILES "]", "/tradeShip/distance=<n>; ?trade; ?income"},
        {"<n> cities [made]|cities [=] <n>", "/train/citiesVisited=<n>; ?cities"},
        {"<before> city", "/train/citiesVisited=<before>; ?cities"},
        {LEVEL " <n>", "/tradeShip/portLevel=<n>", .place = {.after = "/tradeShip/distance"}, .cost = 2},
        {"trade [ship|ships|route]|ship|voyage", "?trade; ?income"},
        {"train|trains", "?train; ?income"},
        {"income|gold|workers|money|earn|earns|make|makes|pay|pays|payout|worth|{per|a} {second|minute|tick|stop}", "?income"},
        {"<n> gold", "?income", .refusal = "is a sum to save. Give a time, as in \"of income 5 min\", or a thing, as in \"of save for a sam\"."},
        {"going|goes|travelling|traveling|travels|sailing|sails|over|base|passive"},
    )},
    {"what to buy next, or how long to save", "of _ 2 ports 1 factory 300k gold", {ASK_ECONOMY}, .is_headline = true, TERMS(
        {OF " economy|economy|eco|what [to|{should|do|can} {i|we}] {buy|build|upgrade} [next]|{next|best} {buy|purchase|investment}|"
         "[buy|build] [a] {" PORTS " {or|vs} [a] " FACTORIES "|" FACTORIES " {or|vs} [a] " PORTS "}|payback|roi", "?economy", "what to buy"},
        {"save for <unit>|{{save|saving} [up] for|afford|until|till} [a|an] <unit>", "/saveFor/unit=<unit>; ?economy", "save for a mirv"},
    )},
    {"what you own, and how you trade", "of what to buy _", {ASK_ECONOMY}, TERMS(
        {"<n> owned|owned [=] <n>", "/saveFor/owned=<n>", "save for a city 2 owned"},
        {"<n> gold|gold [=|:] <n>", "/gold=<n>", "300k gold"},
        {"<n> " PORTS "|ports [=|:] <n>", "/ports=<n>", "2 ports"},
        {"<n:count> " LEVEL " <n> " PORTS "|" LEVEL " <n> port|port " LEVEL " <n>", "/~ports/*+/level=<n>; /~ports/*./count=<count>", "2 level 3 ports"},
        {"<n> " FACTORIES "|factories [=|:] <n>", "/factories=<n>", "1 factory"},
        {"<n:count> " LEVEL " <n> " FACTORIES "|" LEVEL " <n> factory|factory " LEVEL " <n>", "/~factories/*+/level=<n>; /~factories/*./count=<count>", "level 2 factory"},
        {"no coast|landlocked|inland|no {shore|sea|water}", "/coast=false"},
        {"distance <n>|distance [=|of] <n> [" TILES "]|<n> " TILES " [trips|trip|routes|route|away]", "/distance=<n>", "distance 300"},
        {"<n> ships [at sea]", "/ships=<n>", "150 ships"},
        {"<n> stops", "/stops=<n>", "4 stops"},
        {"<relation> stations|<relation> [station|rail|trains|cities]", "/relation=<relation>", "ally stations"},
        {"multiplier [=] <n>|<n>x [gold] [multiplier]|x<n> gold", "/goldMultiplier=<n>", "multiplier 2"},
    )},
    {.place = {ASK_ECONOMY}, TERMS(
        {"{{save|saving} [up] for|afford|until|till} [a|an|my|the] <before> <unit>", "/saveFor/unit=<unit>; /saveFor/owned=<before>; ?economy"},
        {"<n> {cities|city} [levels|level]|{cities|city levels} [=|:] <n>", "/~cities=<n>"},
        {"[buy|build] [a] {{" PORTS "|" FACTORIES "} {or|vs} [a] {city|cities}|{city|cities} {or|vs} [a] {" PORTS "|" FACTORIES "}}", "?economy",
         .refusal = "weighs gold against troops. For gold, ask \"of what to buy 2 ports\"; for a city's troops, \"of troops 10k tiles 3 cities\"."},
        {"{a|one} city", "/~cities=1"},
        {"no cities", "/~cities=0"},
        {"{a|one} port", "/ports=1"},
        {"{a|one} factory", "/factories=1"},
        {"no " PORTS, "/ports=0"},
        {"no " FACTORIES, "/factories=0"},
        {"income|earn|earns|make|makes", "?economy; ?earns", .place = {.before = "/gold"}, .cost = 2},
        EARNS_AFTER("/ports"), EARNS_AFTER("/~ports/*/level"), EARNS_AFTER("/~cities"),
        EARNS_AFTER("/factories"), EARNS_AFTER("/~factories/*/level"),
        {"how much {gold|money}|{per|a} {second|minute}"},
        {"left|remaining|to go|own|next|over|within"},
    )},
    {"timers", "of timers now 5:00 _", {ASK_TIMERS}, TERMS(
        {"now [=] " MOMENT, "/now=<n>; ?timers", "singleplayer now 5:00"},
        {"alliance [started|made|formed] [at] [=] " MOMENT "|{allied|started} at [=] " MOMENT, "/alliance/startedAt=<n>; ?timers", "alliance 1:00"},
        {"betrayed at [=] " MOMENT "|betrayed " MOMENT, "/betrayedAt=<n>; ?timers", "betrayed at 4:50"},
        {"attacked at [=] " MOMENT, "/attackedAt=<n>; ?timers", "attacked at 4:00"},
        {"<mode>", "/mode=<mode>", "singleplayer"},
    )},
    {.place = {ASK_TIMERS}, TERMS(
        {"alliance|alliances", "?alliance; ?timers"},
        {"traitor [mark|debuff|status]|betrayal", "?betrayal; ?timers"},
        {"timers|timer|spawn [immunity|phase|protection]|immunity", "?timers"},
        {"[alliance|traitor] <time> {left|remaining|to go}", .cost = -1, .refusal = "is counted from the end. Give when it began and the time now: \"alliance 1:00 now 4:00\"."},
        {"last|lasts|duration|length|expire|expires|end|ends|left"},
    )},

    {.is_deniable = true, TERMS(
        KEYS("/", "", ASK_BATTLE, 0, battle), KEYS("/", "", ASK_ATTACK, 0, attack), KEYS("/", "", ASK_NUKE, 0, nuke),
        KEYS("/", "", ASK_CONQUEST, 0, conquest), KEYS("/", "", ASK_ECONOMY, 0, economy), KEYS("", "defender", ASK_CONQUEST, FOE, conquest),
        KEYS("/", "", ASK_COST, 0, cost), KEYS("/", "", ASK_TIMERS, 0, timers),
        KEYS("", "defender", ASK_BATTLE, FOE, battle), KEYS("", "defender", ASK_ATTACK, FOE, attack),
        KEYS("", "victim", ASK_NUKE, 0, nuke), KEYS("/train/", "train", ASK_INCOME, 0, income),
        KEYS("/tradeShip/", "tradeShip", ASK_INCOME, 0, income), KEYS("/alliance/", "alliance", ASK_TIMERS, 0, timers),
    )},
    {TERMS(
        {"{type|difficulty|ruleset|troop units} [=] &<rest>"},
        {"series", "/series", .place = {ASK_TROOPS | ASK_INCOME}},
        {"screen", "/troopUnits=screen"},
        {"openfront [.io]|open front", "?openfront"},
        {"how {long|fast}|time|take|takes|need|happens|[right] now|currently|owning|holding|/|+|;"},
    )},
    {.terms = filler_terms},
    {0},
};
// clang-format on

static const struct vocabulary vocabularies[] = {
    {"ruleset", .names = &openfront_ruleset_names},
    {"map", .names = &openfront_map_names},
    {"player", .choices = &openfront_player_types, .words = "bot|tribe; nation|ai",
     .has_plurals = true},
    {"difficulty", .choices = &openfront_difficulties},
    {"terrain", .choices = &openfront_terrains,
     .words = "highland|hills|hill; plains|flat|grass; mountain|mountainous|mtn"},
    {"unit", .choices = &openfront_units, .has_plurals = true,
     .words = "hydrogenBomb|hydro|hydro bomb; atomBomb|nuke|atomic bomb|abomb; "
              "defensePost|post|def post|dp; warship|battleship"},
    {"bomb", .choices = &openfront_weapons, .has_plurals = true,
     .words = "hydrogenBomb|hydro|hydro bomb; atomBomb|atomic bomb|abomb"},
    {"relation", .choices = &openfront_relations,
     .words = "self|own|myself; ally|allied|allies; team|teammate; "
              "other|enemy|foreign|neutral|stranger|non ally"},
    {"arc", .choices = &openfront_arcs},
    {"mode", .choices = &openfront_modes},
    {"before", FORM_ORDINAL, -1},
    {"previous", FORM_PLAIN, -1},
    {"time", .read = openfront_read_time, .write = openfront_write_time},
    {"percent", .read = openfront_read_percent, .write = openfront_write_percent},
    {"place", .read = openfront_read_place, .write = openfront_write_place},
    {0},
};

static const struct question questions[] = {
    {"/v1/openfront/battle", "of battle", PLAYER | FOE},
    {"/v1/openfront/troops", "of troops", PLAYER},
    {"/v1/openfront/nuke", "of nuke", FOE},
    {"/v1/openfront/cost", "of cost", 0},
    {"/v1/openfront/income", "of income", PLAYER},
    {"/v1/openfront/timers", "of timers", 0},
    {"/v1/openfront/attack", "of attack", PLAYER | FOE},
    {"/v1/openfront/conquest", "of conquest", PLAYER | FOE},
    {"/v1/openfront/economy", "of economy", 0},
    {0},
};

static const struct need needs[] = {
    {FIGHTS, 0, "?versus", NULL},
    {ASK_CONQUEST, FOE, NULL, "the defender, as in \"of conquer 50k/142k\""},
    {ASK_BATTLE | ASK_ATTACK, PLAYER, NULL,
     "the troops sent, as in \"of 80k vs 40k troops 5k tiles\""},
    {ASK_BATTLE | ASK_ATTACK, PLAYER, "troops",
     "the troops sent, as in \"of 80k vs 40k troops 5k tiles\""},
    {ASK_TROOPS, PLAYER, NULL,
     "a question and its figures, as in \"of troops 50k tiles\"; \"help openfront\" lists them"},
    {ASK_TROOPS, 0, "?size",
     "the cap or the tiles owned, as in \"of troops 20k/142k\" or \"of troops 50k tiles\""},
    {ASK_NUKE, FOE, "troops", NEEDS_VICTIM},
    {ASK_COST, 0, "/unit", "what to buy, as in \"of cost city\""},
    {ASK_INCOME, 0, "?income", "\"trade\", \"train\" or \"income\""},
    {ASK_ECONOMY, 0, "?economy", "a question, as in \"of what to buy 2 ports 300k gold\""},
    {ASK_TIMERS, 0, "?timers", "\"timers\" in front"},
    {0},
};

const struct game openfront_game = {
    "openfront",
    " of openfront ",
    sections,
    vocabularies,
    questions,
    needs,
    .judge = openfront_judge,
    .resolve = openfront_resolve,
    .build = openfront_build,
};
