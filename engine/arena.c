#include "arena.h"

#include <stdint.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

static size_t used;
static unsigned turn;

#ifdef __wasm__
extern uint8_t __heap_base[];

static uint8_t *reach(size_t end) {
    enum { PAGE = 1 << 16 };
    size_t needed = ((uintptr_t)__heap_base + end + PAGE - 1) / PAGE;
    size_t pages = __builtin_wasm_memory_size(0);
    if (needed > pages && __builtin_wasm_memory_grow(0, needed - pages) == SIZE_MAX) return NULL;
    return __heap_base;
}
#else
// Native builds exist for the sanitizers and profilers.
static uint8_t *reach(size_t end) {
    static _Alignas(16) uint8_t memory[ARENA_LIMIT];
#ifdef __SANITIZE_ADDRESS__
    // Lets the sanitizer catch a use of bytes that were not taken, or that a reset has freed.
    static size_t open = ARENA_LIMIT;
    if (open > end) ASAN_POISON_MEMORY_REGION(memory + end, open - end);
    ASAN_UNPOISON_MEMORY_REGION(memory + used, end - used);
    open = end;
#else
    (void)end;
#endif
    return memory;
}
#endif

void arena_reset(void) {
    used = 0;
    turn++;
}

unsigned arena_turn(void) { return turn; }

size_t arena_mark(void) { return used; }

void arena_release(size_t mark) { used = mark; }

void *arena_take(size_t bytes) {
    if (bytes > ARENA_LIMIT - used) return NULL;
    size_t end = used + ((bytes + 7) & ~(size_t)7);
    uint8_t *base = reach(end);
    if (!base) return NULL;
    void *taken = base + used;
    used = end;
    return taken;
}
