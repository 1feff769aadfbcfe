/* How players type of D&D. The sections are in the order in which a reading is printed. */
#include "dnd.h"
#include "query/lattice.h"
#include "reckoner/query/tree.h"

enum {
    NAMED = ASK_SPELL | ASK_MONSTER, /* the whole line is about one record, and has no parts */
    FIGHTS = ASK_DPR | ASK_CHARACTER | NAMED,
    PEOPLE = ASK_CHARACTER | ASK_ENCOUNTER,
    ROUTINE = ATTACK | RIDER | SAVE | AUTOMATIC,
    FIRST_YEAR = 2014, /* from which a number is an edition, and no count */
};

#define LEVEL "{level|lvl|lv|l}[.]"
#define CALLING "{<class>|<subclass> <class>|<class> <subclass>|<class> (<subclass>)}"
#define NEW_CLASS "classes/*+/class=<class>; classes/*./subclass=<subclass>; classes/*./level=<n>"
#define ADVANTAGE "advantage|adv"
#define DISADVANTAGE "disadvantage|dis|disadv"
#define VERSUS "{vs|versus|against|v|into|on}"
#define AT                                                       \
    "{" VERSUS "|kill|kills|drop|drops|down|beat|take down|one " \
    "shot|ko|hit|hits|hitting|attacking|attacks|attack|to}"
#define AC "{AC|armor class|armour class}"
#define DAMAGE "<damage> [damage|dmg]"
#define TYPES "<type:a> [[,|and|/] <type:b> [[,] [and|/] <type:c>]]"
#define DEFENCE(key) "/target/" key "/*+=<a>; /target/" key "/*+=<b>; /target/" key "/*+=<c>"
#define PERSON_NAME "<class>|<subclass>|<species:class>|<build>"
#define NEXT_CREATURE "&{" PERSON_NAME "|<monster>|<many>|<nth>|" LEVEL " <n>|a|an|the|my}"
#define HEROES "{characters|pcs|players|adventurers|heroes}"
#define RANK "{" LEVEL " <n>|<nth:n> [level]}"
#define SLOT "{at {<n>|" RANK "}|slot [level] <n>|" RANK " slot|upcast [to|at] {<n>|" RANK "}}"
#define EARLY .before = "?versus"
#define LATE .after = "?versus"
#define KEYS(prefix, path, asks, in, route)                                                 \
    {                                                                                       \
        "", prefix, path, {asks, in}, .keys_of = &dnd_##route##_operation, .is_loose = true \
    }

/* A nickname leaves open how the levels are split, unless a build has that name. */
#define MULTICLASS(names, line)                                                           \
    {                                                                                     \
        names, "?uncounted; ~uncounted",                                                  \
            .cost = TERM_COST,                                                            \
            .refusal = "is more than one class. Give each its level, as in \"" line "\"." \
    }

// clang-format off
static const struct section sections[] = {
    {"the edition, 2014 unless it is named", "_ fighter 5", {~ASK_DICE}, .is_leading = true, TERMS(
        {"2024 [rules|edition|phb]|5e24|55e|one dnd|new rules", "/rules=2024"},
        {"2014 [rules|edition|phb]", "/rules=2014"},
    )},
    {"the best weapons, styles and feats", "_ ranger 5 vs ac 16", {ASK_CHARACTER}, .is_headline = true, .is_leading = true, TERMS(
        {"{optimize|optimise|optimal|best} [build|builds|feat|feats|weapon|weapons] [for]", "/~optimize"},
    )},
    {"D&D damage per round", "_ vs ac 15", {ASK_DPR, EARLY}, .is_headline = true, TERMS(
        {"<n>x|x<n>|<n> {attacks|attack|times|beams|rays|hits}|[-] rr <n>", "count=<n>", "2x +7 2d6+5", {.in = ATTACK | AUTOMATIC}},
        {"<signed> to hit|<n:signed> to hit|{to hit|hit|attack bonus|attack} [=|:] <number:signed>|"
         "<signed> {hit|attack [bonus]|atk}|<d20:signed> to hit", "toHit=<signed>", "+7 to hit 2d6+5", {.in = ATTACK}},
        {"DC <n> [<ability>] [save|saving throw]|<ability> [save|saving throw] dc [=] <n>|dc=<n>", "dc=<n>; ability=<ability>", "DC 15 dex 8d6 fire half", {.in = SAVE}},
        {"auto|automatic|auto hit|always hits", "~automatic", "3x auto 1d4+1 force", {.in = AUTOMATIC}},
    )},
    {"extra damage on a hit, once a turn or each time", "+8 1d8+5 adv; _ vs adult red dragon", {ASK_DPR}, .is_headline = true, TERMS(
        {"{once|sneak [attack]} [per turn] " DAMAGE "|[+|plus] " DAMAGE " {sneak [attack]|once [per turn|a turn]}", "damage=<damage>; perTurn=1", "sneak 5d6", .opens = RIDER},
        {"each [hit] " DAMAGE "|[+|plus] " DAMAGE " {hex|hunter's mark|on {each|every} hit}|{hex|hunter's mark} " DAMAGE, "damage=<damage>", "each 1d6 necrotic", .opens = RIDER},
        {"[divine] smite " DAMAGE "|[+|plus] " DAMAGE " [divine] smite", "damage=<damage>; ~smite", "smite 2d8", .opens = RIDER},
        {"hex", "damage=1d6 [necrotic]", .opens = RIDER, .cost = 1},
        {"hunter's mark", "damage=1d6", .opens = RIDER, .cost = 1},
    )},
    {.place = {ASK_DPR, ROUTINE, EARLY}, TERMS(
        {"<signed>|<d20:signed>", "toHit=<signed>", .place = {.in = ATTACK, .before = "damage"}, .cost = 1},
        {"{hit|hitting} " AC " <n> with [a] <signed>|<signed> to hit [" VERSUS "] " AC " <n>", "toHit=<signed>; /target/ac=<n>", .place = {.in = ATTACK}, .cost = 1},
        {DAMAGE "|{damage|dmg} [=|:] <damage>", "damage=<damage>"},
        {"<type> [damage]", "~type=<type>", .place = {.after = "damage"}, .cost = 1},
        {DAMAGE " each", "damage=<damage>", .place = {.in = ATTACK | AUTOMATIC, .after = "count"}, .cost = 1},
        {"twice", "count=2", .place = {.in = ATTACK | AUTOMATIC}},
        {"- d <damage>", "~extras/*+=<damage>"},
        {"off hand|bonus action|main hand|melee|spell attack|weapon attack"},
        {"<ability> [save|saving throw]|[-] save [=] <ability>", "ability=<ability>", .place = {.in = SAVE}},
        {"<policy>", "policy=<policy>", .place = {.in = RIDER}},
        {"recharge <n> [-6]|(recharge <n> [-6])", "recharge=<n>", .place = {.in = ATTACK | SAVE | AUTOMATIC}},
        {"<when>", "when=<when>", .place = {.in = ATTACK}},
    )},
    {.place = {ASK_DPR | ASK_CHARACTER, EARLY}, TERMS(
        {";", .opens = ROUTINE | CHARACTER},
        {"{,|and|then|plus} &{<signed>|<n> x|dc|off hand|bonus action}", .place = {ASK_DPR, .after = "damage"}, .opens = ROUTINE, .cost = 1},
    )},
    {"a saving throw", "dc 15 dex 8d6 fire _ vs goblin", {ASK_DPR, SAVE}, .is_headline = true, .falls_back = true, TERMS(
        {"half [damage] [on [a] {save|success|successful save}]|save for half|[save] halves", "onSave=half"},
        {"{none|nothing|no damage} [on [a] {save|success}]|[save] negates", "onSave=none"},
        {"<n> {targets|target|creatures|enemies}|<n>x|x<n>", "targets=<n>", "3 targets"},
    )},

    {"a character", "_ gwf gwm vs ac 17", {PEOPLE, PERSON, EARLY}, .is_headline = true, TERMS(
        {CALLING " [[" LEVEL "|at " LEVEL "] <n>]|{" LEVEL " <n>|<nth:n> [level|lvl]} " CALLING, NEW_CLASS, "champion fighter 11"},
        {"<subclass> [" LEVEL "] <n>|{" LEVEL " <n>|<nth:n> level} <subclass>", "classes/*+/subclass=<subclass>; classes/*./level=<n>", "champion 11"},
        {"<build> [[" LEVEL "] <n>]|" LEVEL " <n> <build>", "build=<build>; level=<n>", "champion-fighter 11"},
    )},
    {.place = {PEOPLE, PERSON, EARLY}, TERMS(
        {"<n> " CALLING, NEW_CLASS, .cost = 1},
        {"<subclass>", "classes/*./subclass=<subclass>"},
        {"<subclass>", "classes/*+/subclass=<subclass>", .cost = TERM_COST},
        {"total level <n>|" LEVEL " [=] <n>|<nth:n> level", "level=<n>"},
        {"<n>", "level=<n>", .cost = TERM_COST},
        {"<ability> [=|score] <n>|<n> <ability>", "abilities/*<ability>=<n>", .cost = 1},
        {"<ability> <signed>|<signed> <ability>", .refusal = "is a modifier. Give the score, as in \"str 18\"."},
        {"{rage|raging|archery|dueling|duelling|bless|hex|smite|proficiency|prof} <signed>", .cost = 1,
         .refusal = "may be that feature's own bonus, which is counted already. A magic weapon is \"+1 weapon\"."},
        {"<signed> weapon", "magicBonus=<signed>", .cost = 1},
        {"<signed>", "magicBonus=<signed>", .place = {.before = "cantrip"}, .cost = 2},
        {"/|multiclass|build|character|pc"},
        {"+", .place = {ASK_CHARACTER}},
    )},
    {"characters compared", "fighter 5 _", {ASK_CHARACTER, EARLY}, .is_headline = true, TERMS(
        {"vs|versus|v|or|against|compared {to|with}", NULL, "vs rogue 5", {.in = CHARACTER}, CHARACTER, 1},
        {"{levels|level|lvl|lv|lvls} <n:low>{-|to}<n:high>|<n:low>-<n:high>|from level <n:low> to <n:high>", "/levelRange/*0=<low>; /levelRange/*1=<high>", "levels 5-11"},
    )},
    {.place = {ASK_CHARACTER, EARLY}, TERMS(
        {"and &{<class>|<subclass>|<species>}", .place = {.in = CHARACTER, .after = "classes/*/level"}, .opens = CHARACTER},
        {"compare|comparison|which is better|who does more|who hits harder", "?compare"},
        {"{,|and|with|to} &{<class>|<subclass>|<species>|<build>|" LEVEL " <n>}", .place = {.in = CHARACTER, .after = "?compare"}, .opens = CHARACTER, .cost = -1},
    )},
    {"its species", "_ rogue 5", {PEOPLE, PERSON, EARLY}, TERMS(
        {"<species>", "species=<species>", "Halfling", .cost = 1},
    )},
    {"its weapons", "fighter 5 _", {PEOPLE, PERSON}, TERMS(
        {"<signed> <weapon>|<weapon> [<signed>]", "weapon=<weapon>; magicBonus=<signed>", "+1 Longsword", {.before = "weapon"}},
        {"off hand <weapon>|<weapon> [in [the]] off hand|<weapon>", "offHand=<weapon>", "Shortsword off hand Dagger", {.after = "weapon"}},
        {"{two|2|2x|dual [wield|wielding]|twin} <weapon>", "weapon=<weapon>; offHand=<weapon>", "two Shortswords", .cost = 1},
        {"<cantrip>", "cantrip=<cantrip>", "Fire Bolt"},
        {"bb", "cantrip=Booming Blade"},
        {"gfb", "cantrip=Green-Flame Blade"},
        {"eb", "cantrip=Eldritch Blast"},
        {"unarmed|fists|punching", "weapon=Unarmed Strike"},
    )},
    {"its styles, feats and features", "paladin 5 _", {PEOPLE, PERSON}, .is_deniable = true, TERMS(
        {"<style> [[fighting] style]", "fightingStyles/*+=<style>", "Great Weapon Fighting"},
        {"<feat> [feat]", "feats/*+=<feat>", "Great Weapon Master"},
        {"action surge|surge|surging|action surging", "actionSurge"},
        {"rage|raging|enraged", "rage"},
        {"reckless attack|reckless|recklessly", "recklessAttack"},
        {"bless|blessed", "bless"},
        {"hex|hexed", "hex"},
        {"hunter's mark|mark|hm", "huntersMark"},
        {"hexblade's curse|curse", "hexbladesCurse"},
        {"pact weapon|pact [of the blade]|bladelock", "pactWeapon"},
        {"sneak attack|sneak", "sneakAttack"},
        {"flurry [of blows]|fob", "flurry"},
        {"two handed|2 handed|2h|two hands|versatile", "twoHanded"},
        {"mastery|weapon mastery|masteries", "mastery"},
        {"graze|nick|vex|topple|cleave", .cost = TERM_COST, .refusal = "comes with its weapon under 2024 rules. Name the weapon alone, as in \"2024 fighter 5 greatsword\"."},
        {"surprise|surprised", "surprise"},
        {"smite {slot|level} <n>|smite with [a] <nth:n> [level] slot|<nth:n> level {smite|slot}|{slot|slot level} [=] <n>|level <n> {smite|slot}", "smite/slotLevel=<n>", "smite slot 2"},
        {"[divine] smite at {<n>|" RANK "}", "smite/slotLevel=<n>", "smite at 2", {.after = "classes/*/level"}, .cost = -3},
        {"smite|divine smite|smiting|smites", "smite"},
        {"[divine] smite <dice>", "~smite=<dice>", "smite 2d8"},
        {"eadv", "feats/*+=Elven Accuracy; advantage"},
    )},
    {"more features, and what they spend", "fighter 5 _", {PEOPLE, PERSON}, .is_deniable = true, TERMS(
        {"fighting spirit", "fightingSpirit"},
        {"vow of enmity|vow", "vowOfEnmity"},
        {"war priest", "warPriest"},
        {"hand of harm", "handOfHarm"},
        {"studied attacks", "studiedAttacks"},
        {"quicken|quickened [spell]|quickening", "quicken"},
        {"innate sorcery", "innateSorcery"},
        {"stunning strike|stunning strikes|stun|stunning", "stunningStrike"},
        {"steady aim", "steadyAim"},
        {"hasted|haste", "haste"},
        {"spiritual weapon", "spiritualWeapon"},
        {"shillelagh", "shillelagh"},
        {"charge|charging", "charge"},
        {"eldritch smite <policy>", "eldritchSmite/policy=<policy>", "eldritch smite crit only"},
        {"eldritch smite", "eldritchSmite"},
    )},
    {"its choices and its supplies", "battle master 5 _", {PEOPLE, PERSON}, TERMS(
        {"precision [attack] within <n>", "maneuvers=precision; precisionWithin=<n>", "precision within 3"},
        {"precision [attack]", "maneuvers=precision"},
        {"damage maneuvers|maneuvers|manoeuvres|superiority dice", "maneuvers=damage"},
        {"{no|without} {maneuvers|manoeuvres}", "maneuvers=none", "no maneuvers"},
        {"unlimited {slots|smites|ki}", "slots=unlimited", "unlimited slots"},
        {"slots <n:a>[/<n:b>[/<n:c>[/<n:d>[/<n:e>[/<n:f>]]]]]", "slots/*0=<a>; slots/*1=<b>; slots/*2=<c>; slots/*3=<d>; slots/*4=<e>; slots/*5=<f>", "slots 4/2"},
        {"paid feats|paid|point buy", "increases=paid"},
        {"unlimited feats", "increases=unlimited"},
        {"<many> {targets|enemies|creatures}", "targets=<many>", "3 targets"},
        {"Elemental Adept {<type>|(<type>)}", "feats/*+=Elemental Adept; element=<type>", "Elemental Adept cold"},
    )},
    {"how often a reaction comes, or the target moves", "rogue 5 sentinel booming blade _", {PEOPLE, PERSON}, TERMS(
        {"reaction [chance] <share>|<share> {reaction|reactions} [chance]", "reactionChance=<share>", "reaction 50%"},
        {"{moves|move [chance]} <share>|<share> [to] move [chance]", "moveChance=<share>", "moves 30%"},
    )},
    {"more damage on its hits", "fighter 5 _", {PEOPLE, PERSON, EARLY}, TERMS(
        {"extra " DAMAGE " once [per turn|a turn]|[+|plus] " DAMAGE " once {per|a} turn", "extras/riders/*+/damage=<damage>; extras/riders/*./perTurn=1", "extra 1d8 once"},
        {"extra " DAMAGE " [on {each|every} hit|per hit]|[+|plus] " DAMAGE " {on {each|every} hit|per hit}", "extras/riders/*+/damage=<damage>", "extra 1d6 cold"},
        {"{+|plus} <dice> [<type>]", .cost = TERM_COST,
         .refusal = "may come with each hit, or once a turn. Say which, as in \"extra 1d6 fire\" or \"extra 1d6 fire once\"."},
        {"flame tongue", "extras/riders/*+/damage=2d6 [fire]", .note = "is taken as 2d6 fire on each hit. Against a defence from plain weapons, add \"+1 weapon\"."},
    )},
    {"its spells", "wizard 9 _", {PEOPLE, PERSON, EARLY}, TERMS(
        {"{concentrating on|concentration} <concentration>", "concentration/name=<concentration>; ?concentrates", "concentrating on Haste"},
        {"<concentration>", "concentration/name=<concentration>; ?concentrates", "Spirit Guardians", .cost = 1},
        {SLOT, "concentration/slotLevel=<n>", "Spirit Shroud at 5", {.after = "?concentrates"}, .cost = -1},
        {"{casting|cast|casts} <spell>", "spell/name=<spell>; ?casts", "casting Fireball", .cost = 3},
        {"<spell>", "spell/name=<spell>; ?casts", "Fireball", .cost = 3},
        {"cast " SLOT "|" SLOT, "spell/slotLevel=<n>", "Fireball at 5", {.after = "?casts"}, .cost = -2},
        {"<many> {castings|casts|times|uses}", "spell/uses=<many>", "Fireball 2 castings", {.after = "?casts"}},
    )},
    /* A level beside a spell is its slot's only if it cannot be the character's. */
    {.place = {PEOPLE, PERSON, EARLY}, TERMS(
        {RANK, "concentration/slotLevel=<n>", .place = {.after = "?concentrates"}, .cost = 3},
        {RANK, "spell/slotLevel=<n>", .place = {.after = "?casts"}, .cost = 2},
        {RANK " <concentration>", "concentration/name=<concentration>; concentration/slotLevel=<n>; ?concentrates", .cost = 2 * TERM_COST},
        {RANK " <spell>", "spell/name=<spell>; spell/slotLevel=<n>; ?casts", .cost = 2 * TERM_COST + 2},
        {"upcast|upcasting|upcasted", "~upcast", .cost = 1},
        {"spiritual weapon " SLOT, "spiritualWeapon", .place = {.after = "classes/*/level"}, .note = "is taken at 1d8, whatever its slot."},
    )},
    {.place = {PEOPLE, PERSON}, TERMS(
        {"agonizing [blast]|agonising [blast]|ab|extra attack|thirsting blade|martial arts|psychic {blade|blades}|bladesong|war magic|divine fury", .note = "is counted wherever the character can have it."},
        {"cleave|volley|whirlwind [attack]", .note = "is counted wherever the character has it and enough enemies, as in \"3 targets\"."},
        {"{trip|menacing|pushing|goading|disarming|distracting} {attack|strike}", "maneuvers=damage", .note = "is counted for its die alone."},
        {"{twin|twinned|empowered} [spell]", .cost = TERM_COST, .refusal = "is not counted. Of Metamagic, only \"quicken\" is."},
        {"echo knight|rune knight|psi warrior|cavalier|arcane archer|totem [warrior]|beast master|swarmkeeper|kensei|"
         "twilight|tempest|conquest|ancients|aberrant mind|clockwork [soul]|divine soul|artificer",
         "?uncounted; ~uncounted", .cost = TERM_COST,
         .refusal = "is not counted. Name a class without it, and add its damage, as in \"cleric 8 extra 1d8 once\"."},
        MULTICLASS("hexadin|hexpally", "paladin 6 hexblade 5"),
        MULTICLASS("padlock|pallock|palock|lockadin", "paladin 6 warlock 5"),
        MULTICLASS("hexsorcadin|sorlockadin", "paladin 2 hexblade 1 sorcerer 8"),
        MULTICLASS("coffeelock", "warlock 2 sorcerer 9"),
        MULTICLASS("bardadin", "paladin 2 bard 9"),
        MULTICLASS("bardlock|hexbard", "hexblade 2 bard 9"),
        MULTICLASS("barbarogue|roguebarian|rogbarian", "barbarian 5 rogue 6"),
        {"no power attack|{never|without} power attack", "powerAttack=off"},
        {"always power attack|power attack", "powerAttack=on", .cost = 1},
        {"shield|sword and board", .place = {EARLY}},
        {"<signed> {damage|dmg|to hit|to damage|to attack}", .cost = -1,
         .refusal = "is worked out for a character. Give its scores, as in \"str 18\", or \"+1 weapon\"."},
        {"weapon|wielding|casting|cantrip"},
    )},

    {"how the attack is made", "+7 2d6+5 _", {ASK_DPR | PEOPLE, ATTACK | SAVE | PERSON, EARLY}, .is_deniable = true, .falls_back = true, TERMS(
        {ADVANTAGE, "advantage"},
        {DISADVANTAGE, "disadvantage"},
    )},
    {"what else bears on it", "+7 2d6+5 _", {ASK_DPR, ATTACK}, .is_deniable = true, .falls_back = true, .is_audited = true, TERMS(
        {"elven accuracy", "elvenAccuracy"},
        {"eadv|triple advantage|super advantage", "advantage; elvenAccuracy"},
        {"{crit|crits|critting} [on|range] [a] [=] <n> [-20|+|or 20|and 20]|<n>-20 crit [range]", "critRange=<n>", "crit 19"},
        {"auto crit|always crits|guaranteed crit", "autoCrit"},
        {"gwm|ss|sharpshooter|great weapon master|power attack", "powerAttack"},
        {"<signed:less>/<number:more>", "powerAttack; ~less=<less>; ~more=<more>", "-5/+10", .cost = -TERM_COST - 1},
        {"gwf|great weapon fighting", "greatWeaponFighting"},
        {"savage attacker|savage", "savageAttacker"},
        {"halfling luck|halfling", "halflingLuck"},
        {"magical|magic [weapon]", "magical"},
        {"<material>", "material=<material>", "silvered"},
        {"graze [=] <number>", "graze=<number>", "graze 5"},
        {"{crit damage|- c} <damage>", "critDamage=<damage>", "crit damage 1d6"},
    )},
    {"dice added to the roll", "+7 2d6+5 _", {ASK_DPR, ATTACK | SAVE}, .falls_back = true, TERMS(
        {"blessed|bless", "~bless=1d4"},
        {"{+|plus} <dice> [from|for] bless", "~bless=<dice>", "+ 1d4 from bless", .cost = -1},
        {"bane|baned", "~bane=-1d4"},
        {"{bonus dice|- b} {<dice>|<number:dice>}", "~bonuses/*+=<dice>", "bonus dice 1d6"},
    )},

    {"a spell", "_ vs ogre", {ASK_SPELL}, .is_headline = true, TERMS(
        {"{cast|casting|casts} <spell>", "/spell=<spell>", "cast Fireball", {EARLY}},
        {"<spell>", "/spell=<spell>", "Fireball at 5", {EARLY}, .cost = 2},
    )},
    {.place = {ASK_SPELL | PEOPLE, EARLY}, TERMS(
        {"[cast|casting|casts] <elsewhere>", "/spell=<elsewhere>; ?elsewhere", .cost = TERM_COST},
    )},
    {"how it is cast", "fireball _ vs ogre", {ASK_SPELL}, TERMS(
        {"slot [level] <n>|{" LEVEL " <n>|<nth:n> [level]} slot|{upcast|upcasted} [to|at] {[" LEVEL "] <n>|<nth:n> [level]}", "/slotLevel=<n>", "slot 5"},
        {"caster " LEVEL " <n>|{" LEVEL " <n>|<nth:n> level} caster|cl <n>", "/casterLevel=<n>", "caster level 11"},
        {"at <n>|[at] {" LEVEL " <n>|<nth:n> [level]}|- l <n>", "/~level=<n>", "at 5"},
        {"DC <n>|{[spell] save dc|spell dc|- dc|dc=} <n>", "/dc=<n>", "DC 17"},
        {"modifier <signed>|{mod|modifier} <n:signed>|mod <signed>|<signed> {mod|modifier}", "/modifier=<signed>", "modifier +5"},
    )},
    {"its attack, and its choice of type", "2024 chromatic orb _ vs ogre", {ASK_SPELL}, TERMS(
        {"<signed> to hit|<n:signed> to hit|{to hit|attack bonus|spell attack} <number:signed>|<signed> [spell attack]", "/toHit=<signed>", "+7 to hit", {EARLY}, .cost = 1},
        {"<type> [damage]", "/damageType=<type>", "cold", {EARLY}, .cost = 1},
    )},
    {.place = {ASK_SPELL, EARLY}, TERMS(
        {"<class> [" LEVEL "] <n>|{" LEVEL " <n>|<nth:n> level} <class>", "/casterLevel=<n>", .cost = 3 * TERM_COST,
         .note = "gives only the caster's level; no class feature is counted."},
        {"spell|cantrip|upcast"},
    )},
    {"a monster's own attacks", "_ vs ac 16", {ASK_MONSTER, EARLY}, .is_headline = true, TERMS(
        {"<monster> {attacks|turn|multiattack|dpr|damage per round}|{dpr|damage per round} [of|for] [a|an|the] <monster>", "/monster=<monster>", "Owlbear attacks"},
        {"<monster>", "/monster=<monster>", "Owlbear", .cost = 2},
    )},
    {.place = {ASK_MONSTER, EARLY}, TERMS(
        {"<many> [x] <monster> [attack|attacks]", "/monster=<monster>; ?many=<many>", .cost = 2 * TERM_COST},
    )},
    {"how a spell or a monster attacks", "adult red dragon _ vs ac 19", {NAMED}, .is_deniable = true, TERMS(
        {ADVANTAGE, "/advantage", .place = {EARLY}},
        {DISADVANTAGE, "/disadvantage", .place = {EARLY}},
        {"pack tactics", "/advantage", .place = {ASK_MONSTER}},
        {"legendary actions|legendary [action]", "/legendary", "no legendary actions", {ASK_MONSTER}},
    )},

    {"several targets of a spell", "fireball vs _", {ASK_SPELL, LATE}, "vs", TERMS(
        {"<many> [x] <monster>|<monster> x <many>", "/targets=<many>; /target/monster=<monster>", "4 Ogre"},
    )},
    {"the target, which has AC 15 unless it is named", "+7 2d6+5 fire vs _", {FIGHTS}, "vs", TERMS(
        {"<monster>", "/target/monster=<monster>", "Ogre", {LATE}},
        {AC " [=|of|:|is] <n>|<n> " AC, "/target/ac=<n>", "AC 16"},
        {AC " <n:low>{-|to}<n:high>", "/acRange/*0=<low>; /acRange/*1=<high>", "AC 10-20"},
        {"<n> {HP|hit points|health} [left]|{hp|hit points} [=] <n>", "/target/hp=<n>", "40 HP"},
        {"<ability> {save|saves} [bonus] [of] {<signed>|<n:signed>}|<signed> <ability> [save|saves]|<ability> <signed>", "/target/saveBonuses/*<ability>=<signed>", "dex save +2", {LATE}, .cost = -1},
        {"{save|saves} [bonus] [of] {<signed>|<n:signed>}|<signed> [to] {save|saves}", "/~save=<signed>", "save +2", .cost = -1},
        {"{resist|resists|resistant|resistance} [to|=] " TYPES "|<type:a> {resistance|resistant}", DEFENCE("resistances"), "resist fire"},
        {"{immune|immunity} [to|=] " TYPES "|<type:a> {immunity|immune}", DEFENCE("immunities"), "immune poison"},
        {"{vulnerable|vuln|vulnerability} [to|=] " TYPES "|<type:a> {vulnerability|vulnerable}", DEFENCE("vulnerabilities"), "vulnerable fire"},
        {"[behind|in] half cover", "/target/cover=half", "half cover"},
        {"[behind|in] {three quarters|three quarter|3/4} cover", "/target/cover=threeQuarters", "three quarters cover"},
        {"magic resistance|mr", "/target/magicResistance"},
        {"evasion", "/target/evasion"},
        {"{no|without} {regeneration|regen}", "/target/regeneration/amount=0", "no regeneration"},
        {"{regeneration|regen|regenerates|regenerating} <n>", "/target/regeneration/amount=<n>", "regeneration 10"},
        {"undead fortitude", "/target/undeadFortitude"},
        {"{no|without} undead fortitude", "/target/undeadFortitude=false", "no undead fortitude"},
    )},
    {.place = {FIGHTS}, .lead = "vs", TERMS(
        {AT " &<rest>|vs|versus|against", "?versus"},
        {"{vs|versus|against} <n>", "/target/ac=<n>; ?versus", .cost = 1},
        {AT " {1|one} <monster>", "/target/monster=<monster>; ?versus", .cost = -1},
        {AT " <many> [x] <monster>", "/~targets=<many>; /target/monster=<monster>; ?versus", .place = {ASK_CHARACTER, .after = "?casts"}, .cost = -TERM_COST},
        {AT " <many> [x] <monster>", "/~targets=<many>; /target/monster=<monster>; ?versus", .place = {ASK_CHARACTER, .after = "?concentrates"}, .cost = -TERM_COST},
        {AT " <n> [x] <monster>", .place = {ASK_CHARACTER}, .cost = 3 * TERM_COST,
         .refusal = "makes it an encounter, which is fought to its end. For rounds or a target's keys, name one monster."},
        {AT " <n> [x] <monster>", .place = {ASK_DPR},
         .refusal = "is more than one creature, and a fight has one target. Name one, and give a save \"3 targets\"."},
        {"{vs|versus|against} <signed>", "/~save=<signed>; ?versus", .place = {ASK_DPR, SAVE}},
        {"{vs|versus|against} <signed>", "/~save=<signed>; ?versus", .place = {ASK_SPELL}, .cost = 1},
        {"{vs|versus|against} <signed>", "/~save=<signed>; ?versus", .place = {ASK_CHARACTER, .after = "?casts"}, .cost = 1},
        {"{that|it|which|who|he|she|they} {has|have} {" ADVANTAGE "|" DISADVANTAGE "}", .place = {LATE}, .refusal = "is said of the target. Give the attacker's \"adv\" or \"dis\"."},
        {ADVANTAGE, "/~advantage", .place = {LATE}},
        {DISADVANTAGE, "/~disadvantage", .place = {LATE}},
        {"[behind|in] cover", .cost = TERM_COST, .refusal = "may be \"half cover\" or \"three quarters cover\". Say which."},
        {"immune [to] <condition>", "/target/conditionImmunities/*+=<condition>"},
        {"<condition>", .refusal = "is not modelled. Give what it does to the attack instead: \"adv\", \"dis\" or \"auto crit\"."},
        {"<signed> " AC "|" AC " <signed>", .place = {LATE}, .refusal = "is a change. Give the AC in full, as in \"ac 17\"."},
        {"", "/target/", "target", .keys_of = &dnd_dpr_operation},
    )},
    {"how many an area catches", "young red dragon vs ac 17 _", {NAMED}, TERMS(
        {"<many> {targets|target|creatures|enemies}", "/targets=<many>", "3 targets"},
    )},
    {"a longer fight", "fighter 5 vs ogre _", {FIGHTS}, TERMS(
        {"over <n> rounds|[over|within] <n> {rounds|round|turns|turn}|rounds [=] <n>", "/rounds=<n>", "over 3 rounds"},
    )},
    {"a day of fights", "paladin 5 smite 3 rounds _", {ASK_CHARACTER}, TERMS(
        {"<many> {fights|encounters} {a|per} day|[over] <many> {encounters|fights}|day of <many> [fights|encounters]", "/day/encounters=<many>", "4 fights a day"},
        {"<many> short {rests|rest}", "/day/shortRests=<many>", "4 fights a day 2 short rests"},
        {"adventuring day|{full|whole} day", "/day/encounters=6; /day/shortRests=2", .note = "is taken as 6 fights with 2 short rests."},
    )},
    {"up to which AC -5/+10 pays", "fighter 5 gwm _", {ASK_CHARACTER}, TERMS(
        {"break even [ac|point]|breakpoint", "/~breakEven"},
    )},
    {"how many of the best builds", "optimize fighter 4 _", {ASK_CHARACTER, .after = "/~optimize"}, TERMS(
        {"top <many>", "/top=<many>", "top 3"},
    )},

    {"a party against monsters", "_", {ASK_ENCOUNTER}, .is_headline = true, TERMS(
        {"encounter [:]|fight|duel|simulate|survive|survives|win|wins|tpk", "?encounter", "encounter fighter 5, cleric 5 vs 2 ogres"},
        {"party of <many> level <n>|party of <many> {[" HEROES "] [at] " LEVEL " <n>|<nth:n> level}|<many> {" LEVEL " <n>|<nth:n> level} " HEROES "|"
         "<many> " HEROES " [at|of] " LEVEL " <n>|{" LEVEL " <n>|<nth:n> level} party [of <many>]|party [at] " LEVEL " <n>|<many> " LEVEL " <n>[s] &{vs|versus|against|v}",
         "~party/level=<n>; ~party/size=<many>", "party of 4 level 5 vs young red dragon", {.in = PERSON},
         .note = "is taken as a Fighter, a Rogue, a Cleric and a Wizard, in turn. Name the classes for your own party."},
    )},
    {.place = {ASK_ENCOUNTER}, TERMS(
        {",|{and|, and} " NEXT_CREATURE, .place = {.in = CHARACTER | ALLY}, .opens = CHARACTER | ALLY, .cost = -1},
        {";|+|plus", .place = {.in = CHARACTER | ALLY}, .opens = CHARACTER | ALLY, .cost = 2},
        {"vs|versus|against|v|{fight|fights|fighting|survive|beat|take on|kill} " NEXT_CREATURE, .place = {.in = CHARACTER | ALLY}, .opens = FOE | RIVAL},
        {",|;|{and|+|plus|, and} " NEXT_CREATURE, .place = {.in = FOE | RIVAL}, .opens = FOE | RIVAL, .cost = -1},
        {"<monster>", "~entry/monster=<monster>", .place = {.in = ALLY | FOE, .before = "~entry/monster"}},
        {"x<many>|<many> x", "~entry/count=<many>", .place = {.in = CREATURE}},
        {"<many> <monster>", "~entry/count=<many>; ~entry/monster=<monster>", .place = {.in = ALLY | FOE}},
        {"<many> &{" LEVEL " <n>|<nth:n> level|{<class>|<subclass>|<subclass> <class>|<build>} [" LEVEL "] <n>}", "~entry/count=<many>",
         .place = {.in = PERSON, .before = "classes/*/class"}},
        {"party [:]|group|we|our|chances"},
    )},
    {"one of its creatures", "encounter cleric 5 _ vs ogre", {ASK_ENCOUNTER, CREATURE}, TERMS(
        {AC " [=] <n>|<n> " AC, "~entry/ac=<n>", "AC 20"},
        {"<n> {HP|hit points}|{hp|hit points} [=] <n>", "~entry/hp=<n>", "30 HP"},
        {"{initiative|init} {<signed>|<n:signed>}", "~entry/initiative=<signed>", "initiative +5"},
        {"{healing|heals|healing word} <dice> [<n> {uses|times}]", "~entry/healing/amount=<dice>; ~entry/healing/uses=<n>", "healing 1d4+4 3 uses"},
    )},
    {"how it is played", "encounter rogue 5, wizard 5 vs 3 hell hounds _", {ASK_ENCOUNTER}, TERMS(
        {"focus fire|[monsters] focus [the] weakest", "/monsterTargeting=weakest"},
        {"{areas|area|breath} {catch|catches|hit|hits} <n>", "/areaTargets=<n>", "areas catch 3"},
        {"<n> {fights|samples|trials|runs|simulations}", "/fights=<n>", "40000 fights"},
    )},

    {"dice", "_", {ASK_DICE, .before = "/versus"}, .is_headline = true, TERMS(
        {"<dice>", "/expression=<dice>", "4d6kh3"},
        {ADVANTAGE, "/~keep=advantage", "d20+5 adv"},
        {DISADVANTAGE, "/~keep=disadvantage", "d20+5 dis"},
        {"{drop|dropping} [the] {lowest|low} [<n>]|drop [the] <n> lowest", "/~keep=dl; /~count=<n>", "4d6 drop lowest"},
        {"{drop|dropping} [the] {highest|high} [<n>]|drop [the] <n> highest", "/~keep=dh; /~count=<n>", "4d6 drop highest"},
        {"{keep|keeping|take} [the] {highest|high|best|top} [<n>]|keep [the] <n> [highest|best]", "/~keep=kh; /~count=<n>", "4d6 keep highest 3"},
        {"{keep|keeping|take} [the] {lowest|low|worst} [<n>]|keep [the] <n> lowest", "/~keep=kl; /~count=<n>", "2d20 keep lowest"},
        {"exploding|explode", "/~keep=!", "3d6 exploding"},
        {"{reroll|rerolling} {1s|ones|1} [once]", "/~reroll=ro1", "2d6 reroll 1s once"},
        {"{reroll|rerolling} {1s|ones|1} {and|,|or} {2s|twos|2} [once]|gwf", "/~reroll=ro<=2", "2d6 reroll 1s and 2s"},
    )},
    {"the chance of a total", "8d6 _", {ASK_DICE}, .is_headline = true, TERMS(
        {">= <number>|=> <number>|at least <number>|<number>{+| or {more|higher|better|above|greater|over}}", "/atLeast=<number>", ">= 30"},
        {"{>|over|above|more than|higher than|greater than} <number>", "/~above=<number>", "> 29"},
        {"<= <number>|at most <number>|<number> or {less|lower|fewer|under}", "/atMost=<number>", "<= 20"},
        {"{<|under|below|less than|lower than} <number>", "/~below=<number>", "< 21"},
        {"{exactly|=|==} <number>", "/exactly=<number>", "exactly 28"},
        {"between <number> and <number:most>", "/atLeast=<number>; /atMost=<most>", "between 20 and 30"},
    )},
    {"an opposed roll", "d20+5 _", {ASK_DICE, .after = "/expression"}, TERMS(
        {"{vs|versus|against|beat|beats|>} <dice>", "/versus=<dice>", "vs d20+3"},
    )},
    {.place = {ASK_DICE, .after = "/versus"}, TERMS(
        {ADVANTAGE, "/~opposed=advantage"},
        {DISADVANTAGE, "/~opposed=disadvantage"},
    )},
    {.place = {ASK_DICE}, TERMS(
        {"[" VERSUS "|hit|hits] " AC " <n>", "/atLeast=<n>", .place = {.after = "/expression"}, .cost = 1, .must_suit = true,
         .note = "is taken as a total to reach. An attack also hits on a natural 20, and misses on a natural 1."},
        {"[" VERSUS "|beat|beats|beating|pass|passing|make|making|meet|hit] [a] dc [=] <number>", "/atLeast=<number>", .must_suit = true},
        {"{vs|versus|against} <n>", "/atLeast=<n>", .place = {.after = "/expression"}, .must_suit = true},
        {"<signed>", "/~bonus=<signed>", .place = {.before = "/versus"}, .cost = 2},
        {"{reroll|rerolling} {1s|ones|1}", "/~reroll=rr1", .place = {.before = "/versus"}},
        {"^r|{no|not|without} [with|at] {" ADVANTAGE "|" DISADVANTAGE "}|straight|flat"},
        {"dice <number:dice>", "/expression=<dice>"},
        {"# [<rest>]", .place = {.after = "/expression"}},
        {"<comment>", .place = {.after = "/expression"}, .cost = TERM_COST, .note = "is taken as a comment."},
        {"crit|critical|double|doubled|twice|half|halved|times|x|max|min|bless|guidance|lucky",
         .refusal = "changes the roll. Write it in the dice, as in \"2*(2d6+3)\" or \"d20+5+1d4\"."},
        {"dice|rolling|rolls|roll|distribution|total|sum|succeed|success|getting|stats|[<ability>] {save|saving throw|check}|<ability>"},
        {"initiative|init|perception|stealth|athletics|acrobatics|persuasion|insight|investigation"},
    )},
    {"one name, looked up", "_", {ASK_RECORD}, TERMS(
        {"monster <monster>|<monster>", "/~name=<monster>; /~list=monsters", "goblin"},
        {"spell <spell>", "/~name=<spell>; /~list=spells", "spell fireball"},
        {"<spell>", "/~name=<spell>; /~list=spells", "fireball", .cost = 1},
        {"weapon <weapon>|<weapon>", "/~name=<weapon>; /~list=weapons", "greatsword"},
        {"class <class>|<class> [class|features]", "/~name=<class>; /~list=classes", "class fighter"},
    )},

    {.is_deniable = true, TERMS(
        KEYS("", "attacks", ASK_DPR, ATTACK, dpr),
        KEYS("", "riders", ASK_DPR, RIDER, dpr),
        KEYS("", "saves", ASK_DPR, SAVE, dpr),
        KEYS("", "character", PEOPLE, PERSON, character),
        KEYS("smite/", "character/smite", PEOPLE, PERSON, character),
        KEYS("/", "", FIGHTS, 0, character),
        KEYS("/", "", ASK_ENCOUNTER, 0, encounter),
        KEYS("/", "", ASK_DICE, 0, dice),
    )},
    {TERMS(
        {"<policy>", "smite/policy=<policy>", .place = {PEOPLE, PERSON}},
        {"stats|stat block|info|dt|item|cr|ac|hp|hit points|damage", .place = {ASK_RECORD}},
        {"dnd [5e]|d and d|5e|dpr|damage|dmg|{per|a|each} {round|turn}|average|avg|mean|expected"},
        {"chance|chances|odds|probability|deal|deals|dealing|target|enemy|creature|attack"},
        {"how hard|hit|hits", .place = {FIGHTS}, .cost = 2},
        {";", .place = {LATE}},
    )},
    {.terms = filler_terms},
    {0},
};
// clang-format on

static bool is_comment(const struct token *token)
{
    bool is_of_advantage = strncmp(token->key, "adva", strlen("adva")) == 0 ||
                           strncmp(token->key, "disad", strlen("disad")) == 0;
    return token->kind == TOKEN_WORD && !is_of_advantage &&
           !token_is_among(token, DENIALS "highest lowest higher lower top best worst keep drop "
                                          "reroll plus minus add ");
}

/* After another bot's command, as in "!r 1d20+6 dex save", any other word is a comment. */
static void read_comment(const struct walk *walk)
{
    const struct token *tokens = walk->line->tokens;
    for (size_t at = walk->at; token_is_among(tokens, " r roll ") && is_comment(&tokens[at]);
         at++) {
        walk_offer(walk, at + 1, json_true(), (TERM_COST + 1) * (int)(at + 1 - walk->at));
    }
}

/* A number of creatures, in figures or as a word. */
static void read_many(const struct walk *walk)
{
    static const char *const words[] = {"one",   "two",   "three", "four", "five",   "six",
                                        "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    const struct token *token = &walk->line->tokens[walk->at];
    if (token->kind == TOKEN_NUMBER && token->form == FORM_PLAIN && token->number < FIRST_YEAR) {
        walk_offer(walk, walk->at + 1, tree_number(token->number), 0);
    }
    for (size_t index = 0; token->kind == TOKEN_WORD && index < COUNT_OF(words); index++) {
        if (*token->key == *words[index] && strcmp(token->key, words[index]) == 0) {
            walk_offer(walk, walk->at + 1, json_integer((json_int_t)index + 1), 0);
        }
    }
}

/* The name of a spell that only the other edition has. */
static void read_elsewhere(const struct walk *walk)
{
    const struct dnd_edition *editions = walk->lattice->inquiry->call->catalog->dnd->editions;
    int rules = walk->lattice->edition;
    const struct name_index *others = &editions[rules == DND_2014 ? DND_2024 : DND_2014].spells;
    const struct token *first = line_spans(walk->line, walk->arena, walk->at);
    for (size_t index = 0; index < first->span_count; index++) {
        const struct span *span = &first->spans[index];
        const struct dnd_spell *spell = name_index_find_key(others, span->key);
        if (spell && !name_index_find_key(&editions[rules].spells, span->key)) {
            walk_offer(walk, span->end, json_string(spell->name), 0);
        }
    }
}

static const struct vocabulary vocabularies[] = {
    {"elsewhere", .read = read_elsewhere},
    {"comment", .read = read_comment},
    {"class", .choices = &dnd_class_names, .has_plurals = true,
     .words = "Barbarian|barb; Paladin|pally|pal; Sorcerer|sorc; Warlock|lock; Wizard|wiz"},
    {"subclass", .choices = &dnd_subclass_names,
     .words = "Gloom Stalker|gloom; Champion|champ; Battle Master|bm; Eldritch Knight|ek"},
    {"species", .choices = &dnd_species_names,
     .words = "Elf|wood elf|high elf|eladrin; Dwarf|hill dwarf|mountain dwarf"},
    {"concentration", .choices = &dnd_concentration_names},
    {"build", .names = &dnd_build_names, .respelling_cost = TERM_COST + 2},
    {"monster", .names = &dnd_monster_names, .has_plurals = true, .takes_prefix = true,
     .takes_last_words = true},
    {"spell", .names = &dnd_spell_names},
    {"many", .read = read_many},
    {"weapon", .names = &dnd_wieldable_names, .has_plurals = true},
    {"cantrip", .names = &dnd_cantrip_names},
    {"style", .choices = &dnd_style_names},
    {"feat", .choices = &dnd_feat_names,
     .words = "Savage Attacker|savage; Elven Accuracy|ea; Crossbow Expert|xbow expert"},
    {"ability", .choices = &dnd_ability_names},
    {"type", .choices = &dnd_damage_type_names},
    {"material", .choices = &dnd_material_names},
    {"condition", .choices = &dnd_condition_names},
    {"policy", .choices = &dnd_policy_names,
     .words = "critOnly|on crit|on crits|on a crit|only on crits"},
    {"when", .choices = &dnd_when_names},
    {"damage", .read = dice_read_damage},
    {"dice", .read = dice_read_plain},
    {"d20", .read = dice_read_d20},
    {0},
};

static const struct question questions[] = {
    {"/v1/dnd/dice", "", 0},
    {"/v1/dnd/dpr", "", ROUTINE},
    {"/v1/dnd/character", "", CHARACTER},
    {"/v1/dnd", "", 0},
    {"/v1/dnd/spell", "", 0},
    {"/v1/dnd/monster", "", 0},
    {"/v1/dnd/encounter", "encounter", CREATURE},
    {0},
};

static const struct need needs[] = {
    {ASK_DPR, ATTACK | SAVE | AUTOMATIC, NULL,
     "an attack before the target, as in \"+7 2d6+5 vs ac 15\", or a character, as in \"fighter 5 "
     "vs ogre\""},
    {ASK_DPR, ATTACK, "toHit",
     "a bonus to hit before the dice (\"+7 2d6+5\"), or a save (\"dc 15 dex 8d6\"), or \"auto\""},
    {ASK_DPR, ROUTINE, "damage",
     "the damage, as in \"+7 2d6+5 vs ac 15\". For a roll alone, ask \"d20+7 >= 15\""},
    {ASK_DPR, SAVE, "dc", "the save's DC, as in \"dc 15 dex 8d6\""},
    {ASK_DPR, SAVE, "ability", "the ability that saves, as in \"dc 15 dex 8d6\""},
    {ASK_CHARACTER, CHARACTER, NULL, "a class, as in \"fighter 5\""},
    {ASK_RECORD, 0, "/~name", "a name"},
    {ASK_SPELL, 0, "/spell", "a spell, as in \"fireball at 5 vs 4 ogres\""},
    {ASK_MONSTER, 0, "/monster", "the monster that attacks, as in \"owlbear vs ac 16\""},
    {ASK_ENCOUNTER, CHARACTER | ALLY, NULL,
     "a party, as in \"encounter fighter 5, cleric 5 vs 2 ogres\""},
    {ASK_ENCOUNTER, FOE | RIVAL, NULL,
     "monsters after \"vs\", as in \"encounter fighter 5, cleric 5 vs 2 ogres\""},
    {ASK_ENCOUNTER, ALLY | FOE, "~entry/monster",
     "a monster's name, as in \"encounter fighter 5 vs 2 ogres\""},
    {0},
};

static int usual_rules(const struct query_defaults *defaults)
{
    return defaults->has_rules ? (int)defaults->rules : DND_2014;
}

const struct game dnd_game = {
    .name = "dnd",
    .openings = " dnd dpr dice cast spell encounter optimize optimise ",
    .sections = sections,
    .vocabularies = vocabularies,
    .questions = questions,
    .needs = needs,
    .audited = ASK_DPR,
    .edition_slot = "/rules",
    .editions = &dnd_rules_names,
    .usual_edition = usual_rules,
    .judge = dnd_judge,
    .resolve = dnd_resolve,
    .build = dnd_build,
};
