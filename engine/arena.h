// Working memory for one job at a time. It grows on demand, so a quick search stays small.
#ifndef DOCENA_ARENA_H
#define DOCENA_ARENA_H

#include <stddef.h>

// The fuzzer also builds with a small arena, to see searches run out of memory.
#ifndef ARENA_BYTES
#define ARENA_BYTES (64 << 20)
#endif
enum { ARENA_LIMIT = ARENA_BYTES };

// Frees everything taken so far.
void arena_reset(void);
// Changes at each reset, so a job can tell that another has had the arena since.
unsigned arena_turn(void);
// How much has been taken. `arena_release` frees what was taken after that.
size_t arena_mark(void);
void arena_release(size_t mark);
// Uninitialised bytes, aligned to 8 and directly after the last ones, or NULL past the limit.
void *arena_take(size_t bytes);

#endif
