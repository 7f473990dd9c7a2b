#include "relaxed_search.h"

#include "../probe.h"
#include "memo.h"
#include "ordering.h"
#include "relaxed.h"

enum { MOST_GAMES = 6, NODES_A_TRY = 500 };

// No verdict depends on this, and the tests also build with it at 0.
#ifndef TRIES_WITH_TWO_GAMES
#define TRIES_WITH_TWO_GAMES 4
#endif

typedef struct {
    State state;
    Lifts lifts;
    int game;
    int games_asked; // easier games that have been asked about this state
    int untried;     // lifts left in `order`, or -1 until they are listed
    Card order[DECK_SIZE];
} Frame;

// What is known of the states that differ only in their waste. Offsets of one remainder by three
// are ranked, since a smaller one can draw its way to a larger; offset 0 is below them all.
typedef struct {
    uint8_t best_hopeless[2];
    uint8_t worst_hopeful[2]; // counted down from TOP_RANK, so that 0 means none
} Known;
enum { TOP_RANK = 64 };

// Easiest first. The last is the one that answers; the others only prune it.
static Relaxation games[MOST_GAMES];
static int last_game;

// Each frame has fewer unmoved cards than the one before it, or an easier game.
static Frame stack[DECK_SIZE + MOST_GAMES];
static int depth;
static uint32_t tries, nodes_this_try;
static uint64_t chance;

// Orders the talon's first cards, and keeps the others within a range of ranks, which may be empty.
static void add_game(int ordered, int lowest_rank, int highest_rank) {
    Relaxation *game = &games[++last_game];
    bool is_prefix = ordered < setup.talon_size;
    game->ordered = is_prefix ? setup.earlier[setup.talon_order[ordered]] : setup.talon;
    Cards ranks = only(card_of(highest_rank + 1, 0)) - only(card_of(lowest_rank, 0));
    game->kept = setup.talon & ~game->ordered & ranks;
}

void relaxed_search_prepare(void) {
    last_game = -1;
    chance = tries = 0;
    add_game(0, ACE, 0);
    // A loss mostly turns on a few ranks, or on the first cards of the talon. The last game alone
    // would prove it again for every way of playing the other cards.
    int ordered = setup.draw > 1 ? 6 : 0;
    add_game(ordered, ACE, 6);
    add_game(ordered, 5, 9);
    add_game(ordered, 8, KING);
    if (setup.draw > 1) add_game(12, ACE, 0);
    add_game(setup.draw > 1 ? DECK_SIZE : 0, ACE, KING);
}

static bool is_easier(const Relaxation *game, const Relaxation *than) {
    return !(game->ordered & ~than->ordered) && !(game->kept & ~(than->ordered | than->kept));
}

static uint64_t key_in(int game, const State *state) {
    return (uint64_t)1 << 63 | (uint64_t)game << DECK_SIZE | state->unmoved;
}

static uint8_t rank_of_offset(int offset) { return (uint8_t)(offset ? TOP_RANK - 1 - offset : 1); }

static RelaxedVerdict recall(int game, const State *state) {
    if (!state->unmoved) return HOPEFUL;
    const Known *known = memo_find(key_in(game, state));
    if (!known) return UNEXPLORED;
    int side = state->waste % 3 / 2, rank = rank_of_offset(state->waste);
    if (rank <= known->best_hopeless[side]) return HOPELESS;
    return rank >= TOP_RANK - known->worst_hopeful[side] ? HOPEFUL : UNEXPLORED;
}

static bool conclude(RelaxedVerdict verdict) {
    const Frame *frame = &stack[--depth];
    Known *known = memo_place(key_in(frame->game, &frame->state));
    if (!known) return false;
    int side = frame->state.waste % 3 / 2;
    uint8_t rank = rank_of_offset(frame->state.waste);
    if (verdict == HOPELESS) {
        PROBE(MIDDLE_GAME_LOST, frame->game > 0 && frame->game < last_game);
        known->best_hopeless[side] = rank;
        if (!known->best_hopeless[!side]) known->best_hopeless[!side] = rank_of_offset(0);
    } else {
        known->worst_hopeful[side] = TOP_RANK - rank;
        if (!frame->state.waste) known->worst_hopeful[!side] = TOP_RANK - rank;
    }
    return true;
}

// What is known of a relaxed state. If nothing is, it goes on the stack.
static RelaxedVerdict ask(int game, State state) {
    RelaxedVerdict verdict = recall(game, &state);
    if (verdict != UNEXPLORED) return verdict;
    Frame *frame = &stack[depth++];
    frame->state = state;
    frame->game = game;
    frame->games_asked = 0;
    frame->untried = -1;
    return UNEXPLORED;
}

RelaxedVerdict known_relaxed_verdict(const State *state) {
    State relaxed = relax(&games[last_game], *state);
    return recall(last_game, &relaxed);
}

void relaxed_search_start(const State *state) {
    depth = 0;
    nodes_this_try = 0;
    ask(last_game, relax(&games[last_game], *state));
}

bool relaxed_search_busy(void) { return depth > 0; }

// Most positions are easy, so the games in between join in only once this one proves hard.
static RelaxedVerdict ask_easier_games(Frame *frame) {
    int end = frame->game && tries < TRIES_WITH_TWO_GAMES ? 1 : frame->game;
    for (; frame->games_asked < end; frame->games_asked++) {
        const Relaxation *game = &games[frame->games_asked];
        if (!is_easier(game, &games[frame->game])) continue;
        RelaxedVerdict verdict = ask(frame->games_asked, relax(game, frame->state));
        if (verdict != HOPEFUL) return verdict;
    }
    return HOPEFUL;
}

static RelaxedVerdict ask_lifts(Frame *frame) {
    const Relaxation *game = &games[frame->game];
    if (frame->untried < 0) {
        frame->lifts = relaxed_lifts(game, &frame->state);
        frame->untried = count(frame->lifts.all);
        order_lifts(&frame->state, frame->lifts.all, tries ? &chance : NULL, frame->order);
    }
    for (; frame->untried; frame->untried--) {
        Card card = frame->order[frame->untried - 1];
        RelaxedVerdict verdict =
            ask(frame->game, after_lift(game, frame->state, card, frame->lifts));
        if (verdict != HOPELESS) return verdict;
    }
    return HOPELESS;
}

// Tries last 1, 2, 1, 4, 1, 2, 1, 8... times NODES_A_TRY. What they proved stays in the memo.
static void restart_when_stuck(void) {
    uint32_t length = (tries + 1) & ~tries;
    if (++nodes_this_try / NODES_A_TRY < length) return;
    tries++;
    nodes_this_try = 0;
    depth = 0;
    ask(last_game, stack[0].state);
}

bool relaxed_search_advance(void) {
    restart_when_stuck();
    Frame *frame = &stack[depth - 1];
    RelaxedVerdict verdict = frame->untried < 0 ? ask_easier_games(frame) : HOPEFUL;
    if (verdict == HOPEFUL) verdict = ask_lifts(frame);
    return verdict == UNEXPLORED || conclude(verdict);
}
