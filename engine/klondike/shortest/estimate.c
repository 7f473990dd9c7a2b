#include "estimate.h"

enum { FEATURES = 19, WEIGHT_A_POINT = 8 };

// For draw one and draw three, in the order of `features`. They were fitted by simultaneous
// perturbation (SPSA) to the length that one beam 24 or 50 wide finds, on over 10,000 deals
// numbered above 1,000. Deals 1 to 400 checked the fit and chose the charge for crowding. No deal
// with a published minimum was used.
static const int16_t WEIGHTS[2][FEATURES] = {
    {0, -1, 16, -1, -9, -5, 12, 7, -2, -10, 1, 16, 13, 9, -10, 7, 6, -35, 7},
    {10, 24, 10, -2, -4, -6, -1, 4, -3, 12, -1, 18, -6, 18, 0, -3, 12, -48, -16},
};

// For each card, those of a lower rank beneath it.
static int inversions(Cards cards) {
    int found = 0;
    for (Cards left = cards; left; left &= left - 1)
        found += count(cards & setup.earlier[lowest(left)] & (only(lowest(left) & 60) - 1));
    return found;
}

// Each card counts once for being under a five, and once for being under a nine.
static int lowness(Cards cards) { return count(cards & 0xFFFF) + count(cards & 0xFFFFFFFF); }

int likely_excess(const Route *route, Cards waste, const MovesLeft *left) {
    const State *state = &route->state;
    Cards talon = talon_of(state), stock = talon & ~waste, piles = state->unmoved & ~talon;
    Cards loose = loose_of(state), uncovered = uncovered_pairs(state);
    int empty_piles = PILES - count(state->heads | (loose & KINGS));
    Cards may_land = guests_of(uncovered) | (empty_piles ? KINGS : 0);
    Cards playable = may_land | next_home(state->home);
    Cards hosts_wanted = hosts_of(either_twin(left->blocked & piles & ~may_land));
    Cards held_up = state->unmoved;
    for (int shift = SUITS; shift < DECK_SIZE; shift *= 2) held_up |= held_up << shift;
    int features[FEATURES] = {
        left->pile_landings,
        left->talon_hosts,
        count(waste),
        count(left->blocked & waste),
        count(state->home),
        lowness(piles),
        lowness(waste),
        inversions(piles),
        count(held_up & ALL_CARDS),
        count(state->heads & playable),
        count(piles & may_land),
        count(left->blocked & ~may_land),
        count(hosts_wanted & waste),
        count(route->pins),
        count(stock & playable),
        count(waste & playable),
        count(state->unmoved & twins(loose) & ~may_land),
        count(state->heads),
        setup.draw == 1 ? count(state->unmoved & KINGS) : count(drawable(state) & playable),
    };
    int sum = 0;
    for (int i = 0; i < FEATURES; i++) sum += WEIGHTS[setup.draw > 1][i] * features[i];
    return sum / WEIGHT_A_POINT;
}
