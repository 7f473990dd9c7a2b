#include "routine.h"

#include "klondike/best_finish.h"
#include "search.h"

static int lowest_foundation(const Position *position) {
    int lowest = KING;
    for (int suit = 0; suit < SUITS; suit++)
        if (position->home[suit] < lowest) lowest = position->home[suit];
    return lowest;
}

int list_safe_moves(const Position *position, Move *moves) {
    int count = 0, lowest = lowest_foundation(position);
    for (int suit = 0; suit < SUITS; suit++) {
        int rank = position->home[suit] + 1;
        if (rank > KING || rank > lowest + 2) continue;
        Card card = card_of(rank, suit);
        // Taking a card from a draw-three waste changes which others can be reached.
        if (position->game->draw > 1 && locate(position, card).place == WASTE) continue;
        if (!why_not(position, move_of(card, HOME))) moves[count++] = move_of(card, HOME);
    }
    return count;
}

// The lowest card that can go home, so that the foundations rise together; else a draw.
static Move next_routine_move(const Position *position) {
    Move best = DRAW;
    for (int suit = 0; suit < SUITS; suit++) {
        if (position->home[suit] == KING) continue;
        Move move = move_of(card_of(position->home[suit] + 1, suit), HOME);
        if (!why_not(position, move) && (best == DRAW || move < best)) best = move;
    }
    return best;
}

static bool find_routine_win(const Position *start, Line *line) {
    Position position = *start;
    bool may_draw = !cards_face_down(start);
    int idle_draws = 0;
    line->length = 0;
    while (cards_home(&position) < DECK_SIZE) {
        Move move = next_routine_move(&position);
        idle_draws = move == DRAW ? idle_draws + 1 : 0;
        // Two passes show every card that drawing alone can reach.
        int two_passes = 2 * (position.stock.size + position.waste.size);
        if (move == DRAW && (!may_draw || idle_draws > two_passes)) return false;
        play(&position, move);
        line->moves[line->length++] = move;
    }
    return true;
}

bool find_finish(const Position *position, Line *line) {
    if (!find_routine_win(position, line)) return false;
    // Only in draw one does turning the waste over cost points.
    if (position->game->draw == 1 && KLONDIKE_SEARCH.supports(position->game))
        improve_finish(position, line);
    return true;
}
