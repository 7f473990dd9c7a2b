#include "cache.h"

#include "../../arena.h"

enum { FIRST_BITS = 8, SLOTS_A_WRITE = 3 };

bool open_cache(Cache *cache, uint32_t width, size_t bytes) {
    *cache = (Cache){arena_take(bytes), width, FIRST_BITS, bytes / sizeof(uint64_t) / width, 0};
    if (!cache->words || cache->most_slots < 1 << FIRST_BITS) return false;
    for (uint32_t i = 0; i < width << FIRST_BITS; i++) cache->words[i] = 0;
    return true;
}

// Slot i becomes slot 2i or 2i + 1, so working from the end overwrites nothing that is still
// needed.
static void double_slots(Cache *cache) {
    uint32_t width = cache->width;
    for (size_t i = (size_t)1 << cache->bits++; i--;) {
        uint64_t *old = cache->words + i * width, *pair = cache->words + 2 * i * width;
        size_t side = hash_of(*old >> NOTE_BITS) >> (64 - cache->bits) & 1;
        for (uint32_t word = 0; word < width; word++) {
            uint64_t value = old[word];
            pair[(1 - side) * width + word] = 0;
            pair[side * width + word] = value;
        }
    }
}

uint64_t *remember(Cache *cache, uint64_t key, unsigned note) {
    size_t slots = (size_t)1 << cache->bits;
    if (2 * slots <= cache->most_slots && ++cache->writes * SLOTS_A_WRITE > slots)
        double_slots(cache);
    uint64_t *slot = slot_for(cache, key);
    *slot = key << NOTE_BITS | note;
    return slot;
}
