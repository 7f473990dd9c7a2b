// The shortest win of the open games. Ever wider beams bring the bracket's top down, and iterative
// deepening raises its bottom. docs/shortest.md explains both.
#include "../../arena.h"
#include "../../shortest.h"
#include "../plan_moves.h"
#include "deepening.h"
#include "digging.h"
#include "refutations.h"
#include "wide_beam.h"

// After each beam, deepening gets DEEPENING_SHARE times as many nodes as the beam took.
enum { FIRST_WIDTH = 16, WIDTH_GROWTH = 3, DEEPENING_SHARE = 2 };

static const Position *root;
static Bracket *bracket;
static int cards_away;
static int64_t fuel; // an overdraft is carried over, so that slicing changes nothing
static size_t beam_mark;
static Plan path, beam_plan;
static int width;   // of the latest beam
static int64_t due; // to deepening, before the next beam
static bool is_beaming, is_deepening;

static void adopt(const Plan *plan) { open_plan_moves(root, plan, &bracket->win); }

static void begin_round(void) {
    int budget = bracket->at_least - cards_away;
    is_deepening = budget <= MOST_BUDGET;
    if (is_deepening) begin_deepening(budget, &path, &fuel);
}

static void begin_beam(int new_width) {
    arena_release(beam_mark);
    width = new_width;
    is_beaming = true;
    begin_wide_beam(width, bracket->win.length - 1 - cards_away, &fuel);
}

static void start(const Position *position, Bracket *given) {
    root = position;
    bracket = given;
    cards_away = DECK_SIZE - cards_home(root);
    fuel = due = 0;
    is_beaming = is_deepening = false;
    width = GREATEST_WIDTH;
    arena_reset();
    read_layout(root, RUNS_FIXED);
    if (!prepare_digging() || !prepare_counting_bound() || !prepare_refutations()) return;
    beam_mark = arena_mark();
    int bound = cards_away + digging_bound(&layout.start, &fuel).moves;
    if (bracket->at_least < bound) bracket->at_least = bound;
    begin_round();
    begin_beam(FIRST_WIDTH);
}

static void run_beam(void) {
    int64_t before = fuel;
    is_beaming = keep_wide_beam(&fuel);
    due += DEEPENING_SHARE * (before - fuel);
    if (is_beaming) return;
    bool has_won = wide_beam_win(&beam_plan, &fuel);
    arena_release(beam_mark);
    if (has_won) adopt(&beam_plan);
}

static void run_deepening(bool is_alone) {
    int64_t allowed = is_alone || fuel < due ? fuel : due, left = allowed;
    Sufficiency result = keep_deepening(&left);
    int64_t before = fuel;
    fuel -= allowed - left;
    if (result == ENOUGH) {
        adopt(&path);
        is_deepening = false;
    } else if (result == TOO_LITTLE) {
        bracket->at_least++;
        begin_round();
    }
    due -= before - fuel;
}

static bool run(uint32_t nodes) {
    for (fuel += nodes; bracket->at_least < bracket->win.length;) {
        bool is_widest = width * WIDTH_GROWTH > GREATEST_WIDTH;
        if (!is_beaming && !is_deepening && is_widest) return false;
        if (fuel <= 0) return true;
        if (is_beaming)
            run_beam();
        else if (is_deepening && (due > 0 || is_widest))
            run_deepening(is_widest);
        else
            begin_beam(width * WIDTH_GROWTH);
    }
    return false;
}

const ShortestSearch OPEN_SHORTEST = {start, run};
