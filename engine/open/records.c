#include "records.h"

#include "../arena.h"

enum { FIRST_BITS = 9, GROWTH_BITS = 2 };

static Record **buckets;
static int bits;
static uint32_t adds_left; // records that may be added before the hash table grows

static Record **bucket_of(uint64_t key) {
    return &buckets[key * 0x9E3779B97F4A7C15u >> (64 - bits)];
}

static bool grow(void) {
    Record **old = buckets;
    size_t old_size = old ? (size_t)1 << bits : 0;
    size_t size = old ? old_size << GROWTH_BITS : 1 << FIRST_BITS;
    Record **fresh = arena_take(size * sizeof *fresh);
    if (!fresh) return false;
    buckets = fresh;
    bits = __builtin_ctzll(size);
    adds_left = (uint32_t)(size - old_size) / 2;
    for (size_t i = 0; i < size; i++) buckets[i] = NULL;
    for (size_t i = 0; i < old_size; i++) {
        for (Record *record = old[i], *next; record; record = next) {
            next = record->next_in_bucket;
            record->next_in_bucket = *bucket_of(record->key);
            *bucket_of(record->key) = record;
        }
    }
    return true;
}

void forget_records(void) {
    buckets = NULL;
    adds_left = 0;
}

void forget_families(void) {
    for (size_t i = 0; buckets && i < (size_t)1 << bits; i++)
        for (Record *record = buckets[i]; record; record = record->next_in_bucket)
            record->families = NULL;
}

Record *record_of(uint64_t key) {
    if (!adds_left && !grow()) return NULL;
    Record **bucket = bucket_of(key);
    for (Record *record = *bucket; record; record = record->next_in_bucket)
        if (record->key == key) return record;
    Record *record = arena_take(sizeof *record);
    if (!record) return NULL;
    adds_left--;
    *record = (Record){.key = key, .next_in_bucket = *bucket};
    return *bucket = record;
}
