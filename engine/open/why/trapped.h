// Which cards no series of legal moves can uncover. The search notes each card that is uncovered in
// any family that can be reached. None of its three short cuts can hide such a card:
// - Safe cards go home at once. A card that would have gone on one can go home instead, which
//   uncovers the same card.
// - A pile's last card leaves only to go home, unless piles refill. It covers nothing, and holds as
//   much where it is.
// - Families are blurred. That only adds positions, so the search may miss a trapped card but never
//   invents one.
#ifndef DOCENA_WHY_TRAPPED_H
#define DOCENA_WHY_TRAPPED_H

#include "../cardset.h"

// Only cards that are proved trapped, so none if the search is too large. It takes the arena.
Cards find_trapped(const Position *position);

#endif
