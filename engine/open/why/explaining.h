// Why a move lost: the trapped card that matters most, and what the move used up.
#ifndef DOCENA_WHY_EXPLAINING_H
#define DOCENA_WHY_EXPLAINING_H

#include "freeing.h"

// In the order of docena/engine/causes.json. Each says what the losing move did, and then what the
// way does that is no longer possible.
typedef enum {
    LAST_HOST,          // covered a rank's only free host; puts another card there
    SCARCE_HOST,        // covered one of several; builds on such a host, and never moves this one
    COVERED_THE_PILE,   // covered a card above the trapped one; moves that card
    COVERED_THE_HOST,   // covered a card of another pile; moves that card
    HOST_SENT_HOME,     // sent a card home; builds on that card
    FOUNDATION_COVERED, // sent a card home; takes back the card beneath it
    PILE_EMPTIED,       // put a pile's last card on a host, with no refills; needs that host
    LAST_GAP,           // filled the only empty pile; puts another card there
    SCARCE_GAP,         // filled one of several; puts another card in one
} Cause;

// How plainly the stuck card follows from the cause: it is the rival or lies in the pile that the
// move covered, and is on top or not; or else it does neither.
typedef enum { STUCK_NOW, STUCK_ONCE_FREE, STUCK_FAR_OFF } Effect;

enum { MOST_WAYS = 4 };

typedef struct {
    Cards trapped;
    Cause cause;
    Effect effect;
    Card taken; // the host that the move covered, or the card that it sent home or put in a gap
    Card rival; // the card that the best way moves where the losing move has now made impossible
    Card stuck; // lies above the way's card, and can never move
    int way_count;
    Way ways[MOST_WAYS]; // to one card, each with a first move of its own, the shortest first
} Why;

// The move must be legal. False unless it is proved to turn a win into a trap. The reason is about
// a `preferred` card if one is trapped, unless only another has a plain reason. It takes the arena.
bool explain_loss(const Position *before, Move move, Cards preferred, Why *why);

#endif
