#include "reckoner/openfront/ruleset.h"

const char *openfront_caveat(const struct openfront_ruleset *ruleset, enum openfront_topic topic)
{
    for (size_t index = 0; index < ruleset->caveat_count; index++) {
        if (ruleset->caveats[index].topic == topic) {
            return ruleset->caveats[index].text;
        }
    }
    return NULL;
}
