/* A call's dex, and `activate`. */
#include "reckoner/api/pokemon/fields.h"

#include "reckoner/pokemon/activation.h"

const struct dex *call_dex(const struct call *call, int generation)
{
    return &call->catalog->pokemon->dexes[generation];
}

static const struct choice activations[] = {
    {"mega", ACTIVATE_MEGA},
    {"weather", ACTIVATE_WEATHER},
    {"terrain", ACTIVATE_TERRAIN},
    {"boosterEnergy", ACTIVATE_BOOSTER_ENERGY},
    {"intimidate", ACTIVATE_INTIMIDATE},
    {"ability", ACTIVATE_ABILITY},
    {"orb", ACTIVATE_ORB},
};
static const struct choices activation_choices = CHOICES("activation", activations);

static const struct field *const activation_forms[] = {
    ITEM_CHOICE_SET(unsigned, &activation_choices),
    ITEM_BOOL(.doc = "All, or none."),
};

static void decode_activation(struct decoder *decoder, const struct field *field, json_t *value,
                              void *member)
{
    (void)field;
    bool all = false;
    if (decode_as_bool(value, &all)) {
        *(unsigned *)member = all ? (1U << ACTIVATION_COUNT) - 1 : 0;
    } else {
        decode_value(decoder, activation_forms[0], value, member);
    }
}

const struct custom activation_custom = {.decode = decode_activation, FORMS(activation_forms)};
