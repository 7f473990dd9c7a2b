// The moves of a way, with the earlier moves that make each one possible.
#ifndef DOCENA_WHY_STEPS_H
#define DOCENA_WHY_STEPS_H

#include "freeing.h"
#include "loss.h"

enum { NO_STEP = -1 };

typedef struct {
    Card card;
    Card host;      // what it lands on, in a pile or at home; NO_CARD in an empty place
    Card uncovered; // what it lay on, likewise
    bool goes_home;
    int lifted_after; // the last step that touched the place that it leaves
    int landed_after; // and the place where it lands
} WayStep;

typedef struct {
    int count;
    WayStep all[LONGEST_WAY];
} WaySteps;

void read_steps(const Position *start, const Way *way, WaySteps *steps);

#endif
