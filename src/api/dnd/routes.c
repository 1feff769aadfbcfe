#include "reckoner/api/routes.h"

#include "operations.h"

const struct route dnd_routes[] = {
    {METHOD_POST, "/v1/dnd/dice", &dnd_dice_operation},
    {METHOD_POST, "/v1/dnd/dpr", &dnd_dpr_operation},
    {METHOD_POST, "/v1/dnd/character", &dnd_character_operation},
    {METHOD_POST, "/v1/dnd/compare", &dnd_compare_operation},
    {METHOD_GET, "/v1/dnd/monsters", &dnd_monsters_operation},
    {METHOD_GET, "/v1/dnd/monsters/{name}", &dnd_monster_operation},
    {METHOD_GET, "/v1/dnd/weapons", &dnd_weapons_operation},
    {METHOD_GET, "/v1/dnd/weapons/{name}", &dnd_weapon_operation},
    {METHOD_GET, "/v1/dnd/classes", &dnd_classes_operation},
    {METHOD_GET, "/v1/dnd/classes/{name}", &dnd_class_operation},
    {METHOD_GET, "/v1/dnd/builds", &dnd_builds_operation},
    {METHOD_GET, "/v1/dnd/builds/{name}", &dnd_build_operation},
    {0},
};
