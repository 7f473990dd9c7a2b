#include "steps.h"

// A pile's number, or a number of its own for each foundation.
static int place_number(int place, Card card) {
    return place == HOME ? HOME + suit_of(card) : place;
}

static Card lies_on(const Position *position, Card card) {
    if (locate(position, card).place != HOME) return card_beneath(position, card);
    return rank_of(card) == ACE ? NO_CARD : (Card)(card - SUITS);
}

void read_steps(const Position *start, const Way *way, WaySteps *steps) {
    int touched_by[HOME + SUITS];
    for (int place = 0; place < HOME + SUITS; place++) touched_by[place] = NO_STEP;
    Position position = *start;
    steps->count = way->length;
    for (int i = 0; i < way->length; i++) {
        Card card = card_moved(way->moves[i]), uncovered = lies_on(&position, card);
        int from = place_number(locate(&position, card).place, card);
        int to = place_number(target_of(way->moves[i]), card);
        play(&position, way->moves[i]);
        steps->all[i] = (WayStep){.card = card,
                                  .host = lies_on(&position, card),
                                  .uncovered = uncovered,
                                  .goes_home = to >= HOME,
                                  .lifted_after = touched_by[from],
                                  .landed_after = touched_by[to]};
        touched_by[from] = touched_by[to] = i;
    }
}
