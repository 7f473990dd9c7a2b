#include "misplaced.h"

// The cards that would be misplaced anywhere above this fixed card.
static Cards barred_by(Card host) {
    Cards cards = layout.below_lower[host];
    for (int shift = SUITS; shift < DECK_SIZE; shift *= 2) cards |= cards << shift;
    return cards;
}

bool lands_misplaced(const Outline *outline, Card card) {
    Cards hosts = outline->hosts & whole_level(level_of(card) + 1);
    Cards lower = EACH_RANK << suit_of(card) & (only(card) - 1);
    if (hosts & outline->loose) return false;
    for (; hosts; hosts &= hosts - 1)
        if (!(layout.below_lower[lowest(hosts)] & lower)) return false;
    return true;
}

// The fewest misplaced among one rank's `riders`. Each then bars what all its possible hosts bar.
static int misplaced_in_rank(const Family *family, Cards riders, Cards *barred) {
    int level = level_of(lowest(riders)) + 1;
    Matchings ways = family->ways[level], at_most[SUITS + 1] = {ways, ways, ways, ways, ways};
    for (; riders; riders &= riders - 1) {
        Card rider = lowest(riders);
        Matchings bad = 0;
        barred[rider] = WHOLE_DECK;
        for (Cards rest = family->outline.hosts & whole_level(level); rest; rest &= rest - 1) {
            Card host = lowest(rest);
            Matchings on_it = ways & within(suit_bit(rider), suit_bit(host));
            if (on_it) barred[rider] &= barred[host];
            if (has(barred[host], rider)) bad |= on_it;
        }
        if (!bad) continue;
        for (int i = SUITS - 1; i > 0; i--) at_most[i] = (at_most[i] & ~bad) | at_most[i - 1];
        at_most[0] &= ~bad;
    }
    int fewest = 0;
    while (fewest < SUITS && !at_most[fewest]) fewest++;
    return fewest;
}

int misplaced_riders(const Family *family) {
    Cards barred[DECK_SIZE];
    for (Cards rest = family->outline.hosts & ~family->riders; rest; rest &= rest - 1)
        barred[lowest(rest)] =
            has(family->outline.loose, lowest(rest)) ? 0 : barred_by(lowest(rest));
    int misplaced = 0;
    for (Cards rest = family->riders; rest;) {
        Cards highest = rest & whole_level((63 - __builtin_clzll(rest)) / SUITS);
        misplaced += misplaced_in_rank(family, highest, barred);
        rest ^= highest;
    }
    return misplaced;
}
