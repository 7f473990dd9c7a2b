// Sets of ways in which the cards of one rank (riders) may lie on those of the next (hosts).
//
// A matching is a permutation of the four suits, so a set of them takes 24 bits. Suits that are not
// riding are paired with the leftover hosts in every possible way.
#ifndef DOCENA_OPEN_MATCHINGS_H
#define DOCENA_OPEN_MATCHINGS_H

#include "cardset.h"

typedef uint32_t Matchings;
enum { MATCHINGS = 24, ALL_MATCHINGS = (1 << MATCHINGS) - 1 };

typedef struct {
    Matchings within[16][16];
    Matchings covering[16][SUITS];
    Matchings reshuffled[16][3][256]; // a byte of the set at a time
} MatchingLookups;
extern MatchingLookups matching_lookups;

// Fills the lookups, the first time that it is called.
void prepare_matchings(void);

// The matchings in which each of the `riders` lies on one of the `hosts`.
static inline Matchings within(Suits riders, Suits hosts) {
    return matching_lookups.within[riders][hosts];
}

// The matchings in which none of the `riders` lies on `host`.
static inline Matchings leaving_free(Suits riders, Card host) {
    return within(riders, ALL_SUITS ^ suit_bit(host));
}

// The hosts that one of the `riders` covers in at least one matching of the set.
static inline Suits ever_covered(Matchings set, Suits riders) {
    const Matchings *by = matching_lookups.covering[riders];
    return (Suits)(!!(set & by[0]) | !!(set & by[1]) << 1 | !!(set & by[2]) << 2 |
                   !!(set & by[3]) << 3);
}

// The matchings that agree with one of the set on where the `kept` riders lie.
static inline Matchings reshuffled(Matchings set, Suits kept) {
    Matchings(*by)[256] = matching_lookups.reshuffled[kept];
    return by[0][set & 255] | by[1][set >> 8 & 255] | by[2][set >> 16];
}

#endif
