#include "frontier.h"

#include "../arena.h"
#include "../random.h"

enum { PRIORITIES = 512, EDGES_A_DIVE = 96, NOISE = 5 };

typedef struct {
    Edge *by_priority[PRIORITIES];
    int first, end; // no edge lies outside these
} Queue;

static Queue dive, reserve;
static Edge *spent;
static int dives, edges_left;
static uint64_t chance;
static bool is_noisy; // every dive but a search's first adds noise to the priorities

static int roll(int sides) { return (int)((uint32_t)next_random(&chance) % (uint32_t)sides); }

static void push(Queue *queue, Edge *edge, int priority) {
    edge->next = queue->by_priority[priority];
    queue->by_priority[priority] = edge;
    if (priority < queue->first) queue->first = priority;
    if (priority >= queue->end) queue->end = priority + 1;
}

static Edge *pop(Queue *queue, int priority) {
    Edge *edge = queue->by_priority[priority];
    queue->by_priority[priority] = edge->next;
    return edge;
}

static bool is_empty(Queue *queue) {
    while (queue->first < queue->end && !queue->by_priority[queue->first]) queue->first++;
    while (queue->first < queue->end && !queue->by_priority[queue->end - 1]) queue->end--;
    return queue->first >= queue->end;
}

void clear_frontier(uint64_t seed, bool noisy) {
    chance = seed;
    is_noisy = noisy;
    dive = reserve = (Queue){.first = PRIORITIES};
    spent = NULL;
    dives = 0;
    edges_left = EDGES_A_DIVE;
}

bool add_to_frontier(struct Node *from, Step step, int priority) {
    Edge *edge = spent ? spent : arena_take(sizeof *edge);
    if (!edge) return false;
    if (spent) spent = edge->next;
    *edge = (Edge){.from = from, .step = step};
    if (is_noisy) priority += roll(NOISE);
    push(&dive, edge, priority < PRIORITIES ? priority : PRIORITIES - 1);
    return true;
}

static Edge *start_dive(void) {
    while (!is_empty(&dive)) push(&reserve, pop(&dive, dive.first), dive.first);
    if (is_empty(&reserve)) return NULL;
    is_noisy = true;
    edges_left = EDGES_A_DIVE + ++dives / 4;
    // Any priority but the best quarter, where the last dive has just failed.
    int span = (reserve.end - reserve.first - 1) * 3 / 4 + 1;
    int priority = reserve.end - 1 - roll(span);
    while (!reserve.by_priority[priority]) priority++;
    return pop(&reserve, priority);
}

const Edge *take_from_frontier(void) {
    Edge *edge = edges_left-- > 0 && !is_empty(&dive) ? pop(&dive, dive.first) : start_dive();
    if (!edge) return NULL;
    edge->next = spent;
    return spent = edge;
}
