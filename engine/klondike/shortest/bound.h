// A lower bound on the moves that win from a state. The argument is in docs/klondike-solver.md.
#ifndef DOCENA_KLONDIKE_BOUND_H
#define DOCENA_KLONDIKE_BOUND_H

#include "../state.h"

// Its parts are kept, since the beam's estimate weighs them again.
typedef struct {
    int moves; // NEVER or more if the state is seen to be lost
    int pile_landings;
    int talon_hosts;
    Cards blocked; // unmoved cards above a lower one of their suit, in a pile or in the waste
} MovesLeft;

// Call after `set_up`.
void moves_left_prepare(const State *start);
MovesLeft moves_left(const State *state, Cards waste);

#endif
