#include "knowledge.h"

static void add_head(Knowledge *known, Card card, int beneath) {
    known->beneath[card] = (uint8_t)beneath;
    known->hidden &= ~only(card);
    // A king that starts a pile is loose.
    if (beneath || rank_of(card) != KING)
        known->state.heads |= only(card);
    else
        known->state.unmoved &= ~only(card);
}

Knowledge know(const Position *position) {
    Position bare = *position;
    for (int place = 0; place < PILES; place++) bare.piles[place].size = 0;
    Knowledge known = {.state = set_up(&bare)};
    known.state.unmoved = ALL_CARDS & ~known.state.home;
    known.hidden = known.state.unmoved & ~setup.talon;
    for (const Pile *pile = position->piles; pile < position->piles + PILES; pile++) {
        if (pile->size) add_head(&known, pile->cards[pile->face_down], pile->face_down);
        for (int depth = pile->face_down + 1; depth < pile->size; depth++)
            known.state.unmoved &= ~only(pile->cards[depth]);
    }
    known.hidden &= known.state.unmoved;
    return known;
}

Cards covering(const Knowledge *known) {
    Cards found = 0;
    for (Cards heads = known->state.heads & ALL_CARDS; heads; heads &= heads - 1)
        if (known->beneath[lowest(heads)]) found |= only(lowest(heads));
    return found;
}

void uncover(Knowledge *known, Step step) {
    known->turning = known->beneath[card_stepping(step)];
    apply_step(&known->state, step);
    known->state.heads |= TURNING;
}

void turn_up_as(Knowledge *known, Card card) {
    known->state.heads &= ~TURNING;
    add_head(known, card, known->turning - 1);
    known->turning = 0;
}
