#include "promise.h"

void calibrate(Scales *scales, Taste taste) {
    scales->taste = taste;
    for (Card card = 0; card < DECK_SIZE; card++) scales->load[card] = scales->relief[card] = 0;
    for (Cards rest = fixed_cards(&layout.start); rest; rest &= rest - 1) {
        Card card = lowest(rest);
        Cards lower = layout.below_lower[card];
        int own = taste.fixed;
        if (lower)
            own += taste.blocker + taste.own_suit * has(layout.must_move, card) +
                   taste.gap * (level_of(card) - level_of(lowest(lower))) +
                   taste.lower * count(lower);
        scales->load[card] += own;
        scales->relief[card] += own;
        for (Cards above = layout.above[card]; above; above &= above - 1) {
            scales->load[lowest(above)] += own;
            if (has(layout.under[lowest(above)].loose, card)) scales->relief[lowest(above)] += own;
        }
    }
}

int burden(const Scales *scales, const Outline *outline) {
    int sum = 0;
    for (Cards tops = fixed_tops(outline); tops; tops &= tops - 1)
        sum += scales->load[lowest(tops)];
    return sum;
}

int weigh(const Scales *scales, const Outline *before, Card card, const Outline *after) {
    const Taste *taste = &scales->taste;
    Cards fixed = fixed_cards(after), full = ~ranks_with_vacancy(after->hosts, after->loose);
    int in_the_way = 0;
    for (Cards due = next_home(after->home) & fixed; due; due &= due - 1)
        in_the_way += count(fixed & layout.above[lowest(due)]);
    return taste->away * count(WHOLE_DECK & ~after->home) +
           taste->open_rank * count(WHOLE_DECK & ~safe_ranks(after->home)) +
           taste->frozen * count(after->loose & full >> SUITS) +
           taste->stranded * count(fixed & layout.blockers & full >> SUITS) +
           taste->in_the_way * in_the_way - has(fixed_tops(before), card) * scales->relief[card];
}
