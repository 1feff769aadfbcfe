/* One sentence of a Multiattack, read from left to right as counts, names, "and" and "or". */
#include "plan.h"

#define VERBS "makes|make|uses|use|attacks with|casts|cast|then"

struct listing {
    struct plan *plan;
    struct prose rest;
    struct option option;
    bool mixes; /* "in any combination" */
    int total;  /* of "three attacks: ..."; 0 if none was stated */
    /* "One bite and either two claws or one tail" has the bite in both options. */
    bool has_either;
    size_t common;        /* the slots before "either" */
    struct slot *unmixed; /* "two attacks, either with its claws or its glaive" */
    /* What has been read since the last name. */
    int count;
    uint64_t kind; /* the attacks that the count is of, unless a name follows */
    bool has_or;
    bool has_verb;
    bool has_and;
    bool is_shared; /* the last slot's count may be for the next name too */
};

void plan_add_option(struct plan *plan, struct option option)
{
    plan->is_unclear |= plan->count == COUNT_OF(plan->options);
    if (option.count > 0 && plan->count < COUNT_OF(plan->options)) {
        plan->options[plan->count++] = option;
    }
}

void plan_add_slot(struct plan *plan, struct option *option, struct slot slot)
{
    plan->is_unclear |= option->count == COUNT_OF(option->slots);
    if (option->count < COUNT_OF(option->slots)) {
        option->slots[option->count++] = slot;
    }
}

int option_total(const struct option *option)
{
    int total = 0;
    for (size_t index = 0; index < option->count; index++) {
        total += option->slots[index].count;
    }
    return total;
}

static void add_unmixed_options(struct listing *listing)
{
    for (uint64_t left = listing->unmixed->of; left; left &= left - 1) {
        listing->unmixed->of = left & -left;
        plan_add_option(listing->plan, listing->option);
    }
}

static void close_option(struct listing *listing)
{
    const struct repertoire *repertoire = listing->plan->repertoire;
    int attacks = 0;
    for (size_t index = 0; index < listing->option.count; index++) {
        const struct slot *slot = &listing->option.slots[index];
        attacks += slot->of & (repertoire->melee | repertoire->ranged) ? slot->count : 0;
    }
    if (listing->total > 0 && attacks > listing->total) {
        listing->plan->is_unclear = true;
    } else if (listing->unmixed) {
        add_unmixed_options(listing);
    } else {
        plan_add_option(listing->plan, listing->option);
    }
    listing->option.count = MIN(listing->common, listing->option.count);
    listing->common = listing->has_or ? 0 : listing->common;
    listing->unmixed = NULL;
}

static struct slot *last_slot(struct listing *listing)
{
    return listing->option.count > 0 ? &listing->option.slots[listing->option.count - 1] : NULL;
}

/* In "three attacks: one bite and two claws or two spears", the spears replace only the claws. */
static bool joins_last_slot(struct listing *listing)
{
    const struct slot *last = last_slot(listing);
    if (!last || listing->count == 0) {
        return last && !listing->has_verb &&
               (listing->has_or || (listing->mixes && listing->is_shared) ||
                (!listing->has_and && prose_has(prose_until(listing->rest, "and|#|then"), "or")));
    }
    return listing->has_or && !listing->has_verb && listing->option.count > 1 && !listing->kind &&
           listing->count == last->count && listing->count < listing->total &&
           !prose_has(prose_until(listing->rest, "or"), "#");
}

/* "Two claws, two axes, or two bows" are three options. */
static bool starts_option(const struct listing *listing, const struct slot *last)
{
    struct prose joint = prose_from(listing->rest, prose_find(listing->rest, "and|or"));
    bool is_alternative = listing->count == last->count ||
                          (listing->has_either && listing->option.count > listing->common);
    return listing->has_or || (!listing->has_and && is_alternative && prose_starts(joint, "or #") &&
                               (listing->total == 0 || listing->total == listing->count));
}

static void add_actions(struct listing *listing, uint64_t actions)
{
    struct slot *last = last_slot(listing);
    if (joins_last_slot(listing)) {
        last->of |= actions;
        listing->unmixed = listing->has_either && last->count > 1 ? last : listing->unmixed;
        listing->common = listing->has_or ? 0 : listing->common;
    } else {
        if (last && starts_option(listing, last)) {
            close_option(listing);
            listing->total = listing->has_verb ? 0 : listing->total;
        } else if (last && listing->is_shared && listing->count == 0 && !listing->has_verb) {
            /* "Two attacks with its bite and claws" is one of each. */
            listing->plan->is_unclear |= last->count > 2;
            last->count = 1;
        }
        plan_add_slot(listing->plan, &listing->option,
                      (struct slot){MAX(listing->count, 1), actions});
        listing->is_shared = listing->kind != 0;
    }
    listing->has_either &= !listing->has_or;
    listing->count = 0;
    listing->kind = 0;
    listing->has_or = false;
    listing->has_verb = false;
    listing->has_and = false;
}

/* A count that no name has followed is of any attack of its kind, or else of one that is missing.
 */
static void settle_count(struct listing *listing)
{
    if (listing->kind) {
        add_actions(listing, listing->kind);
    }
    listing->plan->is_unclear |= listing->count > 0;
    listing->count = 0;
}

/* Takes "twice" or "three times", and returns the number; otherwise 0. */
static int take_times(struct prose *prose)
{
    int times = prose_starts(*prose, "# times") ? prose->start->number : 0;
    times += prose_starts(*prose, "once") + 2 * prose_starts(*prose, "twice");
    times += 3 * prose_starts(*prose, "thrice");
    prose_take(prose, "# times|once|twice|thrice");
    return times;
}

static bool take_count(struct listing *listing)
{
    struct prose *rest = &listing->rest;
    if (prose_take(rest, "# different|# target|# targets|# creature|# creatures|# spell|# spells|"
                         "# cantrip|# feet|# ft|# hands|# handed|level #|dc #|a spell|a cantrip")) {
        return true;
    }
    int count = take_times(rest);
    bool is_times = count > 0;
    bool is_article = prose_starts(*rest, "a|an") && listing->count == 0;
    if (listing->plan->heads > 0 && prose_take(rest, "as many")) {
        count = listing->plan->heads;
    } else if (!is_times && (is_article || prose_starts(*rest, "#"))) {
        count = is_article ? 1 : rest->start->number;
        rest->start++;
    } else if (!is_times) {
        return false;
    }
    struct prose ahead = *rest;
    if (is_article && !repertoire_take(listing->plan->repertoire, &ahead) &&
        !prose_has(prose_until(ahead, ",|and|or"), "attack")) {
        return true;
    }
    if (listing->kind && !listing->has_and) {
        if (listing->has_or) {
            close_option(listing);
        }
        listing->total = listing->count;
    } else {
        settle_count(listing);
    }
    listing->count = count;
    listing->kind = repertoire_take_kind(listing->plan->repertoire, rest);
    if (is_times && !prose_has(*rest, "with|using")) {
        listing->kind = listing->plan->repertoire->melee | listing->plan->repertoire->ranged;
    }
    return true;
}

static bool take_name(struct listing *listing)
{
    uint64_t actions = repertoire_take(listing->plan->repertoire, &listing->rest);
    if (!actions) {
        return false;
    }
    /* The other words of a loosely given name, as in "its barbed tail". */
    struct prose after = listing->rest;
    uint64_t again = repertoire_take(listing->plan->repertoire, &after);
    if (again) {
        actions = actions & again ? actions & again : again;
        listing->rest = after;
    }
    prose_take(&after, "attack|attacks|action");
    int times = listing->count == 0 ? take_times(&after) : 0;
    if (times > 0 && !prose_starts(after, "with")) {
        listing->count = times;
        listing->rest = after;
    }
    add_actions(listing, actions);
    return true;
}

static void open_either(struct listing *listing)
{
    if (listing->kind && listing->has_and) {
        settle_count(listing);
    }
    listing->has_either = !listing->mixes;
    listing->common = listing->has_or ? 0 : listing->option.count;
}

static bool take_joint(struct listing *listing)
{
    if (prose_take(&listing->rest, "each either|each with either")) {
        return true;
    }
    if (prose_take(&listing->rest, "either")) {
        open_either(listing);
    } else if (prose_take(&listing->rest, "or")) {
        if (listing->count > 0) {
            settle_count(listing);
        }
        listing->has_or = true;
    } else if (prose_take(&listing->rest, "and|plus")) {
        listing->has_and = true;
    } else if (prose_starts(listing->rest, "attacks with") && last_slot(listing)) {
        listing->rest.start++;
    } else if (prose_take(&listing->rest, VERBS)) {
        if (listing->kind && listing->has_and) {
            settle_count(listing);
        }
        listing->has_verb = true;
    } else {
        return false;
    }
    return true;
}

/* What a condition governs is left out: a later option, or else the last of several slots. */
static void drop_conditional(struct listing *listing, size_t first_option)
{
    listing->plan->is_partial = true;
    bool governs_next = listing->has_or || listing->has_and || listing->has_verb;
    if (!governs_next && listing->plan->count > first_option) {
        listing->option.count = 0;
    } else if (!governs_next && listing->option.count > 1) {
        listing->option.count--;
    }
    listing->rest.start = listing->rest.end;
}

/* A count that depends on the fight, such as "one for each tentacle", cannot be held. */
static bool take_varying_count(struct listing *listing)
{
    struct prose *rest = &listing->rest;
    bool governs_last = prose_starts(*rest, "for each|for every|per|against every");
    if (!governs_last && rest->start->kind != WORD_DICE &&
        !prose_starts(*rest, listing->plan->heads > 0 ? "number of" : "number of|as many")) {
        return false;
    }
    listing->option.count -= governs_last && listing->count == 0 && listing->option.count > 0;
    listing->plan->is_unclear = true;
    listing->kind = 0;
    rest->start = rest->end;
    return true;
}

static bool take_aside(struct prose *rest)
{
    if (prose_starts(*rest, "(") && !prose_starts(*rest, "( # with|( once|( twice")) {
        prose_cut(rest, ")");
        return true;
    }
    return prose_take(rest, "if available|if it can|if possible|if able|if it is available|"
                            "when available|if its available|as it has heads");
}

/* "Two attacks with its sword" is not "two attacks" where there is no Sword. */
static void pass_word(struct listing *listing)
{
    if (prose_starts(listing->rest, "with its|with his|with her") &&
        !repertoire_named(listing->plan->repertoire, listing->rest)) {
        listing->kind = 0;
    }
    listing->rest.start++;
}

void plan_add_sentence(struct plan *plan, struct prose sentence)
{
    struct listing listing = {plan, sentence, .mixes = prose_has(sentence, "combination")};
    size_t first_option = plan->count;
    while (!prose_is_empty(listing.rest)) {
        if (take_aside(&listing.rest) || take_varying_count(&listing)) {
            continue;
        }
        if (prose_starts(listing.rest, "if|when|while|unless|provided")) {
            drop_conditional(&listing, first_option);
        } else if (!take_joint(&listing) && !take_count(&listing) && !take_name(&listing)) {
            pass_word(&listing);
        }
    }
    settle_count(&listing);
    close_option(&listing);
}
