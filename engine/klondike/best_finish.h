// The win that scores best in draw one, among those that take no card back.
#ifndef DOCENA_KLONDIKE_BEST_FINISH_H
#define DOCENA_KLONDIKE_BEST_FINISH_H

#include "../rules.h"

// Replaces a win in which no card lands, if a short search finds a better one. It does not know the
// score, so it ignores that a score stops at 0. Takes the arena.
void improve_finish(const Position *position, Line *win);

#endif
