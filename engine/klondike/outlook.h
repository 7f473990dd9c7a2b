// Whether a state can be won in the relaxed games: a depth-first search that remembers its answers.
#ifndef DOCENA_KLONDIKE_OUTLOOK_H
#define DOCENA_KLONDIKE_OUTLOOK_H

#include "state.h"

typedef enum { UNEXPLORED, HOPEFUL, HOPELESS } Outlook;

// Chooses the games for `setup`. Their keys in the memo have the top bit set.
void outlook_prepare(void);
// What is known already.
Outlook known_outlook(const State *state);
// Drops any search under way, and starts on this state.
void outlook_start(const State *state);
bool outlook_busy(void);
// Searches one more node. False when memory has run out.
bool outlook_advance(void);

#endif
