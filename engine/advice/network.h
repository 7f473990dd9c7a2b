// A small neural network that gives the chance of winning. Each card's features are summed and
// cut off at zero. Those sums are added up by group, and one more layer turns them into log-odds.
#ifndef DOCENA_ADVICE_NETWORK_H
#define DOCENA_ADVICE_NETWORK_H

#include "knowledge.h"

// Keeps a group's sum about as large as one card's.
#define GROUP_SCALE 0.125f

float logistic(float log_odds);
// A card must be about to turn up.
float network_chance(const Knowledge *turning);

#endif
