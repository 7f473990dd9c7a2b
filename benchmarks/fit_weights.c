// Fits one set of the weights in engine/open/weights.c, starting from the present ones:
//
//     cc -O2 -flto -Iengine benchmarks/fit_weights.c $(find engine -name '*.c') -lm -o fit
//     ./fit explore|beam|wide DEALS
//
// The method is simultaneous perturbation (SPSA). Each deal is played twice, with every weight
// nudged at random and then the opposite way, and the weights move towards the cheaper play.
// It counts nodes and moves, never time, so a run can be repeated.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena.h"
#include "open/shortest/digging.h"
#include "open/shortest/wide_beam.h"
#include "open/weights.h"
#include "random.h"
#include "search.h"

// No benchmark or test uses these deals.
enum { FIRST_TO_FIT = 2000000, FIRST_TO_CHECK = 3000000, DEALS_TO_CHECK = 2000 };
enum { MOST_NODES = 100000, NODES_TO_SHORTEN = 6000, WIDTH = 48, MOST_WEIGHTS = 32 };

static Position position;
static Line win;

// Half are of Baker's Dozen, and a quarter of each of its relatives.
static void lay_deal(uint32_t number) {
    deal(&position, &GAMES[number % 4 % 3], number);
    OPEN_SEARCH.start(&position);
}

static double log_nodes(uint32_t number) {
    lay_deal(number);
    int nodes = 50;
    while (nodes < MOST_NODES && OPEN_SEARCH.run(50, &win) == SEARCHING) nodes += 50;
    return log2(nodes);
}

static double shortened_moves(uint32_t number) {
    lay_deal(number);
    if (OPEN_SEARCH.run(MOST_NODES, &win) != WINNABLE) return 0;
    OPEN_SEARCH.shorten(NODES_TO_SHORTEN, &win);
    return win.length;
}

static double wide_beam_moves(uint32_t number) {
    if (!shortened_moves(number)) return 0;
    int64_t fuel = INT64_MAX;
    arena_reset();
    read_layout(&position, RUNS_FIXED);
    prepare_digging();
    begin_wide_beam(WIDTH, win.length - 1 - (DECK_SIZE - cards_home(&position)), &fuel);
    keep_wide_beam(&fuel);
    wide_beam_win(&win, &fuel);
    return win.length;
}

typedef struct {
    const char *name;
    void *weights; // a struct of nothing but ints
    size_t bytes;
    double (*cost)(uint32_t deal);
    double nudge, pace;
} Target;

static const Target TARGETS[] = {
    {"explore", &explore_weights, sizeof explore_weights, log_nodes, 3, 0.02},
    {"beam", &beam_weights, sizeof beam_weights, shortened_moves, 3, 0.01},
    {"wide", &wide_beam_weights, sizeof wide_beam_weights, wide_beam_moves, 6, 0.06},
};

static int count_of(const Target *target) { return (int)(target->bytes / sizeof(int)); }

// Bit i of `signs` says which way weight i is nudged.
static void set_weights(const Target *target, const double *values, uint64_t signs, double nudge) {
    int rounded[MOST_WEIGHTS];
    for (int i = 0; i < count_of(target); i++)
        rounded[i] = (int)lround(values[i] + (signs >> i & 1 ? nudge : -nudge));
    memcpy(target->weights, rounded, target->bytes);
}

static void report(const Target *target, const double *values) {
    set_weights(target, values, 0, 0);
    double sum = 0;
    int played = 0;
    for (uint32_t i = 0; i < DEALS_TO_CHECK; i++) {
        double cost = target->cost(FIRST_TO_CHECK + i);
        sum += cost;
        played += cost > 0;
    }
    printf("mean cost %.3f on other deals, with", sum / played);
    for (int i = 0; i < count_of(target); i++) printf(" %ld,", lround(values[i]));
    puts("");
    fflush(stdout);
}

static void fit(const Target *target, uint32_t deals) {
    int present[MOST_WEIGHTS];
    double values[MOST_WEIGHTS];
    memcpy(present, target->weights, target->bytes);
    for (int i = 0; i < count_of(target); i++) values[i] = present[i];
    report(target, values);
    for (uint32_t done = 0; done < deals; done++) {
        uint64_t signs = scramble(done + 1);
        set_weights(target, values, signs, target->nudge);
        double gain = -target->cost(FIRST_TO_FIT + done);
        set_weights(target, values, ~signs, target->nudge);
        gain += target->cost(FIRST_TO_FIT + done);
        // One freak deal must not throw the weights far, and the last steps are small.
        double step = fmax(-5, fmin(5, gain)) * target->pace * (deals - done) / deals;
        for (int i = 0; i < count_of(target); i++) values[i] += signs >> i & 1 ? step : -step;
    }
    report(target, values);
}

int main(int count, char **arguments) {
    for (size_t i = 0; count == 3 && i < sizeof TARGETS / sizeof *TARGETS; i++) {
        if (strcmp(arguments[1], TARGETS[i].name) || atoi(arguments[2]) < 1) continue;
        fit(&TARGETS[i], (uint32_t)atoi(arguments[2]));
        return 0;
    }
    fputs("usage: fit explore|beam|wide DEALS\n", stderr);
    return 2;
}
