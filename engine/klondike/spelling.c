#include "spelling.h"

static Move onto_any_pile(const Position *position, Card card) {
    int target = 0;
    while (target < PILES - 1 && why_not(position, move_of(card, target))) target++;
    return move_of(card, target);
}

// The step itself, or what has to come before it: a draw, or a run crossing to the card's twin.
static Move next_move(const Position *position, Step step) {
    Card card = card_stepping(step);
    Spot spot = locate(position, card);
    if (spot.place == STOCK || (spot.place == WASTE && top_of(&position->waste) != card))
        return DRAW;
    if (!(step & GOES_HOME)) return onto_any_pile(position, card);
    if (spot.place == WASTE || top_of(&position->piles[spot.place]) == card)
        return move_of(card, HOME);
    return onto_any_pile(position, position->piles[spot.place].cards[spot.depth + 1]);
}

void cut_loops(State state, Plan *plan) {
    static uint64_t keys[LONGEST_PLAN + 1];
    int kept = 0;
    keys[0] = key_of(&state);
    for (int i = 0; i < plan->length; i++) {
        apply_step(&state, plan->steps[kept++] = plan->steps[i]);
        uint64_t key = keys[kept] = key_of(&state);
        for (kept = 0; keys[kept] != key;) kept++;
    }
    plan->length = kept;
}

bool spell_plan(const Position *start, const Plan *plan, Line *line) {
    Position position = *start;
    line->length = 0;
    for (int done = 0; done < plan->length;) {
        if (line->length == LONGEST_LINE) return false;
        Move move = line->moves[line->length++] = next_move(&position, plan->steps[done]);
        play(&position, move);
        if (move != DRAW && card_moved(move) == card_stepping(plan->steps[done])) done++;
    }
    return true;
}
