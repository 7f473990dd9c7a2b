// One round of iterative deepening: an exact search over families for a win within a budget.
#ifndef DOCENA_OPEN_SHORTEST_DEEPENING_H
#define DOCENA_OPEN_SHORTEST_DEEPENING_H

#include "../family.h"
#include "counting_bound.h"

// The budget is at most MOST_BUDGET. With ENOUGH, `plan` will hold the win.
void begin_deepening(int budget, Plan *plan, int64_t *fuel);
Sufficiency keep_deepening(int64_t *fuel);

#endif
