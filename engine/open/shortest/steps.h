// The steps that both the beam and the exact search take, each charged to a budget.
//
// Families are never widened here, since a shuffle costs a move. Some shortest win does without the
// steps that `choices` leaves out, and never moves a bottom card to another empty pile. But a
// bottom card that is taken back rides like any other, and a shortest win may need that. A shuffle
// that adds no matching is skipped, since the family holds its results already, at a lower cost.
#ifndef DOCENA_OPEN_SHORTEST_STEPS_H
#define DOCENA_OPEN_SHORTEST_STEPS_H

#include "../family.h"
#include "budget.h"

// No member of the family takes more moves to reach than the budget has been charged.
typedef struct {
    Family family;
    int budget; // what is left of it
    int slack;  // the budget less the digging bound
    int misplaced;
} Attempt;

// The untried steps of an attempt.
typedef struct {
    Choices may;
    Cards useful; // for digging
} Options;

// These two also send home the cards that are due, and append their steps to any `plan`.
void first_attempt(Attempt *attempt, int budget, Plan *plan, int64_t *fuel);
void advance(Attempt *attempt, Step step, Cards useful, Plan *plan);

// The steps that the attempt can afford.
Options options_of(const Attempt *attempt, int64_t *fuel);
static inline bool any_left(const Options *options) {
    return options->may.home | options->may.onto_host | options->may.onto_empty;
}
// Home first, then the moves that cost no slack, then the others.
Step take_option(Options *options);

static inline int slack_used(const Outline *outline, Step step, Cards useful) {
    return target_of(step) == HOME ? 0 : extra_moves(outline, step) - has(useful, card_moved(step));
}

#endif
