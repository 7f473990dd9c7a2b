// The digging bound: the fewest fixed cards that must step aside, even if hosts never ran out.
#ifndef DOCENA_OPEN_SHORTEST_DIGGING_H
#define DOCENA_OPEN_SHORTEST_DIGGING_H

#include "../outline.h"

typedef struct {
    int moves;
    Cards useful; // moving one of these aside takes one off `moves`; any other step leaves it
} Digging;

// False if the arena is too small.
bool prepare_digging(void);
Digging digging_bound(const Outline *outline, int64_t *fuel);

#endif
