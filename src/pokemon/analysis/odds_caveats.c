/* The certain effects that a forecast leaves out, each named only where it could matter. */
#include <string.h>

#include "reckoner/pokemon/caveats.h"
#include "reckoner/pokemon/odds.h"

/* What is so of an assault. */
enum circumstance {
    ANY_ASSAULT = 1 << 0,
    SEVERAL_HITS = 1 << 1,
    SEVERAL_TURNS = 1 << 2,
    HOLDS_ITEM = 1 << 3,
    HOLDS_BERRY = 1 << 4,
    HAS_STATUS = 1 << 5,    /* or may get one */
    READS_OFFENCE = 1 << 6, /* a later hit depends on the defender's Attack, stages or item */
    READS_SPEED = 1 << 7,
    HAS_PARTNER = 1 << 8,
    CAN_MISS = 1 << 9,
    MIXES_TYPES = 1 << 10,
    MAKES_CONTACT = 1 << 11,
};

struct omission {
    unsigned matters_if;
    const char *const *names; /* up to a NULL */
};

/* Most of these have no rules, and so no effect by which to know them. */
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

// clang-format off
static const struct omission of_defender[] = {
    {ANY_ASSAULT, NAMES("Ice Face", "Damp", "Mountaineer", "Shields Down", "Schooling",
        "Power Construct", "Zen Mode", "Tera Shift")},
    {SEVERAL_HITS, NAMES("Anger Shell", "Color Change", "Gulp Missile", "Pickpocket", "Opportunist",
        "Mirror Herb", "Cotton Down", "Spicy Spray", "Perish Body", "Emergency Exit", "Wimp Out",
        "Eject Button", "Eject Pack", "Red Card")},
    {SEVERAL_TURNS, NAMES("Moody")},
    {HOLDS_BERRY, NAMES("Cheek Pouch", "Harvest", "Cud Chew")},
    {HAS_STATUS, NAMES("Hydration", "Synchronize", "Lum Berry", "Cheri Berry", "Rawst Berry",
        "Pecha Berry", "Chesto Berry", "Aspear Berry", "Miracle Berry", "PSN Cure Berry",
        "PRZ Cure Berry", "Ice Berry")},
    {READS_OFFENCE, NAMES("Weakness Policy", "Justified", "Anger Point", "Berserk",
        "Thermal Exchange", "Sap Sipper", "Wind Rider", "Storm Drain", "Lightning Rod",
        "Cell Battery", "Snowball", "Absorb Bulb", "Liechi Berry", "Petaya Berry", "Salac Berry",
        "Starf Berry", "Lansat Berry", "Micle Berry", "Jaboca Berry", "Rowap Berry")},
    {MAKES_CONTACT, NAMES("Sticky Barb")},
    {READS_SPEED, NAMES("Speed Boost", "Steam Engine", "Rattled", "Motor Drive", "Unburden",
        "Salac Berry")},
};

static const struct omission of_attacker[] = {
    {SEVERAL_TURNS, NAMES("Moody", "Slow Start", "Hunger Switch", "Stance Change")},
    {SEVERAL_HITS, NAMES("Mirror Herb", "Opportunist")},
    {HOLDS_ITEM, NAMES("Magician")},
    {READS_SPEED, NAMES("Speed Boost", "Unburden", "Blunder Policy")},
    {CAN_MISS, NAMES("Zoom Lens")},
    {MIXES_TYPES, NAMES("Protean", "Libero")},
    {HAS_PARTNER, NAMES("Battery", "Power Spot", "Steely Spirit", "Flower Gift", "Victory Star",
        "Plus", "Minus", "Bad Dreams", "Neutralizing Gas", "Lightning Rod", "Storm Drain",
        "Commander", "Costar", "Symbiosis")},
};

static const struct omission of_move[] = {
    {ANY_ASSAULT, NAMES("Snap Trap", "Fling", "False Swipe", "Hold Back")},
    {SEVERAL_HITS, NAMES("Smack Down", "Thousand Arrows", "Clear Smog", "Core Enforcer",
        "Ice Spinner", "Steel Roller", "Burn Up", "Double Shock", "Relic Song", "Plasma Fists",
        "Clangorous Soulblaze", "Genesis Supernova", "Splintered Stormshards", "Freezy Frost",
        "Sappy Seed", "Charge", "Autotomize", "Defense Curl")},
    {HOLDS_ITEM, NAMES("Thief", "Covet")},
    {HOLDS_BERRY, NAMES("Bug Bite", "Pluck", "Incinerate")},
    {HAS_STATUS, NAMES("Smelling Salts", "Wake-Up Slap", "Sparkling Aria", "Uproar")},
    {READS_SPEED, NAMES("Syrup Bomb", "Cotton Spore")},
};
// clang-format on

struct review {
    const struct assault *assault;
    unsigned circumstances;
    struct notes *notes;
    struct arena *arena;
};

static unsigned circumstances_of_move(const struct pokemon_move *move)
{
    unsigned found = (move->max_hits > 1 ? SEVERAL_HITS : 0) | (move->inflicts ? HAS_STATUS : 0) |
                     (move->flags & FLAG(CONTACT) ? MAKES_CONTACT : 0);
    switch (move->effect) {
    case MOVE_FOUL_PLAY:
    case MOVE_PUNISHMENT:
    case MOVE_SPECTRAL_THIEF:
    case MOVE_KNOCK_OFF:
    case MOVE_POLTERGEIST:
        return found | READS_OFFENCE;
    case MOVE_GYRO_BALL:
    case MOVE_ELECTRO_BALL:
    case MOVE_BOLT_BEAK:
    case MOVE_PAYBACK:
        return found | READS_SPEED;
    default:
        return found;
    }
}

static unsigned circumstances_of_assailant(const struct assailant *assailant, int generation)
{
    const struct pokemon_ability *ability = pokemon_ability(&assailant->pokemon);
    enum ability_effect effect = ability ? ability->effect : ABILITY_PLAIN;
    unsigned found = (effect == ABILITY_PARENTAL_BOND ? SEVERAL_HITS : 0) |
                     (effect == ABILITY_ANALYTIC ? READS_SPEED : 0);
    for (size_t index = 0; index < assailant->move_count; index++) {
        const struct pokemon_move *move = assailant->moves[index].move;
        bool is_mixed =
            move->type != assailant->moves[0].move->type && (GEN(generation) & SINCE(9));
        found |= circumstances_of_move(move) | (is_mixed ? MIXES_TYPES : 0);
    }
    return found;
}

static unsigned circumstances_of(const struct assault *assault)
{
    const struct pokemon_item *item = assault->defender.item;
    unsigned found = ANY_ASSAULT | (assault->turns > 1 ? SEVERAL_TURNS | SEVERAL_HITS : 0) |
                     (assault_size(assault) > 1 ? HAS_PARTNER | SEVERAL_HITS : 0) |
                     (item ? HOLDS_ITEM : 0) | (item && item->is_berry ? HOLDS_BERRY : 0) |
                     (assault->defender.status ? HAS_STATUS : 0) |
                     (assault->can_miss ? CAN_MISS : 0);
    for (int index = 0; index < assault_size(assault); index++) {
        found |= circumstances_of_assailant(&assault->assailants[index], assault->dex->generation);
    }
    return found & SEVERAL_HITS ? found : found & ~(READS_OFFENCE | READS_SPEED);
}

static bool is_listed(const char *const *names, const char *name)
{
    while (*names && strcmp(*names, name) != 0) {
        names++;
    }
    return *names != NULL;
}

static void review_name(const struct review *review, const struct omission *omissions, size_t count,
                        const char *name)
{
    for (size_t index = 0; index < count; index++) {
        if ((omissions[index].matters_if & review->circumstances) &&
            is_listed(omissions[index].names, name)) {
            notes_add(review->notes, review->arena, "notModelled",
                      "%s has an effect that could change these odds, and is not counted.", name);
        }
    }
}

static void review_pokemon(const struct review *review, const struct omission *omissions,
                           size_t count, const struct pokemon *pokemon)
{
    const struct pokemon_ability *ability = pokemon_ability(pokemon);
    if (ability) {
        review_name(review, omissions, count, ability->name);
    }
    if (pokemon->item) {
        review_name(review, omissions, count, pokemon->item->name);
    }
}

static void review_move(const struct review *review, const struct matchup *matchup,
                        const struct move_choice *choice)
{
    const char *name = choice->move->name;
    struct damage_result result;
    damage_calculate(matchup, choice, NULL, &result);
    caveats_of_power(matchup, &result, review->notes, review->arena);
    caveats_of_switches(matchup, &result, review->notes, review->arena);
    const struct pokemon_move *record = result.first.move.record;
    review_name(review, of_move, COUNT_OF(of_move), record->name);
    if (record->flags & FLAG(BINDS)) {
        notes_add(review->notes, review->arena, "notModelled",
                  "The binding damage of %s is not counted.", name);
    }
    if (record->flags & FLAG(MAX_MOVE)) {
        notes_add(review->notes, review->arena, "notModelled",
                  "What %s does besides its damage is not counted.", record->name);
    }
    if (matchup->defender->status == AILMENT_FREEZE && result.first.move.type == TYPE_FIRE) {
        notes_add(review->notes, review->arena, "notModelled",
                  "%s would thaw the defender, which is not counted.", name);
    }
}

void caveats_of_assault(const struct assault *assault, struct notes *notes, struct arena *arena)
{
    const struct review review = {assault, circumstances_of(assault), notes, arena};
    review_pokemon(&review, of_defender, COUNT_OF(of_defender), &assault->defender);
    for (int index = 0; index < assault_size(assault); index++) {
        const struct assailant *assailant = &assault->assailants[index];
        struct matchup matchup = assault_matchup(assault, index);
        review_pokemon(&review, of_attacker, COUNT_OF(of_attacker), &assailant->pokemon);
        for (size_t move = 0; move < MIN(assailant->move_count, (size_t)assault->turns); move++) {
            review_move(&review, &matchup, &assailant->moves[move]);
        }
        activation_note_missing(&matchup, notes, arena);
    }
    if ((GEN(assault->dex->generation) & GEN(1)) && assault->defender.status == AILMENT_TOXIC &&
        assault->field.sides[DEFENDER].seeded) {
        notes_add(notes, arena, "notModelled",
                  "In gen 1 Leech Seed shares and raises the toxic counter, which is not counted.");
    }
}
