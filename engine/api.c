// The exports for dealing and moving, which are all that rules.wasm has. Each reads
// `shared_position`.
#include "api.h"

#include "routine.h"

uint8_t shared_position[PACKED_SIZE];
Line shared_line;

static Position position;

static bool load(void) { return unpack(shared_position, &position); }

uint8_t *EXPORT(position_address)(void) { return shared_position; }

Line *EXPORT(line_address)(void) { return &shared_line; }

int EXPORT(rules_game_count)(void) { return GAME_COUNT; }

// A row of GAMES, four bits a field, so that a caller can check that it means the same game.
int EXPORT(rules_of_game)(int game) {
    if (game < 0 || game >= GAME_COUNT) return BAD_INPUT;
    const Game *row = &GAMES[game];
    return row->piles | (int)row->fill << 4 | row->aces_home << 8 | row->alternate_colours << 12 |
           row->runs << 16 | row->draw << 20;
}

int EXPORT(rules_deal)(int game, uint32_t number) {
    if (game < 0 || game >= GAME_COUNT) return BAD_INPUT;
    deal(&position, &GAMES[game], number);
    pack(&position, shared_position);
    return 0;
}

int EXPORT(rules_moves)(void) {
    if (!load()) return BAD_INPUT;
    return shared_line.length = (uint16_t)list_moves(&position, shared_line.moves);
}

// Plays the move and returns ALLOWED, or returns its Refusal.
int EXPORT(rules_play)(int move) {
    if (!load() || !is_move(move)) return BAD_INPUT;
    Refusal refusal = why_not(&position, (Move)move);
    if (refusal) return (int)refusal;
    play(&position, (Move)move);
    pack(&position, shared_position);
    return ALLOWED;
}

// The score after `shared_line`.
int EXPORT(rules_score)(void) {
    if (!load() || shared_line.length > LONGEST_LINE) return BAD_INPUT;
    Position end = position;
    for (int i = 0; i < shared_line.length; i++) {
        Move move = shared_line.moves[i];
        if (!is_move(move) || why_not(&end, move)) return BAD_INPUT;
        play(&end, move);
    }
    return score(&position, &shared_line);
}

int EXPORT(routine_safe_moves)(void) {
    if (!load()) return BAD_INPUT;
    return shared_line.length = (uint16_t)list_safe_moves(&position, shared_line.moves);
}

// The line is left empty unless the rest of the game is routine.
int EXPORT(routine_finish)(void) {
    if (!load()) return BAD_INPUT;
    if (!find_finish(&position, &shared_line)) shared_line.length = 0;
    return shared_line.length;
}
