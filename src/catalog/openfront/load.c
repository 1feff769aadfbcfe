#include "../loader.h"

void load_openfront(struct loader *loader, struct openfront_data **data)
{
    (void)loader;
    (void)data;
}
