// A state with what a count of moves also needs: which twin each run lies on.
//
// A step costs one move, plus the fewest draws that reach its card, plus one if a run must first
// cross off it. Draws and crossings can always wait for the step that needs them: neither changes
// which other steps are legal, and a card goes home only when its pair has the vacancy that a
// crossing needs. A guest that lands with both hosts free is left unpinned until one of them goes
// home, and is then taken to have chosen the other.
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
// Every legal step, less those that some shortest win does without. A settled card never lands, and
// goes home at once from a pile or, in draw one, from the top of the waste. The shadow (see
// `settled`) makes no move that the original does not: a settled card's guests have left before it,
// so nothing crosses for it, and in draw one a smaller talon never takes more draws.
Steps route_steps(const Route *route, Cards waste);
// Takes a legal step, and counts the draws or the crossing before it.
void route_extend(Route *route, Step step);
// Sends the settled loose cards home, and adds those steps to `plan` unless it is NULL.
void route_settle(Route *route, Plan *plan);
// Whether no win is shorter by way of `other`, which has the same unmoved and home cards. That is
// so if `route` could draw to the other's waste, cross once for each pin that differs, and still
// have made no more moves. It can then copy any win, crossing at most once more for each such pin.
bool route_dominates(const Route *route, const Route *other);
Cards waste_of(const State *state);

#endif
