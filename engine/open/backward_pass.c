#include "backward_pass.h"

#include "../arena.h"

// Widens `ready` to the matchings that agree with it on all but the `moving` riders.
static void release(Matchings *ready, const Moment *moment, Cards moving) {
    Cards riders = moment->riders << SUITS;
    for (moving <<= SUITS; moving;) {
        int level = level_of(lowest(moving));
        Suits all = suits_at(riders, level), kept = all & ~suits_at(moving, level);
        ready[level] = reshuffled(ready[level] & within(all, suits_at(moment->hosts, level)), kept);
        moving &= ~whole_level(level);
    }
}

static void step_back(Moment *now, Step step) {
    const Moment *next = now + 1;
    Card card = card_moved(step);
    int level = level_of(card);
    Matchings *ready = now->ready;
    for (int i = 0; i < RANKS; i++) ready[i] = next->ready[i];
    release(ready, next, next->movable);
    Cards seated = next->riders & ~now->riders & ~only(card);
    keep_seated(ready, seated);
    if (target_of(step) == ONTO_HOST) {
        ready[level + 1] &= within(suit_bit(card), suits_at(now->hosts, level + 1));
        seated |= only(card);
    }
    release(ready, next, seated);
    ready[level] &= leaving_free(suits_at(now->riders << SUITS, level), card);
}

const Moment *backward_pass(const Plan *plan, bool with_shuffles) {
    Moment *moments = arena_take((plan->length + 1u) * sizeof *moments);
    if (!moments || plan->length == LONGEST_LINE) return NULL;
    Family family;
    first_family(&family);
    for (int i = 0;; i++) {
        moments[i].hosts = family.outline.hosts;
        moments[i].riders = family.riders;
        moments[i].movable =
            with_shuffles ? widen(&family) & able_to_land(&family) & family.riders : 0;
        if (i == plan->length) break;
        take_step(&family, plan->moves[i]);
    }
    for (int level = 0; level < RANKS; level++) moments[plan->length].ready[level] = ALL_MATCHINGS;
    for (int i = plan->length - 1; i >= 0; i--) step_back(&moments[i], plan->moves[i]);
    return moments;
}
