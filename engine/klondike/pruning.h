// The steps that a search needs to try. Settled cards go home at once: see state.h.
//
// In draw one a card lands from the talon only if its pair has no vacancy, and the very next step
// uses the one that it brings. That keeps a win with the fewest steps.
//
// The talon's order means nothing in draw one, so a landing can be put off past any step that does
// not need it, and meanwhile leaves its host's vacancy unused. If the card goes home before
// anything needs it, it can go straight from the talon, which is shorter. Otherwise the landing
// ends up just before the step that needs it: a guest landing, or its twin going home. That guest
// may come from the talon too, and the same holds for it. As this limits the next step, the card
// that has just landed is part of the key.
#ifndef DOCENA_KLONDIKE_PRUNING_H
#define DOCENA_KLONDIKE_PRUNING_H

#include "state.h"

// What decides the steps after this one, apart from the state's key. It is below 64, and a search
// starts with 0.
uint8_t context_after(const State *before, Step step, const State *after);
Steps steps_worth_trying(const State *state, uint8_t context);

#endif
