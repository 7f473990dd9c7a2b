// A win as a list of steps.
#ifndef DOCENA_KLONDIKE_PLAN_H
#define DOCENA_KLONDIKE_PLAN_H

#include "state.h"

enum { LONGEST_PLAN = 250 };

typedef struct {
    int length;
    Step steps[LONGEST_PLAN];
} Plan;

// Drops the steps between two visits to one state.
void cut_loops(State state, Plan *plan);
// Spends about `nodes` nodes on reordering and dropping steps to save moves.
void improve_plan(const State *start, Plan *plan, uint32_t nodes);
// The steps must be legal from `start`.
void klondike_plan_moves(const Position *start, const Plan *plan, Line *line);

#endif
