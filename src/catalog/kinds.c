#include "kinds.h"

const struct record_kind *const record_kinds[] = {
    &pokemon_type_kind,      &pokemon_nature_kind, &pokemon_ability_kind,
    &pokemon_item_kind,      &pokemon_move_kind,   &pokemon_learnset_kind,
    &pokemon_species_kind,   &pokemon_alias_kind,  &pokemon_format_kind,
    &dnd_monster_kind,       &dnd_spell_kind,      &dnd_weapon_kind,
    &dnd_cantrip_kind,       &dnd_class_kind,      &dnd_build_kind,
    &openfront_ruleset_kind, &openfront_map_kind,  NULL,
};
