#include "options.h"

#include "../arena.h"
#include "../klondike/pruning.h"

// Rating a way takes about as long as searching this many states.
enum { NODES_A_RATING = 40 };

typedef struct {
    State state;
    uint64_t key;
    int parent;
    Step step;
    uint8_t context, depth;
} Node;

static Rating *rate;
static const Knowledge *start;
static Node *nodes;
static int *slots, node_count, most_nodes;
static uint32_t slot_mask;

static void add_node(const Node *node) {
    uint32_t at = (uint32_t)((node->key ^ node->key >> 29) * 0x9E3779B97F4A7C15u >> 40);
    for (; slots[at &= slot_mask]; at++)
        if (nodes[slots[at] - 1].key == node->key) return;
    nodes[node_count] = *node;
    slots[at] = ++node_count;
}

static void add_child(int parent, Step step) {
    const Node *node = &nodes[parent];
    Node child = {.state = node->state, .parent = parent, .step = step, .depth = node->depth + 1};
    apply_step(&child.state, step);
    child.context = context_after(&node->state, step, &child.state);
    child.key = key_of(&child.state) | (uint64_t)child.context << KEY_BITS;
    add_node(&child);
}

static bool is_possible(const State *state, Step step) {
    return has_step(legal_steps(state, talon_of(state)), step);
}

// Whether the first of these steps can be taken after all the others, of which the last turns up
// a card. It does not ask which cards of the talon can be drawn.
static bool can_wait(State state, const Step *steps, int length) {
    for (int i = 1; i < length; i++) {
        if (!is_possible(&state, steps[i])) return false;
        apply_step(&state, steps[i]);
    }
    state.heads |= TURNING;
    return is_possible(&state, steps[0]);
}

// Writes the steps that lead to the node, before the last. False if one of them can wait.
static bool trace(const Node *node, Step *steps) {
    int length = node->depth + 1;
    bool draws_later = false;
    for (; node->depth; node = &nodes[node->parent]) {
        const State *before = &nodes[node->parent].state;
        int at = node->depth - 1;
        Cards card = only(card_stepping(steps[at] = node->step));
        // In draw three, a card that is taken changes how later ones are drawn.
        bool shifts = setup.draw > 1 && card & talon_of(before);
        bool may_wait = shifts ? !draws_later : !(card & settled(before->home));
        if (may_wait && can_wait(*before, &steps[at], length - at)) return false;
        draws_later |= shifts;
    }
    return true;
}

static void list_option(const Node *node, Step last, Options *options) {
    Step steps[LONGEST_OPTION];
    steps[node->depth] = last;
    if (!trace(node, steps)) return;
    Knowledge after = *start;
    after.state = node->state;
    uncover(&after, last);
    float chance = rate(&after);
    options->nodes += NODES_A_RATING;
    if (options->count < MOST_OPTIONS)
        options->count++;
    else if (chance <= options->list[MOST_OPTIONS - 1].chance)
        return;
    Option *option = &options->list[options->count - 1];
    for (; option > options->list && option[-1].chance < chance; option--) option[0] = option[-1];
    option->chance = chance;
    option->before = node->state;
    option->length = node->depth + 1;
    for (int i = 0; i < option->length; i++) option->steps[i] = steps[i];
}

static void expand(int index, Cards covering_heads, Options *options) {
    const Node *node = &nodes[index];
    Steps steps = steps_worth_trying(&node->state, node->context);
    steps.to_home &= ~(steps.to_pile & covering_heads);
    while (steps.to_home | steps.to_pile) {
        Step step = take_first(&steps);
        if (covering_heads & only(card_stepping(step)))
            list_option(node, step, options);
        else if (node_count < most_nodes && node->depth + 1 < LONGEST_OPTION)
            add_child(index, step);
    }
}

void find_options(Rating *rating, const Knowledge *known, int most_states, Options *options) {
    rate = rating;
    start = known;
    size_t mark = arena_mark();
    most_nodes = most_states;
    slot_mask = (4u << (31 - __builtin_clz((unsigned)most_states))) - 1;
    nodes = arena_take((size_t)most_nodes * sizeof *nodes);
    slots = arena_take((slot_mask + 1) * sizeof *slots);
    node_count = options->count = 0;
    options->nodes = 0;
    if (nodes && slots) {
        for (uint32_t at = 0; at <= slot_mask; at++) slots[at] = 0;
        uint64_t offset = setup.draw > 1 ? context_after(&known->state, 0, &known->state) : 0;
        add_node(&(Node){.state = known->state, .key = key_of(&known->state) | offset << KEY_BITS});
    }
    Cards covering_heads = covering(known);
    for (int index = 0; index < node_count; index++) expand(index, covering_heads, options);
    options->nodes += (uint32_t)node_count;
    options->is_complete = node_count < most_nodes;
    arena_release(mark);
}

Knowledge after_option(const Knowledge *known, const Option *option) {
    Knowledge after = *known;
    after.state = option->before;
    uncover(&after, option->steps[option->length - 1]);
    return after;
}
