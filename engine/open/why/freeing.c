// Iterative deepening over single moves. The solver is asked only about lines that reach a goal.
#include "freeing.h"

#include "../../random.h"
#include "../../search.h"

enum { DEEPEST = 16, SEARCH_NODES = 1500000, TABLE_SIZE = 1 << 16 };
// A verdict gets so many of the solver's nodes, in shares that are each charged to this search.
enum { VERDICT_NODES = 300000, NODES_A_SHARE = 1000, SHORTENING_NODES = 6000 };

typedef enum { NOT_FOUND, FOUND, REACHED_BUT_LOST } Outcome;

// Only a guide: a wrong entry could hide a way, but every way is proved afresh.
typedef struct {
    uint32_t check;
    uint8_t tried; // one more than the moves that were left when it was searched
    bool keeps_win, loses;
} Visit;

static Visit visits[TABLE_SIZE];
static Position position;
static const Goals *wanted;
static Way *path;
static int64_t fuel;
static Line win;

static bool is_proved_winnable(const Position *asked) {
    Verdict verdict = SEARCHING;
    OPEN_SEARCH.start(asked);
    for (int spent = 0; verdict == SEARCHING && spent < VERDICT_NODES; spent += NODES_A_SHARE) {
        verdict = OPEN_SEARCH.run(NODES_A_SHARE, &win);
        fuel -= NODES_A_SHARE;
    }
    return verdict == WINNABLE;
}

// The same whichever pile is which.
static uint64_t fingerprint(void) {
    uint64_t sum = 0;
    for (int place = 0; place < position.game->piles; place++) {
        const Pile *pile = &position.piles[place];
        uint64_t code = 0;
        for (int depth = 0; depth < pile->size; depth++)
            code = (code + pile->cards[depth] + 1) * 0x9E3779B97F4A7C15u;
        sum += scramble(code);
    }
    return sum;
}

static Visit *this_visit(void) {
    uint64_t print = fingerprint();
    Visit *visit = &visits[print % TABLE_SIZE];
    if (visit->check != print >> 32) *visit = (Visit){.check = (uint32_t)(print >> 32)};
    return visit;
}

// The least that any goal may still cost: its handicap, a move for each card on it, and one more if
// the top one has nowhere to go. Sets `reached` to a goal that is free within `left`.
static int least_cost(int left, int *reached) {
    int least = LONGEST_WAY, piles = position.game->piles;
    Cards takers = 0;
    for (int place = 0; place < piles; place++) {
        const Pile *pile = &position.piles[place];
        if (pile->size) takers |= whole_level(level_of(top_of(pile))) >> SUITS;
        if (!pile->size && position.game->fill == FILL_ANY) takers = WHOLE_DECK;
    }
    for (int place = 0; place < piles; place++) {
        const Pile *pile = &position.piles[place];
        for (int depth = 0; depth < pile->size; depth++) {
            Card card = pile->cards[depth], top = top_of(pile);
            if (!has(wanted->cards, card)) continue;
            bool may_leave = has(takers, top) || position.home[suit_of(top)] + 1 == rank_of(top);
            int cost =
                wanted->handicap[card] + pile->size - 1 - depth + (card != top && !may_leave);
            if (card == top && cost <= left) *reached = card;
            if (cost < least) least = cost;
        }
    }
    return least;
}

static bool keeps_win(void) {
    Visit *visit = this_visit();
    if (!visit->keeps_win && !visit->loses) visit->keeps_win = is_proved_winnable(&position);
    visit->loses = !visit->keeps_win;
    return visit->keeps_win;
}

static Outcome deepen(int left) {
    int reached = -1;
    if (--fuel < 0 || least_cost(left, &reached) > left) return NOT_FOUND;
    Visit *visit = this_visit();
    if (visit->loses || visit->tried > left) return NOT_FOUND;
    visit->tried = (uint8_t)(left + 1);
    if (reached >= 0) {
        path->card = (Card)reached;
        visit->keeps_win = false;
        return wanted->may_lose || keeps_win() ? FOUND : REACHED_BUT_LOST;
    }
    Move moves[MOST_MOVES];
    for (int i = 0, count = list_moves(&position, moves); i < count; i++) {
        Card card = card_moved(moves[i]);
        if (path->length && card_moved(path->moves[path->length - 1]) == card) continue;
        Move back = move_of(card, locate(&position, card).place);
        play(&position, moves[i]);
        path->moves[path->length++] = moves[i];
        Outcome outcome = deepen(left - 1);
        if (outcome == FOUND) return FOUND;
        path->length--;
        play(&position, back);
        // If the game was lost already, no other move from here need be tried.
        if (outcome == REACHED_BUT_LOST && !keeps_win()) return REACHED_BUT_LOST;
    }
    return NOT_FOUND;
}

bool find_short_way(const Position *start, const Goals *goals, int most, int64_t nodes, Way *way) {
    for (int i = 0; i < TABLE_SIZE; i++) visits[i] = (Visit){0};
    position = *start, wanted = goals, path = way, fuel = nodes;
    way->length = 0;
    for (int cost = 1; cost <= most && cost <= DEEPEST && fuel > 0; cost++) {
        Outcome outcome = deepen(cost);
        if (outcome != NOT_FOUND) return outcome == FOUND;
    }
    return false;
}

bool is_way(const Position *start, const Way *way) {
    Position end = *start;
    for (int i = 0; i < way->length; i++) {
        if (why_not(&end, way->moves[i])) return false;
        play(&end, way->moves[i]);
    }
    return is_free(&end, way->card) && is_proved_winnable(&end);
}

// The beginning of the solver's win, up to the goal that costs least along it.
static bool follow_win(const Position *start, const Goals *goals, Way *way) {
    Position end = *start;
    int least = LONGEST_WAY;
    for (int played = 1; played <= win.length && played < least; played++) {
        play(&end, way->moves[played - 1] = win.moves[played - 1]);
        for (Cards rest = goals->cards; rest; rest &= rest - 1) {
            Card card = lowest(rest);
            if (played + goals->handicap[card] >= least || !is_free(&end, card)) continue;
            least = played + goals->handicap[card];
            way->card = card, way->length = played;
        }
    }
    return least < LONGEST_WAY;
}

static void drop_needless_moves(const Position *start, Way *way) {
    fuel = SEARCH_NODES;
    for (int dropped = way->length - 2; dropped >= 0 && fuel > 0; dropped--) {
        Way shorter = *way;
        shorter.length--;
        for (int i = dropped; i < shorter.length; i++) shorter.moves[i] = way->moves[i + 1];
        if (is_way(start, &shorter)) *way = shorter;
    }
}

bool find_way(const Position *start, const Goals *goals, Way *way) {
    if (!is_proved_winnable(start)) return false;
    OPEN_SEARCH.shorten(SHORTENING_NODES, &win);
    Way along_the_win;
    bool has_one = follow_win(start, goals, &along_the_win);
    if (find_short_way(start, goals, DEEPEST, SEARCH_NODES, way)) return true;
    if (!has_one) return false;
    *way = along_the_win;
    drop_needless_moves(start, way);
    return true;
}
