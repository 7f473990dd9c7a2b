// A rider is misplaced if its pile holds a lower card of its suit. It must then move once more
// before it goes home.
#ifndef DOCENA_OPEN_SHORTEST_MISPLACED_H
#define DOCENA_OPEN_SHORTEST_MISPLACED_H

#include "../family.h"

// Every member of the family has at least this many.
int misplaced_riders(const Family *family);
// Whether `card` would be misplaced on every host of the rank above it.
bool lands_misplaced(const Outline *outline, Card card);

#endif
