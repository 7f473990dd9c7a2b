// The lines that are worth a closer look. Each ends with the first move that shows an unknown card.
#ifndef DOCENA_ADVICE_CANDIDATES_H
#define DOCENA_ADVICE_CANDIDATES_H

#include "view.h"

enum { MOST_CANDIDATES = 8 };

typedef struct {
    Line line;
    float chance;
    float preference; // decides between chances that are about equal
} Candidate;

// Writes them with the network's own rating, and returns how many. It adds its work to `nodes`, and
// takes the arena.
int find_candidates(const View *view, Candidate *candidates, uint32_t *nodes);

#endif
