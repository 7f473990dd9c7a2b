// The search for the shortest win: beams of growing width, with passes that raise the bound.
#include "../../shortest.h"

#include "bound.h"
#include "pass.h"

// The first nodes all go on a better win, since they are all that a hint has.
enum { FIRST_WIDTH = 4, GROWTH = 3, NARROWEST_PROOF = 300 };

static Position origin;
static Bracket *result;
static BeamPass pass;
static int64_t credit; // nodes granted and not yet spent
static bool finished;

// Draws and crossings are left out.
static void read_plan(const Line *line, State state, Plan *plan) {
    plan->length = 0;
    for (int i = 0; i < line->length && plan->length < LONGEST_PLAN; i++) {
        Move move = line->moves[i];
        Step step = card_moved(move) | (target_of(move) == HOME ? GOES_HOME : 0);
        if (move != DRAW && (step & GOES_HOME || !(loose_of(&state) & only(step))))
            apply_step(&state, plan->steps[plan->length++] = step);
    }
}

static void start_pass(void) {
    pass.ceiling = result->win.length;
    beam_pass_start(&pass);
}

static void start(const Position *position, Bracket *bracket) {
    origin = *position;
    result = bracket;
    pass = (BeamPass){.start = route_from(position), .width = FIRST_WIDTH};
    const State *state = &pass.start.state;
    read_plan(&bracket->win, *state, &pass.best);
    moves_left_prepare(state);
    bracket->at_least = moves_left(state, waste_of(state)).moves;
    credit = 0;
    finished = bracket->at_least == bracket->win.length;
    start_pass();
}

static void end_pass(void) {
    if (pass.found) {
        cut_loops(pass.start.state, &pass.best);
        klondike_plan_moves(&origin, &pass.best, &result->win);
    }
    if (pass.proved > result->at_least) result->at_least = pass.proved;
    finished = result->at_least == result->win.length || pass.out_of_memory;
    if (finished) return;
    pass.proving = !pass.proving && pass.width >= NARROWEST_PROOF;
    if (!pass.proving) pass.width *= GROWTH;
    start_pass();
}

static bool run(uint32_t nodes) {
    for (credit += nodes; !finished && beam_pass_run(&pass, &credit);) end_pass();
    return !finished;
}

const ShortestSearch KLONDIKE_SHORTEST = {start, run};
