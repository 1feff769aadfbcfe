/* Changing the weather or the terrain, and the conditions and actions of what follows them. */
#pragma once

#include "conditions.h"

/* Actions that set the weather, or the terrain, in the argument. */
void bring_weather(struct scene *scene);
void bring_terrain(struct scene *scene);

/* Forecast. */
bool is_castform(const struct scene *scene);
void take_weathers_type(struct scene *scene);

/* Mimicry. Types that the request gives stand. */
bool mimics_terrain(const struct scene *scene);
void take_terrains_type(struct scene *scene);

/* The seed of the present terrain. */
bool seed_matches(const struct scene *scene);
void use_seed(struct scene *scene);

/* Returns the type that a weather, or a terrain, lends; Normal if it has none. */
enum type type_of_weather(enum weather weather);
enum type type_of_terrain(enum terrain terrain);
