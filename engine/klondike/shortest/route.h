// A state with what a count of moves also needs: which twin each run lies on.
#ifndef DOCENA_KLONDIKE_ROUTE_H
#define DOCENA_KLONDIKE_ROUTE_H

#include "../plan.h"

typedef struct {
    State state;
    // For each pair with guests, the host of the heart or the club among them; its twin has the
    // other. Neither is marked while either choice would have cost the same.
    Cards pins;
    int moves; // made so far
} Route;

// Sets `setup` and returns the route of no moves.
Route route_from(const Position *position);
// Every legal step, less those that some shortest win does without.
Steps route_steps(const Route *route, Cards waste);
// Takes a legal step, and counts the draws or the crossing before it.
void route_extend(Route *route, Step step);
// Sends the settled loose cards home, and adds those steps to `plan` unless it is NULL.
void route_settle(Route *route, Plan *plan);
// Whether no win is shorter by way of `other`, which has the same unmoved and home cards.
bool route_dominates(const Route *route, const Route *other);
Cards waste_of(const State *state);

#endif
