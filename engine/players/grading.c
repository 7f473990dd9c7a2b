// The exports that grade a deal by how often the simulated player wins it. Neither uses the
// arena, so a search may be resumed after them.
#include "../api.h"
#include "players.h"

enum { EASY, MEDIUM, HARD };
enum { TRIALS = 20, MOST_WINS_IF_HARD = 5, MOST_WINS_IF_MEDIUM = 14 };

static bool wins(Position position, uint64_t seed, Line *line) {
    uint64_t chance = scramble(seed);
    (position.game->draw ? play_klondike : play_open_game)(&position, &chance, line);
    return cards_home(&position) == DECK_SIZE;
}

// Plays one game from `shared_position` into `shared_line`, and returns 1 if it was won.
int EXPORT(grade_trial)(uint32_t seed) {
    Position start;
    if (!unpack(shared_position, &start)) return BAD_INPUT;
    shared_line.length = 0;
    return wins(start, seed, &shared_line);
}

// EASY, MEDIUM or HARD, from the trials with seeds 0 to 19. HARD may also be unwinnable.
int EXPORT(grade_position)(void) {
    Position start;
    if (!unpack(shared_position, &start)) return BAD_INPUT;
    for (int won = 0, left = TRIALS;; left--) {
        if (won > MOST_WINS_IF_MEDIUM) return EASY;
        if (won + left <= MOST_WINS_IF_HARD) return HARD;
        if (won > MOST_WINS_IF_HARD && won + left <= MOST_WINS_IF_MEDIUM) return MEDIUM;
        won += wins(start, (uint64_t)(TRIALS - left), NULL);
    }
}
