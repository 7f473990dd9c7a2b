// The exact search: best first over families, pruned by the counting game.
#ifndef DOCENA_OPEN_EXPLORE_H
#define DOCENA_OPEN_EXPLORE_H

#include "../search.h"
#include "family.h"

void begin_exploring(void);
// With WINNABLE, `plan` holds the winning steps, without the shuffles between them.
Verdict keep_exploring(int64_t *fuel, Plan *plan);

#endif
