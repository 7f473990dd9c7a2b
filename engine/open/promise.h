// Guesses at how near a win is. They order the searches and never prune them.
#ifndef DOCENA_OPEN_PROMISE_H
#define DOCENA_OPEN_PROMISE_H

#include "outline.h"

// Penalties, fitted on generated positions. A blocker is a fixed card above a lower one.
typedef struct {
    int fixed, blocker, own_suit; // a card; `own_suit` if one of those lower cards is of its suit
    int gap;                      // for each rank between a blocker and the lowest card beneath
    int lower;                    // for each lower card beneath it
    int away;                     // a card not yet home
    int open_rank;                // a card of a rank that is not safe yet
    int frozen;                   // a loose card whose hosts are all taken
    int stranded;                 // a blocker with no host to go to
    int in_the_way;               // a fixed card above one that is due home
} Taste;

typedef struct {
    Taste taste;
    int load[DECK_SIZE];   // the penalties of a fixed card and of those beneath it
    int relief[DECK_SIZE]; // those that go when it leaves
} Scales;

void calibrate(Scales *scales, Taste taste);
// The part of `weigh` that is the same for every move from an outline.
int burden(const Scales *scales, const Outline *outline);
// Added to the burden of `before`, the penalties of the outline after `card` has moved.
int weigh(const Scales *scales, const Outline *before, Card card, const Outline *after);

#endif
