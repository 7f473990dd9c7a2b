// The solver for the games with every card face up. docs/solver.md explains it.
#include "../arena.h"
#include "beam.h"
#include "explore.h"
#include "plan_moves.h"
#include "shuffles.h"

enum { FIRST_WIDTH = 4, WIDTH_GROWTH = 3, MOST_RESTARTS = 12, MOST_RESTART_NODES = 2000000 };
// A search that has filled the arena may still win by luck, in short tries with other seeds.
enum { LAST_TRIES = 100, NODES_A_LAST_TRY = 1000000 };
// In moves from a deal, and in proportion from a position with fewer cards away.
enum { SHORT_WIN = 80, LONG_WIN = 96 };

typedef struct {
    Plan plan; // with its shuffles
    Line line;
    int width; // of the next beam
} Win;

static Position root;
static Win best, rival;
static int restarts, last_tries;
static int64_t left_in_try;
static int64_t fuel; // an overdraft is carried over, so that slicing changes nothing

static bool supports(const Game *game) {
    return (game->fill == FILL_NONE || game->fill == FILL_ANY) && !game->alternate_colours &&
           !game->runs && !game->draw;
}

static void start(const Position *position) {
    root = *position;
    fuel = restarts = last_tries = 0;
    left_in_try = INT64_MAX;
    arena_reset();
    prepare_matchings();
    read_layout(position, RUNS_LOOSE);
    begin_exploring(0);
}

static Verdict explore(int64_t *nodes, Win *win) {
    Verdict verdict = keep_exploring(nodes, &win->line);
    if (verdict != WINNABLE) return verdict;
    arena_reset();
    win->width = FIRST_WIDTH;
    bool fits =
        add_shuffles(&win->line, &win->plan) && open_plan_moves(&root, &win->plan, &win->line);
    return fits ? WINNABLE : OUT_OF_MEMORY;
}

static Verdict run(uint32_t nodes, Line *line) {
    fuel += nodes;
    while (fuel > 0) {
        int64_t allowed = fuel < left_in_try ? fuel : left_in_try, left = allowed;
        Verdict verdict = explore(&left, &best);
        fuel -= allowed - left;
        left_in_try -= allowed - left;
        if (verdict == WINNABLE) copy_line(line, &best.line);
        if (verdict == WINNABLE || verdict == LOST) return verdict;
        if (verdict == SEARCHING && left_in_try > 0) break;
        if (last_tries == LAST_TRIES) return OUT_OF_MEMORY;
        left_in_try = NODES_A_LAST_TRY;
        arena_reset();
        begin_exploring((uint64_t)++last_tries);
    }
    return SEARCHING;
}

static int moves_over(const Win *win, int from_a_deal) {
    return win->line.length - (DECK_SIZE - cards_home(&root)) * from_a_deal / DECK_SIZE;
}

// Tries ever wider beams. A line that is already short gets a small share of the nodes.
static void sweep_wider(Win *win, uint32_t nodes) {
    for (uint64_t spent = 0; win->width <= WIDEST_BEAM; win->width *= WIDTH_GROWTH) {
        if (spent * (moves_over(win, SHORT_WIN) > 0 ? 1 : 12) >= nodes) return;
        int before = win->plan.length;
        spent += sweep(&win->plan, win->line.length, win->width);
        if (win->plan.length < before) open_plan_moves(&root, &win->plan, &win->line);
    }
}

// Beams lose their way where few moves win, and there the length of the exact search's win is
// mostly luck. So it tries its luck again, with `nodes` for each move too many.
static void restart_while_long(uint32_t nodes) {
    for (int64_t spent = 0; restarts < MOST_RESTARTS;) {
        int64_t allowed = (int64_t)nodes * moves_over(&best, LONG_WIN);
        if (allowed > MOST_RESTART_NODES) allowed = MOST_RESTART_NODES;
        int64_t left = allowed - spent;
        if (left <= 0) return;
        arena_reset();
        begin_exploring((uint64_t)++restarts);
        if (explore(&left, &rival) != WINNABLE) return;
        sweep_wider(&rival, nodes);
        if (rival.line.length < best.line.length) best = rival;
        spent = allowed - left + nodes;
    }
}

static void shorten(uint32_t nodes, Line *line) {
    sweep_wider(&best, nodes);
    restart_while_long(nodes);
    copy_line(line, &best.line);
}

const Search OPEN_SEARCH = {supports, start, run, shorten};
