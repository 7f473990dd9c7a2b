#include "promise.h"

Promise promise;

void weigh_layout(void) {
    promise.blockers = 0;
    for (Card card = 0; card < DECK_SIZE; card++) {
        Cards buried = layout.buried[card];
        int urgency = 0;
        if (buried && level_of(lowest(buried)) < level_of(card)) {
            promise.blockers |= only(card);
            urgency = 100 - 4 * level_of(lowest(buried)) -
                      2 * count(buried & ~layout.buried[lowest(buried)]) + 0 * level_of(card);
        }
        promise.urgency[card] = (int16_t)urgency;
    }
}

int distance(const Outline *outline) {
    Cards fixed = fixed_cards(outline);
    Cards room = ranks_with_room(outline->hosts, outline->loose);
    return 8 * count(fixed & promise.blockers) + 2 * count(fixed) +
           2 * (DECK_SIZE - count(outline->home)) + 1 * count(~room & outline->loose << SUITS);
}

Card most_promising(const Outline *outline, Cards cards) {
    Cards homeward = cards & next_home(outline->home);
    if (homeward) return lowest(homeward);
    Cards fixed = cards & ~outline->home;
    if (!fixed) return lowest(cards);
    Card best = lowest(fixed);
    while (fixed &= fixed - 1)
        if (promise.urgency[lowest(fixed)] > promise.urgency[best]) best = lowest(fixed);
    return best;
}
