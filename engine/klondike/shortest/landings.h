// A pattern database: how many of the piles' unmoved cards must land before they go home.
#ifndef DOCENA_KLONDIKE_LANDINGS_H
#define DOCENA_KLONDIKE_LANDINGS_H

#include "../state.h"

void tabulate_landings(const State *start);
// For any state that `start` leads to. NEVER if the piles cannot be cleared.
int fewest_landings(Cards unmoved);

#endif
