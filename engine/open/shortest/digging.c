#include "digging.h"

#include "../../arena.h"
#include "cache.h"

static Cache known;

bool prepare_digging(void) { return open_cache(&known, 2, ARENA_LIMIT / 4); }

// The cards on the lowest of `fixed` in this suit, which must have one.
static Cards in_the_way(Cards fixed, Cards suit) {
    return layout.above[lowest(fixed & suit)] & fixed;
}

static Cards after_going_home(Cards fixed) {
    for (Cards before = 0; fixed != before;) {
        before = fixed;
        for (Cards suit = EACH_RANK; suit != EACH_RANK << SUITS; suit <<= 1)
            if (fixed & suit && !in_the_way(fixed, suit)) fixed ^= only(lowest(fixed & suit));
    }
    return fixed;
}

// Tries each suit's next card as the one to dig out.
static Digging dig(Cards fixed, int64_t *fuel) {
    fixed = after_going_home(fixed);
    if (!fixed) return (Digging){0, 0};
    const uint64_t *found = recall(&known, fixed);
    if (found) return (Digging){(int)note_in(found), found[1]};
    --*fuel;
    Digging best = {DECK_SIZE, 0};
    for (Cards suit = EACH_RANK; suit != EACH_RANK << SUITS; suit <<= 1) {
        Cards aside = fixed & suit ? in_the_way(fixed, suit) : 0;
        if (!aside || count(aside) > best.moves) continue;
        Digging rest = dig(fixed ^ aside, fuel);
        int moves = count(aside) + rest.moves;
        if (moves < best.moves) best = (Digging){moves, 0};
        if (moves == best.moves) best.useful |= aside | rest.useful;
    }
    remember(&known, fixed, (unsigned)best.moves)[1] = best.useful;
    return best;
}

// A card above a lower one of its suit steps aside in any case, so the search can leave it out.
Digging digging_bound(const Outline *outline, int64_t *fuel) {
    Cards fixed = fixed_cards(outline), certain = fixed & layout.must_move;
    Digging rest = dig(fixed ^ certain, fuel);
    return (Digging){count(certain) + rest.moves, certain | rest.useful};
}
