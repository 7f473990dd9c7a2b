// Working memory for one job at a time. It grows on demand, so a quick search stays small.
#ifndef DOCENA_ARENA_H
#define DOCENA_ARENA_H

#include <stddef.h>

enum { ARENA_LIMIT = 64 << 20 };

// Frees everything taken so far.
void arena_reset(void);
// Uninitialised bytes, aligned to 8 and directly after the last ones, or NULL past the limit.
void *arena_take(size_t bytes);

#endif
