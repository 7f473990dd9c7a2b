#include "packing.h"

static uint8_t *pack_pile(const Pile *pile, uint8_t *bytes) {
    *bytes++ = pile->size;
    for (int depth = 0; depth < pile->size; depth++)
        *bytes++ = pile->cards[depth] | (depth < pile->face_down ? FACE_DOWN_BIT : 0);
    return bytes;
}

void pack(const Position *position, uint8_t *bytes) {
    const uint8_t *end = bytes + PACKED_SIZE;
    *bytes++ = (uint8_t)(position->game - GAMES);
    for (int suit = 0; suit < SUITS; suit++) *bytes++ = position->home[suit];
    for (int place = 0; place < position->game->piles; place++)
        bytes = pack_pile(&position->piles[place], bytes);
    bytes = pack_pile(&position->stock, bytes);
    bytes = pack_pile(&position->waste, bytes);
    while (bytes < end) *bytes++ = 0;
}

// `seen` refuses a 53rd card, which also keeps the reading within PACKED_SIZE.
static bool unpack_pile(const uint8_t **bytes, Pile *pile, uint64_t *seen) {
    int size = *(*bytes)++;
    if (size > DECK_SIZE - __builtin_popcountll(*seen)) return false;
    for (int depth = 0; depth < size; depth++) {
        uint8_t code = *(*bytes)++;
        Card card = code & (uint8_t)~FACE_DOWN_BIT;
        if (card >= DECK_SIZE || (*seen >> card & 1)) return false;
        if (code != card && (pile->face_down++ != depth || depth == size - 1)) return false;
        *seen |= (uint64_t)1 << card;
        pile->cards[pile->size++] = card;
    }
    return true;
}

static bool face_up_cards_are_a_run(const Pile *pile) {
    for (int depth = pile->face_down + 1; depth < pile->size; depth++) {
        Card under = pile->cards[depth - 1], card = pile->cards[depth];
        if (rank_of(under) != rank_of(card) + 1 || same_colour(under, card)) return false;
    }
    return true;
}

bool unpack(const uint8_t *bytes, Position *position) {
    if (*bytes >= GAME_COUNT) return false;
    const Game *game = &GAMES[*bytes++];
    *position = (Position){.game = game};
    uint64_t seen = 0;
    for (int suit = 0; suit < SUITS; suit++) {
        if ((position->home[suit] = *bytes++) > KING) return false;
        for (int rank = ACE; rank <= position->home[suit]; rank++)
            seen |= (uint64_t)1 << card_of(rank, suit);
    }
    for (int place = 0; place < game->piles; place++) {
        if (!unpack_pile(&bytes, &position->piles[place], &seen)) return false;
        if (game->runs && !face_up_cards_are_a_run(&position->piles[place])) return false;
    }
    Pile *stock = &position->stock, *waste = &position->waste;
    if (!unpack_pile(&bytes, stock, &seen) || !unpack_pile(&bytes, waste, &seen)) return false;
    if (stock->face_down || waste->face_down) return false;
    if (!game->draw && (stock->size || waste->size || cards_face_down(position))) return false;
    return __builtin_popcountll(seen) == DECK_SIZE;
}
