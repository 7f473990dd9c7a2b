#include "outline.h"

Layout layout;

// Adds the run that ends the pile's first `size` cards, and the card that it rests on.
static void uncover(const Pile *pile, int size, Uncovered *uncovered) {
    for (int depth = size - 1; depth >= 0; depth--) {
        Card card = pile->cards[depth];
        uncovered->hosts |= only(card);
        if (layout.runs == RUNS_FIXED) return;
        if (!depth && layout.refills) uncovered->loose |= only(card);
        if (!depth || rank_of(pile->cards[depth - 1]) != rank_of(card) + 1) return;
        uncovered->loose |= only(card);
        uncovered->riders |= only(card);
    }
}

// `stride` is the pile's place value in the key. Thirteen piles need at most 5^13 < 2^32 keys.
static void read_pile(const Pile *pile, uint32_t stride) {
    Cards beneath = 0, above = 0;
    for (int depth = 0; depth < pile->size; depth++) above |= only(pile->cards[depth]);
    for (int depth = 0; depth < pile->size; depth++) {
        Card card = pile->cards[depth];
        Cards lower = beneath & (only(card_of(rank_of(card), 0)) - 1);
        if (depth) layout.below[card] = pile->cards[depth - 1];
        if (!depth) layout.bottoms |= only(card);
        if (lower) layout.blockers |= only(card);
        if (lower & EACH_RANK << suit_of(card)) layout.must_move |= only(card);
        layout.depth[card] = (uint8_t)depth;
        layout.below_lower[card] = lower;
        layout.above[card] = above ^= only(card);
        beneath |= only(card);
        Uncovered *under = &layout.under[card];
        uncover(pile, depth, under);
        under->key = stride * (uint32_t)(1 + count(under->loose));
    }
    uncover(pile, pile->size, &layout.at_start);
}

void read_layout(const Position *position, Runs runs) {
    const Game *game = position->game;
    layout = (Layout){.piles = game->piles, .runs = runs, .refills = game->fill == FILL_ANY};
    uint32_t stride = 1;
    for (int place = 0; place < layout.piles; place++) {
        read_pile(&position->piles[place], stride);
        stride *= position->piles[place].size + 1u;
    }
    if (!layout.refills) layout.anchors = layout.bottoms;
    layout.start = (Outline){.hosts = layout.at_start.hosts, .loose = layout.at_start.loose};
    for (Card card = 0; card < DECK_SIZE; card++) {
        if (rank_of(card) > position->home[suit_of(card)]) continue;
        layout.start.home |= only(card);
        layout.start.key += home_key(card);
    }
}
