// The exact search: best first over states, along the wins of the relaxed games.
#include "../search.h"

#include "../arena.h"
#include "last_resort.h"
#include "memo.h"
#include "plan.h"
#include "pruning.h"
#include "relaxed_search.h"

typedef struct Node {
    State state;
    struct Node *parent;
    struct Node *next; // in its queue
    Step step;         // that led here
    uint8_t context;
} Node;

typedef struct {
    Node *first, *last;
} Queue;

// By unmoved cards: first the states known to be hopeful, then the unexplored ones.
enum { TIER = DECK_SIZE + 1, QUEUES = 2 * TIER };

static Queue queues[QUEUES];
static int first_queue;
static Node root, *current;
static Position origin;
static Plan plan;
static bool arena_filled;

// False when memory has run out.
static bool enqueue(Node *parent, Step step) {
    Node child = {parent->state, parent, NULL, step, 0};
    apply_step(&child.state, step);
    child.context = context_after(&parent->state, step, &child.state);
    RelaxedVerdict verdict = known_relaxed_verdict(&child.state);
    if (verdict == HOPELESS) return true;
    uint8_t *seen = memo_place(key_of(&child.state) | (uint64_t)child.context << KEY_BITS);
    if (!seen || *seen) return seen;
    *seen = true;
    Node *node = arena_take(sizeof *node);
    if (!node) return false;
    *node = child;
    int rank = count(child.state.unmoved & ~(setup.draw == 1 ? setup.talon : 0));
    if (verdict == UNEXPLORED) rank += TIER;
    Queue *queue = &queues[rank];
    *(queue->first ? &queue->last->next : &queue->first) = node;
    queue->last = node;
    if (rank < first_queue) first_queue = rank;
    return true;
}

static Node *dequeue(void) {
    while (first_queue < QUEUES && !queues[first_queue].first) first_queue++;
    if (first_queue == QUEUES) return NULL;
    Node *node = queues[first_queue].first;
    queues[first_queue].first = node->next;
    return node;
}

static bool expand(Node *node) {
    Steps steps = steps_worth_trying(&node->state, node->context);
    while (steps.to_home | steps.to_pile)
        if (!enqueue(node, take_first(&steps))) return false;
    return true;
}

static bool write_plan(const Node *end) {
    plan.length = 0;
    for (const Node *node = end; node->parent; node = node->parent) plan.length++;
    if (plan.length > LONGEST_PLAN) return false;
    for (int i = plan.length; i--; end = end->parent) plan.steps[i] = end->step;
    return true;
}

static bool supports(const Game *game) {
    return game->piles == PILES && game->fill == FILL_KING && game->alternate_colours &&
           game->runs && (game->draw == 1 || game->draw == 3);
}

static void start(const Position *position) {
    origin = *position;
    arena_filled = false;
    memo_reset();
    for (int i = 0; i < QUEUES; i++) queues[i].first = NULL;
    first_queue = QUEUES;
    root = (Node){.state = set_up(position)};
    current = &root;
    relaxed_search_prepare();
    relaxed_search_start(&root.state);
}

static Verdict search_exactly(uint32_t *nodes) {
    while (*nodes) {
        --*nodes;
        if (relaxed_search_busy()) {
            if (!relaxed_search_advance()) return OUT_OF_MEMORY;
            continue;
        }
        if (current->state.home == ALL_CARDS) return write_plan(current) ? WINNABLE : OUT_OF_MEMORY;
        if (known_relaxed_verdict(&current->state) == HOPEFUL && !expand(current))
            return OUT_OF_MEMORY;
        if (!(current = dequeue())) return LOST;
        relaxed_search_start(&current->state);
    }
    return SEARCHING;
}

static Verdict run(uint32_t nodes, Line *line) {
    Verdict verdict = arena_filled ? OUT_OF_MEMORY : search_exactly(&nodes);
    if (verdict == OUT_OF_MEMORY) {
        if (!arena_filled) last_resort_start(&origin);
        arena_filled = true;
        verdict = last_resort_run(nodes, &plan);
    }
    if (verdict == WINNABLE) {
        cut_loops(root.state, &plan);
        klondike_plan_moves(&origin, &plan, line);
    }
    return verdict;
}

static void shorten(uint32_t nodes, Line *line) {
    Plan shorter = plan;
    int length = line->length;
    improve_plan(&root.state, &shorter, nodes);
    klondike_plan_moves(&origin, &shorter, line);
    // A plan does not count runs that cross to a twin, so it can turn out longer.
    if (line->length <= length)
        plan = shorter;
    else
        klondike_plan_moves(&origin, &plan, line);
}

const Search KLONDIKE_SEARCH = {supports, start, run, shorten};
