// A win has one move home for each card that is away, and some extra moves. A budget limits those.
#ifndef DOCENA_OPEN_SHORTEST_BUDGET_H
#define DOCENA_OPEN_SHORTEST_BUDGET_H

#include "../outline.h"

enum {
    A_TAKE_BACK = 2, // the move itself, and the way home again
    MOST_BUDGET = 62,
    MOST_STEPS = DECK_SIZE + MOST_BUDGET,
};

// The cards that a shortest win can send home at once, lowest first. `slack` is the budget less the
// digging bound.
// - A safe card. Any card that would lie on it can go home instead, which saves a move.
// - A card that nothing can lie on: the slack is too small for a take-back, and every card one rank
//   lower is home, or still fixed at the bottom of a pile that does not refill.
static inline Cards due_home(const Outline *outline, int slack) {
    Cards needless = safe_ranks(outline->home);
    if (slack < A_TAKE_BACK) {
        Cards may_ride = WHOLE_DECK & ~outline->home & ~fixed_anchors(outline);
        needless |= ~(ranks_with_vacancy(may_ride, 0) << SUITS);
    }
    return outline->hosts & next_home(outline->home) & needless;
}

#endif
