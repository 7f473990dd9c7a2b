#include "bound.h"

#include "landings.h"

static Cards blocked_in_piles;

static Cards blocked_among(Cards cards) {
    Cards blocked = 0;
    for (Cards left = cards; left; left &= left - 1) {
        Card card = lowest(left);
        blocked |= (Cards)((cards & setup.earlier[card] & HEARTS << suit_of(card) & ~left) != 0)
                   << card;
    }
    return blocked;
}

void moves_left_prepare(const State *start) {
    blocked_in_piles = blocked_among(start->unmoved & ~setup.talon);
    tabulate_landings(start);
}

// The pairs, wholly in the talon, of which one card must land to host another that must.
static Cards hosts_from_talon(Cards landing, Cards talon) {
    Cards pairs = 0, both = both_twins(talon);
    while ((landing = hosts_of(either_twin(landing)) & both & ~pairs)) pairs |= landing;
    return pairs;
}

MovesLeft moves_left(const State *state, Cards waste) {
    Cards talon = talon_of(state), in_piles = blocked_in_piles & state->unmoved;
    Cards in_waste = blocked_among(waste), hosts = hosts_from_talon(in_piles, talon);
    MovesLeft left = {.pile_landings = fewest_landings(state->unmoved),
                      .talon_hosts = count(hosts) / 2,
                      .blocked = in_piles | in_waste};
    // Each lands, or is drawn again after the waste is turned over.
    int stuck = count(in_waste & ~hosts) + count(both_twins(in_waste & hosts)) / 2;
    int drawn_again = 1 + draws_for(stuck);
    left.moves = DECK_SIZE - count(state->home) + draws_for(count(talon) - state->waste) +
                 left.pile_landings + left.talon_hosts +
                 (stuck < drawn_again ? stuck : drawn_again);
    return left;
}
