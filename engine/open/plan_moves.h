// From a plan to moves that name their piles.
#ifndef DOCENA_OPEN_PLAN_MOVES_H
#define DOCENA_OPEN_PLAN_MOVES_H

#include "family.h"

// Chooses a host for each step of a plan that has its shuffles, and cuts out any loops. False, with
// `line` untouched, if the plan is full.
bool open_plan_moves(const Position *start, const Plan *plan, Line *line);

#endif
