// The standard score, as docena.rules.score defines it.
#include "rules.h"

enum { FROM_WASTE = 5, TURN_UP = 5, TO_FOUNDATION = 10, TAKE_BACK = 15, TURN_WASTE_OVER = 100 };

static int at_least_zero(int points) { return points > 0 ? points : 0; }

int score(const Position *start, const Line *line) {
    Position position = *start;
    int points = 0, owed[DECK_SIZE] = {0};
    for (int i = 0; i < line->length; i++) {
        Move move = line->moves[i];
        Card card = card_moved(move);
        int source = locate(&position, card).place, face_down = cards_face_down(&position);
        if (move == DRAW) {
            if (!position.stock.size && position.game->draw == 1)
                points = at_least_zero(points - TURN_WASTE_OVER);
        } else if (target_of(move) == HOME) {
            points += at_least_zero(TO_FOUNDATION - owed[card]);
        } else if (source == WASTE) {
            points += FROM_WASTE;
        } else if (source == HOME) {
            owed[card] = at_least_zero(TAKE_BACK - points);
            points = at_least_zero(points - TAKE_BACK);
        }
        play(&position, move);
        points += TURN_UP * (face_down - cards_face_down(&position));
    }
    return points;
}
