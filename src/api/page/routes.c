#include "reckoner/api/routes.h"

#include "page.h"

const struct route web_routes[] = {
    {METHOD_GET, "/", &page_operation},
    {METHOD_GET, "/docs", &reference_operation},
    {METHOD_GET, "/assets/{name}", &asset_operation},
    {0},
};
