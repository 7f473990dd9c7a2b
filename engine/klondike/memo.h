// A map from whole 64-bit keys to 4 bytes, in the arena. Keys are compared, never just hashed.
#ifndef DOCENA_KLONDIKE_MEMO_H
#define DOCENA_KLONDIKE_MEMO_H

#include <stdint.h>

// Empties the map and the arena.
void memo_reset(void);
// The key's bytes, or NULL if it has none.
void *memo_find(uint64_t key);
// The key's bytes, zero at first. NULL when memory has run out.
void *memo_place(uint64_t key);

#endif
