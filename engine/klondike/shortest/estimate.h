// How far above its lower bound a state's shortest win is likely to be. No proof depends on it.
#ifndef DOCENA_KLONDIKE_ESTIMATE_H
#define DOCENA_KLONDIKE_ESTIMATE_H

#include "bound.h"
#include "route.h"

enum { POINTS_A_MOVE = 8 };

// In points. It only compares states with as many unmoved cards, and may be negative.
int likely_excess(const Route *route, Cards waste, const MovesLeft *left);

#endif
