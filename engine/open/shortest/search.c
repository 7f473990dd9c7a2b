#include "../../shortest.h"

static void start(const Position *position, Bracket *bracket) {
    bracket->at_least = DECK_SIZE - cards_home(position);
}

static bool run(uint32_t nodes) { return !nodes; }

const ShortestSearch OPEN_SHORTEST = {start, run};
