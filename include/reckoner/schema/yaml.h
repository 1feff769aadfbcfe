/* A JSON tree as YAML, for the one document that people read that way. */
#pragma once

#include <jansson.h>

#include "reckoner/base/text.h"

/* Appends `object` as a block-style YAML document. */
void yaml_write(struct text *out, json_t *object);
