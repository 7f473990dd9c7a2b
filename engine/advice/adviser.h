// Advice in Klondike, from what the player has seen. The network picks a few candidates. Each round
// then tries those that are left on every sample of the unknown cards, looking one turn-up further
// than the round before, and drops the worse ones. Once no card is unknown, the exact search
// answers.
#ifndef DOCENA_ADVICE_ADVISER_H
#define DOCENA_ADVICE_ADVISER_H

#include "view.h"

// The budget of a hint, and of `docena advise`.
enum { ADVICE_NODES = 600000 };

typedef struct {
    Line line; // empty if no move can show an unknown card or win
    float chance;
} Advice;

// Gives a first answer. Whatever the budget, one candidate gets one round; more are tried only as
// far as they are expected to fit in `nodes`. It takes the arena, as each later call does, but
// keeps nothing there.
void advice_begin(const View *view, uint32_t nodes);
// The same, with one legal move that shows an unknown card as the only candidate.
void advice_begin_with(const View *view, uint32_t nodes, Move move);
// Tries one candidate on one sample. False when the work is over.
bool advice_advance(void);
// The answer of the last whole round.
const Advice *advice_so_far(void);

#endif
