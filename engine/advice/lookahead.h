// The chance of winning when the talon is known: the best way to turn up a card, averaged over what
// that card may be, and so on. The network takes over where the search ends.
#ifndef DOCENA_ADVICE_LOOKAHEAD_H
#define DOCENA_ADVICE_LOOKAHEAD_H

#include "knowledge.h"

// Looks past `depth` turn-ups, and adds its work to `nodes`. It takes the arena.
float best_chance(const Knowledge *known, int depth, uint32_t *nodes);

#endif
