#include "reckoner/api/routes.h"

const struct route web_routes[] = {
    {0},
};
