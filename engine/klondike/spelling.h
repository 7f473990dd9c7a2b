// Turns steps into the moves that a player makes.
#ifndef DOCENA_KLONDIKE_SPELLING_H
#define DOCENA_KLONDIKE_SPELLING_H

#include "state.h"

enum { LONGEST_PLAN = 500 };

typedef struct {
    int length;
    Step steps[LONGEST_PLAN];
} Plan;

// Drops the steps between two visits to one state.
void cut_loops(State state, Plan *plan);
// The steps must be legal from `start`. False if the moves do not fit in a line.
bool spell_plan(const Position *start, const Plan *plan, Line *line);

#endif
