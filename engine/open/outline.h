// The outline of a position: which cards are home, fixed or loose, but not what lies on what.
//
// A card is loose when it lies on a card one rank higher in the run that tops its pile, or, in
// Spanish Patience, when it is the last of its pile. Other cards in piles are fixed, and still lie
// where the search found them. The hosts are the loose cards and each pile's topmost fixed card.
#ifndef DOCENA_OPEN_OUTLINE_H
#define DOCENA_OPEN_OUTLINE_H

#include "cardset.h"

enum { KEY_BITS = 48 };

typedef struct {
    Cards home, hosts, loose;
    uint64_t key; // exact: the piles' fixed cards in mixed radix, then the foundations' heights
} Outline;

// What comes into play when a fixed card leaves.
typedef struct {
    Cards hosts, loose;
    Cards riders; // the loose cards that lie on a card
    uint32_t key;
} Uncovered;

// The search for the shortest win keeps every card fixed until it moves, so that the move counts.
typedef enum { RUNS_LOOSE, RUNS_FIXED } Runs;

// What never changes during a search.
typedef struct {
    int piles;
    Runs runs;
    bool refills; // whether an empty pile takes a card
    Cards bottoms;
    Cards anchors;   // the bottoms of piles that do not refill: they leave only to go home
    Cards blockers;  // the cards that lie above a lower one
    Cards must_move; // the cards that lie above a lower one of their suit
    Card below[DECK_SIZE];
    uint8_t depth[DECK_SIZE]; // how many cards are beneath
    Cards above[DECK_SIZE], below_lower[DECK_SIZE];
    Uncovered under[DECK_SIZE];
    Uncovered at_start;
    Outline start;
} Layout;
extern Layout layout;

void read_layout(const Position *position, Runs runs);

static inline uint64_t home_key(Card card) { return (uint64_t)1 << (32 + 4 * suit_of(card)); }
static inline Cards fixed_tops(const Outline *outline) { return outline->hosts & ~outline->loose; }
static inline Cards fixed_cards(const Outline *outline) {
    return WHOLE_DECK & ~outline->home & ~outline->loose;
}
// An anchor that has gone home and come back is a rider like any other.
static inline Cards fixed_anchors(const Outline *outline) {
    return layout.anchors & fixed_cards(outline);
}
static inline Cards next_home(Cards home) { return (home << SUITS | ALL_SUITS) & ~home; }

// The ranks up to two above the lowest foundation. Such a card's only use in a pile is to hold a
// card one rank lower, and that one can go home instead, where it is safe too. So a win still works
// if a safe card goes home at once and stays there.
static inline Cards safe_ranks(Cards home) { return ((Cards)256 << (lowest(~home) & ~3)) - 1; }

// The foundation cards that may be worth taking back.
static inline Cards worth_taking_back(Cards home) {
    return home & ~(home >> SUITS) & ~safe_ranks(home);
}

// With no card above a lower one, the cards go home rank by rank.
static inline bool is_routine(const Outline *outline) {
    return !(fixed_cards(outline) & layout.blockers);
}

// Takes `card` from wherever it is, and sends it home or leaves it loose.
static inline void move_in_outline(Outline *outline, Card card, bool goes_home) {
    Cards bit = only(card);
    if (outline->home & bit) {
        outline->home ^= bit;
        outline->key -= home_key(card);
    } else if (!(outline->loose & bit)) {
        const Uncovered *under = &layout.under[card];
        outline->hosts |= under->hosts;
        outline->loose |= under->loose;
        outline->key += under->key;
    }
    outline->hosts |= bit;
    outline->loose |= bit;
    if (goes_home) {
        outline->hosts ^= bit;
        outline->loose ^= bit;
        outline->home |= bit;
        outline->key += home_key(card);
    }
}

#endif
