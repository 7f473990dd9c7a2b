// A lower bound on the moves that win from a state. Its five terms count different moves, so a win
// has at least their sum:
// - The cards that are not home. Each goes home at least once.
// - The draws that empty the stock. Each card leaves the talon from the waste, and the stock is
//   empty before the waste is first turned over.
// - The landings of the piles' unmoved cards: see landings.h.
// - The pairs that must supply a host from the talon. A pile's unmoved card above a lower one of
//   its suit cannot go home from there, so it lands. If both its hosts are in the talon, one of
//   them must land first, from the waste or by a take-back. The same holds for that card's hosts.
//   Each pair counts once.
// - For n cards of the waste above a lower one of their suit, the lesser of n and one more than the
//   draws for n cards. Such a card either lands, or is still there when the waste is turned over,
//   which is a move, and is drawn again. A pair that the term above counted has one card fewer
//   counted here.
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
