#include "outlook.h"

#include "../random.h"
#include "memo.h"
#include "relaxed.h"

typedef struct {
    State state;
    Cards untried;
    bool free_talon;
    bool expanded;
} Frame;

// Every lift leaves one unmoved card fewer, and the talon is freed once.
static Frame stack[DECK_SIZE + 2];
static int depth;

static uint64_t relaxed_key(const State *state, bool free_talon) {
    if (free_talon) return (uint64_t)3 << 62 | (state->unmoved & ~setup.talon);
    return (uint64_t)2 << 62 | (uint64_t)waste_offset(state) << KEY_BITS | state->unmoved;
}

static Outlook recall(const State *state, bool free_talon) {
    if (!(state->unmoved & ~(free_talon ? setup.talon : 0))) return HOPEFUL;
    return (Outlook)memo_get(relaxed_key(state, free_talon));
}

Outlook known_outlook(const State *state) { return recall(state, setup.draw == 1); }

static void push(const State *state, bool free_talon) {
    stack[depth++] = (Frame){.state = *state, .free_talon = free_talon};
}

void outlook_start(const State *state) {
    depth = 0;
    if (!known_outlook(state)) push(state, setup.draw == 1);
}

bool outlook_busy(void) { return depth > 0; }

static bool conclude(Outlook outlook) {
    const Frame *frame = &stack[--depth];
    uint32_t *place = memo_place(relaxed_key(&frame->state, frame->free_talon));
    if (place) *place = outlook;
    return place;
}

// Heads first, from the pile with most cards face down; then the talon from its end.
static Card most_promising(const Frame *frame) {
    Card best = 0;
    int best_score = -1;
    for (Cards left = frame->untried; left; left &= left - 1) {
        Card card = lowest(left);
        int score = count(setup.earlier[card]) + (frame->state.heads & only(card) ? 64 : 0);
        if (score > best_score) best = card, best_score = score;
    }
    return best;
}

bool outlook_advance(void) {
    Frame *frame = &stack[depth - 1];
    if (!frame->expanded) {
        Outlook easier = frame->free_talon ? HOPEFUL : recall(&frame->state, true);
        if (easier == HOPELESS) return conclude(HOPELESS);
        if (easier == UNEXPLORED) {
            push(&frame->state, true);
            return true;
        }
        frame->untried = relaxed_lifts(&frame->state, frame->free_talon);
        frame->expanded = true;
    }
    while (frame->untried) {
        Card card = most_promising(frame);
        State next = frame->state;
        lift(&next, card);
        Outlook outlook = recall(&next, frame->free_talon);
        if (outlook == HOPEFUL) return conclude(HOPEFUL);
        if (outlook == UNEXPLORED) {
            push(&next, frame->free_talon);
            return true;
        }
        frame->untried &= ~only(card);
    }
    return conclude(HOPELESS);
}
