/* From a resolved OpenFront reading to its request. */
#include "openfront.h"
#include "reckoner/query/tree.h"

static void put_place(json_t *object, const json_t *place)
{
    json_object_set(object, "x", place ? json_array_get(place, 0) : json_integer(0));
    json_object_set(object, "y", place ? json_array_get(place, 1) : json_integer(0));
}

/* A SAM with no place stands on the target. */
static void build_launch(const struct reading *reading, json_t *request)
{
    static const char *const slots[] = {"/~from", "/~to"};
    for (size_t index = 0; index < COUNT_OF(slots); index++) {
        json_t *place = reading_get(reading, WHOLE_LINE, slots[index]);
        if (place) {
            tree_set(request, slots[index] + strlen("/~"), json_object());
            put_place(tree_get(request, slots[index] + strlen("/~")), place);
        }
    }
    json_t *sams = tree_get(request, "sams");
    for (size_t index = 0; index < json_array_size(sams); index++) {
        json_t *sam = json_array_get(sams, index);
        json_t *place = json_object_get(sam, "~place");
        put_place(sam, place ? place : reading_get(reading, WHOLE_LINE, "/~to"));
        json_object_del(sam, "~place");
    }
}

/* One more than a request may have is enough for it to be refused. */
static void append_levels(json_t *levels, double count, json_t *level)
{
    for (int index = 0; index < count && json_array_size(levels) <= OPENFRONT_MAX_BUILDINGS;
         index++) {
        json_array_append(levels, level);
    }
}

/* Joins "2 ports" and each "level 3 port" in one list, and returns the sum of their levels. */
static double build_buildings(const struct reading *reading, json_t *request, const char *key)
{
    json_t *gathered = json_object();
    reading_gather(reading, WHOLE_LINE, text_format(reading_arena(reading), "/~%s/", key), gathered,
                   "groups/");
    json_t *groups = json_object_get(gathered, "groups");
    double sum = json_number_value(json_object_get(request, key));
    json_t *levels = json_array();
    append_levels(levels, sum, json_integer(1));
    for (size_t index = 0; index < json_array_size(groups); index++) {
        json_t *level = json_object_get(json_array_get(groups, index), "level");
        json_t *given = json_object_get(json_array_get(groups, index), "count");
        double count = given ? json_number_value(given) : 1;
        append_levels(levels, count, level);
        sum += count * json_number_value(level);
    }
    if (groups) {
        json_object_set(request, key, levels);
    }
    return sum;
}

/* The ports and factories of the line set the price of the next. */
static void build_economy(const struct reading *reading, json_t *request)
{
    double levels = build_buildings(reading, request, "ports");
    levels += build_buildings(reading, request, "factories");
    const char *goal = reading_text(reading, WHOLE_LINE, "/saveFor/unit");
    bool is_one_of_them = goal && (strcmp(goal, "port") == 0 || strcmp(goal, "factory") == 0);
    if (is_one_of_them && !reading_get(reading, WHOLE_LINE, "/saveFor/owned")) {
        tree_set(request, "saveFor/owned", tree_number(MIN(levels, OPENFRONT_MAX_COUNT)));
    }
}

void openfront_build(const struct reading *reading, struct errand *errand)
{
    static const char *const paths[2][2] = {{"", "victim/"}, {"attacker/", "defender/"}};
    bool has_sides = reading->asks & FIGHTS;
    for (size_t part = 1; part < reading->part_count; part++) {
        reading_gather(reading, part, "", errand->request,
                       paths[has_sides][reading->kinds[part] == FOE]);
    }
    reading_gather(reading, WHOLE_LINE, "/", errand->request, "");
    if (reading->asks == ASK_NUKE) {
        build_launch(reading, errand->request);
    } else if (reading->asks == ASK_ECONOMY) {
        build_economy(reading, errand->request);
    }
}
