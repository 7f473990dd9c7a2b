// Why a move lost: a trapped card, the chain that leads to it, and the ways that would have freed
// it.
#ifndef DOCENA_WHY_EXPLAINING_H
#define DOCENA_WHY_EXPLAINING_H

#include "escape.h"

// What the losing move did, which is the chain's first link. In the order of
// docena/engine/causes.json.
typedef enum {
    LAST_HOST,          // covered a rank's only free host, which another card needs
    SCARCE_HOST,        // covered one of several
    COVERED_THE_PILE,   // covered the trapped card's pile
    COVERED_THE_HOST,   // covered a card of another pile, which has to move
    HOST_SENT_HOME,     // sent a card home that another needs as a host
    FOUNDATION_COVERED, // sent a card home, onto one that has to come back
    PILE_EMPTIED,       // any of the first four, with a pile's last card and no refills
    LAST_GAP,           // filled the only empty pile, which another card needs
    SCARCE_GAP,         // filled one of several
} Cause;

enum { MOST_WAYS = 4 };

typedef struct {
    Cards trapped;
    Cause cause;
    Card stuck;  // lies above the ways' card, and can never move
    Chain chain; // of the first way
    Escape escape;
    int way_count;
    Way ways[MOST_WAYS]; // to one card, each with a first move of its own, the shortest first
} Why;

// The move must be legal. False unless it is proved to turn a win into a trap. The reason is about
// a `preferred` card if the move traps one that was covered already. It takes the arena.
bool explain_loss(const Position *before, Move move, Cards preferred, Why *why);

#endif
