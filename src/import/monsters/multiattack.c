/* A Multiattack: its first sentences list attacks, and later ones add to them or replace some. */
#include "plan.h"

#define IN_PLACE_OF "in place of|instead of|in lieu of"
#define REPLACING "replace|replaces|replacing|substitute|" IN_PLACE_OF
#define AT_MOST_ONE "only one|no more than one|only 1"
#define RESTRICTING AT_MOST_ONE "|but|neither of|none of|each one with|each with a|each of which"

/* "It can replace `count` of `old` with one of `new`". */
struct swap {
    uint64_t old;
    uint64_t new;
    int count;     /* 0 for all of a slot's */
    bool is_every; /* each of them, one by one */
};

static struct option swapped(struct plan *plan, struct option option, size_t index,
                             struct swap swap)
{
    struct slot *slot = &option.slots[index];
    int count = swap.count > 0 ? swap.count : slot->count;
    struct slot replacement = {1, swap.new | (count == 1 ? slot->of : 0), slot->needs};
    slot->count -= count;
    if (slot->count == 0) {
        *slot = replacement;
    } else {
        plan_add_slot(plan, &option, replacement);
    }
    return option;
}

/* Swapping one for one keeps the old choice open, so the first such option replaces its source. */
static void apply_swap(struct plan *plan, size_t position, struct swap swap)
{
    const struct option source = plan->options[position];
    bool is_kept = true;
    for (size_t index = 0; index < source.count; index++) {
        struct slot slot = source.slots[index];
        if (!(slot.of & swap.old) || slot.count < swap.count) {
            continue;
        }
        if (swap.is_every) {
            plan->options[position].slots[index].of |= swap.new;
        } else if (is_kept && (swap.count == 1 || slot.count == 1)) {
            plan->options[position] = swapped(plan, source, index, swap);
            is_kept = false;
        } else {
            plan_add_option(plan, swapped(plan, source, index, swap));
        }
    }
}

static void read_replacement(struct plan *plan, struct prose sentence)
{
    const struct repertoire *repertoire = plan->repertoire;
    struct prose old = prose_after(sentence, REPLACING);
    struct prose new = prose_until(sentence, REPLACING);
    if (!prose_has(sentence, IN_PLACE_OF)) {
        new = old;
        old = prose_cut(&new, "with");
    } else if (!prose_has(new, "can|may|uses|makes|use|make")) {
        new = old;
        old = prose_cut(&new, "can|may");
    } else {
        new = prose_after(new, "can|may|uses|makes");
    }
    new = prose_until(new, "to cast|if|when");
    uint64_t named = repertoire_named(repertoire, old);
    struct swap swap = {
        .old = named ? named : repertoire->melee | repertoire->ranged,
        .new = repertoire_named(repertoire, new) & repertoire->damaging,
        .count = prose_has(old, "#|attacks") ? prose_number(old, "#") : 1,
        .is_every = !prose_has(old, "#") && prose_has(old, "any|each|either or both"),
    };
    swap.count = swap.is_every ? 1 : swap.count;
    bool is_conditional =
        prose_starts(sentence, "if|when|while") && !prose_has(sentence, "available|while flying");
    if (!swap.new || is_conditional || prose_number(new, "#") > 1) {
        plan->is_partial |= swap.new || !repertoire_named(repertoire, new);
        return;
    }
    for (size_t position = 0, count = plan->count; position < count; position++) {
        apply_swap(plan, position, swap);
    }
}

/* "Two attacks, each with a different weapon". */
static void make_different(struct plan *plan)
{
    struct slot slot = plan->options[0].slots[0];
    plan->is_unclear |= plan->count != 1 || plan->options[0].count != 1 || slot.count != 2;
    plan->count = 0;
    for (uint64_t later = slot.of & (slot.of - 1); later && !plan->is_unclear; later &= later - 1) {
        plan_add_option(plan, (struct option){{{1, slot.of & ~later}, {1, later}}, 2});
        slot.of = later;
    }
}

/* Takes `named` out of the last slot, and gives `allowances` a slot each in which it may stand. */
static void restrict_option(struct plan *plan, struct option *option, uint64_t named,
                            uint64_t allowances, bool is_each)
{
    size_t last = option->count - 1;
    if (!(option->slots[last].of & ~named)) {
        return;
    }
    allowances &= option->slots[last].of;
    option->slots[last].of &= ~named;
    while (allowances) {
        uint64_t allowed = is_each ? allowances & -allowances : allowances;
        *option = swapped(plan, *option, last, (struct swap){0, allowed, 1});
        allowances &= ~allowed;
    }
}

static void read_restriction(struct plan *plan, struct prose clause)
{
    uint64_t named = repertoire_named(plan->repertoire, clause);
    bool allows_one = prose_has(clause, AT_MOST_ONE "|only once|more than once");
    if (prose_has(clause, "different weapon")) {
        make_different(plan);
    } else if (allows_one || prose_starts(clause, "neither|none")) {
        for (size_t position = 0; position < plan->count; position++) {
            restrict_option(plan, &plan->options[position], named, allows_one ? named : 0,
                            prose_has(clause, "each"));
        }
    } else {
        plan->is_partial = true;
    }
}

/* The subject is passed over, since a monster may be named like one of its actions. */
static struct prose without_subject(struct prose sentence)
{
    const struct word *verb = prose_find(sentence, "makes|make|takes|attacks|uses|use|can");
    bool has_subject = prose_starts(sentence, "the|a|an") && verb < sentence.end &&
                       !prose_has(prose_before(sentence, verb), "has|gets");
    return has_subject ? prose_from(sentence, verb) : sentence;
}

static void read_options(struct plan *plan, struct prose sentence)
{
    struct prose listed = prose_until(sentence, RESTRICTING "|" REPLACING);
    plan_add_sentence(plan, without_subject(listed));
    struct prose clause = prose_from(sentence, listed.end);
    if (prose_starts(clause, "replace|replaces|replacing")) {
        read_replacement(plan, clause);
    } else if (!prose_is_empty(clause)) {
        read_restriction(plan, clause);
    }
}

/* Each option so far is followed by each of the sentence's. */
static void read_addition(struct plan *plan, struct prose sentence, const char *needs)
{
    struct plan earlier = *plan;
    struct plan added = {plan->repertoire, plan->heads};
    read_options(&added, sentence);
    plan->is_partial |= added.is_partial;
    plan->is_unclear |= added.is_unclear;
    plan->count = added.count > 0 ? 0 : plan->count;
    for (size_t pair = 0; pair < earlier.count * added.count; pair++) {
        struct option option = earlier.options[pair / added.count];
        const struct option *more = &added.options[pair % added.count];
        for (size_t index = 0; index < more->count; index++) {
            plan_add_slot(plan, &option,
                          (struct slot){more->slots[index].count, more->slots[index].of, needs});
        }
        plan_add_option(plan, option);
    }
}

static bool has_attacks(const struct plan *plan)
{
    uint64_t actions = 0;
    for (size_t position = 0; position < plan->count; position++) {
        for (size_t index = 0; index < plan->options[position].count; index++) {
            actions |= plan->options[position].slots[index].of;
        }
    }
    return actions & plan->repertoire->damaging;
}

static void read_sentence(struct plan *plan, struct prose sentence)
{
    bool is_first = !has_attacks(plan);
    bool is_conditional = prose_starts(sentence, "if|when|while");
    struct prose consequence = prose_from(sentence, prose_find(sentence, "makes|can|attacks with"));
    if (!is_first && prose_has(sentence, REPLACING)) {
        read_replacement(plan, sentence);
    } else if (is_first || prose_starts(sentence, "or|alternatively|in * form|in * or * form")) {
        plan->count = is_first ? 0 : plan->count;
        plan->is_partial |= is_conditional;
        read_options(plan, is_conditional || prose_starts(sentence, "in") ? consequence : sentence);
    } else if (prose_starts(sentence, "if that attack hits|if the attack hits")) {
        read_addition(plan, consequence, "hit");
    } else if (is_conditional ? prose_has(sentence, "drawn") : prose_has(sentence, "then|also")) {
        read_addition(plan, is_conditional ? consequence : sentence, NULL);
    } else if (prose_starts(sentence, AT_MOST_ONE)) {
        read_restriction(plan, sentence);
    } else {
        plan->is_partial = true;
    }
}

/* Of two attacks that may not share a target, the second is not on the first target. */
static void part_targets(struct plan *plan)
{
    plan->is_partial = true;
    for (struct option *option = plan->options; option < plan->options + plan->count; option++) {
        if (option->count == 2 && option_total(option) == 2) {
            option->slots[1].needs = "secondTarget";
        }
    }
}

static json_t *write_option(struct plan *plan, const struct option *option)
{
    json_t *slots = json_array();
    for (size_t index = 0; index < option->count; index++) {
        const struct slot *slot = &option->slots[index];
        if (slot->count > 0 && slot->of & plan->repertoire->damaging) {
            json_array_append_new(slots, json_pack("{si so ss*}", "count", slot->count, "of",
                                                   repertoire_names(plan->repertoire, slot->of),
                                                   "needs", slot->needs));
        }
    }
    plan->is_unclear |= option_total(option) > DND_COUNT_LIMIT;
    return json_array_size(slots) > 0 && option_total(option) <= DND_COUNT_LIMIT ? slots : NULL;
}

void convert_multiattack(const struct conversion *conversion, const struct repertoire *repertoire,
                         const struct feature *feature)
{
    struct plan plan = {repertoire, conversion->heads};
    for (struct prose rest = feature->text; !prose_is_empty(rest);) {
        struct prose sentence = prose_cut(&rest, ".|;");
        if (!prose_is_empty(sentence)) {
            read_sentence(&plan, sentence);
        }
    }
    if (prose_has(feature->text, "two different targets|cant make both attacks against the same")) {
        part_targets(&plan);
    }
    /* A monster with several forms may have a Multiattack for each. */
    json_t *options = either(get(conversion->record, "multiattack"), json_array());
    size_t earlier = json_array_size(options);
    for (size_t index = 0; index < plan.count && earlier + index < DND_MULTIATTACK_LIMIT; index++) {
        json_array_append(options, write_option(&plan, &plan.options[index]));
    }
    if (json_array_size(options) == earlier) {
        feature_warn(conversion, feature->name, "was not understood, and is left out");
        return;
    }
    json_object_set(conversion->record, "multiattack", options);
    if (plan.is_unclear || damage_is_in(feature->text)) {
        feature_warn(conversion, feature->name, "was read only in part");
    } else if (plan.is_partial) {
        feature_omit(conversion, "dealt", feature->name);
    }
}
