// A pattern database: how many of the piles' unmoved cards must land before they go home.
//
// It solves a game with only those cards. A head leaves for free if no lower card of its suit is
// unmoved in the piles. Otherwise it costs one, and needs a host that is not face down or, for a
// king, a pile with no unmoved cards. The lifts of a real win are legal in that game in the same
// order, and each that costs one was a real landing. So if that game is lost, so is the real one. A
// free lift never hurts, so it is taken at once. The top cards of a pile that is too deep for the
// table are left out, which only makes the game easier.
#ifndef DOCENA_KLONDIKE_LANDINGS_H
#define DOCENA_KLONDIKE_LANDINGS_H

#include "../state.h"

void tabulate_landings(const State *start);
// For any state that `start` leads to. NEVER if the piles cannot be cleared.
int fewest_landings(Cards unmoved);

#endif
