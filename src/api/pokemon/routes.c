#include "reckoner/api/routes.h"

const struct route pokemon_routes[] = {
    {0},
};
