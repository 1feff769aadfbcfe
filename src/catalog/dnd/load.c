#include "../loader.h"

void load_dnd(struct loader *loader, struct dnd_data **data)
{
    (void)loader;
    (void)data;
}
