// What every search offers. A search owns the arena from `start` until the next `start`.
#ifndef DOCENA_SEARCH_H
#define DOCENA_SEARCH_H

#include "rules.h"

typedef enum { SEARCHING, WINNABLE, LOST, OUT_OF_MEMORY } Verdict;

typedef struct {
    // Whether the search's arguments hold for these rules. It must look at every field of `Game`
    // that bears on play: for any other rules, its LOST would prove nothing.
    bool (*supports)(const Game *game);
    void (*start)(const Position *position);
    // Goes on for about `nodes` more nodes. The answer never depends on how the nodes were
    // split between calls. With WINNABLE, `line` holds legal moves that repeat no position.
    Verdict (*run)(uint32_t nodes, Line *line);
    // After WINNABLE: spends about `nodes` nodes on making `line` shorter, and more if it is long.
    void (*shorten)(uint32_t nodes, Line *line);
} Search;

extern const Search OPEN_SEARCH, KLONDIKE_SEARCH;

// NULL if no search supports the game.
static inline const Search *search_for(const Game *game) {
    if (OPEN_SEARCH.supports(game)) return &OPEN_SEARCH;
    return KLONDIKE_SEARCH.supports(game) ? &KLONDIKE_SEARCH : NULL;
}

#endif
