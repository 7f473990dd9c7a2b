// The player of Klondike. It never looks at a face-down card of the piles. It does know the
// stock, which anyone may turn over as often as they like.
#include "players.h"

// What the player likes, in points.
enum {
    TURNING_UP = 100,
    FOR_EACH_HIDDEN = 7, // in the pile where a card turns up
    EMPTYING_A_PILE = 30,
    PILE_SAFELY_HOME = 50,
    STOCK_SAFELY_HOME = 16,
    STOCK_TO_PILE = 2,
    ANY_MOVE = 1,
    WHIM = 30,
};

typedef struct {
    const Position *position;
    uint64_t *chance; // NULL in a position that is only imagined
    int foresight;
    int best_worth;
    Move best;
} Player;

static bool fits_on(Card card, Card under) {
    return rank_of(under) == rank_of(card) + 1 && !same_colour(under, card);
}

// The first pile that takes `card`, or -1.
static int pile_for(const Position *position, Card card) {
    for (int place = 0; place < position->game->piles; place++) {
        const Pile *pile = &position->piles[place];
        if (pile->size ? fits_on(card, top_of(pile)) : rank_of(card) == KING) return place;
    }
    return -1;
}

static void consider(Player *player, Card card, int target, int worth) {
    if (target < 0) return;
    int most_whim = player->position->game->draw == 1 ? WHIM : WHIM / 2;
    if (player->chance) worth += whim(player->chance, most_whim);
    if (worth <= player->best_worth) return;
    player->best_worth = worth;
    player->best = move_of(card, target);
}

static void consider_home(Player *player, Card card, int worth) {
    if (!can_go_home(player->position, card)) return;
    consider(player, card, HOME,
             worth + (haste_of(player->position, card) ? ANY_MOVE : PILE_SAFELY_HOME));
}

static void consider_piles(Player *player) {
    const Position *position = player->position;
    for (int place = 0; place < position->game->piles; place++) {
        const Pile *pile = &position->piles[place];
        if (!pile->size) continue;
        int uncovering =
            pile->face_down ? TURNING_UP + FOR_EACH_HIDDEN * pile->face_down : EMPTYING_A_PILE;
        Card head = pile->cards[pile->face_down];
        consider_home(player, top_of(pile), head == top_of(pile) ? uncovering : 0);
        if (pile->face_down || rank_of(head) != KING)
            consider(player, head, pile_for(position, head), uncovering);
        // Splitting a run is worth it only to send the card beneath home.
        for (int depth = pile->face_down + 1; depth < pile->size; depth++) {
            Card card = pile->cards[depth];
            int target = pile_for(position, card);
            if (target >= 0 && can_go_home(position, pile->cards[depth - 1]) &&
                !can_go_home(position, top_of(&position->piles[target])))
                consider(player, card, target, ANY_MOVE);
        }
    }
}

static void draw_and_play(Position *position, Move move, Line *line) {
    while (why_not(position, move)) play_and_note(position, DRAW, line);
    play_and_note(position, move, line);
}

static void consider_everything(Player *player);

// A card from the stock is worth what it leads to. Playing it turns no card of the piles up.
static void consider_drawing_for(Player *player, Card card, int target, int worth) {
    if (target < 0) return;
    if (player->foresight) {
        Position after = *player->position;
        draw_and_play(&after, move_of(card, target), NULL);
        Player later = {.position = &after, .foresight = player->foresight - 1};
        consider_everything(&later);
        worth += later.best_worth * 7 / 8;
    }
    consider(player, card, target, worth);
}

// Every card that drawing alone can bring to the top of the waste.
static void consider_stock(Player *player) {
    const Position *position = player->position;
    int drawn = position->waste.size, count = drawn + position->stock.size,
        draw = position->game->draw;
    for (int turned = 1; turned <= count; turned++) {
        bool on_this_pass = turned >= drawn && (turned - drawn) % draw == 0;
        if (!on_this_pass && turned % draw && turned != count) continue;
        Card card = turned <= drawn ? position->waste.cards[turned - 1]
                                    : position->stock.cards[turned - drawn - 1];
        if (can_go_home(position, card))
            consider_drawing_for(player, card, HOME,
                                 haste_of(position, card) ? ANY_MOVE : STOCK_SAFELY_HOME);
        consider_drawing_for(player, card, pile_for(position, card), STOCK_TO_PILE);
    }
}

static void consider_everything(Player *player) {
    consider_piles(player);
    consider_stock(player);
}

void play_klondike(Position *position, uint64_t *chance, Line *line) {
    // In draw three, each card taken changes which others can be reached.
    int foresight = position->game->draw == 1 ? 0 : 2;
    for (;;) {
        Player player = {.position = position, .chance = chance, .foresight = foresight};
        consider_everything(&player);
        if (!player.best_worth) return;
        draw_and_play(position, player.best, line);
    }
}
