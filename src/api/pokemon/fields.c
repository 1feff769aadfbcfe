/* Names by generation, and `activate`. */
#include "reckoner/api/pokemon/fields.h"

#include "reckoner/pokemon/activation.h"

const struct dex *decoder_dex(const struct decoder *decoder)
{
    return &decoder->catalog->pokemon->dexes[decoder->edition];
}

const struct dex *call_dex(const struct call *call, int generation)
{
    return &call->catalog->pokemon->dexes[generation];
}

static const struct name_index *species_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->species;
}

static const struct name_index *move_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->moves;
}

static const struct name_index *ability_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->abilities;
}

static const struct name_index *item_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->items;
}

static const struct name_index *nature_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->natures;
}

const struct name_source species_names = {"species", species_index, .per_edition = true};
const struct name_source move_names = {"move", move_index, .per_edition = true};
const struct name_source ability_names = {"ability", ability_index, .per_edition = true};
const struct name_source item_names = {"item", item_index, .per_edition = true};
const struct name_source nature_names = {"nature", nature_index, .per_edition = true};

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
