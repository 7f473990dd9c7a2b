// Numbered deals, as docs/formats.md specifies them.
#include "random.h"
#include "rules.h"

static void shuffle(Card *cards, uint64_t state) {
    for (Card card = 0; card < DECK_SIZE; card++) cards[card] = card;
    for (unsigned last = DECK_SIZE - 1; last > 0; last--) {
        unsigned other = (unsigned)(next_random(&state) % (last + 1));
        Card held = cards[last];
        cards[last] = cards[other];
        cards[other] = held;
    }
}

static void lay_with_kings_under(Pile *pile, Card card) {
    int depth = pile->size++;
    while (rank_of(card) == KING && depth > 0 && rank_of(pile->cards[depth - 1]) != KING) {
        pile->cards[depth] = pile->cards[depth - 1];
        depth--;
    }
    pile->cards[depth] = card;
}

static void deal_face_up(Position *position, const Card *cards) {
    const Game *game = position->game;
    for (int i = 0, dealt = 0; i < DECK_SIZE; i++) {
        if (rank_of(cards[i]) == ACE && cards_home(position) < game->aces_home)
            position->home[suit_of(cards[i])] = ACE;
        else
            lay_with_kings_under(&position->piles[dealt++ % game->piles], cards[i]);
    }
}

static void deal_with_stock(Position *position, const Card *cards) {
    int dealt = 0;
    for (uint8_t row = 0; row < position->game->piles; row++) {
        position->piles[row].face_down = row;
        for (int place = row; place < position->game->piles; place++)
            position->piles[place].cards[position->piles[place].size++] = cards[dealt++];
    }
    while (dealt < DECK_SIZE) position->stock.cards[position->stock.size++] = cards[dealt++];
}

void deal(Position *position, const Game *game, uint32_t number) {
    Card cards[DECK_SIZE];
    shuffle(cards, number);
    *position = (Position){.game = game};
    if (game->draw)
        deal_with_stock(position, cards);
    else
        deal_face_up(position, cards);
}
