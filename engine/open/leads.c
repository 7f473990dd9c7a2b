#include "leads.h"

#include "../arena.h"
#include "../random.h"

enum { PRIORITIES = 512, LEADS_A_DIVE = 96, NOISE = 5 };

typedef struct {
    Lead *by_priority[PRIORITIES];
    int first, end; // no lead lies outside these
} Queue;

static Queue dive, reserve;
static Lead *spent;
static int dives, leads_left;
static uint64_t chance;

static int roll(int sides) { return (int)((uint32_t)next_random(&chance) % (uint32_t)sides); }

static void push(Queue *queue, Lead *lead, int priority) {
    lead->next = queue->by_priority[priority];
    queue->by_priority[priority] = lead;
    if (priority < queue->first) queue->first = priority;
    if (priority >= queue->end) queue->end = priority + 1;
}

static Lead *pop(Queue *queue, int priority) {
    Lead *lead = queue->by_priority[priority];
    queue->by_priority[priority] = lead->next;
    return lead;
}

static bool is_empty(Queue *queue) {
    while (queue->first < queue->end && !queue->by_priority[queue->first]) queue->first++;
    while (queue->first < queue->end && !queue->by_priority[queue->end - 1]) queue->end--;
    return queue->first >= queue->end;
}

void forget_leads(uint64_t seed) {
    chance = seed;
    dive = reserve = (Queue){.first = PRIORITIES};
    spent = NULL;
    dives = 0;
    leads_left = LEADS_A_DIVE;
}

bool add_lead(struct Node *from, Step step, int priority) {
    Lead *lead = spent ? spent : arena_take(sizeof *lead);
    if (!lead) return false;
    if (spent) spent = lead->next;
    *lead = (Lead){.from = from, .step = step};
    if (dives) priority += roll(NOISE);
    push(&dive, lead, priority < PRIORITIES ? priority : PRIORITIES - 1);
    return true;
}

static Lead *start_dive(void) {
    while (!is_empty(&dive)) push(&reserve, pop(&dive, dive.first), dive.first);
    if (is_empty(&reserve)) return NULL;
    leads_left = LEADS_A_DIVE + ++dives / 4;
    // Any promise but the best quarter, where the last dive has just failed.
    int span = (reserve.end - reserve.first - 1) * 3 / 4 + 1;
    int priority = reserve.end - 1 - roll(span);
    while (!reserve.by_priority[priority]) priority++;
    return pop(&reserve, priority);
}

const Lead *take_lead(void) {
    Lead *lead = leads_left-- > 0 && !is_empty(&dive) ? pop(&dive, dive.first) : start_dive();
    if (!lead) return NULL;
    lead->next = spent;
    return spent = lead;
}
