// Turns an option into the moves that a player makes.
#ifndef DOCENA_ADVICE_OPTION_MOVES_H
#define DOCENA_ADVICE_OPTION_MOVES_H

#include "options.h"

// `start` is the state of `position`.
void option_moves(const Position *position, State start, const Option *option, Line *line);

#endif
