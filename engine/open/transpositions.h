// The transposition table: what the search knows about each outline that it has met.
#ifndef DOCENA_OPEN_TRANSPOSITIONS_H
#define DOCENA_OPEN_TRANSPOSITIONS_H

#include "outline.h"

// Any other standing is the entry's number in the counting game's search, which is still on it.
enum { UNSEEN, HOPEFUL = INT32_MAX - 1, HOPELESS = INT32_MAX };

typedef struct Entry {
    uint64_t key;
    struct Entry *next_in_bucket;
    struct Entry *next_pending;
    struct Node *families;
    int32_t standing;
} Entry;

static inline bool is_being_counted(const Entry *entry) {
    return entry->standing > UNSEEN && entry->standing < HOPEFUL;
}

void clear_transpositions(void);
// Keeps the entries' standings.
void forget_families(void);
// Finds or adds the entry with exactly this key. NULL when memory has run out.
Entry *entry_of(uint64_t key);

#endif
