// SplitMix64. Deal numbers depend on it, so it never changes.
#ifndef DOCENA_RANDOM_H
#define DOCENA_RANDOM_H

#include <stdint.h>

static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

static inline uint64_t next_random(uint64_t *state) {
    return scramble(*state += 0x9E3779B97F4A7C15u);
}

#endif
