/*
 * A Markov chain over the situations of a fight. Each live situation has its chance and, if asked
 * for, the branch of the total damage that leads to it. A step is chain_open, then chain_branch
 * for every way out of each node in turn, then chain_close.
 */
#pragma once

#include "situation.h"

struct chain_node {
    struct situation situation;
    double chance;
    struct distribution damage;
};

/* Memory that is used again at each step. */
struct chain_buffer {
    void *bytes;
    size_t capacity;
};

/* Set `work` and leave the rest zero to start. */
struct chain {
    struct workspace *work;
    bool tracks_damage;
    struct chain_node *nodes;
    size_t count;

    struct chain_node start;
    size_t next_count;
    size_t edge_count;
    size_t slot_count;
    int side; /* which of each pair of buffers is being written */
    struct chain_buffer node_buffers[2];
    struct chain_buffer chance_buffers[2];
    struct chain_buffer edges;
    struct chain_buffer slots;
    struct chain_buffer mixture;
};

/* Goes back to the start of a fight: one situation, and no damage. */
void chain_restart(struct chain *chain, bool tracks_damage);

/* Starts a step with at most `ways` out of a node, or returns false if the workspace has failed. */
bool chain_open(struct chain *chain, size_t ways);

/* Adds a possible way out of the node at index `from`. */
void chain_branch(struct chain *chain, size_t from, const struct branch *branch);

/* Adds a possible way out that deals no damage. */
void chain_move(struct chain *chain, size_t from, struct situation next, double weight);

/* Adds a way, with this whole `chance`, after which the total is `damage` whatever it was. */
void chain_settle(struct chain *chain, struct situation next, int64_t damage, double chance);

/* Ends a step: the situations that were reached become the nodes. */
void chain_close(struct chain *chain);

/* Returns the total damage so far, whatever the situation. */
struct distribution chain_total(struct chain *chain);
