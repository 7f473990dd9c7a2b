// A Klondike position without what cannot matter: which twin a run lies on, and in which pile. A
// loose card is the guest of the card that it lies on, its host. A step is a loose card going home,
// a take-back, or a lift, in which an unmoved card leaves its place.
//
// Where loose cards lie does not matter. A run can only lie on one of two twins. If both are face
// up and one is uncovered, the run can cross to it and back. If both are covered, the two runs are
// led by twins, and once either leaves, the other can cross. So a step depends only on a pair's
// vacancies: its face-up cards in the piles, less its guests. A card can land if the pair above it
// has a vacancy, and go home from a pile if its own pair has one. The vacancies for kings are the
// empty piles. Every step uses at most one vacancy, and crossings are not steps.
//
// Draws are not steps either, since they never change the talon's order. A step takes any card that
// drawing can bring to the top of the waste. In draw one that is every card. In draw three, with w
// cards in the waste, it is those at places w, w + 3, ... and 3, 6, ..., and the last.
#ifndef DOCENA_KLONDIKE_STATE_H
#define DOCENA_KLONDIKE_STATE_H

#include "cardset.h"

enum { PILES = 7, NEVER = LONGEST_LINE };

// What stays the same throughout a search.
typedef struct {
    int draw;
    int talon_size;
    Card talon_order[DECK_SIZE]; // the waste from its bottom, then the stock
    Cards talon;
    Cards pile_bottoms;
    Cards earlier[DECK_SIZE]; // the cards before this one in the talon, or under it in its pile
    Cards beneath[DECK_SIZE]; // the face-down card right under this one, if any
} Setup;

// A card that is neither unmoved nor home is loose: it lies on a host, or is a king that starts a
// pile.
typedef struct {
    Cards unmoved; // in the talon, face down, or a head
    Cards heads;   // the lowest face-up card of each pile, until it moves
    Cards home;
    int waste; // how many cards it holds
} State;

// A card and whether it goes home; otherwise it lands on a pile.
typedef uint8_t Step;
enum { GOES_HOME = 64 };

static inline Card card_stepping(Step step) { return step % GOES_HOME; }

typedef struct {
    Cards to_home;
    Cards to_pile;
} Steps;

static inline bool has_step(Steps steps, Step step) {
    return (step & GOES_HOME ? steps.to_home : steps.to_pile) & only(card_stepping(step));
}

// Removes one step from a set that is not empty: those that go home first, lowest first.
static inline Step take_first(Steps *steps) {
    Cards *cards = steps->to_home ? &steps->to_home : &steps->to_pile;
    Step step = lowest(*cards) | (steps->to_home ? GOES_HOME : 0);
    *cards &= *cards - 1;
    return step;
}

extern Setup setup;

static inline Cards talon_of(const State *state) { return state->unmoved & setup.talon; }
static inline Cards loose_of(const State *state) {
    return ALL_CARDS & ~(state->unmoved | state->home);
}
static inline Cards next_home(Cards home) { return (home << SUITS | ACES) & ~home & ALL_CARDS; }
static inline int draws_for(int cards) { return setup.draw == 1 ? cards : (cards + 2) / 3; }

Cards cards_at_home(const uint8_t heights[SUITS]);
// Sets `setup` and returns the position's state.
State set_up(const Position *position);
// The cards of a talon that drawing in threes can bring to the top of its waste.
Cards shown_by_threes(Cards talon, int waste);
// The talon's cards that drawing can bring to the top of the waste.
Cards drawable(const State *state);
// How many draws leave this many cards in the waste, or NEVER.
int draws_until(const State *state, int waste);
// How many draws bring a drawable card to the top of the waste.
int draws_to(const State *state, Card card);
// The cards that no win needs on a pile again, given these foundations. Call a card near if it is
// home or next to go. It is settled if it is near, both of its possible guests are, and so are both
// of theirs. Whatever could lie on a settled card is settled too: the third generation is below a
// near card of its suit, so it is home, as are all lower ones.
//
// So a settled card never lands or comes back, and one in a pile goes home at once. Take any win,
// take-backs included, and shadow it: take the same steps, except that a settled card goes home as
// soon as it is face up in a pile or would land on one, and stays there. It can, since it is next
// in its suit and its guests, being settled, have gone before it. The shadow lacks only hosts whose
// guests are settled, and has no guest that the original lacks, so every other step still has its
// vacancy. A card that is turned up early only adds a host. The shadow takes the same cards from
// the talon at the same moments, and is no longer than the original.
//
// In draw one a settled card also goes home straight from the talon. In draw three it does not,
// because that would shift the cards after it.
Cards settled(Cards home);
// The pairs with a card that is face up in a pile and has nothing on it.
Cards uncovered_pairs(const State *state);
// Every legal step, given the talon's cards that may be played.
Steps legal_steps(const State *state, Cards playable);
// Takes an unmoved card from its place, and leaves it loose.
void lift(State *state, Card card);
void apply_step(State *state, Step step);
// Different for any two states that differ in more than the waste. It fits in KEY_BITS.
uint64_t key_of(const State *state);
enum { KEY_BITS = DECK_SIZE + SUITS };
// The size of a talon's waste, or 0 if drawing in threes from a fresh pass shows the same cards.
int waste_offset(Cards talon, int waste);

#endif
