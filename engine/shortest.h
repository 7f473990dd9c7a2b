// What every search for the shortest win offers. It owns the arena from `start` on.
#ifndef DOCENA_SHORTEST_H
#define DOCENA_SHORTEST_H

#include "search.h"

// The win is the shortest once its length is `at_least`.
typedef struct {
    Line win;
    int at_least; // no win has fewer moves
} Bracket;

typedef struct {
    // The bracket holds a win from `position`, and keeps its place until the next `start`.
    void (*start)(const Position *position, Bracket *bracket);
    // Narrows the bracket for about `nodes` more nodes, in a way that never depends on how the
    // nodes were split between calls. False once there is nothing left to try.
    bool (*run)(uint32_t nodes);
} ShortestSearch;

// Each holds for the rules that the search of the same name supports.
extern const ShortestSearch OPEN_SHORTEST, KLONDIKE_SHORTEST;

static inline const ShortestSearch *shortest_for(const Search *search) {
    return search == &OPEN_SEARCH ? &OPEN_SHORTEST : &KLONDIKE_SHORTEST;
}

#endif
