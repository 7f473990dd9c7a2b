// An export for test builds: iterative deepening with no win to stop at, so that a wrong bound
// shows.
#include "api.h"
#include "arena.h"
#include "open/shortest/deepening.h"
#include "open/shortest/digging.h"
#include "open/shortest/refutations.h"

// The moves of the first win that it finds from `shared_position`, or 0 if `nodes` are too few.
int EXPORT(deepening_alone)(uint32_t nodes) {
    Position position;
    if (!unpack(shared_position, &position)) return BAD_INPUT;
    arena_reset();
    prepare_matchings();
    read_layout(&position, RUNS_FIXED);
    if (!prepare_digging() || !prepare_counting_bound() || !prepare_refutations()) return BAD_INPUT;
    int64_t fuel = nodes;
    for (int budget = 0; budget <= MOST_BUDGET && fuel > 0; budget++) {
        begin_deepening(budget, &shared_line, &fuel);
        if (keep_deepening(&fuel) == ENOUGH) return DECK_SIZE - cards_home(&position) + budget;
    }
    return 0;
}
