// The win that scores best in draw one, among those that take no card back.
#ifndef DOCENA_KLONDIKE_BEST_FINISH_H
#define DOCENA_KLONDIKE_BEST_FINISH_H

#include "../rules.h"

// Replaces a win in which no card lands, if a short search finds a better one. Takes the arena.
void improve_finish(const Position *position, Line *win);

#endif
