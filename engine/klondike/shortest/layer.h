// The routes with one number of unmoved cards: a queue that keeps the best of them, less those that
// another dominates.
#ifndef DOCENA_KLONDIKE_LAYER_H
#define DOCENA_KLONDIKE_LAYER_H

#include "route.h"

// Lower is better. Routes to the states of the best win so far have GUIDED, and are never dropped
// for another.
enum { GUIDED = 0, SCORES = 4096, CROWD_BITS = 12 };

typedef struct Candidate {
    Route route;
    uint32_t link; // the caller's record of how it was reached
    bool guided, dominated;
    struct Candidate *next_in_chain, *next_in_queue;
} Candidate;

typedef struct {
    Candidate *pool, *spare, **chains, *queues[SCORES];
    uint32_t used, room, chain_mask;
    int best, worst;                  // no queue beyond these holds anything
    int best_dropped;                 // for lack of room, or SCORES
    uint16_t crowds[1 << CROWD_BITS]; // routes let in, by a hash of the piles' unmoved cards
} LiftLayer;

// Takes room for `most` routes from the arena. False if there is none.
bool lift_layer_allocate(LiftLayer *layer, uint32_t most);
// The layer must have nothing left to take.
void lift_layer_reset(LiftLayer *layer, uint32_t room);
// The logarithm of about how many routes with the same unmoved cards in the piles were let in.
int lift_layer_crowding(const LiftLayer *layer, const Route *route);
bool lift_layer_dominates(const LiftLayer *layer, const Route *route);
// The route must not be dominated.
void lift_layer_offer(LiftLayer *layer, const Route *route, uint32_t link, int score);
// The best route not yet taken, or NULL. It keeps its room until the reset.
const Candidate *lift_layer_take(LiftLayer *layer);

#endif
