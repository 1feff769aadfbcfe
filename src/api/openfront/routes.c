#include "reckoner/api/routes.h"

const struct route openfront_routes[] = {
    {0},
};
