/* Team against team: every move, both ways. */
#pragma once

#include "reckoner/pokemon/knockout.h"
#include "reckoner/pokemon/paste.h"

/* The first team has the field's attacking side, and the second its defending side. */
struct contest {
    const struct dex *dex;
    struct team teams[ROLE_COUNT];
    struct battlefield field;
    unsigned activations;
};

struct contestant {
    const struct species *species; /* after activation */
    const char *nickname;
    int max_hp;
    int speed; /* with no foe */
    const struct pokemon_move *moves[SET_MOVES_MAX];
    size_t move_count;
};

struct blow {
    bool has_figure; /* the damage does not vary */
    int min;
    int max;
    double min_percent;
    double max_percent;
    struct knockout knockout;
};

struct blows {
    struct blow items[SET_MOVES_MAX];
    size_t count;
};

struct pairing {
    enum first_mover faster;
    struct blows by[ROLE_COUNT];
};

struct matrix_row {
    struct pairing *cells;
    size_t count;
};

struct roster {
    struct contestant *members;
    size_t count;
};

struct matrix {
    struct roster rosters[ROLE_COUNT];
    struct matrix_row *rows; /* one for each member of the first team */
    struct notes notes;
};

/* Fills the zeroed `matrix`, but for notes already there; false if the arena or budget ran out. */
bool matrix_calculate(const struct contest *contest, struct arena *arena, struct budget *budget,
                      struct matrix *matrix);
