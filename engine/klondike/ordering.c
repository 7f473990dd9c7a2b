#include "ordering.h"

#include "../random.h"

static int head_promise(const State *state, Card card) {
    int face_down = count(setup.earlier[card] & state->unmoved);
    return face_down ? 140 + 20 * face_down : 80;
}

// Taking a late card leaves the earlier ones where they were.
static int talon_promise(const State *state, Card card, Cards hosts_wanted, Cards their_hosts) {
    int promise = 2 * count(setup.earlier[card] & state->unmoved);
    if (only(card) & next_home(state->home))
        promise += only(card) & settled(state->home) ? 80 : 40;
    else if (twins(only(card)) & state->unmoved & ~setup.talon)
        promise -= 40; // it would take the host that its twin needs
    if (only(card) & hosts_wanted) promise += 60;
    if (only(card) & their_hosts) promise += 30;
    return promise;
}

void order_lifts(const State *state, Cards lifts, uint64_t *chance, Card *ordered) {
    Cards covered = ~uncovered_pairs(state);
    Cards hosts_wanted = hosts_of(either_twin(state->heads)) & covered;
    Cards their_hosts = hosts_of(either_twin(hosts_wanted & talon_of(state))) & covered;
    int promises[DECK_SIZE];
    for (int size = 0; lifts; lifts &= lifts - 1, size++) {
        Card card = lowest(lifts);
        int promise = only(card) & state->heads
                          ? head_promise(state, card)
                          : talon_promise(state, card, hosts_wanted, their_hosts);
        if (chance) promise += (int)(next_random(chance) % 128);
        int i = size;
        for (; i && promises[i - 1] > promise; i--)
            promises[i] = promises[i - 1], ordered[i] = ordered[i - 1];
        promises[i] = promise, ordered[i] = card;
    }
}
