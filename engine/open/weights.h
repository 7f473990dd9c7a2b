// The weights of the heuristic. benchmarks/fit_weights.c fits them, so they are not constants.
//
// `beam_weights` come from `./fit beam 20000`, and `wide_beam_weights` from `./fit wide 15000`. The
// fit behind `explore_weights` was not recorded. They stay because `./fit explore 20000` saves only
// 6% of the nodes on deals, and does not look at the hardest positions.
#ifndef DOCENA_OPEN_WEIGHTS_H
#define DOCENA_OPEN_WEIGHTS_H

// Penalties. A blocker is a fixed card above a lower one.
typedef struct {
    int fixed, blocker, own_suit; // a card; `own_suit` if one of those lower cards is of its suit
    int gap;                      // for each rank between a blocker and the lowest card beneath
    int lower;                    // for each lower card beneath it
    int away;                     // a card not yet home
    int open_rank;                // a card of a rank that is not safe yet
    int frozen;                   // a loose card whose hosts are all taken
    int stranded;                 // a blocker with no host to go to
    int in_the_way;               // a fixed card above one that is due home
} Weights;

// Penalties, on top of those of the heuristic.
typedef struct {
    Weights heuristic;
    int move;        // an extra move so far
    int digging;     // a move of the digging bound
    int misplaced;   // a rider
    int covered;     // a host with a rider on it in every member
    int covered_due; // more for such a host if it is next to go home
    int loose;
} WideBeamWeights;

extern Weights explore_weights, beam_weights;
extern WideBeamWeights wide_beam_weights;

#endif
