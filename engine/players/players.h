// Simulated players with limited foresight, described in docs/deals.md. They never undo a move.
#ifndef DOCENA_PLAYERS_H
#define DOCENA_PLAYERS_H

#include "../random.h"
#include "../rules.h"

// Each plays on until it wins or gives up, adding its moves to `line`. `chance` is a random state.
void play_open_game(Position *position, uint64_t *chance, Line *line);
void play_klondike(Position *position, uint64_t *chance, Line *line);

static inline void play_and_note(Position *position, Move move, Line *line) {
    play(position, move);
    if (line && line->length < LONGEST_LINE) line->moves[line->length++] = move;
}

// A number below `limit`, by which a player misjudges a move.
static inline int whim(uint64_t *chance, int limit) {
    return (int)((next_random(chance) >> 48) * (uint64_t)limit >> 16);
}

// By how many ranks a card would go home before nothing could need it; 0 if it is safe.
static inline int haste_of(const Position *position, Card card) {
    int lowest = KING;
    for (int suit = 0; suit < SUITS; suit++)
        if (position->home[suit] < lowest) lowest = position->home[suit];
    return rank_of(card) > lowest + 2 ? rank_of(card) - lowest - 2 : 0;
}

static inline bool can_go_home(const Position *position, Card card) {
    return position->home[suit_of(card)] + 1 == rank_of(card);
}

#endif
