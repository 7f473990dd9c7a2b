#include "pruning.h"

uint8_t context_after(const State *before, Step step, const State *after) {
    if (setup.draw > 1) return (uint8_t)waste_offset(talon_of(after), after->waste);
    return !(step & GOES_HOME) && talon_of(before) & only(step) ? step + 1 : 0;
}

// The pairs that a step is waiting for, directly or through more cards from the talon.
static Cards pairs_wanted(const State *state, Cards safe) {
    Cards home_tops = state->home & ~(state->home >> SUITS), covered = ~uncovered_pairs(state);
    Cards leaving = next_home(state->home) & (loose_of(state) | state->heads);
    Cards landing = (state->heads | home_tops) & ~safe, wanted = 0;
    for (Cards more = either_twin(leaving) | hosts_of(either_twin(landing)); more &= covered;) {
        wanted |= more;
        more = hosts_of(either_twin(more & talon_of(state))) & ~wanted;
    }
    return wanted;
}

Steps steps_worth_trying(const State *state, uint8_t context) {
    Steps steps = legal_steps(state, drawable(state));
    Cards safe = settled(state->home);
    Cards forced = steps.to_home & safe & ~(setup.draw > 1 ? talon_of(state) : 0);
    if (forced) return (Steps){.to_home = only(lowest(forced))};
    steps.to_pile &= ~safe;
    if (setup.draw > 1) return steps;
    steps.to_pile &= ~talon_of(state) | pairs_wanted(state, safe);
    if (!context) return steps;
    Cards landed = only(context - 1);
    return (Steps){steps.to_home & twins(landed) & ~talon_of(state),
                   steps.to_pile & guests_of(either_twin(landed))};
}
