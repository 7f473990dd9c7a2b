// Sets of cards as bits. Each rank is one nibble, so shifting by SUITS moves a set up a rank.
#ifndef DOCENA_OPEN_CARDSET_H
#define DOCENA_OPEN_CARDSET_H

#include "../rules.h"

typedef uint64_t Cards;
typedef unsigned Suits; // the cards of one rank

enum { RANKS = KING, ALL_SUITS = 15 };
#define WHOLE_DECK ((Cards)0xFFFFFFFFFFFFF)
#define EACH_RANK ((Cards)0x11111111111111) // with a fourteenth rank, above the kings

static inline Cards only(Card card) { return (Cards)1 << card; }
static inline bool has(Cards cards, Card card) { return cards >> card & 1; }
static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline Card lowest(Cards cards) { return (Card)__builtin_ctzll(cards); }

// A level is a rank counted from 0.
static inline int level_of(Card card) { return card / SUITS; }
static inline Cards whole_level(int level) { return (Cards)ALL_SUITS << level * SUITS; }
static inline Suits suit_bit(Card card) { return 1u << suit_of(card); }
static inline Suits suits_at(Cards cards, int level) { return cards >> level * SUITS & ALL_SUITS; }

// How many cards of each rank, a nibble each.
static inline uint64_t tally(Cards cards) {
    cards -= cards >> 1 & EACH_RANK * 5;
    return (cards & EACH_RANK * 3) + (cards >> 2 & EACH_RANK * 3);
}

// Every card of the ranks at which there are more `hosts` than there are `riders` one rank lower.
static inline Cards ranks_with_vacancy(Cards hosts, Cards riders) {
    uint64_t surplus = tally(hosts) + EACH_RANK * 7 - tally(riders << SUITS);
    return (surplus >> 3 & EACH_RANK) * ALL_SUITS;
}

#endif
