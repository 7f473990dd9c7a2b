// Guesses at how near a win is. They only order the exact search and choose what the beam keeps, so
// a poor weight costs time or moves, and never makes a verdict wrong.
#ifndef DOCENA_OPEN_HEURISTIC_H
#define DOCENA_OPEN_HEURISTIC_H

#include "outline.h"
#include "weights.h"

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
