#include "transpositions.h"

#include "../arena.h"

enum { FIRST_BITS = 9, GROWTH_BITS = 2 };

static Entry **buckets;
static int bits;
static uint32_t adds_left; // entries that may be added before the hash table grows

static Entry **bucket_of(uint64_t key) {
    return &buckets[key * 0x9E3779B97F4A7C15u >> (64 - bits)];
}

static bool grow(void) {
    Entry **old = buckets;
    size_t old_size = old ? (size_t)1 << bits : 0;
    size_t size = old ? old_size << GROWTH_BITS : 1 << FIRST_BITS;
    Entry **fresh = arena_take(size * sizeof *fresh);
    if (!fresh) return false;
    buckets = fresh;
    bits = __builtin_ctzll(size);
    adds_left = (uint32_t)(size - old_size) / 2;
    for (size_t i = 0; i < size; i++) buckets[i] = NULL;
    for (size_t i = 0; i < old_size; i++) {
        for (Entry *entry = old[i], *next; entry; entry = next) {
            next = entry->next_in_bucket;
            entry->next_in_bucket = *bucket_of(entry->key);
            *bucket_of(entry->key) = entry;
        }
    }
    return true;
}

void clear_transpositions(void) {
    buckets = NULL;
    adds_left = 0;
}

void forget_families(void) {
    for (size_t i = 0; buckets && i < (size_t)1 << bits; i++)
        for (Entry *entry = buckets[i]; entry; entry = entry->next_in_bucket)
            entry->families = NULL;
}

Entry *entry_of(uint64_t key) {
    if (!adds_left && !grow()) return NULL;
    Entry **bucket = bucket_of(key);
    for (Entry *entry = *bucket; entry; entry = entry->next_in_bucket)
        if (entry->key == key) return entry;
    Entry *entry = arena_take(sizeof *entry);
    if (!entry) return NULL;
    adds_left--;
    *entry = (Entry){.key = key, .next_in_bucket = *bucket};
    return *bucket = entry;
}
