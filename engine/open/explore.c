#include "explore.h"

#include "../arena.h"
#include "../probe.h"
#include "counting.h"
#include "deadlock.h"
#include "frontier.h"
#include "heuristic.h"
#include "subsumption.h"

// Most wins come too soon for counting or blurring to pay, so each waits for so many candidates. No
// verdict depends on these, and the tests also build with them at 0.
#ifndef COUNT_AFTER
#define COUNT_AFTER 300
#endif
#ifndef BLUR_AFTER
#define BLUR_AFTER 1000
#endif
// The moves that a count may take, at least, before it gives up and windows are tried.
#ifndef LEAST_PATIENCE
#define LEAST_PATIENCE 100
#endif

enum {
    NODES_A_CANDIDATE = 6, // so that it costs about as much as a move of the counting game
    WINDOWS = 4 * RANKS,   // of 2, 4, 6 and 8 ranks
    FAMILIES_GROWTH = 3,
    // Penalties, as in `explore_weights`.
    A_SIBLING = 6,
    A_STUCK_HOST = 6,
    A_GROUNDING = 4,
    A_PRIORITY = 8,
};

static Heuristic heuristic;
static Node candidate;
static Cards its_reachable;
static Entry *its_entry;  // set until the candidate is admitted or found hopeless
static int candidates;    // so far
static int most_families; // an outline keeps this many families apart in this round
static uint64_t first_seed;
static bool round_begun;
static Entry *window; // the start's entry in a game that counts fewer ranks, while it is tried
static int windows;   // so far

static bool add_edges(Node *node, Cards cards, int target, int penalty) {
    const Outline *now = &node->family.outline;
    for (; cards; cards &= cards - 1) {
        Card card = lowest(cards);
        Outline next = *now;
        move_in_outline(&next, card, target == HOME);
        int priority = penalty + move_penalty(&heuristic, now, card, &next);
        if (!add_to_frontier(node, move_of(card, target), priority / A_PRIORITY)) return false;
    }
    return true;
}

// Leaves out each step that two others add up to. A card that can go home reaches any host by going
// home and coming back, unless it is safe. A card that can reach a host reaches an empty pile from
// there.
static bool expand(Node *node, int siblings, Cards reachable) {
    const Family *family = &node->family;
    Choices may = choices(family);
    Cards riders = family->riders, landing = may.onto_host & ~may.home;
    Cards shuffling = worth_shuffling(family, landing & riders & ~reachable);
    Cards grounding = may.onto_empty & (riders | ~(may.onto_host | may.home));
    int penalty = shared_penalty(&heuristic, &family->outline) + A_SIBLING * siblings +
                  A_STUCK_HOST * count(family->outline.hosts & ~reachable);
    return add_edges(node, grounding, ONTO_EMPTY, penalty + A_GROUNDING) &&
           add_edges(node, (landing & ~riders) | shuffling, ONTO_HOST, penalty) &&
           add_edges(node, may.home, HOME, penalty);
}

static bool admit_candidate(void) {
    Node *node = arena_take(sizeof *node);
    if (!node) return false;
    *node = candidate;
    if (its_entry->families && candidates > BLUR_AFTER) {
        blur(&node->family, its_entry, most_families);
        its_reachable = widen(&node->family);
    }
    return expand(node, add_family(node, its_entry), its_reachable);
}

// Takes the steps that led to the candidate again, unblurred, leaving out any that prove illegal.
static bool confirm_win(Plan *plan) {
    Node *first = NULL;
    for (Node *node = &candidate; node->parent; node = node->parent) {
        node->sibling = first;
        first = node;
    }
    Family family;
    first_family(&family);
    plan->length = 0;
    settle(&family, plan);
    for (const Node *node = first; node; node = node->sibling) {
        if (!is_legal(&family, node->step)) continue;
        append(plan, node->step);
        take_step(&family, node->step);
        settle(&family, plan);
    }
    return family.outline.home == WHOLE_DECK;
}

static void begin_round(int families) {
    most_families = families;
    round_begun = false;
    its_entry = NULL;
    forget_families();
    clear_frontier(first_seed + (uint64_t)candidates, first_seed);
}

static int64_t patience(void) { return LEAST_PATIENCE + 2 * (int64_t)candidates; }

static Verdict try_next_candidate(int64_t *fuel, Plan *plan) {
    Family *family = &candidate.family;
    if (round_begun) {
        const Edge *edge = take_from_frontier();
        if (!edge) return LOST;
        if (edge->from->superseded) return SEARCHING;
        candidate = (Node){edge->from->family, .parent = edge->from, .step = edge->step};
        take_step(family, edge->step);
    } else {
        if (is_deadlocked(&layout.start)) return LOST;
        round_begun = true;
        candidate.parent = NULL;
        first_family(family);
    }
    *fuel -= NODES_A_CANDIDATE;
    candidates++;
    its_reachable = settle(family, NULL);
    if (is_routine(&family->outline)) {
        if (confirm_win(plan)) return WINNABLE;
        PROBE(WIN_INVENTED, true);
        begin_round(most_families * FAMILIES_GROWTH);
        return SEARCHING;
    }
    Entry *entry = entry_of(family->outline.key);
    if (!entry) return OUT_OF_MEMORY;
    if (entry->standing == HOPELESS || is_subsumed(family, entry, fuel)) return SEARCHING;
    if (entry->standing == UNSEEN && (candidates == 1 || candidates > COUNT_AFTER))
        begin_counting(&family->outline, entry, WHOLE_DECK, patience());
    its_entry = entry;
    return SEARCHING;
}

void begin_exploring(uint64_t seed) {
    first_seed = seed << 32;
    prepare_heuristic(&heuristic, explore_weights);
    clear_transpositions();
    candidates = windows = 0;
    window = NULL;
    begin_round(1);
}

// The counting game has proved too large, so try it from the start with only some ranks counted.
static bool begin_next_window(void) {
    PROBE(WINDOW_TRIED, true);
    int number = windows++ % WINDOWS;
    int top = RANKS - number % RANKS, size = 2 * (1 + number / RANKS);
    Cards counted = only((Card)(top * SUITS)) - only((Card)(top > size ? (top - size) * SUITS : 0));
    Outline start = layout.start;
    start.key |= (uint64_t)(number + 1) << KEY_BITS;
    window = entry_of(start.key);
    if (window && window->standing == UNSEEN)
        begin_counting(&start, window, counted, 4 * patience());
    return window;
}

static Verdict judge_candidate(void) {
    Entry *entry = its_entry;
    bool gave_up = entry->standing == UNSEEN && candidates > COUNT_AFTER;
    if (window && window->standing == HOPELESS) {
        PROBE(WINDOW_LOST, true);
        return LOST;
    }
    if (gave_up && (!window || (window->standing == HOPEFUL && windows % WINDOWS)))
        return begin_next_window() ? SEARCHING : OUT_OF_MEMORY;
    if (entry->standing != HOPELESS && !admit_candidate()) return OUT_OF_MEMORY;
    its_entry = window = NULL;
    return SEARCHING;
}

Verdict keep_exploring(int64_t *fuel, Plan *plan) {
    Verdict verdict = SEARCHING;
    while (verdict == SEARCHING && *fuel > 0) {
        if (!its_entry)
            verdict = try_next_candidate(fuel, plan);
        else if (!is_being_counted(window ? window : its_entry))
            verdict = judge_candidate();
        else if (!keep_counting(fuel))
            verdict = OUT_OF_MEMORY;
    }
    return verdict;
}
