#include "last_resort.h"

#include "shortest/bound.h"
#include "shortest/pass.h"

enum { FIRST_WIDTH = 256, GROWTH = 4, LAST_WIDTH = 16384 };

static BeamPass pass;
static int64_t credit; // nodes granted and not yet spent

void last_resort_start(const Position *position) {
    pass = (BeamPass){.start = route_from(position), .ceiling = NEVER, .width = FIRST_WIDTH};
    credit = 0;
    moves_left_prepare(&pass.start.state);
    beam_pass_start(&pass);
}

Verdict last_resort_run(uint32_t nodes, Plan *win) {
    for (credit += nodes; beam_pass_run(&pass, &credit); beam_pass_start(&pass)) {
        if (pass.found) {
            *win = pass.best;
            return WINNABLE;
        }
        if (pass.out_of_memory || pass.width == LAST_WIDTH) return OUT_OF_MEMORY;
        pass.width *= GROWTH;
    }
    return SEARCHING;
}
