// Looks for a win within a budget by beam search, which is quick but proves nothing.
#ifndef DOCENA_OPEN_SHORTEST_WIDE_BEAM_H
#define DOCENA_OPEN_SHORTEST_WIDE_BEAM_H

#include "steps.h"

enum { GREATEST_WIDTH = 16384 };

// Takes its memory from the arena as it goes. The caller frees that.
void begin_wide_beam(int width, int budget, int64_t *fuel);
// False once it has ended.
bool keep_wide_beam(int64_t *fuel);
// After its end: writes the shortest win that it found, if any.
bool wide_beam_win(Plan *plan, int64_t *fuel);

#endif
