/* Every term of one game that matches at each token of a line, whatever stands around it. */
#pragma once

#include "grammar.h"
#include "reading.h"

/* A term, matched from one token to just before another. */
struct edge {
    const struct rule *rule;
    size_t first;
    size_t end;
    int cost;
    struct fact *facts; /* not yet in any part */
    size_t count;
    struct edge *next; /* from the same token */

    /* Where a name finishes the line: that name, and what the search made of the result. */
    const char *finish;
    size_t finish_at;
    bool is_reached;
    bool is_whole;
    int chain_cost; /* of the terms alone */
    int line_cost;
};

enum leniency {
    MATCH_EXACTLY,
    MATCH_PREFIXES, /* the start of a name may stand for it */
    MATCH_ENDINGS,  /* the end of the line may be the start of any name or phrase */
};

struct lattice {
    struct inquiry *inquiry;
    const struct grammar *grammar;
    enum leniency leniency;
    int edition;
    struct edge **edges;           /* by first token */
    size_t reach;                  /* how far a chain of edges goes */
    size_t progress;               /* the furthest token at which a pattern wanted more */
    uint64_t wanted;               /* a bit for each lexicon that would have done there */
    bool is_known[TOKENS_MAX + 1]; /* some term takes it as it is, so it is no prefix */
};

/* Finds the edges that can be reached from the start; false means that the call has failed. */
bool lattice_build(struct lattice *lattice, struct inquiry *inquiry, const struct game *game,
                   enum leniency leniency);

/* Builds it again in another edition, or more leniently. */
bool lattice_rebuild(struct lattice *lattice);

/* Returns how many of the line's first words some term with a meaning takes. */
size_t lattice_count_understood(struct lattice *lattice);

/* Returns the names of a lexicon in the lattice's edition. */
const struct name_index *lattice_names(const struct lattice *lattice,
                                       const struct lexicon *lexicon);

/* Offers each name of a lexicon that the walk's next tokens spell or begin (spelling.c). */
void walk_offer_names(const struct walk *walk, const struct lexicon *lexicon);
