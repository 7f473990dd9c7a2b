#include "plan_moves.h"

#include "../arena.h"
#include "../random.h"
#include "backward_pass.h"

static Position position;
static Spot spots[DECK_SIZE]; // of the cards in piles

static Card card_under(Card card) {
    return position.piles[spots[card].place].cards[spots[card].depth - 1];
}

static int first_empty_pile(void) {
    int place = 0;
    while (position.piles[place].size) place++;
    return place;
}

// The pile of a host that leaves the rest of the plan playable. Best is the card's present host,
// which saves the move, and then the one of its own suit, which goes home right after it.
static int choose_host(Card card, const Moment *now) {
    const Moment *next = now + 1;
    int level = level_of(card);
    Matchings good = next->ready[level + 1];
    Cards others = next->riders & whole_level(level) & ~only(card);
    for (; others; others &= others - 1)
        good &= within(suit_bit(lowest(others)), suit_bit(card_under(lowest(others))));
    Card chosen = 0;
    for (Cards hosts = now->hosts & whole_level(level + 1); hosts; hosts &= hosts - 1) {
        Card host = lowest(hosts);
        if (!(good & within(suit_bit(card), suit_bit(host)))) continue;
        if (has(now->riders, card) && card_under(card) == host) return spots[card].place;
        if (!chosen || suit_of(host) == suit_of(card)) chosen = host;
    }
    return spots[chosen].place;
}

static uint64_t mark(Card card) {
    Spot spot = spots[card];
    return scramble((uint64_t)((card * 16 + spot.place) * 64 + spot.depth + 1));
}

// Returns the change in the position's hash.
static uint64_t carry(Card card, int place) {
    uint64_t before = mark(card);
    if (spots[card].place != HOME) position.piles[spots[card].place].size--;
    spots[card] = (Spot){place, 0};
    if (place != HOME) {
        Pile *pile = &position.piles[place];
        pile->cards[spots[card].depth = pile->size++] = card;
    }
    return before ^ mark(card);
}

static void lay_out(const Position *start) {
    position = *start;
    for (Card card = 0; card < DECK_SIZE; card++) spots[card] = (Spot){HOME, 0};
    for (int place = 0; place < layout.piles; place++)
        for (int depth = 0; depth < start->piles[place].size; depth++)
            spots[start->piles[place].cards[depth]] = (Spot){place, depth};
}

bool open_plan_moves(const Position *start, const Plan *plan, Line *line) {
    const Moment *moments = backward_pass(plan, false);
    uint64_t *seen = arena_take((plan->length + 1u) * sizeof *seen);
    if (!moments || !seen) return false;
    lay_out(start);
    int length = 0;
    seen[0] = 0;
    for (int i = 0; i < plan->length; i++) {
        Card card = card_moved(plan->moves[i]);
        int place = target_of(plan->moves[i]);
        if (place != HOME)
            place = place == ONTO_HOST ? choose_host(card, &moments[i]) : first_empty_pile();
        uint64_t hash = seen[length] ^ carry(card, place);
        line->moves[length++] = move_of(card, place);
        seen[length] = hash;
        for (length = 0; seen[length] != hash;) length++;
    }
    line->length = (uint16_t)length;
    return true;
}
