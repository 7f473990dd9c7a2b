#include "lookahead.h"

#include "../klondike/memo.h"
#include "../klondike/relaxed_search.h"
#include "network.h"
#include "options.h"

enum { MOST_STATES = 512, MOST_FOLLOWED = 2 };
// An option that is rated this far below the best is not followed.
static const float MARGIN = 0.03f;

// With no card face down, the relaxed games are seldom wrong, and draw one is always won.
static bool can_finish(const State *state, uint32_t *nodes) {
    if (setup.draw == 1) return true;
    memo_reset();
    relaxed_search_prepare();
    relaxed_search_start(state);
    while (relaxed_search_busy() && relaxed_search_advance()) ++*nodes;
    return known_relaxed_verdict(state) == HOPEFUL;
}

static float mean_chance(const Knowledge *turning, int depth, uint32_t *nodes) {
    float sum = 0;
    for (Cards hidden = turning->hidden; hidden; hidden &= hidden - 1) {
        Knowledge known = *turning;
        turn_up_as(&known, lowest(hidden));
        sum += best_chance(&known, depth, nodes);
    }
    return sum / (float)count(turning->hidden);
}

float best_chance(const Knowledge *known, int depth, uint32_t *nodes) {
    if (!known->hidden) return can_finish(&known->state, nodes);
    Options options;
    find_options(network_chance, known, MOST_STATES, &options);
    *nodes += options.nodes;
    if (!options.count) return 0;
    if (!depth) return options.list[0].chance;
    float best = 0;
    for (int i = 0; i < options.count && i < MOST_FOLLOWED; i++) {
        if (options.list[i].chance < options.list[0].chance - MARGIN) break;
        Knowledge turning = after_option(known, &options.list[i]);
        float chance = mean_chance(&turning, depth - 1, nodes);
        if (chance > best) best = chance;
    }
    return best;
}
