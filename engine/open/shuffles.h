// Writes out the shuffles that the exact search takes for granted.
#ifndef DOCENA_OPEN_SHUFFLES_H
#define DOCENA_OPEN_SHUFFLES_H

#include "family.h"

// Writes the plan's steps to `full`, with a shuffle wherever the rest could not be played without
// one. False if the plan is full.
bool add_shuffles(const Plan *plan, Plan *full);

#endif
