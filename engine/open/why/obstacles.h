// Why the cards of a chain cannot go somewhere else.
#ifndef DOCENA_WHY_OBSTACLES_H
#define DOCENA_WHY_OBSTACLES_H

#include "chain.h"

// Gives each link its obstacle, and the chain its cost. `goal` is where the chain will end.
void add_obstacles(const Loss *loss, const WaySteps *steps, Card goal, Chain *chain);
// The first trapped card of the chain, from this link on.
Card next_trapped(const Loss *loss, const Chain *chain, const Link *link, Card goal);

#endif
