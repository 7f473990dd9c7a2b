// Guesses at what leads to a win. They order the searches and never prune them.
#ifndef DOCENA_OPEN_PROMISE_H
#define DOCENA_OPEN_PROMISE_H

#include "outline.h"

typedef struct {
    Cards blockers; // the cards that lie above a lower one
    int16_t urgency[DECK_SIZE];
} Promise;
extern Promise promise;

void weigh_layout(void);
// Lower is nearer to a win.
int distance(const Outline *outline);
Card most_promising(const Outline *outline, Cards cards);

static inline Cards fixed_cards(const Outline *outline) {
    return WHOLE_DECK & ~outline->home & ~outline->loose;
}

// With no card above a lower one, the cards go home rank by rank.
static inline bool is_routine(const Outline *outline) {
    return !(fixed_cards(outline) & promise.blockers);
}

#endif
