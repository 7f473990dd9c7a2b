// Ways to free a card: moves that uncover it at the last, and leave the game winnable.
#ifndef DOCENA_WHY_FREEING_H
#define DOCENA_WHY_FREEING_H

#include "../cardset.h"

enum { LONGEST_WAY = 255 };

typedef struct {
    Card card;
    int length;
    Move moves[LONGEST_WAY];
} Way;

// Any one of the cards will do. A card's handicap counts as that many more moves.
typedef struct {
    Cards cards;
    uint8_t handicap[DECK_SIZE];
    bool may_lose; // for `find_short_way` alone: the game need not be winnable afterwards
} Goals;

static inline bool is_free(const Position *position, Card card) {
    Spot spot = locate(position, card);
    return spot.place == HOME || top_of(&position->piles[spot.place]) == card;
}

// Each of these takes the arena. The goals must be covered.

// The shortest way, if `nodes` find one that costs at most `most` moves.
bool find_short_way(const Position *start, const Goals *goals, int most, int64_t nodes, Way *way);
// The shortest way that a fixed amount of work finds. False unless `start` is proved winnable.
bool find_way(const Position *start, const Goals *goals, Way *way);
// Whether the moves are legal, uncover the way's card, and are proved to keep the win.
bool is_way(const Position *start, const Way *way);

#endif
