#include "reckoner/api/routes.h"

const struct route query_routes[] = {
    {0},
};
