// Guesses at how near a win is. They only order the exact search and choose what the beam keeps, so
// a poor weight costs time or moves, and never makes a verdict wrong.
//
// explore.c and beam.c each have a set of weights. They were fitted on generated positions, but the
// method and the positions were not recorded, so the fit cannot be repeated. Judge new weights by
// the times and lengths that `python -m benchmarks.solver` prints.
#ifndef DOCENA_OPEN_HEURISTIC_H
#define DOCENA_OPEN_HEURISTIC_H

#include "outline.h"

// Penalties. A blocker is a fixed card above a lower one.
typedef struct {
    int fixed, blocker, own_suit; // a card; `own_suit` if one of those lower cards is of its suit
    int gap;                      // for each rank between a blocker and the lowest card beneath
    int lower;                    // for each lower card beneath it
    int away;                     // a card not yet home
    int open_rank;                // a card of a rank that is not safe yet
    int frozen;                   // a loose card whose hosts are all taken
    int stranded;                 // a blocker with no host to go to
    int in_the_way;               // a fixed card above one that is due home
} Weights;

typedef struct {
    Weights weights;
    int load[DECK_SIZE];   // the penalties of a fixed card and of those beneath it
    int relief[DECK_SIZE]; // those that go when it leaves
} Heuristic;

void prepare_heuristic(Heuristic *heuristic, Weights weights);
// The part of `move_penalty` that is the same for every move from an outline.
int shared_penalty(const Heuristic *heuristic, const Outline *outline);
// With `shared_penalty`, all the penalties of an outline.
int outline_penalty(const Heuristic *heuristic, const Outline *outline);
// Added to `shared_penalty` of `before`, the penalties of the outline after `card` has moved.
int move_penalty(const Heuristic *heuristic, const Outline *before, Card card,
                 const Outline *after);

#endif
