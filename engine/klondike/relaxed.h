// Two easier games, in which the foundations jump to any heights that leave each loose card a
// host. In the easier one, the talon's cards also come and go at will. A loss there is a real loss.
#ifndef DOCENA_KLONDIKE_RELAXED_H
#define DOCENA_KLONDIKE_RELAXED_H

#include "state.h"

// The unmoved cards worth lifting next, with the talon kept as it is or free.
Cards relaxed_lifts(const State *state, bool free_talon);

#endif
