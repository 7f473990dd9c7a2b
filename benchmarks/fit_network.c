// Fits one of the adviser's networks by self-play, starting from the present one:
//
//     cc -O3 -march=native -ffast-math -flto -Iengine benchmarks/fit_network.c
//         $(find engine -name '*.c') -lm -o fit
//     ./fit 1|3 GAMES FIRST_DEAL RATE > new.weights
//
// The method is temporal-difference learning. Each position in which a card is about to turn up is
// fitted, by Adam, to the best chance that the network finds once the card has been seen.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "advice/lookahead.h"
#include "advice/network.h"
#include "advice/options.h"
#include "advice/weights.h"
#include "random.h"

enum { MOST_STATES = 512, REMEMBERED = 1 << 15, BATCH = 256, USES_EACH = 2, REPORTS = 10 };
// One game in so many has careless moves, since the review must also judge what people play.
enum { CARELESS_GAMES = 6, CARELESS_TURNS = 4, MOST_CARELESS_STEPS = 4 };

// The values inside the network.
typedef struct {
    float cards[DECK_SIZE][WIDTH];
    float groups[GROUPS * WIDTH];
    float last[WIDTH];
} Activity;

typedef struct {
    Description description;
    float chance;
} Example;

static _Alignas(64) Weights fitted, slope, mean_slope, mean_square;
static Example examples[REMEMBERED];
static long example_count;
static uint64_t seed;

static int below(long limit) { return (int)(next_random(&seed) % (uint64_t)limit); }

static void sum_features(const Features *features, float *restrict sums) {
    for (int feature = 0; feature < features->count; feature++)
        for (int i = 0; i < WIDTH; i++)
            sums[i] += fitted.layers.features[features->list[feature]][i];
}

// The network of engine/advice/network.c, without its rounding.
static float run_network(const Description *description, Activity *restrict activity) {
    const Layers *layers = &fitted.layers;
    float table[WIDTH] = {0}, log_odds = 0;
    sum_features(&description->table, table);
    memset(activity->groups, 0, sizeof activity->groups);
    for (int card = 0; card < description->card_count; card++) {
        const Features *features = &description->cards[card];
        float *sums = memcpy(activity->cards[card], table, sizeof table);
        sum_features(features, sums);
        for (int i = 0; i < WIDTH; i++)
            activity->groups[features->group * WIDTH + i] += fmaxf(0, sums[i]) * GROUP_SCALE;
    }
    float *last = memcpy(activity->last, layers->bias, sizeof layers->bias);
    for (int from = 0; from < GROUPS * WIDTH; from++)
        for (int i = 0; i < WIDTH; i++) last[i] += activity->groups[from] * layers->groups[from][i];
    for (int i = 0; i < WIDTH; i++) log_odds += (last[i] = fmaxf(0, last[i])) * layers->output[i];
    return logistic(log_odds);
}

static float fitted_chance(const Knowledge *turning) {
    Description description;
    Activity activity;
    describe(turning, &description);
    return run_network(&description, &activity);
}

static void add_to_features(const Features *features, const float *restrict change) {
    for (int feature = 0; feature < features->count; feature++)
        for (int i = 0; i < WIDTH; i++)
            slope.layers.features[features->list[feature]][i] += change[i];
}

// Back-propagates the cross-entropy.
static void add_slope(const Example *example) {
    const Description *description = &example->description;
    Activity activity;
    float error = run_network(description, &activity) - example->chance;
    float last[WIDTH], groups[GROUPS * WIDTH] = {0}, table[WIDTH] = {0};
    for (int i = 0; i < WIDTH; i++) {
        slope.layers.output[i] += error * activity.last[i];
        last[i] = activity.last[i] > 0 ? error * fitted.layers.output[i] : 0;
        slope.layers.bias[i] += last[i];
    }
    for (int from = 0; from < GROUPS * WIDTH; from++)
        for (int i = 0; i < WIDTH; i++) {
            slope.layers.groups[from][i] += activity.groups[from] * last[i];
            groups[from] += fitted.layers.groups[from][i] * last[i] * GROUP_SCALE;
        }
    for (int card = 0; card < description->card_count; card++) {
        const Features *features = &description->cards[card];
        float change[WIDTH];
        for (int i = 0; i < WIDTH; i++) {
            float of_group = groups[features->group * WIDTH + i];
            table[i] += change[i] = activity.cards[card][i] > 0 ? of_group : 0;
        }
        add_to_features(features, change);
    }
    add_to_features(&description->table, table);
}

static void fit_batch(float rate) {
    for (int i = 0; i < BATCH; i++) add_slope(&examples[below(REMEMBERED)]);
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float now = slope.all[i];
        float mean = mean_slope.all[i] += 0.1f * (now - mean_slope.all[i]);
        float square = mean_square.all[i] += 0.001f * (now * now - mean_square.all[i]);
        fitted.all[i] -= rate * (mean / (sqrtf(square) + 0.001f) + 0.01f * fitted.all[i]);
        slope.all[i] = 0;
    }
}

static Card any_of(Cards cards) {
    for (int skipped = below(count(cards)); skipped; skipped--) cards &= cards - 1;
    return lowest(cards);
}

static void take_careless_steps(Knowledge *known) {
    for (int left = 1 + below(MOST_CARELESS_STEPS); left; left--) {
        Steps steps = legal_steps(&known->state, drawable(&known->state));
        Cards cards = (steps.to_home | steps.to_pile) & ~covering(known) & ~known->state.home;
        if (!cards) return;
        Card card = any_of(cards);
        apply_step(&known->state, card | (steps.to_home & only(card) ? GOES_HOME : 0));
    }
}

// Remembers an example for each turn-up, and returns whether the game was won.
static bool play_deal(const Game *game, uint32_t number) {
    static Options options;
    Position position;
    deal(&position, game, number);
    Knowledge known = know(&position);
    bool is_careless = !below(CARELESS_GAMES);
    find_options(fitted_chance, &known, MOST_STATES, &options);
    while (options.count) {
        int choice = 0;
        if (is_careless && !below(CARELESS_TURNS)) {
            take_careless_steps(&known);
            find_options(fitted_chance, &known, MOST_STATES, &options);
            if (!options.count) break;
            choice = below(2) ? 0 : below(options.count);
        }
        known = after_option(&known, &options.list[choice]);
        Example *example = &examples[example_count++ % REMEMBERED];
        describe(&known, &example->description);
        turn_up_as(&known, any_of(known.hidden));
        if (!known.hidden) return (example->chance = best_chance(&known, 0, &options.nodes)) > 0;
        find_options(fitted_chance, &known, MOST_STATES, &options);
        example->chance = options.count ? options.list[0].chance : 0;
    }
    return false;
}

static void print_weights(void) {
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float size = fminf(INT8_MAX, sqrtf(fabsf(fitted.all[i]) / WEIGHT_UNIT));
        printf("%ld,%s", lrintf(copysignf(size, fitted.all[i])), (i + 1) % WIDTH ? "" : "\n");
    }
}

int main(int count, char **arguments) {
    const Game *game = NULL;
    for (int i = 0; count == 5 && i < GAME_COUNT; i++)
        if (GAMES[i].draw && GAMES[i].draw == atoi(arguments[1])) game = &GAMES[i];
    long games = game ? atol(arguments[2]) : 0, won = 0, uses = 0;
    if (games < REPORTS) return fputs("usage: fit 1|3 GAMES FIRST_DEAL RATE\n", stderr), 2;
    uint32_t first = (uint32_t)(seed = (uint64_t)atol(arguments[3]));
    load_weights(game->draw, &fitted);
    for (long played = 1; played <= games; played++) {
        won += play_deal(game, first + (uint32_t)played);
        // The rate rises while Adam's means settle, and then falls to nothing.
        double share = fmin((double)uses / BATCH / 500, 1 - (double)played / (double)games);
        for (; uses < (example_count - REMEMBERED) * USES_EACH; uses += BATCH)
            fit_batch((float)(share * atof(arguments[4])));
        if (played % (games / REPORTS)) continue;
        fprintf(stderr, "%ld games, %.2f%% won\n", played,
                100.0 * REPORTS * (double)won / (double)games);
        won = 0;
    }
    print_weights();
}
