// A losing move, with what is proved of the position after it.
#ifndef DOCENA_WHY_LOSS_H
#define DOCENA_WHY_LOSS_H

#include "../cardset.h"

enum { NO_CARD = DECK_SIZE };

typedef struct {
    Position before, after;
    Move move;
    Cards trapped;
} Loss;

// NO_CARD for the last card of a pile, and for one that is home.
static inline Card card_beneath(const Position *position, Card card) {
    Spot spot = locate(position, card);
    return spot.depth ? position->piles[spot.place].cards[spot.depth - 1] : NO_CARD;
}

// Any move of such a card would uncover a trapped one.
static inline bool is_stuck(const Loss *loss, Card card) {
    return has(loss->trapped, card_beneath(&loss->after, card));
}

// The topmost stuck card of the pile. It can be uncovered, but it never moves.
static inline Card stuck_above(const Loss *loss, Card trapped) {
    const Pile *pile = &loss->after.piles[locate(&loss->after, trapped).place];
    int depth = pile->size - 1;
    while (!has(loss->trapped, pile->cards[depth - 1])) depth--;
    return pile->cards[depth];
}

// The cards on top of the piles that this one could lie on.
static inline Cards free_hosts_of(const Position *position, Card card) {
    Cards tops = 0;
    for (int place = 0; place < position->game->piles; place++)
        if (position->piles[place].size) tops |= only(top_of(&position->piles[place]));
    return tops & whole_level(level_of(card) + 1);
}

// The empty piles that take a card.
static inline int count_gaps(const Position *position) {
    int gaps = 0;
    for (int place = 0; place < position->game->piles; place++)
        gaps += !position->piles[place].size;
    return position->game->fill == FILL_ANY ? gaps : 0;
}

#endif
