#include "reckoner/base/choice.h"

#include <string.h>

static const struct choice *find_folded(const struct choices *choices, const struct folded *typed)
{
    for (size_t index = 0; index < choices->count; index++) {
        const struct choice *choice = &choices->items[index];
        struct folded own;
        fold_name(choice->name, strlen(choice->name), &own);
        if (strcmp(own.bytes, typed->bytes) == 0) {
            return choice;
        }
    }
    return NULL;
}

const struct choice *choice_find(const struct choices *choices, const char *name, size_t length)
{
    for (size_t index = 0; index < choices->count; index++) {
        const struct choice *choice = &choices->items[index];
        if (length > 0 && choice->name[0] == name[0] && strlen(choice->name) == length &&
            memcmp(choice->name, name, length) == 0) {
            return choice;
        }
    }
    struct folded typed;
    return fold_name(name, length, &typed) ? find_folded(choices, &typed) : NULL;
}

const char *choice_name(const struct choices *choices, int value)
{
    for (size_t index = 0; index < choices->count; index++) {
        if (choices->items[index].value == value) {
            return choices->items[index].name;
        }
    }
    return NULL;
}

bool choice_is_alias(const struct choices *choices, size_t index)
{
    const struct choice *choice = &choices->items[index];
    return choice_name(choices, choice->value) != choice->name;
}

struct suggestions choice_suggest(const struct choices *choices, const char *typed, size_t length)
{
    struct suggester suggester;
    suggester_start(&suggester, typed, length);
    for (size_t index = 0; index < choices->count; index++) {
        const struct choice *choice = &choices->items[index];
        struct folded folded;
        fold_name(choice->name, strlen(choice->name), &folded);
        suggester_offer_folded(&suggester, choice_name(choices, choice->value), folded.bytes);
    }
    return suggester.best;
}
