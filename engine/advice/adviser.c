#include "adviser.h"

#include "../arena.h"
#include "../search.h"
#include "candidates.h"
#include "lookahead.h"

enum { NODES_TO_SHORTEN = 6000 };
// What a try in the first round takes on average.
enum { NODES_A_TRY = 1500 };
// After the first round, so many candidates go on, if they are this near the best.
enum { MOST_KEPT = 3 };
static const float MARGIN = 0.03f;
// A chance this near to a certainty is not worth another round.
static const float SURE = 0.99f;

static View view;
static Position position;
static Advice advice;
static Candidate candidates[MOST_CANDIDATES], *ranking[MOST_CANDIDATES];
static int candidate_count, sample_count, round, tries; // tries so far in this round
static uint32_t budget, spent, spent_before_round;

static float worth(const Candidate *candidate) { return candidate->chance + candidate->preference; }

// The network learnt how often it wins with no search. In draw three, searching gives better odds.
static float with_search(float chance) {
    float gain = view.game->draw > 1 ? 1.16f : 1;
    return chance * gain / (chance * gain + (1 - chance));
}

static void answer_with_best(void) {
    for (int sorted = 1; sorted < candidate_count; sorted++)
        for (int i = sorted; i && worth(ranking[i]) > worth(ranking[i - 1]); i--) {
            Candidate *better = ranking[i];
            ranking[i] = ranking[i - 1];
            ranking[i - 1] = better;
        }
    copy_line(&advice.line, &ranking[0]->line);
    advice.chance = with_search(ranking[0]->chance);
}

static void solve_exactly(void) {
    imagine(&view, 0, &position);
    KLONDIKE_SEARCH.start(&position);
    if (KLONDIKE_SEARCH.run(UINT32_MAX, &advice.line) != WINNABLE) return;
    KLONDIKE_SEARCH.shorten(NODES_TO_SHORTEN, &advice.line);
    advice.chance = 1;
}

static void reset(const View *seen, uint32_t nodes) {
    arena_reset();
    view = *seen;
    budget = nodes;
    sample_count = count(unknown_in(&view));
    advice.line.length = 0;
    advice.chance = 0;
    candidate_count = round = tries = 0;
    spent = spent_before_round = 0;
    for (int i = 0; i < MOST_CANDIDATES; i++) ranking[i] = &candidates[i];
}

void advice_begin(const View *seen, uint32_t nodes) {
    reset(seen, nodes);
    if (sample_count)
        candidate_count = find_candidates(&view, candidates, &spent);
    else
        solve_exactly();
    if (!candidate_count) return;
    answer_with_best();
    uint32_t affordable = 1 + budget / (uint32_t)(sample_count * NODES_A_TRY);
    if ((uint32_t)candidate_count > affordable) candidate_count = (int)affordable;
    spent_before_round = spent;
}

void advice_begin_with(const View *seen, uint32_t nodes, Move move) {
    reset(seen, nodes);
    candidates->line.length = 1;
    candidates->line.moves[0] = move;
    candidate_count = 1;
}

static void end_round(void) {
    answer_with_best();
    uint64_t cost_each = (spent - spent_before_round) / (uint32_t)candidate_count;
    if (candidate_count > MOST_KEPT) candidate_count = MOST_KEPT;
    while (worth(ranking[candidate_count - 1]) < worth(ranking[0]) - MARGIN) candidate_count--;
    // Each turn-up further multiplies the work by about the number of cards that it may show.
    int cards_left = sample_count - ++round;
    uint64_t cost = cost_each * (uint64_t)(candidate_count * (cards_left + 1));
    bool is_decided = candidate_count == 1 || advice.chance > SURE || advice.chance < 1 - SURE;
    if (is_decided || cards_left < 1 || spent + cost > budget) candidate_count = 0;
    spent_before_round = spent;
    tries = 0;
}

bool advice_advance(void) {
    if (!candidate_count) return false;
    arena_reset();
    Candidate *candidate = ranking[tries / sample_count];
    int sample = tries++ % sample_count;
    imagine(&view, sample, &position);
    for (int i = 0; i < candidate->line.length; i++) play(&position, candidate->line.moves[i]);
    Knowledge known = know(&position);
    if (!sample) candidate->chance = 0;
    candidate->chance += best_chance(&known, round, &spent) / (float)sample_count;
    if (tries == candidate_count * sample_count) end_round();
    return candidate_count;
}

const Advice *advice_so_far(void) { return &advice; }
