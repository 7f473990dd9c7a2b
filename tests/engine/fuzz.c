// Calls every export in a random order, on deals, odd positions and garbage: `fuzz SEED ROUNDS`.
// Prints how many wins, losses and refusals it saw, and aborts if a win does not replay.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "api.h"
#include "random.h"
#include "search.h"

int rules_deal(int game, uint32_t number), rules_moves(void), rules_play(int move);
int rules_game_count(void), rules_of_game(int game);
int rules_score(void), routine_safe_moves(void), routine_finish(void);
int search_start(void), search_run(uint32_t nodes), search_shorten(uint32_t nodes);
int shortest_run(uint32_t nodes), shortest_at_least(void), par_nodes(void);
int grade_trial(uint32_t seed), grade_position(void), is_dead_end(void);
int why_explain(int move, int about), why_fact(int number), why_way(int number),
    why_link(int index, int number), why_escape(void), why_find_way(int card);
int why_find_trapped(void), why_is_trapped(int card);
int advice_start(uint32_t low, uint32_t high, uint32_t nodes), advice_run(void);
int advice_answer(void), advice_nodes(void);
int judging_start(void), judging_play(int move), judging_chance(void), judging_after(void);
int judging_mistake(void);

static uint64_t state;
static Position searched;
static int wins, losses, refusals;

static uint32_t any(void) { return (uint32_t)next_random(&state); }
static int below(int limit) { return (int)(any() % (uint32_t)limit); }

static void play_at_random(int moves) {
    for (int count; moves-- && (count = rules_moves()) > 0;) {
        Move move = shared_line.moves[below(count)];
        for (int i = 0; i < count; i++)
            if (target_of(shared_line.moves[i]) == HOME && below(3)) move = shared_line.moves[i];
        assert(rules_play(move) == ALLOWED);
    }
}

// Any cards home, and the rest anywhere: on as few as one pile, face down, or all in the stock.
static void lay_odd_position(void) {
    Position position = {.game = &GAMES[below(GAME_COUNT)]};
    int highest = below(KING + 1), used = 1 + below(position.game->piles), count = 0;
    int in_talon = position.game->draw ? below(5) : 0;
    Card cards[DECK_SIZE];
    for (int suit = 0; suit < SUITS; suit++) {
        position.home[suit] = (uint8_t)(below(4) ? below(highest + 1) : highest);
        for (int rank = KING; rank > position.home[suit]; rank--)
            cards[count++] = card_of(rank, suit);
    }
    while (count) {
        Pile *pile = &position.piles[below(used)];
        if (below(4) < in_talon)
            pile = below(2) ? &position.stock : &position.waste;
        else if (position.game->draw)
            pile->face_down = pile->size;
        int pick = below(count);
        pile->cards[pile->size++] = cards[pick];
        cards[pick] = cards[--count];
    }
    pack(&position, shared_position);
}

static void scribble(void *bytes, int size, int count) {
    while (count--) ((uint8_t *)bytes)[below(size)] = (uint8_t)(below(2) ? below(16) : below(256));
}

static void check(int verdict) {
    losses += verdict == LOST;
    if (verdict != WINNABLE) return;
    Position position = searched;
    for (int i = 0; i < shared_line.length; i++) {
        assert(why_not(&position, shared_line.moves[i]) == ALLOWED);
        play(&position, shared_line.moves[i]);
    }
    assert(cards_home(&position) == DECK_SIZE);
    wins++;
}

static void start_search(void) {
    bool valid = unpack(shared_position, &searched);
    assert((search_start() == 0) == valid);
    refusals += !valid;
}

// These cannot be given less work, so they are called seldom.
static void ask_why(void) {
    int count = rules_moves();
    if (below(2))
        why_explain(count > 0 && below(8) ? shared_line.moves[below(count)] : (int)any(),
                    below(99) - 9);
    else
        below(2) ? why_find_trapped() : why_find_way(below(60) - 4);
    why_fact(below(8) - 1), why_way(below(6) - 1), why_is_trapped(below(60) - 4);
    why_link(below(8) - 1, below(9) - 1), why_escape();
}

static void ask_advice(void) {
    Position position;
    uint32_t unseen = below(2) ? 0 : any(), nodes = any() % (uint32_t)advice_nodes() >> 5;
    if (advice_start(unseen, unseen, nodes) || !unpack(shared_position, &position)) return;
    while (below(30) && advice_run()) {
    }
    int chance = advice_answer();
    assert(chance >= 0 && chance <= 10000);
    for (int i = 0; i < shared_line.length; i++) {
        assert(why_not(&position, shared_line.moves[i]) == ALLOWED);
        play(&position, shared_line.moves[i]);
    }
}

static void ask_judgement(void) {
    if (below(8)) judging_start();
    int count = rules_moves();
    judging_play(count > 0 && below(8) ? shared_line.moves[below(count)] : (int)any());
    judging_chance(), judging_after(), judging_mistake();
}

static void call_anything(void) {
    switch (below(17)) {
    case 0:
        rules_play(below(2) ? below(1024) : (int)any());
        break;
    case 1:
        scribble(&shared_line, below(2) ? 16 : (int)sizeof shared_line, 8), rules_score();
        break;
    case 2:
        routine_safe_moves(), rules_score();
        break;
    case 3:
        routine_finish(), rules_score();
        break;
    case 4:
        play_at_random(3);
        break;
    case 5:
        rules_of_game(below(2) ? below(rules_game_count()) : (int)any());
        rules_deal(below(2) ? below(GAME_COUNT) : (int)any(), any());
        break;
    case 6:
        below(20) ? grade_trial(any()) : grade_position();
        break;
    case 7:
        below(4) ? (void)is_dead_end() : ask_why();
        break;
    case 8:
    case 9:
        check(search_shorten(any() >> (16 + below(16))));
        break;
    case 10:
    case 11:
        if (shortest_run(any() % (uint32_t)par_nodes() >> (5 + below(16))) == BAD_INPUT) break;
        check(WINNABLE);
        assert(shortest_at_least() <= shared_line.length);
        break;
    case 12:
        if (!below(6)) below(8) ? ask_advice() : ask_judgement();
        break;
    default:
        check(search_run(any() >> (15 + below(17))));
    }
}

int main(int count, char **arguments) {
    assert(count == 3);
    state = strtoull(arguments[1], NULL, 10);
    for (int rounds = atoi(arguments[2]); rounds--;) {
        if (below(2)) {
            rules_deal(below(GAME_COUNT), any());
            play_at_random(below(2) * below(120));
        } else {
            lay_odd_position();
        }
        if (!below(5)) scribble(shared_position, PACKED_SIZE, below(2) ? 1 : 200);
        if (below(10)) start_search();
        for (int calls = below(12); calls--;) call_anything();
    }
    printf("%d %d %d\n", wins, losses, refusals);
}
