// Moves that need no thought. The arguments are in docs/coach.md.
#ifndef DOCENA_ROUTINE_H
#define DOCENA_ROUTINE_H

#include "rules.h"

// Lists the moves to a foundation that cannot lose a winnable game, and returns how many.
int list_safe_moves(const Position *position, Move *moves);
// Writes the win if only foundation moves, and draws once no card is face down, are left. In
// draw one it then takes the arena, to look for the win that scores best.
bool find_finish(const Position *position, Line *line);

#endif
