/*
 * Tries each way to arm a character, and with each every set of feats and styles that all act. One
 * that does not act can only cost an increase, so leaving it out loses no better build.
 */
#include "options.h"

#include "dnd/routine.h"
#include "reckoner/base/text.h"
#include "reckoner/dnd/outlook.h"

enum {
    UNITS_PER_CHECK = 500
};

/* Each stands after any that can bring the attack that it acts on. */
static const enum dnd_option additions[] = {
    DND_SAVAGE_ATTACKER,
    DND_DUAL_WIELDER,
    DND_CROSSBOW_EXPERT,
    DND_WAR_CASTER,
    DND_POLEARM_MASTER,
    DND_SENTINEL,
    DND_GREAT_WEAPON_MASTER,
    DND_SHARPSHOOTER,
    DND_CHARGER,
    DND_CRUSHER,
    DND_PIERCER,
    DND_ELVEN_ACCURACY,
    DND_SPELL_SNIPER,
    DND_ELEMENTAL_ADEPT,
    DND_ARCHERY,
    DND_DUELING,
    DND_GREAT_WEAPON_FIGHTING,
    DND_TWO_WEAPON_FIGHTING,
};

struct search {
    struct dnd_calculation *calculation;
    const struct dnd_quest *quest;
    struct dnd_findings *findings;
    struct dnd_found_build build; /* the one being tried */
    struct plan_room room;
};

/* Works out the present build's first fight, with `used` for all the fights of the day. */
static struct plan probe(struct search *search)
{
    const struct dnd_setting *setting = &search->quest->setting;
    struct arena *arena = search->calculation->work.arena;
    struct arena_mark mark = arena_mark(arena);
    const struct plan blank = {search->calculation, arena, NULL, &search->build.character, setting};
    struct plan first = blank;
    plan_work_out(&first, &search->room);
    for (int fight = first.same_until; setting->has_day && fight < setting->day.encounters;) {
        struct plan later = blank;
        later.fight = fight;
        plan_work_out(&later, &search->room);
        for (size_t option = 0; option < DND_OPTION_COUNT; option++) {
            first.used[option] |= later.used[option];
        }
        fight = later.same_until;
    }
    arena_rewind(arena, mark);
    return first;
}

static uint64_t feats_of(const struct dnd_found_build *build)
{
    _Static_assert(DND_WAR_CASTER < 64, "a set holds the feats");
    uint64_t feats = 0;
    for (size_t index = 0; index < build->character.feat_count; index++) {
        feats |= UINT64_C(1) << build->feats[index];
    }
    return feats;
}

/* Of two that tie, the one with fewer feats leads, and then the one that was tried first. */
static bool outranks(const struct dnd_found_build *one, const struct dnd_found_build *other)
{
    return dnd_is_ahead(one->dpr, other->dpr) ||
           (!dnd_is_ahead(other->dpr, one->dpr) &&
            one->character.feat_count < other->character.feat_count);
}

static void rank(struct search *search)
{
    const struct dnd_found_build *build = &search->build;
    struct dnd_findings *findings = search->findings;
    size_t place = 0;
    for (; place < findings->count && !outranks(build, &findings->builds[place]); place++) {
        const struct dnd_found_build *ahead = &findings->builds[place];
        if (!dnd_is_ahead(ahead->dpr, build->dpr) && feats_of(ahead) == feats_of(build)) {
            return;
        }
    }
    if (place < search->quest->top) {
        findings->count = MIN(findings->count + 1, search->quest->top);
        memmove(&findings->builds[place + 1], &findings->builds[place],
                (findings->count - place - 1) * sizeof *build);
        findings->builds[place] = *build;
    }
}

static void evaluate(struct search *search)
{
    const struct dnd_setting *setting = &search->quest->setting;
    struct arena *arena = search->calculation->work.arena;
    struct arena_mark mark = arena_mark(arena);
    struct dnd_outlook outlook = {search->calculation, setting};
    if (dnd_outlook_start(&outlook, &search->build.character, NULL)) {
        search->build.dpr = dnd_outlook_at(&outlook, setting->target.toughness.ac).dpr;
        search->findings->tried++;
        rank(search);
    }
    /* The reason for a failure may be in the arena. */
    if (!search->calculation->work.failed) {
        arena_rewind(arena, mark);
    }
}

static bool is_style(enum dnd_option option)
{
    return option <= DND_TWO_WEAPON_FIGHTING;
}

static bool append(struct search *search, const struct plan *plan, enum dnd_option option)
{
    struct dnd_character *character = &search->build.character;
    if (is_style(option)) {
        bool is_new = !(character->styles & DND_BIT(option));
        character->styles |= DND_BIT(option);
        return is_new && may_have_styles(plan, character->styles);
    }
    search->build.feats[character->feat_count++] = option;
    return may_take_feat(plan, option);
}

/* A feat that takes no increase is worth having for its +1 alone. */
static bool is_a_free_point(const struct plan *plan, enum dnd_option option)
{
    return plan->has_free_feat && !plan->character->abilities.given[plan->rising] &&
           (feat_raises(option, plan->setting->rules) & DND_BIT(plan->rising));
}

/* Evaluates the present build, whose plan is given, and each with more additions from `first` on.
 */
static void extend(struct search *search, const struct plan *plan, size_t first)
{
    struct dnd_character *character = &search->build.character;
    unsigned styles = character->styles;
    size_t feat_count = character->feat_count;
    bool has_had_a_free_point = false;
    evaluate(search);
    for (size_t index = first; index < COUNT_OF(additions) && !search->calculation->work.failed;
         index++) {
        enum dnd_option option = additions[index];
        if (append(search, plan, option)) {
            struct plan next = probe(search);
            bool is_a_point = !has_had_a_free_point && is_a_free_point(plan, option);
            has_had_a_free_point |= is_a_point && !next.used[option];
            if (next.used[option] || is_a_point) {
                extend(search, &next, index + 1);
            }
        }
        character->styles = styles;
        character->feat_count = feat_count;
    }
}

static bool is_sound(const struct search *search)
{
    struct arena *arena = search->calculation->work.arena;
    struct arena_mark mark = arena_mark(arena);
    bool is =
        !dnd_character_check(&search->build.character, search->quest->setting.rules, arena).key;
    arena_rewind(arena, mark);
    return is;
}

/* `bare` is the plan of the character as it was given. Two weapons may need Dual Wielder. */
static void try_hands(struct search *search, const struct plan *bare)
{
    struct dnd_character *character = &search->build.character;
    character->feat_count = search->quest->character.feat_count;
    if (!workspace_charge(&search->calculation->work, UNITS_PER_CHECK)) {
        return;
    }
    if (is_sound(search) ||
        (character->off_hand && append(search, bare, DND_DUAL_WIELDER) && is_sound(search))) {
        struct plan plan = probe(search);
        extend(search, &plan, 0);
    }
}

static void try_weapon(struct search *search, const struct plan *bare, struct armory armory,
                       const struct dnd_weapon *weapon)
{
    const struct dnd_character *given = &search->quest->character;
    struct dnd_character *character = &search->build.character;
    character->weapon = weapon;
    character->off_hand = given->off_hand;
    try_hands(search, bare);
    if (!given->given[DND_TWO_HANDED] && weapon_has(sheet_of(character).weapon, DND_VERSATILE)) {
        character->flags[DND_TWO_HANDED] = character->given[DND_TWO_HANDED] = true;
        try_hands(search, bare);
        character->flags[DND_TWO_HANDED] = character->given[DND_TWO_HANDED] = false;
    }
    for (size_t index = 0; !given->off_hand && index < armory.count; index++) {
        character->off_hand = armory.weapons[index];
        try_hands(search, bare);
    }
}

static const char *describe(const struct dnd_character *given, const struct dnd_character *found,
                            struct arena *arena)
{
    struct dnd_names before = dnd_character_traits(given, arena);
    struct dnd_names after = dnd_character_traits(found, arena);
    struct text text = text_make(arena);
    if (!found->weapon) {
        struct sheet sheet = sheet_of(found);
        bool is_conjured = sheet.subclasses & DND_BIT(DND_SOULKNIFE) || found->has_concentration;
        const char *usual = sheet.cantrip ? sheet.cantrip->name : sheet.weapon->name;
        text_add(&text, is_conjured && !found->cantrip ? "the default attack" : usual);
    } else {
        text_add(&text, found->weapon->name);
    }
    for (size_t index = 0; index < after.count; index++) {
        const char *trait = after.items[index];
        bool is_said = found->weapon && trait == found->weapon->name;
        if (!is_said && names_count(before, trait) == 0) {
            text_add_format(&text, ", %s", trait);
        }
    }
    return text_string(&text);
}

static void present(const struct search *search, const struct dnd_character *given)
{
    struct dnd_findings *findings = search->findings;
    struct arena *arena = search->calculation->work.arena;
    for (struct dnd_found_build *build = findings->builds;
         build < findings->builds + findings->count; build++) {
        build->character.feats = build->feats;
        build->text = describe(given, &build->character, arena);
    }
    struct dnd_fight fight = {search->quest->setting};
    struct dnd_appraisal appraisal = {0};
    if (findings->count > 0 && dnd_appraise(search->calculation, &findings->builds[0].character,
                                            &fight, &findings->remarks, &appraisal)) {
        dnd_add_notes(&fight.setting, &fight.routine, &findings->remarks.notes, arena);
    }
}

bool dnd_optimize(struct dnd_calculation *calculation, const struct dnd_quest *quest,
                  const struct name_index *weapons, struct dnd_findings *findings)
{
    struct workspace *work = &calculation->work;
    struct dnd_character given = quest->character;
    given.build = NULL;
    given.increases = DND_PAID_INCREASES;
    struct search *search = workspace_alloc(work, 1, sizeof *search);
    findings->builds = workspace_alloc(work, quest->top, sizeof *findings->builds);
    if (work->failed) {
        return false;
    }
    search->calculation = calculation;
    search->quest = quest;
    search->findings = findings;
    search->build.character = given;
    search->build.character.feats = search->build.feats;
    for (size_t index = 0; index < given.feat_count; index++) {
        search->build.feats[index] = given.feats[index];
    }
    struct plan bare = probe(search);
    struct armory armory = given.cantrip ? (struct armory){0} : armory_stock(&bare, weapons);
    try_weapon(search, &bare, armory, given.weapon);
    for (size_t index = 0; !given.weapon && index < armory.count; index++) {
        try_weapon(search, &bare, armory, armory.weapons[index]);
    }
    present(search, &given);
    return !work->failed && !work->arena->failed;
}
