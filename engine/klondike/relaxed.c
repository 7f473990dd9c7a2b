#include "relaxed.h"

// One try at giving every loose card a host.
typedef struct {
    Cards guests; // cards that need a host
    Cards hosts;  // face-up cards in the piles
    Cards spare;  // cards that may be fetched to serve as hosts
} Seating;

typedef struct {
    Cards free; // the talon, if its cards come and go
    int room;   // piles left for loose kings
} Terms;

// Each call fetches a card of the lowest rank that is short of hosts, so it nests 24 deep at most.
static bool can_seat(Seating seating, const Terms *terms) {
    if (count(seating.guests & KINGS) > terms->room) return false;
    Cards lacking = (hosts_of(either_twin(seating.guests)) & ~either_twin(seating.hosts)) |
                    (hosts_of(both_twins(seating.guests)) & ~both_twins(seating.hosts));
    if (!lacking) return true;
    if (lacking & ~either_twin(seating.spare)) return false;
    Cards choices = either_twin(only(lowest(lacking))) & seating.spare;
    if (choices & terms->free) choices = only(lowest(choices & terms->free));
    for (; choices; choices &= choices - 1) {
        Card card = lowest(choices);
        // A card comes off a foundation only after those above it.
        Cards fetched =
            only(card) & terms->free ? only(card) : suit_from(card) & seating.spare & ~terms->free;
        Seating next = {seating.guests | fetched, seating.hosts | fetched,
                        seating.spare & ~fetched};
        if (can_seat(next, terms)) return true;
    }
    return false;
}

// Each suit's cards below its lowest one in `stuck`.
static Cards highest_foundations(Cards stuck) {
    for (int shift = SUITS; shift < DECK_SIZE; shift *= 2) stuck |= stuck << shift;
    return ALL_CARDS & ~stuck;
}

Cards relaxed_lifts(const State *state, bool free_talon) {
    Terms terms = {free_talon ? setup.talon : 0, PILES - count(state->heads)};
    Cards stuck = state->unmoved & ~terms.free, home = highest_foundations(stuck);
    Cards safe = state->heads & settled(home);
    if (safe) return only(lowest(safe));

    Cards loose = ALL_CARDS & ~(stuck | home | terms.free), lifts = 0;
    Cards shown = loose | state->heads, spare = home | terms.free;
    Cards tries = state->heads | (free_talon ? 0 : drawable(state));
    tries &= next_home(home) | guests_of(either_twin(shown | spare)) | KINGS;
    for (; tries; tries &= tries - 1) {
        Card card = lowest(tries);
        Seating going_home = {loose, shown & ~only(card),
                              spare & ~(whole_suit(card) & ~suit_from(card))};
        Seating landing = {loose | only(card), shown, spare};
        if ((only(card) & next_home(home) && can_seat(going_home, &terms)) ||
            can_seat(landing, &terms))
            lifts |= only(card);
    }
    return lifts;
}
