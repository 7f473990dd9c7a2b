// A position as the bytes that cross to Python and the page: the game's number, the four
// foundation heights, then each pile, the stock and the waste as a size and its cards.
#ifndef DOCENA_PACKING_H
#define DOCENA_PACKING_H

#include "rules.h"

enum { PACKED_SIZE = 1 + SUITS + MOST_PILES + 2 + DECK_SIZE, FACE_DOWN_BIT = 64 };

// Writes PACKED_SIZE bytes, padded with zeros.
void pack(const Position *position, uint8_t *bytes);
// False unless the bytes hold each card exactly once, laid as the game allows.
bool unpack(const uint8_t *bytes, Position *position);

#endif
