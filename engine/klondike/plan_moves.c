// Turns steps into the moves that a player makes.
#include "plan.h"

// Whether the card that lands at step `done` would have to cross from this host to its twin. The
// card's own twin may land meanwhile, on the other host, and be in the way there.
static bool would_cross(const Plan *plan, int done, Card card, Card host) {
    Cards pair = either_twin(only(card)), guests = only(card);
    for (int i = done + 1; i < plan->length && guests; i++) {
        Cards stepping = only(card_stepping(plan->steps[i]));
        if (!(plan->steps[i] & GOES_HOME))
            guests |= stepping & pair;
        else if (stepping & either_twin(only(host)))
            return (stepping == only(host)) == (guests == only(card));
        else
            guests &= ~stepping;
    }
    return false;
}

static Move onto_best_pile(const Position *position, Card card, const Plan *plan, int done) {
    int best = 0;
    for (int target = 0; target < PILES; target++) {
        if (why_not(position, move_of(card, target))) continue;
        const Pile *pile = &position->piles[best = target];
        if (!pile->size || !would_cross(plan, done, card, top_of(pile))) break;
    }
    return move_of(card, best);
}

// The step itself, or what has to come before it: a draw, or a run crossing to the card's twin.
static Move next_move(const Position *position, const Plan *plan, int done) {
    Card card = card_stepping(plan->steps[done]);
    Spot spot = locate(position, card);
    if (spot.place == STOCK || (spot.place == WASTE && top_of(&position->waste) != card))
        return DRAW;
    if (plan->steps[done] & GOES_HOME) {
        if (spot.place == WASTE || top_of(&position->piles[spot.place]) == card)
            return move_of(card, HOME);
        card = position->piles[spot.place].cards[spot.depth + 1];
    }
    return onto_best_pile(position, card, plan, done);
}

// A step takes two moves at most, and a talon's card at most one pass of draws before them.
_Static_assert(2 * LONGEST_PLAN + DECK_SIZE * (DECK_SIZE + 1) <= LONGEST_LINE, "a plan must fit");

void klondike_plan_moves(const Position *start, const Plan *plan, Line *line) {
    Position position = *start;
    line->length = 0;
    for (int done = 0; done < plan->length;) {
        Move move = line->moves[line->length++] = next_move(&position, plan, done);
        play(&position, move);
        if (move != DRAW && card_moved(move) == card_stepping(plan->steps[done])) done++;
    }
}
