/* How players type of Pokémon. The sections are in the order in which a reading is printed. */
#include "pokemon.h"

enum {
    FIGHTS = ASKS_OF_FIGHT,
    SETS = ASKS_OF_SETS,
    PAIRS = ASK_DAMAGE | ASK_ODDS | ASK_INFER,
    PASTED = ASK_DAMAGE | ASK_ODDS,
    GOALS = SURVIVED | KNOCKED_OUT | OUTSPED,
    USERS = ATTACKING | SUBJECT | SURVIVED,
    MOVERS = USERS | KNOCKED_OUT,
};

#define LEVEL "{Lvl|level|lv|l}[.]"
#define YEAR "2023|2024|2025|2026"
#define SINGLES "/field/gameType=Singles"
#define DOUBLES "/field/gameType=Doubles"
#define THEIR(key) "/field/defenderSide/" key
#define OUR(key) "/field/attackerSide/" key
#define KO "{ko|kos|koes|kill|kills|knock out|finish [off]|pick off|pick up}"
#define OHKO "{ohko|ohkos|ohkoes|one shot|one shots|one hit ko}"
#define SURVIVE "{survive|survives|live|lives|tank|tanks|take|takes|eat|withstand} [a hit from]"
#define CHANCE "{odds|chance|chances|probability}"
#define DEALT "{did|does|dealt|deals|hit for}"
#define NAMED .after = "set/species"
#define UNNAMED .before = "set/species"
#define LATE .after = "?versus"
#define KEYS(words, prefix, path, ...)                                           \
    {                                                                            \
        words, prefix, path, {__VA_ARGS__}, .keys_of = &pokemon_damage_operation \
    }

// clang-format off
const struct term format_terms[] = {
    {"champions|pokemon champions", "/gen=champions"},
    {"{gen|generation|g}<gen>|<nth:gen> gen", "/gen=<gen>", "gen8"},
    {"rby|rb", "/gen=1"}, {"gsc", "/gen=2"}, {"adv|rse|frlg", "/gen=3"}, {"dpp|dppt|hgss", "/gen=4"},
    {"bw|bw2|b2w2", "/gen=5"}, {"oras|xy", "/gen=6"}, {"sm|usum|usm", "/gen=7"},
    {"swsh|ss|sword and shield", "/gen=8"}, {"sv|scarlet [and] violet", "/gen=9"},
    {"{reg|regulation} <regulation>|vgc [" YEAR "] {reg|regulation} <regulation>", "/~regulation=<regulation>; /~level=50; " DOUBLES, "reg f"},
    {"vgc [" YEAR "]", "/~level=50; " DOUBLES},
    {"bss|battle stadium singles", "/~level=50; " SINGLES},
    {"lc|little cup", "/~level=5; " SINGLES},
    {"<tier>", "/~tier=<tier>; /~level=100; " SINGLES, "uu"},
    {"ou", "/~level=100; " SINGLES},
    {"dou|doubles ou", "/~tier=doublesou; /~level=100; " DOUBLES, .cost = -1},
    {"singles", SINGLES},
    {"doubles|double battle", DOUBLES},
    {"{all|both} [at] {level|lvl|lv} <n>|^at " LEVEL " <n>", "/~level=<n>", "all level 50"},
    {"{vgc|bss} &{singles|doubles}", "/~level=50", "vgc singles", .cost = -1},
    {"lc &{singles|doubles}", "/~level=5", "lc doubles", .cost = -1},
    {"ou &{singles|doubles}", "/~level=100", "ou doubles", .cost = -1},
    {0},
};

static const struct section sections[] = {
    {"Pokémon damage", "garchomp earthquake _ heatran", .is_headline = true, TERMS(
        {"vs|versus|against|into|onto|v|on|to|->|>|hit|hits|hitting", "?versus", NULL, {PAIRS | ASK_MATCHUP, ATTACKING}, DEFENDING},
        {KO, "?versus", "kill", {PASTED | ASK_MATCHUP, ATTACKING}, DEFENDING},
        {OHKO, "?versus; /~goal=1", "ohko", {PASTED | ASK_MATCHUP, ATTACKING}, DEFENDING},
        {"<n> {hko|hkos|shot|hit ko}", "?versus; /~goal=<n>", "2hko", {PASTED, ATTACKING}, DEFENDING},
    )},
    /* The goal may also stand before both Pokémon. */
    {.place = {ASK_ODDS, ATTACKING, UNNAMED}, TERMS(
        {CHANCE " {to|of} [a] " KO, "?odds", .cost = 3 * TERM_COST},
        {CHANCE " {to|of} [a|an] " OHKO "|" OHKO " " CHANCE, "?odds; /~goal=1", .cost = 3 * TERM_COST},
        {CHANCE " {to|of} [a] <n> hko|<n> hko " CHANCE, "?odds; /~goal=<n>", .cost = 3 * TERM_COST},
    )},
    {"a format; gen 9, Singles and level 100 unless it is named", "_ gengar thunderbolt vs starmie", .is_leading = true, .terms = format_terms},
    {.is_leading = true, TERMS(
        {"format=<format>", "/~format=<format>"},
        {"{gen|g}<gen> <format>", "/gen=<gen>; /~format=<format>", .cost = TERM_COST + 1},
    )},
    {"the defender first", "can heatran _ garchomp earthquake", TERMS(
        {SURVIVE "|{die|dies} to|switch {into|in on|in to}|{take|takes} [damage] from|taking|from|by|hit by", "?versus", "survive", {PAIRS, DEFENDING, NAMED}, ATTACKING},
    )},
    {TERMS(
        {"vs|versus|against|with|using", "?versus", NULL, {PAIRS, DEFENDING, NAMED}, ATTACKING, 2},
    )},
    {"the true odds of a KO, turn by turn", "odds 252 atk garchomp outrage vs sitrus berry mew _", {ASK_ODDS}, .is_headline = true, TERMS(
        {"no crits|{no|without|ignoring} {crits|critical hits}", "/~odds/crits=false", .cost = -1},
        {"no misses|{no|without|ignoring} {miss|misses|accuracy}|{assuming|if} it hits", "/~odds/accuracy=false"},
        {"<signed> accuracy", "/~odds/accuracyStage=<signed>", "-1 accuracy"},
        {"<signed> evasion", "/~odds/evasionStage=<signed>", "+1 evasion"},
        {"[ko|kill] " CHANCE "|how likely|how often", "?odds", "odds"},
        {"{counting|including|with|factoring [in]} {accuracy|misses|crits} [and crits|and accuracy|and misses]", "?odds"},
    )},
    {"two attackers", "vgc garchomp dragon claw _ gholdengo shadow ball into amoonguss", TERMS(
        {"and|+|plus|then|followed by", "?partner", NULL, {ASK_ODDS, ATTACKING, "move/name"}, ATTACKING},
    )},
    {"the EVs for a goal", "solve jolly garchomp _", {ASK_SOLVE, SUBJECT | GOALS}, .is_headline = true, TERMS(
        {"outspeed|outspeeds|outrun|outpace|faster than|move before", "?versus", "outspeed timid 252 spe gholdengo", .opens = OUTSPED},
        {SURVIVE, "?versus", "survive weavile ice shard", .opens = SURVIVED},
        {KO "|" OHKO, "?versus", "ohko gholdengo with earthquake", .opens = KNOCKED_OUT},
        {SURVIVE " <n> [hits [from|of]]|{avoid [a|the|being]|not {be|get}} <n> {hko|hkoed}", "goal/turns=<n>; ?versus", "survive 2 mew surf", .opens = SURVIVED, 1},
        {"<n> {hko|shot}", "?versus; goal/turns=<n>", "2hko mew with outrage", .opens = KNOCKED_OUT},
    )},
    {.place = {ASK_SOLVE}, TERMS(
        {"solve|need|needs|needed|require|requires|required|how much {<stat>|hp}|to &{outspeed|outrun}", "?solve"},
        {"{min|minimum|least|best|what|which|how many|how much} [<stat>|hp|ev] {evs|spread|investment|bulk}", "?solve", .cost = -1},
        {"{min|minimum|least} {<stat>|hp}", "?solve"},
        {"[<stat>|hp|ev] {evs|spread|investment|bulk} &{for|to|needed|so}", "?solve", .cost = -1},
        {"guarantee|guaranteed|always|also|enough|run|invest|let|lets|allow|allows"},
    )},
    {"an opponent's EVs, from a hit that was seen", "vgc jolly garchomp dragon claw _", {ASK_INFER, ATTACKING, "move/name"}, .is_headline = true, TERMS(
        {DEALT " <n> [damage|dmg|hp] {to|on|into|vs|against}", "?versus; /~damage=<n>", "did 84 to my 252 hp incineroar", .opens = DEFENDING},
        {DEALT " <n>% [damage] {to|on|into|vs|against}", "?versus; /~lost=<n>", "did 42% to my incineroar", .opens = DEFENDING},
    )},
    {.place = {ASK_INFER}, TERMS(
        {"{took|lost} <n> [damage|dmg|hp] {from|to}", "?versus; /~damage=<n>", NULL, {.in = DEFENDING, NAMED}, ATTACKING},
        {"{took|lost} <n>% [damage] {from|to}", "?versus; /~lost=<n>", NULL, {.in = DEFENDING, NAMED}, ATTACKING},
        {"infer|reverse [calc]|{what|which|its|their|his} {evs|ev spread|spread|set|investment|nature}", "?infer"},
        {"how much {<stat>|investment|bulk}|running|run|invested", "?infer"},
    )},
    {"stats and final Speed", "_ 252+ scarf garchomp", {ASK_STATS}, .is_headline = true, TERMS(
        {"speed|spe|how fast|final speed", "?stats"},
        {"stats|stat|[what] {<stat>|hp} stat|{how much|what} {<stat>|hp}", "?stats"},
    )},
    {"weaknesses, of a Pokémon or of types", "_", {ASK_WEAKNESS}, .is_headline = true, TERMS(
        {"weak|weakness|weaknesses|resist|resists|resistances|immunities|matchups|type {chart|matchup|matchups|effectiveness}|"
         "[super] effective [against|vs]|{good|strong} {against|vs}", "?weak", "weak heatran"},
        {"<type> [type|types]", "/~types/*+=<type>", "fire weaknesses"},
        {"<type:first>/<type>", "/~types/*+=<first>; /~types/*+=<type>; ?weak", "bug/steel"},
        {"{<type>|<species>} [type] [is] {strong|good|[super] effective} {against|vs}|^{what|who|what's} [is] {weak to|resists} <type>",
         "?weak; /~types/*+=<type>; set/species=<species>",
         .refusal = "asks what is hit hard, and a line gives what a defender takes, as in \"weak heatran\"."},
    )},
    {.place = {ASK_WEAKNESS, SUBJECT, NAMED}, TERMS(
        {"{weak to|resist|resists|immune to} <type>", "?weak"},
    )},
    {"two usual sets, move by move", "_", {ASK_MATCHUP}, .is_headline = true, TERMS(
        {"matchup|match up|1v1|who wins", NULL, "garchomp vs heatran"},
        {"beat|beats|wall|walls|outspeed|outspeeds|faster than|slower than", "?versus", "does corviknight wall great tusk", {.in = ATTACKING, NAMED}, DEFENDING},
    )},
    {.place = {ASK_MATCHUP}, TERMS(
        {"{who|which} [one] {is|moves|goes} {faster|slower|first}|who's {faster|slower}|whos {faster|slower}", "?race"},
        {"or", "?versus", .place = {ASK_MATCHUP, ATTACKING, "?race"}, .opens = DEFENDING},
    )},
    {"what a species runs", "ou kingambit _", {ASK_SETS}, .is_headline = true, TERMS(
        {"sets|set|moveset|movesets|spread|spreads|items|moves|evs|tera [type|types]|build|builds", "?sets"},
        {"run|runs|running|usage [stats]|used|usually|{most common|common|most used|popular|usual|standard|best} {item|ability|nature|move|&<rest>}", "?sets", "usage"},
    )},
    {"a format's most used Pokémon", "ou _", {ASK_USAGE}, TERMS(
        {"usage [stats|rankings]|most {used|common|popular}|top [<n>] {mons|pokemon}|meta|metagame", "?usage"},
    )},
    {.place = {ASK_USAGE}, TERMS(
        {"mons|top <n>"},
    )},
    {"the threats to a team", "ou _", {ASK_THREATS}, .is_headline = true, TERMS(
        {"threats|threat|threatens|threaten|counters|checks|beats", "?threats", "threats to kingambit"},
        {";|,|and|+|/", NULL, "threats to kingambit, gholdengo", {.in = SUBJECT, NAMED}, SUBJECT, 1},
    )},
    {"Speed tiers", "uu _", {ASK_SPEEDS}, .is_headline = true, TERMS(
        {"speed tiers|speed tier|speeds|fastest [mons]", "?speeds"},
        {"outspeed|outspeeds|outrun|outruns|faster than|slower than|who &{outspeeds|outruns|is}", "?speeds", "what outspeeds 252+ garchomp"},
    )},
    {.place = {ASK_THREATS | ASK_SPEEDS}, TERMS(
        {"top <n>", "/~teams/top=<n>"},
        {"team|biggest|worst|mons"},
    )},
    {"one name, looked up", "_", {ASK_RECORD}, .is_headline = true, TERMS(
        {"pokemon <species>|<species>", "/~name=<species>; /~list=species", "garchomp"},
        {"move <move>|<move> [move]", "/~name=<move>; /~list=moves", "earthquake"},
        {"item <item>|<item> [item]", "/~name=<item>; /~list=items", "choice band"},
        {"ability <ability>|<ability> [ability]", "/~name=<ability>; /~list=abilities", "levitate"},
        {"nature <nature>|<nature> [nature]", "/~name=<nature>; /~list=natures", "jolly"},
    )},

    {.place = {SETS}, TERMS(
        {"my|our", "~mine", .cost = -1},
    )},
    {"a set: the most used, or one of yours as set=NAME", "garchomp earthquake vs _ corviknight", {SETS}, TERMS(
        {"usual|standard|typical|common", "set/set=usual"},
        {"usual sets|{both|all} usual", "/~usual"},
        {"blank sets", "/~usual=false"},
    )},
    {.place = {SETS}, TERMS(
        {"set=<word>", "set/set=<word>"},
    )},
    {"a stage, which is the final one", "_ garchomp earthquake vs mew", {SETS}, .is_audited = true, TERMS(
        {"<signed> <stat> [boost|boosts|stage|stages]", "~stages/*<stat>=<signed>", "+2 Atk"},
        {"<signed> [boost|boosts|stage|stages]|plus <n:signed>", "~stage=<signed>", "+1"},
    )},
    {.place = {SETS}, TERMS(
        {LEVEL " <n>", "set/level=<n>"},
        {"at " LEVEL " <n>", "/~level=<n>", .place = {LATE}, .cost = -1},
        {LEVEL " <n>", "/~level=<n>", .place = {.in = DEFENDING, NAMED}},
    )},
    {"EVs, which are 0 unless given, and IVs, which are 31", "garchomp earthquake vs _ mew", {SETS}, .is_audited = true, TERMS(
        {"<n> HP [evs] [<n:ivs> IVs]", "set/evs/*hp=<n>; set/ivs/*hp=<ivs>", "252 HP"},
        {"<n>[<sign>] [evs in] <stat> [evs] [<n:ivs> IVs]|<n> <stat><sign>", "set/evs/*<stat>=<n>; set/ivs/*<stat>=<ivs>; ~signs/*<stat>=<sign>", "252+ Def"},
        {"<n>[<sign>] <stat:shown> (<stat>) [<n:ivs> IVs]", "set/evs/*<stat>=<n>; set/ivs/*<stat>=<ivs>; ~signs/*<stat>=<sign>; ~shown=<shown>", "4 Def (SpD)"},
        {"<n> HP {IVs|iv}", "set/ivs/*hp=<n>", "30 HP IVs"},
        {"<n> <stat> {IVs|iv}|<n> {ivs|iv} in <stat>", "set/ivs/*<stat>=<n>", "0 Def IVs"},
        {"max HP", "~max/*hp"},
        {"{max|maximum|full}[<sign>] <stat>|max <stat><sign>", "~max/*<stat>; ~signs/*<stat>=<sign>", "max+ Def"},
        {"<n:hp>/<n>[<sign>]", "set/evs/*hp=<hp>; ~evs=<n>; ~sign=<sign>", "252/4", {.in = DEFENDING | KNOCKED_OUT}},
        {"<n:hp>/<n>[<sign>] <stat>", "set/evs/*hp=<hp>; set/evs/*<stat>=<n>; ~signs/*<stat>=<sign>", "252/252+ Def", {.in = DEFENDING | KNOCKED_OUT}},
        {"<n><sign>", "~evs=<n>; ~sign=<sign>", "252+", .cost = 1},
        {"252", "~evs=252", .place = {UNNAMED}, .cost = 1},
        {"physdef|physically defensive", "~max/*hp; ~max/*def; ~signs/*def=1"},
        {"specially defensive|spdef", "~max/*hp; ~max/*spd; ~signs/*spd=1", .cost = 1},
    )},
    {.place = {SETS}, TERMS(
        {"<n:a>/<n:b>/<n:c>/<n:d>/<n:e>/<n:f>", "set/evs/*hp=<a>; set/evs/*atk=<b>; set/evs/*def=<c>; set/evs/*spa=<d>; set/evs/*spd=<e>; set/evs/*spe=<f>"},
        {"<n> HP &[/] <n:next>|with <whole:n> HP|at <whole:n> HP &[/] <n:next>", "set/evs/*hp=<n>", .cost = -1},
        {"with <n> HP", "set/evs/*hp=<n>", .place = {NAMED}},
    )},
    {"a nature", "_ garchomp earthquake vs mew", {SETS}, TERMS(
        {"<nature> [nature|natured]", "set/nature=<nature>", "Adamant"},
    )},
    {"an item", "garchomp earthquake vs mew _", {SETS}, .is_deniable = true, .is_audited = true, TERMS(
        {"no item|itemless|{no|without} [an|any] {item|items}", "set/item=none"},
        {"[@|with [a|an]] <item>", "set/item=<item>", "Leftovers"},
        {"banded", "set/item=Choice Band"}, {"scarfed", "set/item=Choice Scarf"}, {"specced|specsed|spec'd", "set/item=Choice Specs"},
        {"sashed", "set/item=Focus Sash"}, {"vested", "set/item=Assault Vest"},
    )},
    {"an ability: a named one is at work, and an unnamed one is the most used", "garchomp dragon claw vs _ incineroar", {SETS | ASK_WEAKNESS}, .is_deniable = true, .is_audited = true, TERMS(
        {"{inactive|idle|unactivated} <ability>", "set/ability=<ability>; ~idle", "inactive Intimidate"},
        {"<ability>", "set/ability=<ability>", "Intimidate", .cost = 1},
    )},
    {"a Pokémon's state", "great tusk earthquake vs _ mew", {SETS}, .is_deniable = true, .is_audited = true, TERMS(
        {"burned|burnt|brn|burn", "set/status=brn"},
        {"paralyzed|paralysed|par|para|para'd|paralysis", "set/status=par"},
        {"poisoned|psn|poison &damage", "set/status=psn"},
        {"badly poisoned|tox|toxiced|toxic'd|toxic &damage", "set/status=tox"},
        {"asleep|slp|sleeping", "set/status=slp"},
        {"frozen|frz", "set/status=frz"},
        {"{Tera|terastallized|terastallised|tera'd} [type] <type>|<type> tera", "set/teraType=<type>", "Tera Fire"},
        {"tera|terastallized|terastallised|tera'd", .place = {PAIRS}, .cost = 2 * TERM_COST, .refusal = "needs its type, as in \"tera water\"."},
        {"Tailwind", "side/isTailwind"},
        {"Power Trick", "side/isPowerTrick"},
        {"ally's Flower Gift", "side/isFlowerGift"},
    )},
    {"more of its state", "gen8 _ mew surf vs mew", {SETS}, TERMS(
        {"Dynamax|dmax|dynamaxed", "set/isDynamaxed"},
        {"Gigantamax|gmax", "set/isDynamaxed=gmax"},
        {"male", "set/gender=M"},
        {"female", "set/gender=F"},
        {"<n> {happiness|friendship}", "set/happiness=<n>", "0 happiness"},
    )},
    {.place = {SETS}, TERMS(
        {"active|activated", "set/abilityOn"},
        {"boosting <stat>|<stat> boosted", "set/boostedStat=<stat>"},
        {"booster [energy] <stat>|<stat> booster [energy]|booster [energy] (<stat>)", "set/item=Booster Energy; set/boostedStat=<stat>", .cost = 1},
        {"buffed", "/~rivalry"},
        {"nerfed", "/~rivalry=false"},
        {"mega", "~mega"},
        {"uninvested|0 evs|{no|without} {evs|investment|bulk}|neutral [nature]", "~plain"},
        {"{<stat>|hp} <n>", .cost = 3 * TERM_COST, .refusal = "has its number last. Write EVs as in \"252 HP 4 Def\", or HP left as in \"at 80 HP\"."},
        {"{no|without} {boosts|tera|weather|terrain|screens|hazards|status}|unboosted|full [hp|health]|healthy|unburned|unburnt"},
    )},
    {"fainted allies, for Supreme Overlord and Last Respects", "_ kingambit iron head vs mew", {SETS}, .is_audited = true, .falls_back = true, TERMS(
        {"<n> {allies|ally} fainted", "set/alliesFainted=<n>", "3 allies fainted", {UNNAMED}, .cost = -1},
        {"<n> {allies|ally|teammates|mons} {fainted|dead|down|fallen}|<n> {fainted|fallen|dead|faints} [allies|ally|teammates|mons]", "set/alliesFainted=<n>", "3 fallen", {.in = USERS}},
    )},
    {.place = {SETS | ASK_WEAKNESS | ASK_SETS}, TERMS(
        {"<species>", "set/species=<species>"},
    )},
    {"HP left", "garchomp earthquake vs mew _", {SETS}, TERMS(
        {"{at|on|from} <n> HP [left|remaining]|[with] <n> HP {left|remaining}", "set/curHP=<n>", "at 80 HP"},
        {"{at|on|with|from} <n>% [HP|health] [left|remaining]|<n>% [HP|health] [left|remaining]|[at] <n> percent [hp]", "~percent=<n>", "at 60%"},
        {"[at] <n>/<odd:most> [HP]|at <n>/<n:most> HP", "set/curHP=<n>", "at 120/341", {NAMED}, .cost = -1, .note = "is taken as HP left. Its maximum goes by its EVs."},
        {"half {HP|health}|at half", "~percent=50"},
        {"after [taking|losing] <n>% [damage|chip]|[with] <n>% {chip [damage]|damage taken}|with <n>% damage", "~spent=<n>", "after 30% damage"},
    )},
    {.place = {PASTED}, TERMS(
        {"{do|deal|deals|hit for} [at least|over|more than] <n>% [damage] {to|on|vs|against}", "?versus", .place = {.in = ATTACKING}, .opens = DEFENDING,
         .note = "is for you to compare with the range."},
        {"<n>% {damage|dmg}|{do|deal|deals} <n>%", .refusal = "may be what is dealt or what was lost. For HP left, write \"at 70%\"."},
        {"after [a|an|<n>] <move>", "~setup=<move>; ~times=<n>", .place = {.in = DEFENDING, NAMED}, .must_suit = true},
    )},

    {.place = {FIGHTS, MOVERS}, TERMS(
        {"with <move>|using <move>|<move>", "move/name=<move>", .place = {.in = KNOCKED_OUT}, .cost = 1},
        {"<move>", "move/name=<move>", .place = {.in = USERS, NAMED}, .cost = 1},
        {"<move>", "move/name=<move>", .place = {.in = USERS, UNNAMED}, .cost = 3, .must_suit = true},
        {"z <move>", "move/name=<move>; move/useZ", .place = {NAMED}, .cost = 2},
        {"{then|followed by} <move>", "~then/*+=<move>", .place = {ASK_ODDS, ATTACKING, "move/name"}},
    )},
    {"a team's moves, in place of its usual sets", "threats to jolly garchomp _", {ASK_THREATS}, TERMS(
        {"<move>", "set/moves/*+=<move>", "earthquake outrage", {NAMED}, .cost = 1},
    )},
    {.place = {SETS, .after = "set/species"}, TERMS(
        {"<odd:n> HP|with <n> HP", "set/curHP=<n>"},
    )},
    {.place = {FIGHTS | ASK_MATCHUP, ATTACKING, LATE}, .falls_back = true, .is_deniable = true, TERMS(
        {"{with|using} [a|an] <move>", "move/name=<move>", .place = {FIGHTS}, .must_suit = true},
        {"<move>", "move/name=<move>", .place = {FIGHTS}, .cost = 3, .must_suit = true},
        {"with [a|an] <item>", "set/item=<item>", .must_suit = true},
        {"<ability>", "set/ability=<ability>", .cost = 2, .must_suit = true},
        {"at <signed>", "~stage=<signed>", .cost = TERM_COST},
    )},
    {"what the attacker has done", "garchomp earthquake vs mew _", {SETS, USERS}, .falls_back = true, TERMS(
        {"after [a|an|<n>] <move>", "~setup=<move>; ~times=<n>", "after Swords Dance", .must_suit = true},
        {"intimidated|after [an] intimidate", "~stages/*atk=-1", .cost = 6, .must_suit = true},
    )},
    {"how the move is used", "cloyster icicle spear _ vs mew", {FIGHTS, MOVERS}, .falls_back = true, .is_deniable = true, TERMS(
        {"crit|critical [hit]|crits", "move/isCrit"},
        {"(<n> hits)|<n> {hits|hit|times}", "move/hits=<n>", "5 hits"},
        {"x<n>|<n>x", "move/hits=<n>", "x4", {.before = "?versus", .after = "move/name"}},
        {"(<n> BP)|<n> {BP|base power|power} [<type>]", "~power=<n>; ~type=<type>", "(25 BP)"},
        {"(<type>)", "~type=<type>", "(Fire)", {.before = "?versus", .after = "move/name"}},
        {"single target|one target|{no|not|without|non} spread", "move/overrides/target=normal"},
        {"Spread [move|damage]", DOUBLES, .cost = 1},
        {"First Use", "move/isStellarFirstUse"},
        {"Max move", "move/useMax", "Max move gen8"},
        {"Z move|z", "move/useZ", "Z-move gen7"},
    )},
    {"several uses", "latios draco meteor vs mew _", TERMS(
        {"in 1 turn", "/~turns=1", NULL, {PASTED}},
        {"{over|in|for|within|by} <n> {turns|turn}|<n> {turns|turn}|by turn <n>", "/~turns=<n>", "over 2 turns", {PASTED}},
    )},
    {.place = {ASK_SOLVE, SURVIVED | KNOCKED_OUT}, TERMS(
        {"{over|in|for|within} <n> {turns|turn|hits}", "goal/turns=<n>"},
        {"<share> of the time", "goal/chance=<share>"},
    )},
    {.place = {ASK_INFER, LATE}, TERMS(
        {"{did|dealt|for|dealing|took} <n> [damage|dmg|hp]", "/~damage=<n>"},
        {"{did|dealt|for|dealing|took} <n>% [damage]", "/~lost=<n>"},
        {"{down to|to|left [it|me] {at|on}|leaving [it|me] {at|on}} <n>%", "/~left=<n>"},
    )},

    {"weather and terrain", "garchomp earthquake vs mew _", {SETS}, "in", .is_deniable = true, .is_audited = true, TERMS(
        {"<weather>", "/field/weather=<weather>", "Sun"},
        {"Electric Terrain|e terrain", "/field/terrain=Electric"},
        {"Grassy Terrain|g terrain|grass terrain|grassy", "/field/terrain=Grassy"},
        {"Misty Terrain|m terrain|misty", "/field/terrain=Misty"},
        {"Psychic Terrain|p terrain|psy terrain", "/field/terrain=Psychic"},
        {"Gravity", "/field/isGravity"},
        {"Magic Room", "/field/isMagicRoom"},
        {"Wonder Room", "/field/isWonderRoom"},
        {"Trick Room|tr", "/field/isTrickRoom"},
    )},
    {"screens, hazards and allies", "garchomp earthquake vs mew _", {SETS}, "with", .is_deniable = true, .is_audited = true, TERMS(
        {"Reflect", THEIR("isReflect")},
        {"Light Screen|ls", THEIR("isLightScreen")},
        {"Aurora Veil|veil", THEIR("isAuroraVeil")},
        {"[dual|both] screens", THEIR("isReflect") "; " THEIR("isLightScreen"), .cost = 1},
        {"Stealth Rock|stealth rocks|rocks|sr", THEIR("isSR")},
        {"Spikes|a spike|a layer of spikes", THEIR("spikes") "=1"},
        {"<n> {Spikes|spike}|<n> {layer|layers} [of] {spikes|spike}", THEIR("spikes") "=<n>", "2 Spikes"},
        {"Leech Seed|seeded", THEIR("isSeeded")},
        {"salt cured|Salt Cure", THEIR("isSaltCured")},
        {"protected|protect|protecting", THEIR("isProtected")},
        {"Friend Guard", THEIR("isFriendGuard")},
        {"Helping Hand|hh", OUR("isHelpingHand")},
        {"Battery boosted|battery", OUR("isBattery")},
        {"Power Spot boosted|power spot", OUR("isPowerSpot")},
        {"Charge boosted|charged", OUR("isCharge")},
        {"ally's Steely Spirit", OUR("isSteelySpirit")},
        {"switching boosted|switching [out]", THEIR("isSwitching") "=out"},
        {"Beads of Ruin", "/field/isBeadsOfRuin"},
        {"Sword of Ruin", "/field/isSwordOfRuin"},
        {"Tablets of Ruin", "/field/isTabletsOfRuin"},
        {"Vessel of Ruin", "/field/isVesselOfRuin"},
        {"Focus Energy", "/focusEnergy", NULL, {PASTED}},
    )},
    {"Megas, weather and the rest of entering the field", "charizard @ charizardite y flamethrower vs mew _", {SETS}, TERMS(
        {"activate", "/activate"},
    )},
    {"a line from the usual calculator, as it is", "252+ SpA Choice Specs Latios Draco Meteor vs. 252 HP / 0 SpD Heatran_", {PASTED, DEFENDING, NAMED}, .is_headline = true, TERMS(
        {"[:] <n:least>-<n:most>", "/~least=<least>; /~most=<most>; ?result", ": 166-196"},
        {"{--|-|:} <verdict>", "?result", " -- 23.6% chance to 4HKO"},
    )},
    {.place = {PASTED, DEFENDING, NAMED}, TERMS(
        {"<verdict>", .place = {.after = "?result"}, .cost = -1},
        {KO "|" OHKO "|<n> hko", .cost = 1},
        {"<n>-<n:most> hits", "/~fewest=<n>"},
        {"reduced burn damage", "set/status=brn; set/ability=Heatproof"},
        {"Dry Skin damage", "set/ability=Dry Skin; /field/weather=Sun"},
        {"Dry Skin recovery", "set/ability=Dry Skin; /field/weather=Rain"},
        {"Leech Seed recovery", OUR("isSeeded")},
        {"Nightmare damage", THEIR("isNightmared")},
        {"Steelsurge", THEIR("steelsurge")},
        {"Vine Lash", THEIR("vinelash")},
        {"Wildfire", THEIR("wildfire")},
        {"Cannonade", THEIR("cannonade")},
        {"Volcalith", THEIR("volcalith")},
        {"trapping damage|recovery"},
    )},
    {.place = {PASTED, ATTACKING, "?result"}, .falls_back = true, TERMS(
        {"Bad Dreams", "set/ability=Bad Dreams"},
        {"Liquid Ooze damage", "set/ability=Liquid Ooze; " OUR("isSeeded")},
    )},

    {.place = {SETS}, TERMS(
        KEYS("", "/", "", SETS),
        KEYS("", "set/", "attacker", SETS),
        KEYS("", "move/", "move", FIGHTS, MOVERS),
        KEYS("", "move/overrides/", "move/overrides", FIGHTS, MOVERS),
        KEYS("", "/field/", "field", SETS),
        KEYS("attackerSide.", OUR(""), "field/attackerSide", SETS),
        KEYS("defenderSide.", THEIR(""), "field/defenderSide", SETS),
        {"holding|holds|held|through|thru|behind|under|after|during|up|evs|ev|ability|item|move|set|boosted|ally's|ally"},
        {"opposing|enemy|enemy's|opponent|opponent's|damage|dmg|deal|deals|roll|rolls|range|hard|reach|reaches|hit|hits"},
        {"how many {hits|turns} [does it take|are needed|needed]", .place = {PASTED}},
    )},
    {.place = {ASK_RECORD}, TERMS(
        {"dt|data|dex|info|details|base stats|base [<stat>|hp]|bst|type|types|typing|abilities|[base] power|bp|accuracy|weight"},
    )},
    {TERMS(
        {"pokemon|pkmn|showdown|/|+|;"},
    )},
    {.terms = filler_terms},
    {0},
};
// clang-format on

/* But in "252 + Atk", a sign with a space before it only separates: "252 Atk + Life Orb". */
static void read_sign(const struct walk *walk)
{
    const struct token *token = &walk->line->tokens[walk->at];
    if ((token->mark == '+' || token->mark == '-') &&
        (token->joint == JOINT_TIGHT ||
         (token[-1].kind == TOKEN_NUMBER && token[1].kind == TOKEN_WORD))) {
        walk_offer(walk, walk->at + 1, json_integer(token->mark == '+' ? 1 : -1), 0);
    }
}

/* EVs come in fours, so any other number of HP may be what is left. */
static void read_odd(const struct walk *walk)
{
    const struct token *token = &walk->line->tokens[walk->at];
    if (token->form == FORM_PLAIN && token->number < HP_LIMIT &&
        ((int)token->number % 4 != 0 || token->number > EV_MAX)) {
        walk_offer(walk, walk->at + 1, json_integer((int)token->number), 0);
    }
}

static bool is_of_verdict(const struct token *token)
{
    bool counts_hits = token->form == FORM_PLAIN && token[1].mark == '-' && token[2].kind &&
                       token_is_among(token + 3, " hits ");
    return token->mark || (token->form == FORM_PLAIN && !counts_hits) ||
           token_is_among(token, " guaranteed possible approx chance to ohko hko ko turns not a "
                                 "possibly the worst move ever recoil crash recovered varies ") ||
           (token_is_among(token, " in ") && token[1].kind == TOKEN_NUMBER) ||
           (token_is_among(token, " damage ") && token_is_among(token - 1, " recoil crash "));
}

/* Takes "(43 - 50.7%) -- 23.6% chance to 4HKO", up to an "after" or a count of hits. */
static void read_verdict(const struct walk *walk)
{
    const struct token *tokens = walk->line->tokens;
    size_t last = 0;
    bool is_range = tokens[walk->at].form == FORM_PLAIN && tokens[walk->at + 1].mark == '-';
    for (size_t at = walk->at; at > 0 && !is_range && is_of_verdict(&tokens[at]); at++) {
        last = tokens[at].kind == TOKEN_WORD || tokens[at].mark == ')' ? at + 1 : last;
    }
    if (last > walk->at + 1 || (last > 0 && token_is_among(&tokens[walk->at], " varies "))) {
        walk_offer(walk, last, json_true(), 0);
    }
}

static const struct vocabulary vocabularies[] = {
    {"species", .names = &species_names, .has_plurals = true, .takes_prefix = true},
    {"move", .names = &move_names, .has_plurals = true, .takes_prefix = true},
    {"item", .names = &item_names, .takes_prefix = true},
    {"ability", .names = &ability_names, .takes_prefix = true},
    {"nature", .names = &nature_names},
    {"type", .choices = &type_choices},
    {"weather", .choices = &weather_choices,
     .words = "Sun|sunny|sunlight|sunny day|harsh sunlight; Rain|raining|rainy|rain dance; "
              "Snow|snowscape"},
    {"stat", .words = "Atk|attack|att; Def|defense|defence; SpA|spatk|satk|special attack|special "
                      "atk|sp attack; "
                      "SpD|spdef|sdef|special defense|special defence|special def|sp defense; "
                      "Spe|speed; Spc|special"},
    {"whole", .words = "252; 248; 244; 4; 0"},
    {"format", .read = pokemon_read_format},
    {"sign", .read = read_sign},
    {"odd", .read = read_odd},
    {"verdict", .read = read_verdict},
    FORMAT_VOCABULARIES,
    {0},
};

static const struct question questions[] = {
    {"/v1/pokemon/damage", "", ATTACKING | DEFENDING},
    {"/v1/pokemon/odds", "odds", ATTACKING | DEFENDING},
    {"/v1/pokemon/solve", "solve", SUBJECT | GOALS},
    {"/v1/pokemon/infer", "infer", ATTACKING | DEFENDING},
    {"/v1/pokemon/matrix", "", ATTACKING | DEFENDING},
    {"/v1/pokemon/stats", "stats", SUBJECT},
    {"/v1/pokemon/types", "weak", SUBJECT},
    {"/v1/pokemon/sets", "sets", SUBJECT},
    {"/v1/pokemon/formats", "usage", 0},
    {"/v1/pokemon/threats", "threats", SUBJECT},
    {"/v1/pokemon/speeds", "speed tiers", SUBJECT},
    {"/v1/pokemon", "", 0},
    {0},
};

static const struct need needs[] = {
    {PAIRS | ASK_MATCHUP, ATTACKING, NULL,
     "an attacker and its move, as in \"garchomp earthquake vs heatran\""},
    {SETS | ASK_WEAKNESS | ASK_SETS, ANY_PART, "set/species",
     "a Pokémon, or one on each side of \"vs\""},
    {PAIRS, ATTACKING, "move/name", MOVE_ADVICE},
    {PAIRS | ASK_MATCHUP, DEFENDING, NULL, "a defender, after \"vs\""},
    {ASK_SOLVE | ASK_STATS | ASK_SETS | ASK_THREATS, SUBJECT, NULL, "a Pokémon"},
    {ASK_SOLVE, GOALS, NULL, "a goal: \"outspeed\", \"survive\" or \"ohko\", and a Pokémon"},
    {ASK_SOLVE, SURVIVED, "move/name", "the move to survive"},
    {ASK_SOLVE, 0, "?solve",
     "\"solve\" in front, for the EVs that would do it; \"speed\" gives one Pokémon's Speed"},
    {ASK_WEAKNESS, 0, "?weak", "\"weak\" in front, for weaknesses"},
    {ASK_SETS, 0, "?sets", NULL},
    {ASK_USAGE, 0, "?usage", NULL},
    {ASK_THREATS, 0, "?threats", NULL},
    {ASK_SPEEDS, 0, "?speeds", NULL},
    {ASK_RECORD, 0, "/~name", "a name"},
    {0},
};

static int usual_generation(const struct query_defaults *defaults)
{
    return defaults_settle_format(*defaults, (struct query_defaults){0}).generation;
}

const struct game pokemon_game = {
    .name = "pokemon",
    .openings = " pokemon pkmn ",
    .sections = sections,
    .vocabularies = vocabularies,
    .questions = questions,
    .needs = needs,
    .audited = ASK_DAMAGE,
    .edition_slot = "/gen",
    .editions = &generation_choices,
    .usual_edition = usual_generation,
    .judge = pokemon_judge,
    .resolve = pokemon_resolve,
    .build = pokemon_build,
    .vary = pokemon_vary,
};
