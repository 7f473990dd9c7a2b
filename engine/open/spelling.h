// From a plan to moves that name their piles.
#ifndef DOCENA_OPEN_SPELLING_H
#define DOCENA_OPEN_SPELLING_H

#include "family.h"

// Writes a line that makes the plan's steps with the shuffles that they need, and repeats no
// position. False if it does not fit. Uses the arena from its start.
bool spell(const Position *start, const Plan *plan, Line *line);

#endif
