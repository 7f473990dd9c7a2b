// The counting game keeps only the outline. A rank has a vacancy when it has more hosts than the
// rank below has riders. A card may leave when its own rank has a vacancy, and land when the rank
// above has one. A real move needs both, so every real move is a move here, and an outline that is
// hopeless here is lost in all its positions.
//
// Where piles refill, a pile with no fixed card may stand in for any one missing host. Vacancies
// are then counted over all loose cards, and empty piles are charged only for the excess.
//
// It shares the exact search's rules for safe cards (`safe_ranks`), bottom cards (`choices`) and
// steps that two others add up to (`expand`).
#ifndef DOCENA_OPEN_COUNTING_H
#define DOCENA_OPEN_COUNTING_H

#include "transpositions.h"

// Starts to judge an UNSEEN entry. If `moves` are not enough, it and every other unfinished entry
// are UNSEEN again.
//
// Only the `counted` ranks, a window of consecutive ones, can run out of hosts. A narrow window
// allows still more moves, so its losses are real too, but its outlines need keys of their own. A
// move onto an uncounted rank uses up nothing, and is made at once. So is the move home of a card
// below the window, which no card needs as a host.
void begin_counting(const Outline *outline, Entry *entry, Cards counted, int64_t moves);
// Goes on while that entry is being counted and `fuel` lasts. False when out of memory.
bool keep_counting(int64_t *fuel);

#endif
