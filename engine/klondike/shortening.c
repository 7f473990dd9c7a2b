// Makes a win shorter: tries another step at each point, and lets the old plan guide the rest.
#include "plan.h"

enum { STEPS_A_NODE = 10, A_MOVE = 2, A_DRAW = 4, TAKE_BACK = 400 };

// The plan being improved, from the step at `at`, and its rivals.
typedef struct {
    State state;
    Plan *plan;
    int at;
    int cost;         // of the plan from here
    Cards taken_back; // by the plan from here
} Fork;

static int64_t steps_left;

void cut_loops(State state, Plan *plan) {
    uint64_t keys[LONGEST_PLAN + 1] = {key_of(&state)};
    int kept = 0;
    for (int i = 0; i < plan->length; i++) {
        apply_step(&state, plan->steps[kept++] = plan->steps[i]);
        uint64_t key = keys[kept] = key_of(&state);
        for (kept = 0; keys[kept] != key;) kept++;
    }
    plan->length = kept;
}

static int draws_before(const State *state, Step step) {
    Card card = card_stepping(step);
    return talon_of(state) & only(card) ? draws_to(state, card) : 0;
}

// In half moves. If one of two twins carries a run, it has to cross about half of the time.
static int cost_of(const State *state, Step step) {
    Cards card = only(card_stepping(step));
    bool may_cross = step & GOES_HOME && card & ~talon_of(state) &&
                     guests_of(either_twin(card)) & loose_of(state);
    return A_MOVE * (1 + draws_before(state, step)) + may_cross;
}

static bool is_among(Steps steps, Step step) {
    return (step & GOES_HOME ? steps.to_home : steps.to_pile) & only(card_stepping(step));
}

// Lowest for the step that a player would make first.
static int reluctance(const State *state, Step step) {
    Cards card = only(card_stepping(step));
    if (card & state->home) return TAKE_BACK;
    bool is_safe = step & GOES_HOME && card & settled(state->home);
    return A_DRAW * draws_before(state, step) + (is_safe ? 0 : card & state->heads ? 1 : 2);
}

// The guide's first legal step, or its length. If `eager`, a nearer step replaces a draw.
static int choose(const State *state, Steps legal, const Plan *guide, int from, bool eager) {
    int chosen = from;
    while (chosen < guide->length && !is_among(legal, guide->steps[chosen])) chosen++;
    if (!eager || chosen == guide->length) return chosen;
    int least = reluctance(state, guide->steps[chosen]);
    for (int i = chosen; i < guide->length && least >= A_DRAW && least < TAKE_BACK; i++) {
        int value = is_among(legal, guide->steps[i]) ? reluctance(state, guide->steps[i]) : least;
        if (value < least) least = value, chosen = i;
    }
    return chosen;
}

// Plays the guide's steps from `from`, each once and when it is legal. Adopts the result if it
// wins for no more than `limit`.
static void try_guide(Fork *fork, Plan guide, int from, bool eager, int limit) {
    State state = fork->state;
    Plan tried = *fork->plan;
    int spent = 0;
    for (tried.length = fork->at; state.home != ALL_CARDS; steps_left--) {
        Cards may_land = state.unmoved | (state.home & fork->taken_back);
        Steps legal = legal_steps(&state, drawable(&state)), done = {state.home, ~may_land};
        legal.to_pile &= may_land;
        while (from < guide.length && is_among(done, guide.steps[from])) from++;
        int chosen = choose(&state, legal, &guide, from, eager);
        Step step;
        if (chosen < guide.length) {
            step = guide.steps[chosen];
            for (; chosen > from; chosen--) guide.steps[chosen] = guide.steps[chosen - 1];
            from++;
        } else if (legal.to_home) {
            step = lowest(legal.to_home) | GOES_HOME;
        } else {
            return;
        }
        if (tried.length == LONGEST_PLAN) return;
        spent += cost_of(&state, step);
        apply_step(&state, tried.steps[tried.length++] = step);
        if (spent + A_MOVE * (DECK_SIZE - count(state.home)) > limit) return;
    }
    *fork->plan = tried;
    fork->cost = spent;
}

// Tries the step ahead of the whole guide. A tie goes to the step that a player would make first.
static void try_first(Fork *fork, Plan guide, Step step) {
    const State *state = &fork->state;
    Step usual = fork->plan->steps[fork->at];
    if (step == usual || draws_before(state, step) > draws_before(state, usual)) return;
    if (guide.length == LONGEST_PLAN) return;
    for (int i = guide.length++; i > fork->at; i--) guide.steps[i] = guide.steps[i - 1];
    guide.steps[fork->at] = step;
    bool wins_ties = reluctance(state, step) < reluctance(state, usual);
    try_guide(fork, guide, fork->at, false, fork->cost - !wins_ties);
}

// True if the plan got shorter.
static bool improve_at(const State *state, Plan *plan, int at) {
    Fork fork = {.state = *state, .plan = plan, .at = at};
    State end = *state;
    for (int i = at; i < plan->length; i++) {
        fork.cost += cost_of(&end, plan->steps[i]);
        fork.taken_back |= end.home & only(card_stepping(plan->steps[i]));
        apply_step(&end, plan->steps[i]);
    }
    int cost_before = fork.cost;
    try_guide(&fork, *plan, at, true, fork.cost - 1);
    Plan guide = *plan;
    Step usual = guide.steps[at];
    if (!(usual & GOES_HOME) || fork.taken_back & only(card_stepping(usual)))
        try_guide(&fork, guide, at + 1, false, fork.cost - 1);
    Steps legal = legal_steps(state, drawable(state));
    legal.to_pile &= ~state->home;
    while (legal.to_home | legal.to_pile) try_first(&fork, guide, take_first(&legal));
    return fork.cost < cost_before;
}

void improve_plan(const State *start, Plan *plan, uint32_t nodes) {
    steps_left = (int64_t)nodes * STEPS_A_NODE;
    for (bool improved = true; improved;) {
        improved = false;
        State state = *start;
        for (int at = 0; at < plan->length && steps_left > 0; at++) {
            improved |= improve_at(&state, plan, at);
            apply_step(&state, plan->steps[at]);
        }
        cut_loops(*start, plan);
    }
}
