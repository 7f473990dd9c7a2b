#include "option_moves.h"

#include "../klondike/plan.h"

static bool is_legal(const State *state, Step step) {
    return has_step(legal_steps(state, drawable(state)), step);
}

// Whether the other steps still work with this one taken first. The last step ends the option, so
// it can only pass steps that nothing is lost by leaving for later.
static bool can_go_first(State state, const Step *steps, int length, int chosen) {
    if (!is_legal(&state, steps[chosen])) return false;
    bool is_last = chosen == length - 1;
    if (!is_last) apply_step(&state, steps[chosen]);
    for (int i = 0; i < length; i++) {
        if (i == chosen) continue;
        bool is_safe = steps[i] & GOES_HOME && settled(state.home) & only(card_stepping(steps[i]));
        if (is_last ? !is_safe : !is_legal(&state, steps[i])) return false;
        apply_step(&state, steps[i]);
    }
    return true;
}

static int draws_before(const State *state, Step step) {
    Card card = card_stepping(step);
    return talon_of(state) & only(card) ? draws_to(state, card) : 0;
}

// In draw one the steps can change places, so each card is played as it comes up.
static void order_by_draws(State state, Plan *plan) {
    for (int done = 0; done < plan->length; done++) {
        Step *steps = &plan->steps[done];
        int left = plan->length - done, best = 0;
        for (int i = 1; i < left; i++)
            if (draws_before(&state, steps[i]) < draws_before(&state, steps[best]) &&
                can_go_first(state, steps, left, i))
                best = i;
        Step step = steps[best];
        if (best == left - 1) plan->length = done + 1;
        for (; best; best--) steps[best] = steps[best - 1];
        apply_step(&state, steps[0] = step);
    }
}

void option_moves(const Position *position, State start, const Option *option, Line *line) {
    Plan plan = {.length = option->length};
    for (int i = 0; i < plan.length; i++) plan.steps[i] = option->steps[i];
    if (setup.draw == 1) order_by_draws(start, &plan);
    klondike_plan_moves(position, &plan, line);
}
