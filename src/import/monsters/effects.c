/* What one action does: its attack roll or its save, whom it needs and what it deals. */
#include "stat_block.h"

#define ATTACK_ROLL "# to hit|attack roll : + #|attack roll : #|attack : + #|attack roll + #"
#define SAVE "dc # *|* saving throw : dc #"
#define FAILING "fail|fails|failed|failure|failing"

/* Words that put what follows at another time than the action's. */
#define LATER                                                                                 \
    "start of|starts its|end of each|ends its|ends their|starts their|enters|first time|"     \
    "whenever|each time|every|touches|moves through|moving through|swallowed|repeat|repeats|" \
    "next turn|after #|hours|dies|escape|ends early|is destroyed"

/* Words that make the damage before them come later, or more than once. */
#define RECURRING "at the|at start|at end|for every|for each|per|every|each|whenever|when it"

/* Words that make what follows depend on something else. */
#define CONDITIONS "if|when|while|until|unless|otherwise|instead|by # or more|by # +|can|may"

/* Conditions that hold for whatever a request describes, or that only say "on a failure". */
#define IDLE_CONDITIONS                                                                           \
    "if the target is a creature ,|if the target is a creature it|if target is a creature|"       \
    "if it fails ,|if it fails the|if it fails it|if the target fails ,|if the target fails the|" \
    "if a creature fails ,|if a creature fails the|if the save fails ,|"                          \
    "if the saving throw fails ,|can see|can hear"

struct save {
    int dc;
    const struct choice *ability;
    struct prose words;
};

static bool is_unconditional(struct prose lead)
{
    while (!prose_is_empty(lead)) {
        if (prose_take(&lead, IDLE_CONDITIONS)) {
            continue;
        }
        if (prose_starts(lead, CONDITIONS) || prose_starts(lead, LATER)) {
            return false;
        }
        lead.start++;
    }
    return true;
}

/* Tells whether damage is dealt at once and once, by the words of its sentence within `scope`. */
static bool is_certain(struct prose scope, struct damage damage)
{
    struct prose sentence = prose_sentence(scope, damage.words.start);
    return damage.dice && is_unconditional(prose_before(sentence, damage.words.start)) &&
           !prose_starts(prose_from(scope, damage.words.end), RECURRING);
}

static const struct choice *ability_at(const struct word *word)
{
    return choice_find(&dnd_ability_names, word->text, strlen(word->text));
}

/* Its `ability` is NULL if there is none. */
static struct save find_save(struct prose prose)
{
    for (prose.start = prose_find(prose, SAVE); !prose_is_empty(prose);
         prose.start = prose_find(prose_from(prose, prose.start + 1), SAVE)) {
        struct prose rest = prose_after(prose, SAVE);
        struct save save = {
            .dc = prose_number(prose, SAVE),
            .ability = ability_at(prose.start + (prose_starts(prose, "dc") ? 2 : 0)),
            .words = {prose.start, rest.start},
        };
        if (save.ability && save.dc >= 1 && save.dc <= DND_DC_LIMIT &&
            !prose_starts(rest, "check|(|or * check")) {
            return save;
        }
    }
    return (struct save){.words = {prose.end, prose.end}};
}

/* Tells whether a success halves the damage, rather than a speed or what the monster regains. */
static bool halves(struct prose scope)
{
    while (!prose_is_empty(scope)) {
        struct prose sentence = prose_cut(&scope, ".");
        struct prose half = prose_from(sentence, prose_find(sentence, "half|halved|halves"));
        if (!prose_is_empty(half) && prose_has(sentence, "damage|much|success|successful|dc") &&
            !prose_has(prose_before(sentence, half.start), "regains|regain|equal to|speed is") &&
            !prose_starts(half, "half its|half their|half his|half her|half cover|half speed")) {
            return true;
        }
    }
    return false;
}

/* Reads the terse "24 (7d6) psychic and blinded (DC 15 Int half)". */
static struct damage terse_damage(struct arena *arena, struct prose text, struct save save)
{
    struct prose sentence = prose_sentence(text, save.words.start);
    struct prose lead = prose_before(sentence, save.words.start);
    struct prose rest = prose_from(text, save.words.end);
    if (prose_is_empty(lead) || *lead.end[-1].text != '(' ||
        !prose_starts(rest, "half|negates )|negates damage|negates both|negates all")) {
        return (struct damage){0};
    }
    struct damage damage = damage_find(arena, prose_before(lead, lead.end - 1));
    return prose_starts(prose_from(sentence, damage.words.end), RECURRING) ? (struct damage){0}
                                                                           : damage;
}

/* Reads "takes 45 (10d8) acid damage, or half with a successful DC 18 Dexterity saving throw". */
static struct damage damage_before(struct arena *arena, struct prose text, struct save save)
{
    struct prose sentence = prose_sentence(text, save.words.start);
    struct prose lead = prose_before(sentence, save.words.start);
    if (!damage_is_in(sentence) && sentence.start > text.start) {
        lead = prose_sentence(text, sentence.start - 1);
    }
    struct damage damage = damage_find(arena, lead);
    bool is_halved = halves(sentence) && !damage_is_in(prose_from(sentence, save.words.end));
    return is_halved && is_certain(lead, damage) ? damage : (struct damage){0};
}

static struct damage damage_after(struct arena *arena, struct prose scope)
{
    struct damage damage = damage_find(arena, scope);
    struct prose sentence = prose_sentence(scope, damage.words.start);
    bool is_of_failure = sentence.start == scope.start || prose_has(sentence, FAILING);
    bool is_of_another = prose_has(prose_before(scope, damage.words.start),
                                   "second|subsequent|repeat|repeats|re save|again|each of its");
    return is_of_failure && !is_of_another && is_certain(scope, damage) ? damage
                                                                        : (struct damage){0};
}

/* Returns {dc, ability, damage, onSave}, or NULL if the save is not against damage. */
static json_t *read_save(struct arena *arena, struct prose text, struct save save,
                         struct damage *damage)
{
    struct prose rest = prose_from(text, save.words.end);
    struct prose later = prose_from(rest, find_save(rest).words.start);
    struct prose scope = prose_before(rest, later.start);
    *damage = terse_damage(arena, text, save);
    bool is_halved = prose_starts(rest, "half");
    if (!damage->dice) {
        *damage = damage_after(arena, scope);
        is_halved = halves(damage_is_in(later) ? scope : rest);
    }
    if (!damage->dice) {
        *damage = damage_before(arena, text, save);
        is_halved = true;
    }
    if (!damage->dice) {
        return NULL;
    }
    return json_pack("{si ss ss ss}", "dc", save.dc, "ability", save.ability->name, "damage",
                     damage->dice, "onSave", is_halved ? "half" : "none");
}

/* `targets` are the words that say whom an action may be used on. */
static const char *find_need(struct prose targets, struct prose title)
{
    static const struct {
        const char *pattern;
        const char *need;
    } needs[] = {
        {"grappled|grappling|grapples|swallowed|engulfed|attached", "grapple"},
        {"prone", "prone"},
        {"charmed", "charmed"},
        {"frightened", "frightened"},
        {"jumps at least|moves at least|moved at least", "charge"},
        {"while underwater|if underwater|is underwater", "underwater"},
        {"incapacitated|restrained|unconscious|paralyzed|stunned|sleeping|poisoned|cursed|blinded|"
         "petrified|surprised|marked|diseased|infected|with 0|at 0|has 0|is bloodied|while "
         "bloodied",
         "other"},
    };
    for (size_t row = 0; row < COUNT_OF(needs); row++) {
        const struct word *word = prose_find(targets, needs[row].pattern);
        struct prose lead = {word - MIN(word - targets.start, 4), word};
        if (word < targets.end &&
            !prose_has(lead, "not|isnt|arent|non|no|knocked|be|cant|unless")) {
            return needs[row].need;
        }
    }
    struct prose remark = prose_after(title, "(");
    if (prose_has(remark, "underwater|in water")) {
        return "underwater";
    }
    return prose_has(remark, "bloodied") ? "other" : NULL;
}

static void read_rider(struct arena *arena, struct prose rest, struct effect *effect)
{
    struct save save = find_save(rest);
    struct prose lead = prose_before(prose_sentence(rest, save.words.start), save.words.start);
    bool is_terse = prose_starts(prose_from(rest, save.words.end), "half|negates");
    if (!save.ability || prose_has(prose_before(rest, lead.start), "until|if|while") ||
        prose_has(lead, "each creature|each other|creatures|other than the|another creature")) {
        return;
    }
    struct damage damage;
    json_t *rider = read_save(arena, rest, save, &damage);
    if (rider && is_unconditional(is_terse ? prose_before(lead, damage.words.start) : lead)) {
        json_object_set_new(effect->action, "save", rider);
        effect->save_damage = damage;
    }
}

static struct effect read_attack(const struct conversion *conversion, const struct feature *feature)
{
    struct prose text = feature->text;
    struct prose header = prose_until(text, ATTACK_ROLL);
    struct prose rest = prose_after(text, ATTACK_ROLL);
    struct prose hit = prose_has(rest, "hit :") ? prose_after(rest, "hit :") : rest;
    struct effect effect = {.damage = damage_find(conversion->arena, hit)};
    struct prose lead = prose_before(hit, effect.damage.words.start);
    struct prose targets = hit.start > rest.start ? prose_before(rest, hit.start) : lead;
    bool is_direct = prose_is_empty(lead) || (hit.start == rest.start && !prose_has(lead, "takes"));
    if (find_save(lead).ability || (!is_direct && !is_certain(hit, effect.damage)) ||
        (!is_direct && prose_has(lead, "."))) {
        effect.damage = (struct damage){0};
    }
    int to_hit = prose_number(text, ATTACK_ROLL);
    effect.action = json_pack("{ss si ss}", "kind", "attack", "toHit", to_hit, "damage",
                              effect.damage.dice ? effect.damage.dice : "0");
    read_rider(conversion->arena,
               effect.damage.dice ? prose_from(hit, effect.damage.words.end) : hit, &effect);
    if ((!effect.damage.dice && !effect.save_damage.dice) || to_hit < -DND_BONUS_LIMIT ||
        to_hit > DND_BONUS_LIMIT) {
        return (struct effect){0};
    }
    bool is_ranged = prose_has(header, "ranged");
    effect.is_thrown = is_ranged && prose_has(header, "melee");
    set_flag(effect.action, "ranged", is_ranged && !effect.is_thrown);
    set_flag(effect.action, "magical",
             conversion->has_magic_weapons || prose_has(header, "spell|magical") ||
                 prose_has(feature->title, "+ #"));
    targets = prose_until(prose_until(targets, "dc"), "( with|( +|with advantage");
    json_object_set_new(effect.action, "needs", json_string(find_need(targets, feature->title)));
    return effect;
}

/* Adds what an action's opening words say of its targets. */
static void read_targets(json_t *action, const struct feature *feature, struct prose targets)
{
    bool is_counted = prose_has(targets, "up to # creatures|up to # targets|up to # * creatures");
    set_flag(action, "area",
             !is_counted &&
                 prose_has(targets, "each creature|each * creature|each target|creatures|"
                                    "each non|each enemy|each of those|all within|cone|"
                                    "any creature|each humanoid|all in|everyone|radius|"
                                    "every creature|foot line|each * * creature"));
    set_flag(action, "magical", prose_has(feature->text, "magical|magically|this magic"));
    int count = prose_number(targets, "# bolts|# rays|# darts");
    if (count > 1 && count <= DND_COUNT_LIMIT && prose_has(targets, "each of which")) {
        json_object_set_new(action, "count", json_integer(count));
    }
    json_object_set_new(action, "needs", json_string(find_need(targets, feature->title)));
}

/* One option of several may deal no damage, so the first save that does is taken. */
static struct effect read_saves(struct arena *arena, const struct feature *feature)
{
    struct prose text = feature->text;
    struct effect effect = {0};
    struct save save = find_save(text);
    bool has_options = prose_has(text, "of the following");
    effect.action = read_save(arena, text, save, &effect.damage);
    while (!effect.action && has_options && save.ability) {
        text = prose_after(prose_from(text, save.words.end), ".");
        save = find_save(text);
        effect.action = save.ability ? read_save(arena, text, save, &effect.damage) : NULL;
    }
    if (!effect.action) {
        return (struct effect){0};
    }
    struct prose sentence = prose_sentence(text, save.words.start);
    const struct word *end = MIN(save.words.start, effect.damage.words.start);
    if (prose_has(prose_before(sentence, end), LATER) ||
        prose_has(prose_before(feature->text, end), "random|randomly|roll a d|rolls a d")) {
        return (struct effect){0};
    }
    json_object_set_new(effect.action, "kind", json_string("save"));
    bool names_targets_last = !prose_starts(save.words, "dc");
    end = names_targets_last ? prose_find(prose_from(text, save.words.end), FAILING) : end;
    read_targets(effect.action, feature, prose_before(text, end));
    return effect;
}

static struct effect read_automatic(struct arena *arena, const struct feature *feature)
{
    struct effect effect = {.damage = damage_find(arena, feature->text)};
    struct prose lead = prose_before(feature->text, effect.damage.words.start);
    struct prose verb = {lead.end - !prose_is_empty(lead), lead.end};
    if (!is_certain(feature->text, effect.damage) || !prose_starts(verb, "takes|take") ||
        !is_unconditional(lead) || prose_has(feature->text, "save|saving|attack|attacks")) {
        return (struct effect){0};
    }
    effect.action = json_pack("{ss ss}", "kind", "automatic", "damage", effect.damage.dice);
    read_targets(effect.action, feature, lead);
    return effect;
}

struct effect effect_read(const struct conversion *conversion, const struct feature *feature,
                          bool may_be_automatic)
{
    struct save save = find_save(feature->text);
    if (prose_has(prose_before(feature->text, save.words.start), ATTACK_ROLL)) {
        return read_attack(conversion, feature);
    }
    if (save.ability) {
        return read_saves(conversion->arena, feature);
    }
    return may_be_automatic ? read_automatic(conversion->arena, feature) : (struct effect){0};
}
