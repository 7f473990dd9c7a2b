// A map from whole 64-bit keys to 32 bits, in the arena. Keys are compared, never just hashed.
#ifndef DOCENA_KLONDIKE_MEMO_H
#define DOCENA_KLONDIKE_MEMO_H

#include <stdint.h>

// Empties the map and the arena.
void memo_reset(void);
// The key's value, or 0 if it has none.
uint32_t memo_get(uint64_t key);
// Where the key's value is kept, 0 at first. NULL when memory has run out.
uint32_t *memo_place(uint64_t key);

#endif
