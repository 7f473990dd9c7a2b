// A rider is misplaced if its pile holds a lower card of its suit. That card must go home first,
// and cannot while the rider is above it, so the rider must move once more. The digging bound
// counts only fixed cards, so the two add up.
#ifndef DOCENA_OPEN_SHORTEST_MISPLACED_H
#define DOCENA_OPEN_SHORTEST_MISPLACED_H

#include "../family.h"

// Every member of the family has at least this many. It takes each rank's matching with the fewest,
// and counts a rider on another rider only if every pile that the lower one may be on would
// misplace it.
int misplaced_riders(const Family *family);
// Whether `card` would be misplaced on every host of the rank above it.
bool lands_misplaced(const Outline *outline, Card card);

#endif
