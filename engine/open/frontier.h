// The steps that the exact search has yet to take, and the order in which it takes them. An edge is
// such a step, with the node that it starts from.
//
// The search goes in dives. A dive follows its own most promising edge until its time is up, and
// the next starts from an edge of any priority, so that one early mistake cannot trap the search.
#ifndef DOCENA_OPEN_FRONTIER_H
#define DOCENA_OPEN_FRONTIER_H

#include "family.h"

typedef struct Edge {
    struct Edge *next;
    struct Node *from;
    Step step;
} Edge;

// If `noisy`, even the first dive depends on the seed.
void clear_frontier(uint64_t seed, bool noisy);
// Priorities start at 0, and lower ones come first. False when memory has run out.
bool add_to_frontier(struct Node *from, Step step, int priority);
// Valid until an edge is added. NULL when none is left.
const Edge *take_from_frontier(void);

#endif
