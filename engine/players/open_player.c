// The player of the games with every card face up. It imagines short chains of moves, each made
// possible by the one before, and plays the chain that leaves the position tidiest.
#include "players.h"

enum { LONGEST_CHAIN = 8, STEPS_A_TURN = 2000, NO_PILE = -1 };

// What the player minds and likes, in points.
enum {
    BURYING = 8,          // a card that lies above a lower one...
    BURYING_A_RANK = 6,   // ...and for each rank that the lowest is below a king
    BURYING_OWN_SUIT = 6, // ...and if one of them is of its own suit
    OUT_OF_SEQUENCE = 2,  // a card that is not on the next rank up
    EMPTY_PILE_TO_USE = 10,
    PILE_LOST = 4,
    SAFELY_HOME = 20,
    HOME_EARLY = 6, // less a point for each rank of haste
    WHIM = 60,
};

typedef struct {
    int from, to;
} Step;

typedef struct {
    int length;
    Move moves[LONGEST_CHAIN];
} Chain;

typedef struct {
    Position *position;
    uint64_t *chance;
    int foresight;
    int steps_left;
    int best_worth;
    Chain imagined, best;
} Player;

// How much a pile's top card is in the way, lying where it does.
static int clutter(const Game *game, const Pile *pile) {
    if (pile->size == 1) return game->fill == FILL_ANY ? EMPTY_PILE_TO_USE : -PILE_LOST;
    Card card = top_of(pile), lowest = card;
    bool buries_own_suit = false;
    for (int depth = 0; depth < pile->size - 1; depth++) {
        Card under = pile->cards[depth];
        if (under < lowest) lowest = under;
        buries_own_suit |= under < card && suit_of(under) == suit_of(card);
    }
    int points = buries_own_suit ? BURYING_OWN_SUIT : 0;
    if (rank_of(lowest) < rank_of(card))
        points += BURYING + BURYING_A_RANK * (KING - rank_of(lowest));
    if (rank_of(pile->cards[pile->size - 2]) != rank_of(card) + 1) points += OUT_OF_SEQUENCE;
    return points;
}

// Moves a top card, and returns how much tidier that leaves the position.
static int take_step(Position *position, Step step) {
    Pile *source = &position->piles[step.from];
    int gain = clutter(position->game, source);
    Card card = source->cards[--source->size];
    if (step.to == HOME) {
        int haste = haste_of(position, card);
        position->home[suit_of(card)]++;
        return gain + (haste ? HOME_EARLY - haste : SAFELY_HOME);
    }
    Pile *target = &position->piles[step.to];
    target->cards[target->size++] = card;
    return gain - clutter(position->game, target) - 1;
}

static void imagine(Player *player, Step last, Card last_card, int gain);

static void imagine_step(Player *player, Step step, int gain) {
    Position *position = player->position;
    Pile *source = &position->piles[step.from];
    Card card = top_of(source);
    gain += take_step(position, step);
    player->imagined.moves[player->imagined.length++] = move_of(card, step.to);
    int worth = gain > 0 ? gain + whim(player->chance, WHIM) : 0;
    if (worth > player->best_worth) {
        player->best_worth = worth;
        player->best = player->imagined;
    }
    if (--player->steps_left > 0 && player->imagined.length < player->foresight)
        imagine(player, step, card, gain);
    player->imagined.length--;
    if (step.to == HOME)
        position->home[suit_of(card)]--;
    else
        position->piles[step.to].size--;
    source->cards[source->size++] = card;
}

// Tries each move that follows from `last`: of the card that it uncovered, or onto that card or
// the one that it moved.
static void imagine(Player *player, Step last, Card last_card, int gain) {
    const Position *position = player->position;
    const Game *game = position->game;
    for (int from = 0; from < game->piles; from++) {
        const Pile *source = &position->piles[from];
        if (!source->size || from == last.to) continue;
        Card card = top_of(source);
        bool is_fresh = last.from == NO_PILE || from == last.from;
        if (can_go_home(position, card) && (is_fresh || card == last_card + SUITS))
            imagine_step(player, (Step){from, HOME}, gain);
        bool may_fill = game->fill == FILL_ANY && source->size > 1;
        int targets = is_fresh ? game->piles : last.to == HOME ? 1 : 2;
        for (int i = 0; i < targets; i++) {
            int to = is_fresh ? i : i ? last.to : last.from;
            const Pile *target = &position->piles[to];
            if (target->size ? rank_of(top_of(target)) != rank_of(card) + 1 : !may_fill) continue;
            if (!target->size) may_fill = false; // one empty pile is as good as another
            imagine_step(player, (Step){from, to}, gain);
        }
    }
}

// Every chain sends a card home or lessens the clutter, so the game ends.
void play_open_game(Position *position, uint64_t *chance, Line *line) {
    // A harder game gets a keener player, or nearly all of its deals would have one grade.
    const Game *game = position->game;
    int glance = game->fill == FILL_ANY ? 1 : game->aces_home ? 5 : 2;
    int stare = game->fill == FILL_ANY ? 1 : game->aces_home ? LONGEST_CHAIN : 6;
    for (int foresight = glance; foresight <= stare;) {
        Player player = {.position = position,
                         .chance = chance,
                         .foresight = foresight,
                         .steps_left = STEPS_A_TURN};
        imagine(&player, (Step){NO_PILE, NO_PILE}, 0, 0);
        for (int i = 0; i < player.best.length; i++)
            play_and_note(position, player.best.moves[i], line);
        foresight = player.best.length ? glance : foresight + 1;
    }
}
