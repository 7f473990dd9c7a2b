// Easier games, in which the foundations jump to any heights that leave each loose card a host,
// whether or not steps could reach them. Only lifts remain, so these games have no cycles. Each
// treats a card of the talon in one of three ways:
// - Ordered: the first cards of the talon, drawn in threes as if they were all of it.
// - Kept: can be lifted at any time, once, even with no host for it. It stops no card from going
//   home, but the lift of a higher card to its foundation uses it up.
// - Free: serves as a host whenever that helps, and otherwise is not there.
//
// A real win is a win in each game, so a loss in one is a real loss. The real heights are one valid
// choice at each lift. A kept card can do all that an ordered one can, and a free card all that a
// kept one can. The first cards of the talon keep their places whatever happens to later ones.
// Taking a later card leaves only a fresh pass and the last ordered card within reach, and the
// relaxed game always allows those. For the same reasons, a game is pruned by any other that
// remembers no more than it does.
//
// A kept card must not be asked for a host. Its lift is put off until another needs it, and by then
// its twin may be standing in for it, on the only host that the two could have.
#ifndef DOCENA_KLONDIKE_RELAXED_H
#define DOCENA_KLONDIKE_RELAXED_H

#include "state.h"

// What a game remembers of the talon. Its other cards are free.
typedef struct {
    Cards ordered;
    Cards kept;
} Relaxation;

typedef struct {
    Cards all;
    Cards only_home; // those that cannot land
} Lifts;

// The state as the game sees it, with the foundations as high as its unmoved cards allow.
State relax(const Relaxation *game, State state);
// The unmoved cards worth lifting next from a relaxed state. No win is lost by these rules:
// - A settled head is lifted at once, and settled kept cards are dropped. This is the argument at
//   `settled`, with the foundations at their highest.
// - At offset 0, the last ordered card is lifted at once if it is settled. No card comes after it
//   to be shifted, and a fresh pass shows the same others. Lifting it later would only reset the
//   offset, which drawing does too.
// - A card that can land does not also go home. The two states differ only in kept cards, and
//   landing uses none up.
// - A kept card is lifted only if `can_seat` missed its pair, for a lift that would work if all
//   kept cards were free. Take the real win's next lift of a card that is neither kept nor free.
//   Following its real hosts, `can_seat` either succeeds, or misses a pair in which the real win
//   has already played a kept card. That card is lifted, and the same holds again.
Lifts relaxed_lifts(const Relaxation *game, const State *state);
State after_lift(const Relaxation *game, State state, Card card, Lifts lifts);

#endif
