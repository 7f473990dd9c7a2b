// A hash table that forgets an entry when another needs its slot, so it is never full. It reserves
// its largest size at once, but uses only as much as its writes call for.
#ifndef DOCENA_OPEN_SHORTEST_CACHE_H
#define DOCENA_OPEN_SHORTEST_CACHE_H

#include "../cardset.h"

// A slot's first word is its key, of up to 52 bits, above this many bits for the user.
enum { NOTE_BITS = 12 };

typedef struct {
    uint64_t *words;
    uint32_t width; // of a slot, in words
    int bits;       // of the number of slots in use
    size_t most_slots;
    uint32_t writes;
} Cache;

static inline uint64_t hash_of(uint64_t key) { return (key ^ key >> 29) * 0x9E3779B97F4A7C15u; }

static inline uint64_t *slot_for(const Cache *cache, uint64_t key) {
    return cache->words + (size_t)(hash_of(key) >> (64 - cache->bits)) * cache->width;
}

// NULL if the key is not there. Key 0 is there from the start, with zeros.
static inline const uint64_t *recall(const Cache *cache, uint64_t key) {
    const uint64_t *slot = slot_for(cache, key);
    return *slot >> NOTE_BITS == key ? slot : NULL;
}

static inline unsigned note_in(const uint64_t *slot) { return *slot & ((1u << NOTE_BITS) - 1); }

// False if the arena lacks the `bytes`.
bool open_cache(Cache *cache, uint32_t width, size_t bytes);
// Returns the slot, so that its other words can be written.
uint64_t *remember(Cache *cache, uint64_t key, unsigned note);

#endif
