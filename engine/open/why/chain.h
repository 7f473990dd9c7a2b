// The chain from a losing move to a trapped card, in which each card is held up by the one before.
//
// It is read from a way that would have freed that card. Each move of a way needs earlier ones, to
// uncover its card or to make its place. Some move needs what the losing move took, or the way
// could still be played. So a path of needs leads from there to the last move: that is the chain.
#ifndef DOCENA_WHY_CHAIN_H
#define DOCENA_WHY_CHAIN_H

#include "steps.h"

// How a card is held up by the one before. In the order of `ties` in docena/engine/links.json.
typedef enum {
    UNDER,         // it lies somewhere under that card
    TRAPPED_UNDER, // the same, and it is trapped
    UNDER_AT_HOME, // it lies under that card on their foundation, and the way takes it back
    PARKED_ON,     // the way leaves that card on it for a while
    NEEDS_HOST,    // the way puts it on that card
    NEEDS_LANDING, // the same, from its foundation
    NEEDS_HOME,    // the way sends it home, after that lower card of its suit
    NEEDS_GAP,     // the way puts it in the pile that that card takes up
} Tie;

// Why the card that has to move cannot just go elsewhere. In the order of `obstacles` there.
typedef enum {
    NO_OBSTACLE, // no card has to move, or a later link tells why a detour fails
    // It is stuck, and has no place in sight.
    STAYS,         // it is the card of the losing move
    NO_OTHER_HOST, // it needs the card before it as a host
    NO_WAY_DOWN,   // the same, and `other`, on top of that one's foundation, has no place
    ONLY_COVERED,  // the same, and that card may be uncovered, but only by covering this free one
    NEVER_BOTH,    // the same, for one that is covered
    NO_HOST,       // the way does not put it on a host
    IS_KING,       // nor could it
    // It has one place in sight, for which the way has another use.
    HOST_SHARED, // it puts `other` there
    GAP_SHARED,
    HOST_MOVES, // it moves that card
    // It is stuck, so every place in sight is gone by the time that it is uncovered.
    HOST_SPENT,
    GAP_SPENT,
    // It may be able to move, but `other`, which lies on the chain's next trapped card, is stuck.
    SPENDS_HOST, // `other` has a place in sight, which is gone by the time that it is uncovered
    SPENDS_GAP,
    HOST_IN_VAIN, // the card itself has a place in sight
    GAP_IN_VAIN,
    IN_VAIN, // neither has
    DETOUR,  // the escape moves it, and leaves another card on a host that `other` could have had
} Obstacle;

typedef struct {
    Tie tie;
    Card by, card;
    Obstacle obstacle;
    Card mover; // the card that the obstacle is about
    Card place; // the free host that it names, if any
    Card other;
} Link;

enum { MOST_LINKS = 20 };

typedef struct {
    int length;
    int cost; // how hard it is to follow
    Link links[MOST_LINKS];
} Chain;

// A link with no obstacle to tell of, or with one that the table shows, costs this much.
enum { LINK_COST = 2 };

// The chain that is easiest to follow. False if the way has none.
bool find_chain(const Loss *loss, const Way *way, Chain *chain);

// Whether the losing move only covered a host, which the next card needs.
static inline bool takes_a_host(const Loss *loss, const Chain *chain) {
    const Link *first = chain->links;
    return chain->length > 1 && first->card == card_beneath(&loss->after, first->by) &&
           (first[1].tie == NEEDS_HOST || first[1].tie == NEEDS_LANDING);
}

#endif
