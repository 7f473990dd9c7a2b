// Whether a state can be won in the relaxed games: a depth-first search that remembers its answers.
// A state is marked hopeless only after all its lifts are, or when an easier game is lost from it,
// so the mark stays true across restarts.
#ifndef DOCENA_KLONDIKE_RELAXED_SEARCH_H
#define DOCENA_KLONDIKE_RELAXED_SEARCH_H

#include "state.h"

typedef enum { UNEXPLORED, HOPEFUL, HOPELESS } RelaxedVerdict;

// Chooses the games for `setup`. Their keys in the memo have the top bit set.
void relaxed_search_prepare(void);
// What is known already.
RelaxedVerdict known_relaxed_verdict(const State *state);
// Drops any search under way, and starts on this state.
void relaxed_search_start(const State *state);
bool relaxed_search_busy(void);
// Searches one more node. False when memory has run out.
bool relaxed_search_advance(void);

#endif
