#include "layer.h"

#include "../../arena.h"

bool lift_layer_allocate(LiftLayer *layer, uint32_t most) {
    uint32_t chains = 1u << (32 - __builtin_clz(most));
    layer->chain_mask = chains - 1;
    layer->chains = arena_take(chains * sizeof *layer->chains);
    layer->pool = arena_take(most * sizeof *layer->pool);
    for (int score = 0; score < SCORES; score++) layer->queues[score] = NULL;
    return layer->chains && layer->pool;
}

void lift_layer_reset(LiftLayer *layer, uint32_t room) {
    __builtin_memset(layer->chains, 0, (layer->chain_mask + 1) * sizeof *layer->chains);
    __builtin_memset(layer->crowds, 0, sizeof layer->crowds);
    layer->used = 0;
    layer->room = room;
    layer->spare = NULL;
    layer->best = layer->best_dropped = SCORES;
    layer->worst = GUIDED;
}

static uint64_t hash_of(uint64_t key) { return (key ^ key >> 29) * 0x9E3779B97F4A7C15u; }

static Candidate **chain_of(const LiftLayer *layer, const Route *route) {
    return &layer->chains[hash_of(key_of(&route->state)) >> 40 & layer->chain_mask];
}

static uint64_t crowd_of(const Route *route) {
    return hash_of(route->state.unmoved & ~setup.talon) >> (64 - CROWD_BITS);
}

int lift_layer_crowding(const LiftLayer *layer, const Route *route) {
    return 31 - __builtin_clz(layer->crowds[crowd_of(route)] + 1u);
}

static void note_drop(LiftLayer *layer, int score) {
    if (score < layer->best_dropped) layer->best_dropped = score;
}

// Whether there is room, or a worse route waiting that could give up its own.
static bool admits(LiftLayer *layer, int score) {
    if (layer->used < layer->room || layer->spare) return true;
    while (layer->worst > score && !layer->queues[layer->worst]) layer->worst--;
    return layer->worst > score;
}

static Candidate *pop(Candidate **queue) {
    Candidate *first = *queue;
    *queue = first->next_in_queue;
    return first;
}

static Candidate *make_room(LiftLayer *layer) {
    if (layer->spare) return pop(&layer->spare);
    if (layer->used < layer->room) return &layer->pool[layer->used++];
    Candidate *worst = pop(&layer->queues[layer->worst]);
    if (worst->dominated) return worst;
    note_drop(layer, layer->worst);
    Candidate **place = chain_of(layer, &worst->route);
    while (*place != worst) place = &(*place)->next_in_chain;
    *place = worst->next_in_chain;
    return worst;
}

static void push(Candidate **queue, Candidate *candidate) {
    candidate->next_in_queue = *queue;
    *queue = candidate;
}

static bool is_better(const Route *route, const Route *other) {
    return route->state.unmoved == other->state.unmoved && route->state.home == other->state.home &&
           route_dominates(route, other);
}

bool lift_layer_dominates(const LiftLayer *layer, const Route *route) {
    const Candidate *rival = *chain_of(layer, route);
    while (rival && !is_better(&rival->route, route)) rival = rival->next_in_chain;
    return rival;
}

void lift_layer_offer(LiftLayer *layer, const Route *route, uint32_t link, int score) {
    Candidate **chain = chain_of(layer, route);
    bool has_room = admits(layer, score);
    for (Candidate **place = chain, *rival; (rival = *place);) {
        if (is_better(route, &rival->route)) {
            if (rival->guided) has_room = admits(layer, score = GUIDED);
            rival->dominated = has_room;
        }
        if (rival->dominated)
            *place = rival->next_in_chain;
        else
            place = &rival->next_in_chain;
    }
    if (!has_room) {
        note_drop(layer, score);
        return;
    }
    Candidate *candidate = make_room(layer);
    *candidate = (Candidate){*route, link, .guided = score == GUIDED, .next_in_chain = *chain};
    *chain = candidate;
    layer->crowds[crowd_of(route)]++;
    push(&layer->queues[score], candidate);
    if (score < layer->best) layer->best = score;
    if (score > layer->worst) layer->worst = score;
}

const Candidate *lift_layer_take(LiftLayer *layer) {
    while (layer->best <= layer->worst) {
        if (!layer->queues[layer->best]) {
            layer->best++;
            continue;
        }
        Candidate *candidate = pop(&layer->queues[layer->best]);
        if (!candidate->dominated) return candidate;
        push(&layer->spare, candidate);
    }
    return NULL;
}
