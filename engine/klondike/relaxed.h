// Easier games, in which the foundations jump to any heights that leave each loose card a host.
// A loss in one of them is a real loss.
#ifndef DOCENA_KLONDIKE_RELAXED_H
#define DOCENA_KLONDIKE_RELAXED_H

#include "state.h"

// What a game remembers of the talon. Its other cards are free: they come and go at will.
typedef struct {
    Cards ordered; // the first cards, drawn in threes
    Cards kept;    // playable at any time, but only once
} Relaxation;

typedef struct {
    Cards all;
    Cards only_home; // those that cannot land
} Lifts;

// The state as the game sees it, with the foundations as high as its unmoved cards allow.
State relax(const Relaxation *game, State state);
// The unmoved cards worth lifting next from a relaxed state.
Lifts relaxed_lifts(const Relaxation *game, const State *state);
State after_lift(const Relaxation *game, State state, Card card, Lifts lifts);

#endif
