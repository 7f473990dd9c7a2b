// What the player has seen of a Klondike position. It is all that the adviser is given.
#ifndef DOCENA_ADVICE_VIEW_H
#define DOCENA_ADVICE_VIEW_H

#include "../klondike/state.h"

// Stands for a card of the stock or the waste that has not been shown.
enum { UNSEEN = 63 };

typedef struct {
    const Game *game;
    uint8_t home[SUITS];
    uint8_t face_down[PILES]; // only how many
    Pile face_up[PILES];
    Pile stock, waste;
} View;

View view_of(const Position *position, Cards unseen);
// The face-down cards and the unseen ones.
Cards unknown_in(const View *view);
// One of as many positions as there are unknown cards. Over all of them, each of those cards lies
// once in each of their places.
void imagine(const View *view, int sample, Position *position);
// Plays a legal move, and returns those of the `unknown` cards that it shows.
Cards play_and_see(Position *position, Move move, Cards unknown);

#endif
