// The digging bound: the fewest fixed cards that must step aside, even if hosts never ran out.
//
// A fixed card must step aside if a card beneath it goes home before it does. So the order in which
// a win sends its cards home forces some extra moves, and the bound is the fewest that any order
// forces. Take-backs change nothing, if we look at each card's first time home. Sending home a card
// with nothing fixed on it never costs anything, so the only choice is which suit's next card to
// dig out.
#ifndef DOCENA_OPEN_SHORTEST_DIGGING_H
#define DOCENA_OPEN_SHORTEST_DIGGING_H

#include "../outline.h"

typedef struct {
    int moves;
    Cards useful; // moving one of these aside takes one off `moves`; any other step leaves it
} Digging;

// False if the arena is too small.
bool prepare_digging(void);
Digging digging_bound(const Outline *outline, int64_t *fuel);

#endif
