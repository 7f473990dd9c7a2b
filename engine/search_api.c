// The exports for the searches for a win and for the shortest. Other calls may come between steps.
#include "api.h"
#include "arena.h"
#include "shortest.h"

// Changing either of these, or any search, changes some pars.
enum { NODES_BEFORE_SHORTEST = 20000, PAR_NODES = 5000000 };

static const Search *search;
static Verdict verdict;
static Position searched;
static Bracket bracket;
static unsigned search_turn, shortest_turn; // at the arena
static enum { NOT_BEGUN, NARROWING, FINISHED } shortest_stage;

static int share_win(void) {
    copy_line(&shared_line, &bracket.win);
    return WINNABLE;
}

int EXPORT(search_start)(void) {
    search = NULL;
    if (!unpack(shared_position, &searched)) return BAD_INPUT;
    search = search_for(searched.game);
    if (!search) return UNSUPPORTED;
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
