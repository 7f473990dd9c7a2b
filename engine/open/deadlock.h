// The quickest proof of a loss, for positions such as those with a king above a card of its suit.
#ifndef DOCENA_OPEN_DEADLOCK_H
#define DOCENA_OPEN_DEADLOCK_H

#include "outline.h"

// Whether some card could never go home, even if a host took any number of cards for ever. In that
// game a card leaves if it can go home, if a card one rank higher has ever been uncovered or is
// home, or if a pile that refills has ever been cleared of fixed cards. Nothing is used up, so one
// pass finds every card that could ever go home.
bool is_deadlocked(const Outline *outline);

#endif
