#include "deepening.h"

#include "refutations.h"
#include "steps.h"

enum { NODES_A_STEP = 1, NODES_A_FRAME = 3 };

typedef struct {
    Attempt attempt;
    Options options;
    uint16_t steps; // that led here
} Frame;

// The frame past the last holds the candidate, while the counting bound is judging it.
static Frame frames[MOST_STEPS + 2];
static int depth;
static Sufficiency judgement; // of the candidate; TOO_LITTLE also when there is none
static Plan *path;

static void judge_candidate(int64_t *fuel) {
    const Attempt *attempt = &frames[depth].attempt;
    *fuel -= NODES_A_STEP;
    judgement = begin_counting_bound(&attempt->family.outline, attempt->budget - attempt->misplaced,
                                     attempt->slack - attempt->misplaced, fuel);
}

static void admit_candidate(int64_t *fuel) {
    Frame *frame = &frames[depth];
    judgement = TOO_LITTLE;
    if (is_refuted(&frame->attempt.family, frame->attempt.budget, fuel)) return;
    *fuel -= NODES_A_FRAME;
    frame->options = options_of(&frame->attempt, fuel);
    frame->steps = path->length;
    depth++;
}

static void try_next_step(int64_t *fuel) {
    Frame *frame = &frames[depth - 1];
    if (!any_left(&frame->options)) {
        add_refutation(&frame->attempt.family, frame->attempt.budget);
        depth--;
        return;
    }
    frames[depth].attempt = frame->attempt;
    path->length = frame->steps;
    advance(&frames[depth].attempt, take_option(&frame->options), frame->options.useful, path);
    judge_candidate(fuel);
}

void begin_deepening(int budget, Plan *plan, int64_t *fuel) {
    path = plan;
    depth = path->length = 0;
    first_attempt(&frames[0].attempt, budget, path, fuel);
    judge_candidate(fuel);
}

Sufficiency keep_deepening(int64_t *fuel) {
    while (*fuel > 0) {
        if (judgement == UNDECIDED)
            judgement = keep_counting_bound(fuel);
        else if (judgement == TOO_LITTLE && depth)
            try_next_step(fuel);
        else if (judgement == ENOUGH && frames[depth].attempt.family.outline.home != WHOLE_DECK)
            admit_candidate(fuel);
        else
            return judgement;
    }
    return UNDECIDED;
}
