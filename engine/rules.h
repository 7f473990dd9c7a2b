// Cards, positions and moves. docena.rules defines them; tests hold this copy to it.
#ifndef DOCENA_RULES_H
#define DOCENA_RULES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DECK_SIZE = 52, SUITS = 4, ACE = 1, KING = 13, MOST_PILES = 13 };

// (rank - 1) * 4 + suit, with the suits in the order H C D S, so even suits are red.
typedef uint8_t Card;

static inline int rank_of(Card card) { return card / SUITS + 1; }
static inline int suit_of(Card card) { return card % SUITS; }
static inline Card card_of(int rank, int suit) { return (Card)((rank - 1) * SUITS + suit); }
static inline bool same_colour(Card a, Card b) { return ((a ^ b) & 1) == 0; }

// Places 0 to 12 are the piles. A move's target is a pile or HOME; a draw's is STOCK.
enum { HOME = MOST_PILES, STOCK, WASTE };

// card * 16 + target.
typedef uint16_t Move;
enum { DRAW = STOCK, MOST_MOVES = 256, LONGEST_LINE = 5000 };

static inline Move move_of(Card card, int target) { return (Move)(card * 16 + target); }
static inline Card card_moved(Move move) { return (Card)(move / 16); }
static inline int target_of(Move move) { return move % 16; }

typedef struct {
    uint16_t length;
    Move moves[LONGEST_LINE];
} Line;

// Quicker than assigning, since most of a Line is unused.
static inline void copy_line(Line *to, const Line *from) {
    to->length = from->length;
    for (int i = 0; i < from->length; i++) to->moves[i] = from->moves[i];
}

typedef enum { FILL_NONE, FILL_ANY, FILL_KING } Fill;

// A new field also goes into each search's `supports`, and into `rules_of_game` in api.c.
typedef struct {
    uint8_t piles;
    Fill fill;
    uint8_t aces_home;
    bool alternate_colours;
    bool runs;
    uint8_t draw;
} Game;

extern const Game GAMES[];
extern const int GAME_COUNT;

typedef struct {
    uint8_t size;
    uint8_t face_down; // how many cards, from the bottom
    Card cards[DECK_SIZE];
} Pile;

typedef struct {
    const Game *game;
    uint8_t home[SUITS];
    Pile piles[MOST_PILES];
    Pile stock; // in drawing order
    Pile waste;
} Position;

static inline Card top_of(const Pile *pile) { return pile->cards[pile->size - 1]; }

// In the order of docena.rules.Refusal.
typedef enum {
    ALLOWED,
    COVERED,
    FACE_DOWN,
    ALREADY_THERE,
    NO_SUCH_PILE,
    STAYS_EMPTY,
    KINGS_ONLY,
    WRONG_RANK,
    WRONG_COLOUR,
    OUT_OF_TURN,
    NOTHING_TO_DRAW,
} Refusal;

typedef struct {
    int place;
    int depth; // cards beneath it; 0 on a foundation
} Spot;

void deal(Position *position, const Game *game, uint32_t number);
Spot locate(const Position *position, Card card);
Refusal why_not(const Position *position, Move move);
// Writes at most MOST_MOVES moves, and returns how many.
int list_moves(const Position *position, Move *moves);
// The move must be legal.
void play(Position *position, Move move);
int cards_home(const Position *position);
int cards_face_down(const Position *position);
// The standard score after a legal line.
int score(const Position *start, const Line *line);

#endif
