// What every search offers. A search owns the arena from `start` until the next `start`.
#ifndef DOCENA_SEARCH_H
#define DOCENA_SEARCH_H

#include "rules.h"

typedef enum { SEARCHING, WINNABLE, LOST, OUT_OF_MEMORY } Verdict;

typedef struct {
    void (*start)(const Position *position);
    // Goes on for about `nodes` more nodes. The answer never depends on how the nodes were
    // split between calls. With WINNABLE, `line` holds legal moves that repeat no position.
    Verdict (*run)(uint32_t nodes, Line *line);
    // After WINNABLE: spends up to about `nodes` nodes on making `line` shorter.
    void (*shorten)(uint32_t nodes, Line *line);
} Search;

extern const Search OPEN_SEARCH, KLONDIKE_SEARCH;

static inline const Search *search_for(const Game *game) {
    return game->draw ? &KLONDIKE_SEARCH : &OPEN_SEARCH;
}

#endif
