#include "view.h"

#include "../random.h"

static Pile masked(Pile pile, Cards unseen) {
    for (int depth = 0; depth < DECK_SIZE; depth++)
        if (depth >= pile.size || unseen & only(pile.cards[depth])) pile.cards[depth] = UNSEEN;
    return pile;
}

View view_of(const Position *position, Cards unseen) {
    View view = {.game = position->game};
    view.stock = masked(position->stock, unseen);
    view.waste = masked(position->waste, unseen);
    for (int suit = 0; suit < SUITS; suit++) view.home[suit] = position->home[suit];
    for (int place = 0; place < PILES; place++) {
        const Pile *pile = &position->piles[place];
        view.face_down[place] = pile->face_down;
        for (int depth = pile->face_down; depth < pile->size; depth++)
            view.face_up[place].cards[view.face_up[place].size++] = pile->cards[depth];
    }
    return view;
}

static Cards cards_from(const Pile *pile, int depth) {
    Cards cards = 0;
    for (; depth < pile->size; depth++) cards |= only(pile->cards[depth]);
    return cards;
}

Cards unknown_in(const View *view) {
    Cards seen = cards_from(&view->stock, 0) | cards_from(&view->waste, 0);
    for (int place = 0; place < PILES; place++) seen |= cards_from(&view->face_up[place], 0);
    return ALL_CARDS & ~(seen | cards_at_home(view->home));
}

// Always in the same way, so that an answer depends on the view alone.
static int shuffle(Cards cards, uint64_t seed, Card *order) {
    int size = 0;
    for (; cards; cards &= cards - 1, size++) {
        int other = (int)(next_random(&seed) % (uint64_t)(size + 1));
        order[size] = lowest(cards);
        Card displaced = order[other];
        order[other] = order[size];
        order[size] = displaced;
    }
    return size;
}

void imagine(const View *view, int sample, Position *position) {
    Card cards[DECK_SIZE], offsets[DECK_SIZE], dealt[DECK_SIZE], *next = dealt;
    int size = shuffle(unknown_in(view), 1, cards);
    // With neighbouring offsets, the same cards would lie side by side in every sample.
    shuffle(((Cards)1 << size) - 1, 2, offsets);
    for (int i = 0; i < size; i++) dealt[i] = cards[(offsets[i] + sample) % size];

    *position = (Position){.game = view->game, .stock = view->stock, .waste = view->waste};
    for (int suit = 0; suit < SUITS; suit++) position->home[suit] = view->home[suit];
    for (int place = 0; place < PILES; place++) {
        Pile *pile = &position->piles[place];
        pile->face_down = view->face_down[place];
        while (pile->size < pile->face_down) pile->cards[pile->size++] = *next++;
        for (int depth = 0; depth < view->face_up[place].size; depth++)
            pile->cards[pile->size++] = view->face_up[place].cards[depth];
    }
    Pile *talon[] = {&position->waste, &position->stock};
    for (int i = 0; i < 2; i++)
        for (int depth = 0; depth < talon[i]->size; depth++)
            if (talon[i]->cards[depth] == UNSEEN) talon[i]->cards[depth] = *next++;
}

Cards play_and_see(Position *position, Move move, Cards unknown) {
    int place = move == DRAW ? WASTE : locate(position, card_moved(move)).place;
    int drawn_from = position->waste.size;
    play(position, move);
    if (move == DRAW) return cards_from(&position->waste, drawn_from) & unknown;
    if (place == HOME) return 0;
    const Pile *left = place == WASTE ? &position->waste : &position->piles[place];
    return left->size ? only(top_of(left)) & unknown : 0;
}
