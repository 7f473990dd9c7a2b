// The exact search: best first over families, pruned by the counting game.
//
// It goes in rounds. A round blurs families together. A blurred family holds both of its sources,
// so it cannot hide a win, but it may invent one. A win is therefore played again without blurring,
// and if it fails the next round blurs less.
#ifndef DOCENA_OPEN_EXPLORE_H
#define DOCENA_OPEN_EXPLORE_H

#include "../search.h"
#include "family.h"

// Another seed takes other turns, and so finds another win.
void begin_exploring(uint64_t seed);
// With WINNABLE, `plan` holds the winning steps, without the shuffles between them.
// It may overdraw `fuel` a little.
Verdict keep_exploring(int64_t *fuel, Plan *plan);

#endif
