#include "heuristic.h"

void prepare_heuristic(Heuristic *heuristic, Weights weights) {
    heuristic->weights = weights;
    for (Card card = 0; card < DECK_SIZE; card++)
        heuristic->load[card] = heuristic->relief[card] = 0;
    for (Cards rest = fixed_cards(&layout.start); rest; rest &= rest - 1) {
        Card card = lowest(rest);
        Cards lower = layout.below_lower[card];
        int own = weights.fixed;
        if (lower)
            own += weights.blocker + weights.own_suit * has(layout.must_move, card) +
                   weights.gap * (level_of(card) - level_of(lowest(lower))) +
                   weights.lower * count(lower);
        heuristic->load[card] += own;
        heuristic->relief[card] += own;
        for (Cards above = layout.above[card]; above; above &= above - 1) {
            heuristic->load[lowest(above)] += own;
            if (has(layout.under[lowest(above)].loose, card))
                heuristic->relief[lowest(above)] += own;
        }
    }
}

int shared_penalty(const Heuristic *heuristic, const Outline *outline) {
    int sum = 0;
    for (Cards tops = fixed_tops(outline); tops; tops &= tops - 1)
        sum += heuristic->load[lowest(tops)];
    return sum;
}

int outline_penalty(const Heuristic *heuristic, const Outline *outline) {
    const Weights *weights = &heuristic->weights;
    Cards fixed = fixed_cards(outline), full = ~ranks_with_vacancy(outline->hosts, outline->loose);
    int in_the_way = 0;
    for (Cards due = next_home(outline->home) & fixed; due; due &= due - 1)
        in_the_way += count(fixed & layout.above[lowest(due)]);
    return weights->away * count(WHOLE_DECK & ~outline->home) +
           weights->open_rank * count(WHOLE_DECK & ~safe_ranks(outline->home)) +
           weights->frozen * count(outline->loose & full >> SUITS) +
           weights->stranded * count(fixed & layout.blockers & full >> SUITS) +
           weights->in_the_way * in_the_way;
}

int move_penalty(const Heuristic *heuristic, const Outline *before, Card card,
                 const Outline *after) {
    return outline_penalty(heuristic, after) -
           has(fixed_tops(before), card) * heuristic->relief[card];
}
