// Depth-first branch and bound on the points that a win forgoes.
#include "best_finish.h"

#include "memo.h"
#include "shortest/route.h"

// Losses count fives of points. A card that goes straight home from the waste loses one.
enum { TURN_LOSS = 20, MOST_TURNS = 8, NO_WIN = -1 };
enum { NODES_A_TRY = 20000 };

static Plan plan;
static int nodes_left;

// A card whose hosts are both home cannot land. If it also lies on a lower card of its suit, only
// turning the waste over gets past it.
static int least_loss(const State *state, Cards waste) {
    Cards stranded = talon_of(state) & guests_of(both_twins(state->home));
    for (Cards left = stranded & waste; left; left &= left - 1)
        if (waste & setup.earlier[lowest(left)] & suit_below(lowest(left)))
            return count(stranded) + TURN_LOSS;
    return count(stranded);
}

// Settled cards, less those that an unmoved card could still earn points on.
static Cards of_no_more_use(const State *state) {
    Cards hosts = hosts_of(either_twin(state->unmoved));
    return settled(state->home) & ~talon_of(state) & ~(hosts | hosts_of(hosts));
}

static int win_within(const State *state, Cards waste, int allowed, int done);

static int try_steps(const State *state, Cards waste, int allowed, int done, Steps steps) {
    while (steps.to_home | steps.to_pile) {
        Step step = plan.steps[done] = take_first(&steps);
        Cards card = only(card_stepping(step));
        State next = *state;
        apply_step(&next, step);
        int loss = step & GOES_HOME && card & waste;
        int rest = win_within(&next, waste & ~card, allowed - loss, done + 1);
        if (rest != NO_WIN) return loss + rest;
    }
    return NO_WIN;
}

static int try_drawing(State state, int allowed, int done) {
    int size = count(talon_of(&state)), loss = state.waste == size ? TURN_LOSS : 0;
    state.waste = loss ? 0 : state.waste + 1;
    int rest = win_within(&state, waste_of(&state), allowed - loss, done);
    return rest == NO_WIN ? NO_WIN : loss + rest;
}

static Cards top_of_waste(Cards waste) {
    Cards top = waste;
    for (Cards left = waste; left; left &= left - 1) top &= ~setup.earlier[lowest(left)];
    return top;
}

// Moves between piles come last, so that the win has few of them.
static int try_moves(const State *state, Cards waste, int allowed, int done) {
    Cards top = top_of_waste(waste);
    Steps legal = legal_steps(state, top);
    Cards safe = legal.to_home & of_no_more_use(state);
    if (safe) return try_steps(state, waste, allowed, done, (Steps){only(lowest(safe)), 0});
    Cards may_cross = hosts_of(either_twin(loose_of(state))) & ~top;
    // Moving a head can only turn a card up, or make room for a king.
    bool heads_matter = state->unmoved & (KINGS | ~(setup.talon | state->heads));
    Steps kinds[] = {{0, legal.to_pile & top},
                     {legal.to_home & ~may_cross & ~top, 0},
                     {legal.to_home & top, 0},
                     {legal.to_home & may_cross, 0},
                     {0, heads_matter ? legal.to_pile & state->heads : 0}};
    int loss = NO_WIN;
    for (int i = 0; i < 5 && loss == NO_WIN; i++) {
        loss = try_steps(state, waste, allowed, done, kinds[i]);
        if (i == 3 && loss == NO_WIN) loss = try_drawing(*state, allowed, done);
    }
    return loss;
}

// The loss of some win that loses no more than `allowed`. Its steps follow `done` in the plan.
static int win_within(const State *state, Cards waste, int allowed, int done) {
    if (allowed < least_loss(state, waste) || nodes_left <= 0) return NO_WIN;
    plan.length = done;
    if (state->home == ALL_CARDS) return 0;
    uint8_t *proved = memo_place(key_of(state) | (uint64_t)state->waste << KEY_BITS);
    if (!proved) nodes_left = 0;
    if (!proved || allowed < *proved) return NO_WIN;
    nodes_left--;
    int loss = try_moves(state, waste, allowed, done);
    if (loss == NO_WIN && nodes_left > 0) *proved = (uint8_t)(allowed + 1);
    return loss;
}

static int loss_of(Position position, const Line *win) {
    int loss = position.stock.size + position.waste.size;
    for (int i = 0; i < win->length; play(&position, win->moves[i++]))
        if (win->moves[i] == DRAW && !position.stock.size) loss += TURN_LOSS;
    return loss;
}

void improve_finish(const Position *position, Line *win) {
    int best = loss_of(*position, win);
    memo_reset();
    State state = set_up(position);
    // Each number of turns has its own nodes, so that a hard one cannot starve the next.
    for (int turns = 0; turns <= MOST_TURNS && turns * TURN_LOSS < best; turns++) {
        nodes_left = NODES_A_TRY;
        for (int limit = (turns + 1) * TURN_LOSS;;) {
            int loss = win_within(&state, waste_of(&state), (best < limit ? best : limit) - 1, 0);
            if (loss == NO_WIN) break;
            best = loss;
            klondike_plan_moves(position, &plan, win);
        }
    }
}
