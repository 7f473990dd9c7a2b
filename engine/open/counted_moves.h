// The moves of the counting game. The `uncounted` ranks have hosts without end.
#ifndef DOCENA_OPEN_COUNTED_MOVES_H
#define DOCENA_OPEN_COUNTED_MOVES_H

#include "outline.h"

typedef struct {
    Cards home;
    Cards aside; // fixed cards that may become loose
    Cards back;  // from a foundation
    bool has_spare_pile;
} CountedMoves;

static inline Cards vacancies_in(const Outline *outline, Cards uncounted) {
    return ranks_with_vacancy(outline->hosts, outline->loose) | uncounted;
}

// The empty piles that remain when every loose card without a host has taken one.
static inline int spare_piles(const Outline *outline, Cards uncounted) {
    if (!layout.refills) return 0;
    uint64_t lack = tally(outline->loose << SUITS) + EACH_RANK * 8 - tally(outline->hosts);
    lack &= (lack >> 3 & EACH_RANK & ~uncounted) * 7;
    int homeless =
        count(lack & EACH_RANK) + 2 * count(lack & EACH_RANK * 2) + 4 * count(lack & EACH_RANK * 4);
    return layout.piles - count(fixed_tops(outline)) - homeless;
}

static inline CountedMoves counted_moves(const Outline *outline, Cards uncounted) {
    Cards vacant = vacancies_in(outline, uncounted);
    int spare = spare_piles(outline, uncounted);
    Cards leave = spare ? WHOLE_DECK : vacant, land = spare ? WHOLE_DECK : vacant >> SUITS;
    Cards both = spare > 1 ? WHOLE_DECK : spare ? vacant | vacant >> SUITS : leave & land;
    return (CountedMoves){outline->hosts & next_home(outline->home) & leave,
                          fixed_tops(outline) & ~layout.anchors & both,
                          worth_taking_back(outline->home) & land, spare};
}

#endif
