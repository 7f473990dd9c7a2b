// What the network is told of a position in which a card is about to turn up. Each card that is
// not home is described by its own status and those of the cards that it depends on. No feature
// names a suit, so what is learnt of one holds for all.
#ifndef DOCENA_ADVICE_FEATURES_H
#define DOCENA_ADVICE_FEATURES_H

#include "knowledge.h"

enum { FEATURE_COUNT = 880, MOST_FEATURES = 21 };

typedef enum { HIDDEN_CARDS, TALON_CARDS, FACE_UP_CARDS, GROUPS } Group;

typedef struct {
    uint8_t count;
    uint8_t group;
    uint16_t list[MOST_FEATURES];
} Features;

typedef struct {
    Features table; // what holds for all cards
    int card_count;
    Features cards[DECK_SIZE];
} Description;

void describe(const Knowledge *known, Description *description);

#endif
