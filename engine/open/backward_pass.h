// Works backwards through a plan, to find the matchings from which the rest of it can be played.
#ifndef DOCENA_OPEN_BACKWARD_PASS_H
#define DOCENA_OPEN_BACKWARD_PASS_H

#include "family.h"

// The moment before a step.
typedef struct {
    Cards hosts, riders;
    Cards movable;          // the riders that shuffles may move
    Matchings ready[RANKS]; // those from which this step and all later ones can be made
} Moment;

// A moment for each step and one for the end, taken from the arena. NULL if either is full.
const Moment *backward_pass(const Plan *plan, bool with_shuffles);

#endif
