#include "steps.h"

#include "digging.h"
#include "misplaced.h"

static void record_step(Attempt *attempt, Step step, Plan *plan) {
    take_step(&attempt->family, step);
    if (plan) append(plan, step);
}

static void send_due_home(Attempt *attempt, Plan *plan) {
    for (Cards due; (due = due_home(&attempt->family.outline, attempt->slack));)
        record_step(attempt, move_of(lowest(due), HOME), plan);
    attempt->misplaced = misplaced_riders(&attempt->family);
}

void first_attempt(Attempt *attempt, int budget, Plan *plan, int64_t *fuel) {
    first_family(&attempt->family);
    attempt->budget = budget;
    attempt->slack = budget - digging_bound(&layout.start, fuel).moves;
    send_due_home(attempt, plan);
}

void advance(Attempt *attempt, Step step, Cards useful, Plan *plan) {
    attempt->budget -= extra_moves(&attempt->family.outline, step);
    attempt->slack -= slack_used(&attempt->family.outline, step, useful);
    record_step(attempt, step, plan);
    send_due_home(attempt, plan);
}

Options options_of(const Attempt *attempt, int64_t *fuel) {
    const Family *family = &attempt->family;
    Cards useful = digging_bound(&family->outline, fuel).useful;
    // The misplaced riders have a claim on the slack, and any rider may be one of them.
    int unclaimed = attempt->slack - attempt->misplaced;
    Cards affordable = useful | (attempt->slack ? family->riders : 0);
    if (unclaimed) affordable = unclaimed < A_TAKE_BACK ? ~family->outline.home : WHOLE_DECK;
    Choices may = choices(family);
    may.onto_host &= affordable;
    may.onto_host &= ~family->riders | worth_shuffling(family, family->riders & may.onto_host);
    may.onto_empty &= affordable & ~(fixed_cards(&family->outline) & layout.bottoms);
    return (Options){may, useful};
}

Step take_option(Options *options) {
    Choices *may = &options->may;
    Cards aside = may->onto_host | may->onto_empty, useful = aside & options->useful;
    Card card = lowest(may->home ? may->home : useful ? useful : aside);
    int target = may->home ? HOME : has(may->onto_host, card) ? ONTO_HOST : ONTO_EMPTY;
    Cards *cards = may->home             ? &may->home
                   : target == ONTO_HOST ? &may->onto_host
                                         : &may->onto_empty;
    *cards ^= only(card);
    return move_of(card, target);
}
