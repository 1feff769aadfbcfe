#include "reckoner/api/routes.h"

const struct route dnd_routes[] = {
    {0},
};
