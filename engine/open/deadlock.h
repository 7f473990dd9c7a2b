// The quickest proof of a loss, for positions such as those with a king above a card of its suit.
#ifndef DOCENA_OPEN_DEADLOCK_H
#define DOCENA_OPEN_DEADLOCK_H

#include "outline.h"

// Whether some card could never go home, even if a host took any number of cards for ever.
bool is_deadlocked(const Outline *outline);

#endif
