#include "../loader.h"

void load_pokemon(struct loader *loader, struct pokemon_data **data)
{
    (void)loader;
    (void)data;
}
