// The counting bound: whether the counting game, which allows every real move, can be won within a
// budget. It charges:
// - 1 when a fixed card steps aside, or 2 if every host that it could take would misplace it and
//   there is no empty pile;
// - 2 for a take-back;
// - nothing when a loose card changes place.
//
// Follow a real win in this game. Each charge stands for a different extra move of that win. The
// second point for a misplaced landing is that card's next move, which is otherwise free. No charge
// is the next move of a rider that is misplaced already. So if this game cannot be won with the
// budget less the misplaced riders, neither can the real one.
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
