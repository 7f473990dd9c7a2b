// Moves that need no thought.
#ifndef DOCENA_ROUTINE_H
#define DOCENA_ROUTINE_H

#include "rules.h"

// Lists the moves to a foundation that cannot lose a winnable game, and returns how many. A card of
// rank r is safe once every foundation has reached r - 2. It could only host a card of rank r - 1,
// and any of those can go home instead. That one, in turn, could only host cards that are home
// already, and bringing those back uncovers nothing.
int list_safe_moves(const Position *position, Move *moves);
// Writes the win if only foundation moves, and draws once no card is face down, are left. In
// draw one it then takes the arena, to look for the win that scores best.
bool find_finish(const Position *position, Line *line);

#endif
