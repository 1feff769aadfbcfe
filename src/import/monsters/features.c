/* The paragraphs of a stat block, and the naming of those that a record cannot hold. */
#include "stat_block.h"

const char *feature_name(struct arena *arena, const char *typed, size_t length)
{
    size_t lead = MIN(strspn(typed, " *_-\t\r\n"), length);
    length = MIN(length - lead, strcspn(typed + lead, "(\t\r\n"));
    typed += lead;
    while (length > 0 && strchr(" *_.:", typed[length - 1])) {
        length--;
    }
    while (length > DND_NAME_LIMIT || ((unsigned char)typed[length] & 0xC0) == 0x80) {
        length--;
    }
    return length > 0 ? text_format(arena, "%.*s", (int)length, typed) : "Unnamed";
}

struct feature feature_read(const struct conversion *conversion, const json_t *foreign)
{
    const char *title = text_of(foreign);
    return (struct feature){
        .foreign = foreign,
        .name = feature_name(conversion->arena, title, strlen(title)),
        .title = prose_split(conversion->arena, title),
        .text = prose_split(conversion->arena, text_of(get(foreign, "desc"))),
    };
}

void feature_omit(const struct conversion *conversion, const char *side, const char *name)
{
    json_t *names = get(get(conversion->record, "notModelled"), side);
    for (size_t index = 0; index < json_array_size(names); index++) {
        if (strcmp(text_of(json_array_get(names, index)), name) == 0) {
            return;
        }
    }
    if (json_array_size(names) < DND_UNMODELLED_LIMIT) {
        json_array_append_new(names, json_string(name));
    }
}

void feature_warn(const struct conversion *conversion, const char *name, const char *what)
{
    custom_warn(conversion->data, "%s: %s %s.", conversion->place,
                custom_quoted(conversion->arena, name), what);
    feature_omit(conversion, "dealt", name);
}

void feature_review(const struct conversion *conversion, const struct feature *feature)
{
    static const char deals[] =
        "advantage on attack|advantage on melee|advantage on all melee|advantage on the attack|"
        "advantage on any|advantage on an attack|advantage on all attack|disadvantage on attack|"
        "spellcasting|is invisible|invisibility|make a * attack|makes one * attack|makes a * "
        "attack|"
        "prone|and attack rolls|extra reaction|extra * damage|critical hit on|restrained "
        "condition|is restrained";
    static const char takes[] =
        "to its ac|ac against|bonus to ac|attack rolls against it|attack rolls against the|"
        "half the damage|only half|damage is halved|halves the|reduces the damage|reduce the "
        "damage|"
        "to 1 hit point|to 1 hp|takes no damage|instead regains|splits into|has resistance|"
        "gains resistance|is invisible|invisibility|penalty to damage|penalty to its ac|"
        "saving throws against spells|saving throws against magic|saving throws against poison|"
        "is subjected to * damage|# to ac|is reflected|becomes the target|drops to 0 hit points "
        "outside";
    struct prose text = feature->text;
    if (prose_has(text, "included in|included below|ends its turn inside")) {
        return;
    }
    if (damage_is_in(text) || prose_has(text, deals) || prose_has(feature->title, "spellcasting")) {
        feature_omit(conversion, "dealt", feature->name);
    }
    if (prose_has(text, takes) && !prose_has(feature->title, "spellcasting")) {
        feature_omit(conversion, "taken", feature->name);
    }
}
