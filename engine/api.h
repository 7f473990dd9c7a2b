// How Python and the page call the engine: through one packed position and one line of moves.
#ifndef DOCENA_API_H
#define DOCENA_API_H

#include "packing.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define EXPORT(name) name
#endif

// What a call returns when the packed position or an argument is not valid.
enum { BAD_INPUT = -1 };
// What `search_start` returns when no search supports the game's rules.
enum { UNSUPPORTED = -2 };

static inline bool is_move(int move) {
    return move == DRAW || (move >= 0 && move / 16 < DECK_SIZE && move % 16 <= HOME);
}

extern uint8_t shared_position[PACKED_SIZE];
extern Line shared_line;

#endif
