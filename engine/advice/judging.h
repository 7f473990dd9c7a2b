// Goes through a game of Klondike, and gives the chance of winning as it could be seen at each
// move. The stock starts unseen. A move that shows a card is judged before the card is known, so
// what turns up counts as luck.
#ifndef DOCENA_ADVICE_JUDGING_H
#define DOCENA_ADVICE_JUDGING_H

#include "adviser.h"

// In the order of docena/engine/klondike-mistakes.json, after the first.
typedef enum { NO_MISTAKE, EARLY_HOME, PLACE_TAKEN, WRONG_KING, STOCK_ORDER } MistakeKind;

typedef struct {
    float before, after; // the chance, and what the move left of it
    MistakeKind kind;
    Line better; // only for a mistake
} Judgement;

// Each of these takes the arena, and ends any advice that is under way.
void judging_begin(const Position *start);
// The move must be legal.
void judge_and_play(Move move, Judgement *judgement);

const Position *judged_position(void);
float judged_chance(void);

#endif
