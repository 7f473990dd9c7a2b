// Looks for a shorter win by beam search. It counts every move, so its families are never widened.
#ifndef DOCENA_OPEN_BEAM_H
#define DOCENA_OPEN_BEAM_H

#include "family.h"

enum { WIDEST_BEAM = 1000 };

// Replaces the winning `plan`, which has its shuffles, if it finds one of fewer than `length`
// steps. Returns the nodes that it spent. Uses the arena from its start.
uint32_t sweep(Plan *plan, int length, int width);

#endif
