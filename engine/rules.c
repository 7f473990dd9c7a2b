#include "rules.h"

// In the order of docena.rules.GAMES.
const Game GAMES[] = {
    {.piles = 13},
    {.piles = 13, .fill = FILL_ANY},
    {.piles = 10, .aces_home = 2},
    {.piles = 7, .fill = FILL_KING, .alternate_colours = true, .runs = true, .draw = 1},
    {.piles = 7, .fill = FILL_KING, .alternate_colours = true, .runs = true, .draw = 3},
};
const int GAME_COUNT = sizeof GAMES / sizeof *GAMES;

static int depth_in(const Pile *pile, Card card) {
    int depth = pile->size - 1;
    while (depth >= 0 && pile->cards[depth] != card) depth--;
    return depth;
}

Spot locate(const Position *position, Card card) {
    if (rank_of(card) <= position->home[suit_of(card)]) return (Spot){HOME, 0};
    for (int place = 0; place < position->game->piles; place++) {
        int depth = depth_in(&position->piles[place], card);
        if (depth >= 0) return (Spot){place, depth};
    }
    int depth = depth_in(&position->waste, card);
    return depth >= 0 ? (Spot){WASTE, depth} : (Spot){STOCK, depth_in(&position->stock, card)};
}

static bool is_on_top(const Position *position, Card card, Spot spot) {
    if (spot.place == HOME) return position->home[suit_of(card)] == rank_of(card);
    return top_of(spot.place == WASTE ? &position->waste : &position->piles[spot.place]) == card;
}

static Refusal why_not_lift(const Position *position, Card card, Spot spot) {
    bool in_pile = spot.place < HOME;
    if (spot.place == STOCK) return FACE_DOWN;
    if (in_pile && spot.depth < position->piles[spot.place].face_down) return FACE_DOWN;
    return is_on_top(position, card, spot) || (in_pile && position->game->runs) ? ALLOWED : COVERED;
}

static Refusal why_not_land(const Position *position, Card card, Spot spot, int target) {
    const Game *game = position->game;
    if (target == spot.place) return ALREADY_THERE;
    if (target == HOME) {
        if (!is_on_top(position, card, spot)) return COVERED;
        return position->home[suit_of(card)] + 1 == rank_of(card) ? ALLOWED : OUT_OF_TURN;
    }
    if (target >= game->piles) return NO_SUCH_PILE;
    const Pile *pile = &position->piles[target];
    if (!pile->size) {
        if (game->fill == FILL_NONE) return STAYS_EMPTY;
        return game->fill == FILL_KING && rank_of(card) != KING ? KINGS_ONLY : ALLOWED;
    }
    if (rank_of(top_of(pile)) != rank_of(card) + 1) return WRONG_RANK;
    return game->alternate_colours && same_colour(top_of(pile), card) ? WRONG_COLOUR : ALLOWED;
}

Refusal why_not(const Position *position, Move move) {
    if (move == DRAW)
        return position->stock.size + position->waste.size ? ALLOWED : NOTHING_TO_DRAW;
    Card card = card_moved(move);
    Spot spot = locate(position, card);
    Refusal refusal = why_not_lift(position, card, spot);
    return refusal ? refusal : why_not_land(position, card, spot, target_of(move));
}

static Move *list_landings(const Position *position, Card card, Spot spot, Move *moves) {
    if (!why_not_land(position, card, spot, HOME)) *moves++ = move_of(card, HOME);
    for (int target = 0; target < position->game->piles; target++)
        if (!why_not_land(position, card, spot, target)) *moves++ = move_of(card, target);
    return moves;
}

int list_moves(const Position *position, Move *moves) {
    Move *end = moves;
    for (int place = 0; place < position->game->piles; place++) {
        const Pile *pile = &position->piles[place];
        if (!pile->size) continue;
        int deepest = position->game->runs ? pile->face_down : pile->size - 1;
        for (int depth = deepest; depth < pile->size; depth++)
            end = list_landings(position, pile->cards[depth], (Spot){place, depth}, end);
    }
    const Pile *waste = &position->waste;
    if (waste->size)
        end = list_landings(position, top_of(waste), (Spot){WASTE, waste->size - 1}, end);
    for (int suit = 0; suit < SUITS; suit++)
        if (position->home[suit])
            end =
                list_landings(position, card_of(position->home[suit], suit), (Spot){HOME, 0}, end);
    if (!why_not(position, DRAW)) *end++ = DRAW;
    return (int)(end - moves);
}

static void draw(Position *position) {
    Pile *stock = &position->stock, *waste = &position->waste;
    if (!stock->size) {
        *stock = *waste;
        waste->size = 0;
        return;
    }
    uint8_t count = stock->size < position->game->draw ? stock->size : position->game->draw;
    for (int i = 0; i < count; i++) waste->cards[waste->size++] = stock->cards[i];
    stock->size -= count;
    for (int i = 0; i < stock->size; i++) stock->cards[i] = stock->cards[i + count];
}

void play(Position *position, Move move) {
    if (move == DRAW) {
        draw(position);
        return;
    }
    Card card = card_moved(move);
    Spot spot = locate(position, card);
    Pile *target = target_of(move) == HOME ? NULL : &position->piles[target_of(move)];
    if (target)
        target->cards[target->size++] = card;
    else
        position->home[suit_of(card)]++;
    if (spot.place == HOME) {
        position->home[suit_of(card)]--;
        return;
    }
    Pile *source = spot.place == WASTE ? &position->waste : &position->piles[spot.place];
    for (int depth = spot.depth + 1; target && depth < source->size; depth++)
        target->cards[target->size++] = source->cards[depth];
    source->size = (uint8_t)spot.depth;
    if (source->size && source->face_down == source->size) source->face_down--;
}

int cards_home(const Position *position) {
    return position->home[0] + position->home[1] + position->home[2] + position->home[3];
}

int cards_face_down(const Position *position) {
    int count = 0;
    for (int place = 0; place < position->game->piles; place++)
        count += position->piles[place].face_down;
    return count;
}
