// Beams that look for any win, once the exact search has filled the arena. They prove no loss.
#ifndef DOCENA_KLONDIKE_LAST_RESORT_H
#define DOCENA_KLONDIKE_LAST_RESORT_H

#include "../search.h"
#include "plan.h"

// Takes the arena.
void last_resort_start(const Position *position);
// Writes `win` with WINNABLE, and gives up with OUT_OF_MEMORY.
Verdict last_resort_run(uint32_t nodes, Plan *win);

#endif
