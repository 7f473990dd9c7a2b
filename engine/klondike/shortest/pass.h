// One beam search for a shorter win, a layer for each number of unmoved cards. It drops a route
// whose moves and bound reach the ceiling. So if it drops nothing for lack of room, the best win is
// the shortest. Otherwise a proving pass shows that no win is shorter than the lowest sum of moves
// and bound that it dropped.
#ifndef DOCENA_KLONDIKE_PASS_H
#define DOCENA_KLONDIKE_PASS_H

#include "route.h"

typedef struct {
    Route start;
    Plan best;   // the best win so far. The pass replaces it as it ends, if it found a better one
    int ceiling; // only wins of fewer moves are sought
    uint32_t width;
    bool proving; // keeps the routes with the lowest bounds, not the most promising
    int proved;   // when it has ended: no win has fewer moves
    bool found, out_of_memory;
} BeamPass;

// Takes the arena.
void beam_pass_start(BeamPass *pass);
// Spends nodes from `credit`, which it may overdraw by a few. True once the pass has ended.
bool beam_pass_run(BeamPass *pass, int64_t *credit);

#endif
