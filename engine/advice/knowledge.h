// A State of klondike/state.h for a player who does not know the face-down cards. They are
// unmoved, but lie in no particular place. The talon's order is known, and is in `setup`.
#ifndef DOCENA_ADVICE_KNOWLEDGE_H
#define DOCENA_ADVICE_KNOWLEDGE_H

#include "../klondike/state.h"

// Stands among the heads for a card that is about to turn up, so that its pile is not empty.
#define TURNING ((Cards)1 << 60)

typedef struct {
    State state;
    Cards hidden;
    uint8_t beneath[DECK_SIZE]; // how many face-down cards lie under each head
    uint8_t turning;            // how many are in the pile that is about to turn one up, or 0
} Knowledge;

// Sets `setup`. It does not look at the position's face-down cards.
Knowledge know(const Position *position);
// The heads that lie on a face-down card.
Cards covering(const Knowledge *known);
// Takes a step of a covering head. The card beneath is then about to turn up.
void uncover(Knowledge *known, Step step);
// That card turns out to be this one.
void turn_up_as(Knowledge *known, Card card);

#endif
