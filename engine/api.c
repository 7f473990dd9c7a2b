// The exports for dealing, moving and searching. Each reads `shared_position`.
#include "api.h"

#include "arena.h"
#include "routine.h"
#include "shortest.h"

// Changing either of these, or any search, changes some pars.
enum { NODES_BEFORE_SHORTEST = 20000, PAR_NODES = 5000000 };

uint8_t shared_position[PACKED_SIZE];
Line shared_line;

static Position position;
static const Search *search;
static Verdict verdict;
// Kept apart, so that other calls may come between the steps of a search.
static Position searched;
static Bracket bracket;
static unsigned search_turn, shortest_turn; // at the arena
static enum { NOT_BEGUN, NARROWING, FINISHED } shortest_stage;

static bool load(void) { return unpack(shared_position, &position); }

static bool is_move(int move) {
    return move == DRAW || (move >= 0 && move / 16 < DECK_SIZE && move % 16 <= HOME);
}

static int share_win(void) {
    copy_line(&shared_line, &bracket.win);
    return WINNABLE;
}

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

int EXPORT(search_start)(void) {
    search = NULL;
    if (!load()) return BAD_INPUT;
    search = search_for(position.game);
    if (!search) return UNSUPPORTED;
    searched = position;
    search->start(&searched);
    search_turn = arena_turn();
    verdict = SEARCHING;
    shortest_stage = NOT_BEGUN;
    bracket.at_least = DECK_SIZE - cards_home(&searched);
    return 0;
}

// Returns a Verdict. With WINNABLE, `shared_line` holds the win. If another call has taken the
// arena, the search starts again.
int EXPORT(search_run)(uint32_t nodes) {
    if (!search) return BAD_INPUT;
    if (verdict == SEARCHING) {
        if (search_turn != arena_turn()) search->start(&searched);
        verdict = search->run(nodes, &bracket.win);
        search_turn = arena_turn();
    }
    return verdict == WINNABLE ? share_win() : (int)verdict;
}

int EXPORT(search_shorten)(uint32_t nodes) {
    if (!search || verdict != WINNABLE) return BAD_INPUT;
    if (search_turn == arena_turn() && shortest_stage == NOT_BEGUN) {
        search->shorten(nodes, &bracket.win);
        search_turn = arena_turn();
    }
    return share_win();
}

// After WINNABLE: goes on towards the shortest win, which `shared_line` then holds. Returns whether
// more nodes could help. If another call has taken the arena, it starts again from its best win.
int EXPORT(shortest_run)(uint32_t nodes) {
    if (!search || verdict != WINNABLE) return BAD_INPUT;
    const ShortestSearch *shortest = shortest_for(search);
    if (shortest_stage == NOT_BEGUN) search_shorten(NODES_BEFORE_SHORTEST);
    if (shortest_stage != FINISHED) {
        int proved = bracket.at_least;
        if (shortest_stage == NOT_BEGUN || shortest_turn != arena_turn())
            shortest->start(&searched, &bracket);
        shortest_stage = shortest->run(nodes) ? NARROWING : FINISHED;
        shortest_turn = arena_turn();
        if (bracket.at_least < proved) bracket.at_least = proved;
    }
    share_win();
    return shortest_stage == NARROWING;
}

// No win from the searched position has fewer moves.
int EXPORT(shortest_at_least)(void) { return search ? bracket.at_least : BAD_INPUT; }

// A par takes up to this many nodes for the verdict, and as many again for the shortest win.
int EXPORT(par_nodes)(void) { return PAR_NODES; }
