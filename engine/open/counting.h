// The counting game: a card may move whenever the numbers of hosts and loose cards allow it. Every
// real move is a move here, so an outline that is hopeless here is lost in all its positions.
#ifndef DOCENA_OPEN_COUNTING_H
#define DOCENA_OPEN_COUNTING_H

#include "transpositions.h"

// Starts to judge an UNSEEN entry. It is UNSEEN again if `moves` are not enough.
// Only the `counted` ranks, which are consecutive, can run out of hosts.
void begin_counting(const Outline *outline, Entry *entry, Cards counted, int64_t moves);
// Goes on while that entry is being counted and `fuel` lasts. False when out of memory.
bool keep_counting(int64_t *fuel);

#endif
