// The counting bound: whether the counting game can be won within a budget. There a rider changes
// hosts for nothing, unless it was misplaced on landing.
#ifndef DOCENA_OPEN_SHORTEST_COUNTING_BOUND_H
#define DOCENA_OPEN_SHORTEST_COUNTING_BOUND_H

#include "budget.h"

typedef enum { UNDECIDED, ENOUGH, TOO_LITTLE } Sufficiency;

// False if the arena is too small.
bool prepare_counting_bound(void);
// `slack` is the budget less the digging bound.
Sufficiency begin_counting_bound(const Outline *outline, int budget, int slack, int64_t *fuel);
// Goes on after UNDECIDED, while `fuel` lasts.
Sufficiency keep_counting_bound(int64_t *fuel);

#endif
