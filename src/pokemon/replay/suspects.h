/* The variants of each Pokémon that fit its bounds, and how likely each is. */
#pragma once

#include "dossier.h"

/* A variant with one choice of IVs. */
struct suspect {
    struct pokemon set;
    struct outfit outfit; /* that it came with */
    size_t candidate;     /* its variant's place among the Pokémon's candidates */
    double prior;
    double weight; /* the prior, times the likelihood of the evidence so far */
};

struct suspects {
    struct suspect *items; /* a given set is its Pokémon's only one */
    size_t count;
};

struct all_suspects {
    struct suspects of[SIDE_COUNT][TEAM_SETS_MAX];
};

/* Lists a Pokémon's suspects, whose priors sum to 1, and its candidates; false if they do not fit.
 */
bool suspects_list(struct suspects *suspects, const struct dossier *dossier);

/* Gives the candidates their shares, likeliest first, and drops those with none. */
void suspects_conclude(const struct suspects *suspects, struct member *member);

/* weighing.c: multiply each suspect's weight by how likely it makes a blow, or a race. */
void weigh_blow(struct all_suspects *all, struct replay *replay, const struct blow *blow);
void weigh_race(struct all_suspects *all, struct replay *replay, const struct race *race,
                bool is_rematch);

/* Returns the chance of what a blow's bars show, for two guesses that are sets. */
struct contest;
double contest_chance(struct contest *contest, const struct guess *const guesses[ROLE_COUNT]);

/* judging.c: gives each used hit between two given sets its range and its verdict. */
void judge_hits(struct replay *replay, const struct chronicle *chronicle);
