// The steps that the exact search has yet to take, and the order in which it takes them.
//
// The search goes in dives. A dive follows its own most promising lead until its time is up, and
// the next starts from a lead of any promise, so that one early mistake cannot trap the search.
#ifndef DOCENA_OPEN_LEADS_H
#define DOCENA_OPEN_LEADS_H

#include "family.h"

typedef struct Lead {
    struct Lead *next;
    struct Node *from;
    Step step;
} Lead;

void forget_leads(uint64_t seed);
// Priorities start at 0, and lower ones come first. False when memory has run out.
bool add_lead(struct Node *from, Step step, int priority);
// Valid until a lead is added. NULL when none is left.
const Lead *take_lead(void);

#endif
