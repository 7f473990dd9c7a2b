// The solver for the games with every card face up. docs/solver.md explains it.
#include "../arena.h"
#include "explore.h"
#include "promise.h"
#include "spelling.h"

static Position root;
static Plan plan;
static int64_t fuel; // an overdraft is carried over, so that slicing changes nothing

static void start(const Position *position) {
    root = *position;
    fuel = 0;
    arena_reset();
    prepare_matchings();
    read_layout(position);
    weigh_layout();
    begin_exploring();
}

static Verdict run(uint32_t nodes, Line *line) {
    fuel += nodes;
    Verdict verdict = keep_exploring(&fuel, &plan);
    return verdict == WINNABLE && !spell(&root, &plan, line) ? OUT_OF_MEMORY : verdict;
}

static void shorten(uint32_t nodes, Line *line) { (void)nodes, (void)line; }

const Search OPEN_SEARCH = {start, run, shorten};
