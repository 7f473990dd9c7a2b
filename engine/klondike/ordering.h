// Which lift to try first. Only the speed of the search depends on it.
#ifndef DOCENA_KLONDIKE_ORDERING_H
#define DOCENA_KLONDIKE_ORDERING_H

#include "state.h"

// Writes the cards with the most promising last. With `chance`, close calls are shuffled.
void order_lifts(const State *state, Cards lifts, uint64_t *chance, Card *ordered);

#endif
