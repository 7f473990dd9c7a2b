// Sets of cards, one bit a card. Twins are the two cards of one rank and colour.
#ifndef DOCENA_KLONDIKE_CARDSET_H
#define DOCENA_KLONDIKE_CARDSET_H

#include "../rules.h"

typedef uint64_t Cards;

#define ALL_CARDS ((Cards)0xFFFFFFFFFFFFF)
#define HEARTS ((Cards)0x1111111111111)
#define REDS (HEARTS * 5)
#define ACES ((Cards)0xF)
#define KINGS (ACES << 48)

static inline Cards only(Card card) { return (Cards)1 << card; }
static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline Card lowest(Cards cards) { return (Card)__builtin_ctzll(cards); }
static inline Cards suit_from(Card card) { return HEARTS << card & ALL_CARDS; }
static inline Cards suit_below(Card card) { return HEARTS << suit_of(card) & (only(card) - 1); }

static inline Cards twins(Cards cards) {
    return (cards & HEARTS * 3) << 2 | (cards >> 2 & HEARTS * 3);
}

// The pairs of twins with at least one card, and with both, in the set.
static inline Cards either_twin(Cards cards) { return cards | twins(cards); }
static inline Cards both_twins(Cards cards) { return cards & twins(cards); }

static inline Cards other_colour(Cards pairs) { return (pairs & REDS) << 1 | (pairs >> 1 & REDS); }

// The pairs that these pairs may lie on, and the pairs that may lie on them.
static inline Cards hosts_of(Cards pairs) { return other_colour(pairs) << SUITS & ALL_CARDS; }
static inline Cards guests_of(Cards pairs) { return other_colour(pairs) >> SUITS; }

#endif
