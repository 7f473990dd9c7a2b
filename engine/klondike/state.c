#include "state.h"

Setup setup;

// A king at the bottom of a pile is loose as soon as it shows, like one that was moved there.
static void turn_up(State *state, Cards card) {
    if (card & KINGS & setup.pile_bottoms)
        state->unmoved &= ~card;
    else
        state->heads |= card;
}

static void add_to_talon(const Pile *pile) {
    for (int depth = 0; depth < pile->size; depth++) {
        Card card = setup.talon_order[setup.talon_size++] = pile->cards[depth];
        setup.earlier[card] = setup.talon;
        setup.talon |= only(card);
    }
}

static void add_pile(const Pile *pile, State *state) {
    Cards earlier = 0, last = 0;
    setup.pile_bottoms |= only(pile->cards[0]);
    for (int depth = 0; depth <= pile->face_down; depth++) {
        Card card = pile->cards[depth];
        setup.earlier[card] = earlier;
        setup.beneath[card] = last;
        earlier |= last = only(card);
    }
    state->unmoved |= earlier;
    turn_up(state, last);
}

Cards cards_at_home(const uint8_t heights[SUITS]) {
    Cards home = 0;
    for (int suit = 0; suit < SUITS; suit++) home |= suit_below(card_of(heights[suit] + 1, suit));
    return home;
}

State set_up(const Position *position) {
    setup = (Setup){.draw = position->game->draw};
    add_to_talon(&position->waste);
    add_to_talon(&position->stock);
    State state = {.unmoved = setup.talon,
                   .home = cards_at_home(position->home),
                   .waste = position->waste.size};
    for (int place = 0; place < PILES; place++)
        if (position->piles[place].size) add_pile(&position->piles[place], &state);
    return state;
}

Cards shown_by_threes(Cards talon, int waste) {
    Cards found = 0, last = 0;
    // Bit i: the i-th card left shows in a fresh pass, or in the rest of this one.
    const uint64_t thirds = 0x1249249249249249;
    uint64_t shown = (thirds | thirds << waste) >> 1;
    for (int i = 0; i < setup.talon_size; i++) {
        Cards card = talon & only(setup.talon_order[i]);
        found |= shown & 1 ? card : 0;
        shown >>= card != 0;
        last = card ? card : last;
    }
    return found | last;
}

Cards drawable(const State *state) {
    return setup.draw == 1 ? talon_of(state) : shown_by_threes(talon_of(state), state->waste);
}

int draws_until(const State *state, int waste) {
    int size = count(talon_of(state)), ahead = waste - state->waste;
    bool stops_there = setup.draw == 1 || waste == size;
    if (ahead >= 0 && (stops_there || ahead % 3 == 0)) return draws_for(ahead);
    if (!stops_there && waste % 3) return NEVER;
    return draws_for(size - state->waste) + 1 + draws_for(waste);
}

int draws_to(const State *state, Card card) {
    return draws_until(state, count(talon_of(state) & setup.earlier[card]) + 1);
}

Cards settled(Cards home) {
    Cards near = home | next_home(home);
    Cards guests_near = hosts_of(both_twins(near)) | ACES;
    return near & (hosts_of(both_twins(near & guests_near)) | ACES);
}

Cards uncovered_pairs(const State *state) {
    Cards loose = loose_of(state), shown = loose | state->heads;
    return (either_twin(shown) & ~hosts_of(either_twin(loose))) |
           (both_twins(shown) & ~hosts_of(both_twins(loose)));
}

Steps legal_steps(const State *state, Cards playable) {
    Cards loose = loose_of(state), uncovered = uncovered_pairs(state);
    Cards may_land = guests_of(uncovered);
    if (count(state->heads | (loose & KINGS)) < PILES) may_land |= KINGS;
    Cards home_tops = state->home & ~(state->home >> SUITS);
    return (Steps){
        .to_home = next_home(state->home) & (playable | ((loose | state->heads) & uncovered)),
        .to_pile = may_land & (playable | state->heads | home_tops),
    };
}

void lift(State *state, Card card) {
    state->unmoved &= ~only(card);
    state->heads &= ~only(card);
    if (setup.talon & only(card))
        state->waste = count(state->unmoved & setup.earlier[card]);
    else
        turn_up(state, setup.beneath[card]);
}

void apply_step(State *state, Step step) {
    Card card = card_stepping(step);
    if (state->unmoved & only(card)) lift(state, card);
    state->home = step & GOES_HOME ? state->home | only(card) : state->home & ~only(card);
}

// In each suit the lowest bit marks the foundation's height, and the rest are unmoved cards.
uint64_t key_of(const State *state) {
    uint64_t home = state->home << SUITS | ACES;
    return state->unmoved << SUITS | (home & ~(home >> SUITS));
}

int waste_offset(Cards talon, int waste) { return waste % 3 && waste < count(talon) ? waste : 0; }
