// What the search knows about each outline that it has met.
#ifndef DOCENA_OPEN_RECORDS_H
#define DOCENA_OPEN_RECORDS_H

#include "outline.h"

// Any other standing is the record's number in the counting game's search, which is still on it.
enum { UNSEEN, HOPEFUL = INT32_MAX - 1, HOPELESS = INT32_MAX };

typedef struct Record {
    uint64_t key;
    struct Record *next_in_bucket;
    struct Record *next_pending;
    struct Node *families;
    int32_t standing;
} Record;

static inline bool is_being_counted(const Record *record) {
    return record->standing > UNSEEN && record->standing < HOPEFUL;
}

void forget_records(void);
// Keeps the records' standings.
void forget_families(void);
// Finds or adds the record with exactly this key. NULL when memory has run out.
Record *record_of(uint64_t key);

#endif
