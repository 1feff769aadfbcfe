/* POST /v1/dnd/compare */
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/remarks.h"

static void finish_contender(struct decoder *decoder, void *object)
{
    struct dnd_contender *contender = object;
    bool has_routine = dnd_routine_acts(&contender->routine);
    bool has_character = contender->build || contender->character;
    if (!has_routine && !has_character) {
        decoder_refuse(decoder, NULL, ERROR_REQUIRED,
                       "Give a build's name, a \"character\", or \"attacks\" or \"saves\".");
    } else if ((contender->build && contender->character) ||
               (has_character && (has_routine || contender->routine.rider_count > 0))) {
        decoder_refuse(decoder, contender->character ? "character" : "build", ERROR_CONFLICT,
                       "Give just one of \"build\", \"character\", and entries as for /dpr.");
    } else if (contender->build) {
        contender->character = &contender->build->character;
    }
}

static const struct field contender_fields[] = {
    TEXT(struct dnd_contender, name, "name", .max = DND_NAME_LIMIT, .optional = true,
         .doc = "What to call it; by default its build's name, its classes or its place."),
    NAME(struct dnd_contender, build, "build", &dnd_build_names, .optional = true,
         .doc = "A stored character."),
    OBJECT_POINTER(struct dnd_contender, character, "character", &dnd_character_schema,
                   .optional = true, .doc = "A character, as for `/v1/dnd/character`."),
    INLINE(struct dnd_contender, routine, &dnd_routine_schema),
};
static const struct schema contender_schema = {
    SCHEMA("DndContender", struct dnd_contender, contender_fields), .shorthand = "build",
    .finish = finish_contender};

static void finish_contest(struct decoder *decoder, void *object)
{
    dnd_check_range(decoder, "levelRange", ((const struct dnd_contest *)object)->level_range);
}

static const struct field contest_fields[] = {
    INLINE(struct dnd_contest, setting, &dnd_setting_schema),
    LIST(struct dnd_contest, contenders, contender_count, "builds",
         ITEM_OBJECT(struct dnd_contender, &contender_schema), .required = true, .min = 1,
         .max = DND_CONTENDER_LIMIT,
         .doc = "Each is a build's name, a character, or entries as for `/v1/dnd/dpr`."),
    TUPLE(struct dnd_contest, level_range, "levelRange",
          ITEM_INT(int, .min = 1, .max = DND_LEVEL_LIMIT, .doc = "A level."),
          GIVEN(struct dnd_contest, has_level_range),
          .doc = "`[low, high]`: each of these levels replaces each character's own."),
    DND_DAY_FIELD(struct dnd_contest, setting),
};
static const struct schema contest_schema = {
    SCHEMA("DndCompareRequest", struct dnd_contest, contest_fields), .finish = finish_contest};

static const struct field entrant_fields[] = {
    TEXT(struct dnd_entrant, name, "name", .doc = "What the build is called."),
    TEXT(struct dnd_entrant, label, "label",
         .doc = "The same, with what tells it from any other of that name."),
    DND_ASSUMPTIONS_FIELD(struct dnd_entrant, remarks),
};
static const struct schema entrant_schema = {
    SCHEMA("DndComparedBuild", struct dnd_entrant, entrant_fields)};

static const struct field cell_fields[] = {
    INT(struct dnd_cell, level, "level", GIVEN(struct dnd_cell, has_level),
        .doc = "With `levelRange`: the level."),
    INT(struct dnd_cell, ac, "ac", .doc = "The target's AC."),
    ARRAY(struct dnd_cell, dpr, count, "dpr", ITEM_REAL(.doc = "Damage per round."),
          .doc = "One figure for each build."),
    INT(struct dnd_cell, leader, "leader",
        .doc = "The index of the highest. Within 1e-9, the earlier build wins."),
};
static const struct schema cell_schema = {SCHEMA("DndGridCell", struct dnd_cell, cell_fields)};

static const struct field rank_fields[] = {
    INT(struct dnd_rank, index, "index", .doc = "The build's index, counted from 0."),
    TEXT(struct dnd_rank, name, "name", .doc = "What it is called."),
    REAL(struct dnd_rank, dpr, "dpr", .doc = "Its mean over the grid."),
    REAL(struct dnd_rank, burst, "burst",
         .doc = "The same for its best round, of a day's first fight."),
    BOOL(struct dnd_rank, is_tied, "tied", .doc = "Another entry has the same `dpr`, within 1e-9."),
};
static const struct schema rank_schema = {SCHEMA("DndRank", struct dnd_rank, rank_fields)};

static const struct choice axes[] = {{"ac", DND_AXIS_AC}, {"level", DND_AXIS_LEVEL}};
static const struct choices axis_names = CHOICES("axis", axes);

static const struct field change_fields[] = {
    CHOICE(struct dnd_leader_change, axis, "axis", &axis_names,
           .doc = "The cell one lower on this axis has another leader."),
    INT(struct dnd_leader_change, level, "level", GIVEN(struct dnd_leader_change, has_level),
        .doc = "With `levelRange`: the cell's level."),
    INT(struct dnd_leader_change, ac, "ac", .doc = "The cell's AC."),
    INT(struct dnd_leader_change, from, "from", .doc = "The index of the lower cell's leader."),
    INT(struct dnd_leader_change, to, "to", .doc = "The index of this cell's leader."),
};
static const struct schema change_schema = {
    SCHEMA("DndLeaderChange", struct dnd_leader_change, change_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct dnd_compare_reply, summary),
    ARRAY(struct dnd_compare_reply, comparison.entrants, comparison.count, "builds",
          ITEM_OBJECT(struct dnd_entrant, &entrant_schema), .doc = "In the request's order."),
    LIST(struct dnd_compare_reply, comparison.cells, comparison.cell_count, "grid",
         ITEM_OBJECT(struct dnd_cell, &cell_schema), .long_from = 60, .doc = "By level, then AC."),
    ARRAY(struct dnd_compare_reply, comparison.ranking, comparison.count, "ranking",
          ITEM_OBJECT(struct dnd_rank, &rank_schema), .doc = "The highest first."),
    LIST(struct dnd_compare_reply, comparison.changes, comparison.change_count, "leaderChanges",
         ITEM_OBJECT(struct dnd_leader_change, &change_schema), .doc = "In the grid's order."),
    NOTES_FIELD(struct dnd_compare_reply, comparison.notes),
};
static const struct schema reply_schema = {
    SCHEMA("DndCompareReply", struct dnd_compare_reply, reply_fields)};

/* A name is the user's own text, and a summary is one line. */
static void add_name(struct text *text, const char *name)
{
    for (; *name; name++) {
        text_add_char(text, (unsigned char)*name < ' ' ? ' ' : *name);
    }
}

static const char *summarise(struct arena *arena, const struct dnd_contest *contest,
                             const struct dnd_comparison *comparison)
{
    const struct dnd_setting *setting = &contest->setting;
    struct text text = text_make(arena);
    text_add(&text, comparison->cell_count > 1 ? "Mean damage per round" : "Damage per round");
    if (contest->has_level_range && contest->level_range[0] == contest->level_range[1]) {
        text_add_format(&text, " at level %d", contest->level_range[0]);
    } else if (contest->has_level_range) {
        text_add_format(&text, " at levels %d to %d", contest->level_range[0],
                        contest->level_range[1]);
    }
    if (setting->has_day && setting->day.encounters > 1) {
        text_add_format(&text, " over a day of %d fights", setting->day.encounters);
    }
    text_add(&text, " against ");
    if (setting->has_ac_range) {
        text_add_format(&text, "AC %d to %d", setting->ac_range[0], setting->ac_range[1]);
    } else {
        dnd_add_target(&text, &setting->target);
    }
    for (size_t place = 0; place < comparison->count; place++) {
        const struct dnd_rank *rank = &comparison->ranking[place];
        bool ties = place > 0 && !dnd_is_ahead(rank[-1].dpr, rank->dpr);
        const char *joint = ties ? ", tied with " : ", ";
        text_add(&text, place == 0 ? ": " : joint);
        add_name(&text, comparison->entrants[rank->index].label);
        text_add(&text, " (");
        text_add_rounded(&text, rank->dpr, 2);
        text_add_char(&text, ')');
    }
    return text_string(&text);
}

static const char *locate(struct arena *arena, const struct dnd_contest *contest,
                          const struct dice_expression *expression)
{
    for (size_t index = 0; index < contest->contender_count; index++) {
        const char *base = text_format(arena, "/builds/%zu", index);
        const char *pointer =
            dnd_locate(arena, &contest->contenders[index].routine, base, expression);
        if (pointer) {
            return pointer;
        }
    }
    return "";
}

static bool answer(struct call *call, const void *request, void *result)
{
    struct dnd_compare_reply *reply = result;
    struct dnd_calculation calculation = {{call->arena, call->budget}};
    if (!dnd_compare(&calculation, request, &reply->comparison)) {
        return dnd_refuse(call, &calculation,
                          locate(call->arena, request, calculation.fault.expression),
                          "use fewer builds, levels, ACs or rounds");
    }
    reply->summary = summarise(call->arena, request, &reply->comparison);
    return true;
}

DEFINE_GIST(struct dnd_compare_reply, summary, comparison.notes)

const struct operation dnd_compare_operation = {
    .id = "dndCompare",
    .title = "Builds side by side",
    .description = "Damage per round of up to eight builds over levels and ACs, with a ranking and "
                   "the points where the leader changes. Each cell is worked out afresh.",
    .example = "{\"builds\":[\"gwf-fighter\",\"hex-warlock\"],\"levelRange\":[1,5]}",
    .request = &contest_schema,
    .reply = &reply_schema,
    .run = answer,
    .gist = gist_of,
};
