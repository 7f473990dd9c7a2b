// The solver for the games with every card face up. docs/solver.md explains it.
#include "../arena.h"
#include "beam.h"
#include "explore.h"
#include "plan_moves.h"
#include "shuffles.h"

enum { FIRST_WIDTH = 4, WIDTH_GROWTH = 3, SHORT_WIN = 80 }; // moves, from a deal

static Position root;
static Plan plan;    // the best win so far, with its shuffles
static int width;    // of the next beam
static int64_t fuel; // an overdraft is carried over, so that slicing changes nothing

static bool supports(const Game *game) {
    return (game->fill == FILL_NONE || game->fill == FILL_ANY) && !game->alternate_colours &&
           !game->runs && !game->draw;
}

static void start(const Position *position) {
    root = *position;
    fuel = 0;
    width = FIRST_WIDTH;
    arena_reset();
    prepare_matchings();
    read_layout(position, RUNS_LOOSE);
    begin_exploring();
}

static Verdict run(uint32_t nodes, Line *line) {
    fuel += nodes;
    Verdict verdict = keep_exploring(&fuel, line);
    if (verdict != WINNABLE) return verdict;
    arena_reset();
    bool fits = add_shuffles(line, &plan) && open_plan_moves(&root, &plan, line);
    return fits ? WINNABLE : OUT_OF_MEMORY;
}

// Tries ever wider beams. A line that is already short gets a small share of the nodes.
static void shorten(uint32_t nodes, Line *line) {
    int short_enough = (DECK_SIZE - cards_home(&root)) * SHORT_WIN / DECK_SIZE;
    for (uint64_t spent = 0; width <= WIDEST_BEAM; width *= WIDTH_GROWTH) {
        if (spent * (line->length <= short_enough ? 12 : 1) >= nodes) return;
        int before = plan.length;
        spent += sweep(&plan, line->length, width);
        if (plan.length < before) open_plan_moves(&root, &plan, line);
    }
}

const Search OPEN_SEARCH = {supports, start, run, shorten};
