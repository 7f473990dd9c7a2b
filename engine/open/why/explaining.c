#include "explaining.h"

#include "trapped.h"

// What makes a trapped card a worse one to talk about, in moves of its way.
enum { RANKS_A_HANDICAP = 3, NOT_NEXT_OF_ITS_SUIT = 1, STUCK_BY_A_DETOUR = 3 };
enum { MOST_PLAIN_TRIES = 4, MOST_PLAIN_COST = 10, PLAIN_NODES = 150000 };
enum { ALTERNATIVE_NODES = 60000 };

// The card that lies on the pile's topmost trapped card. It may be uncovered, but never moved: any
// move of it would uncover that card.
static Card stuck_above(const Position *after, Cards trapped, Card card) {
    const Pile *pile = &after->piles[locate(after, card).place];
    int depth = pile->size - 1;
    while (!has(trapped, pile->cards[depth - 1])) depth--;
    return pile->cards[depth];
}

// Whether the card could have used the very place that the move took away.
static bool lost_its_place(const Position *before, Move move, Card card) {
    int target = target_of(move), rank = rank_of(card_moved(move));
    if (target == HOME) return rank_of(card) == rank - 1;
    return !before->piles[target].size || rank_of(card) == rank;
}

// The trapped cards that were covered before the move too, so that there is a way to show.
static Goals rate_goals(const Position *before, Move move, const Position *after, Cards trapped) {
    Goals goals = {.cards = trapped};
    if (target_of(move) != HOME && before->piles[target_of(move)].size)
        goals.cards &= ~only(top_of(&before->piles[target_of(move)]));
    for (Cards rest = goals.cards; rest; rest &= rest - 1) {
        Card card = lowest(rest);
        int handicap = (level_of(card) - level_of(lowest(goals.cards))) / RANKS_A_HANDICAP;
        if (card != lowest(trapped & EACH_RANK << suit_of(card))) handicap += NOT_NEXT_OF_ITS_SUIT;
        if (!lost_its_place(before, move, stuck_above(after, trapped, card)))
            handicap += STUCK_BY_A_DETOUR;
        goals.handicap[card] = (uint8_t)handicap;
    }
    return goals;
}

// The piles that would take a card of this rank: the empty ones, or else those topped by a host.
static int count_places(const Position *position, int rank, bool are_gaps) {
    int places = 0;
    for (int place = 0; place < position->game->piles; place++) {
        const Pile *pile = &position->piles[place];
        places += are_gaps ? !pile->size : pile->size && rank_of(top_of(pile)) == rank + 1;
    }
    return places;
}

static bool moves_card(const Way *way, Card card) {
    for (int i = 0; i < way->length; i++)
        if (card_moved(way->moves[i]) == card) return true;
    return false;
}

// A way that never wanted what the move took could be played after it too. So some move of the way
// does want it, and the first such move names the cause.
static bool find_cause(const Position *before, Move move, Why *why) {
    Card moved = card_moved(move);
    int target = target_of(move);
    bool went_home = target == HOME, took_gap = !went_home && !before->piles[target].size;
    bool was_last = count_places(before, rank_of(moved), took_gap) == 1;
    why->taken = went_home || took_gap ? moved : top_of(&before->piles[target]);
    const Way *way = &why->ways[0];
    Position position = *before;
    for (int i = 0; i < way->length; play(&position, way->moves[i++])) {
        Card card = why->rival = card_moved(way->moves[i]);
        int place = target_of(way->moves[i]);
        const Pile *onto = place == HOME ? NULL : &position.piles[place];
        bool finds_host = onto && onto->size, takes_it = finds_host && top_of(onto) == why->taken;
        if (card == moved) continue;
        if (went_home) {
            why->cause = card + SUITS == moved ? FOUNDATION_COVERED : HOST_SENT_HOME;
            if (takes_it || card + SUITS == moved) return true;
        } else if (took_gap) {
            why->cause = was_last ? LAST_GAP : SCARCE_GAP;
            if (onto && !onto->size) return true;
        } else if (card == why->taken) {
            bool is_beneath = locate(before, way->card).place == target;
            why->cause = is_beneath ? COVERED_THE_PILE : COVERED_THE_HOST;
            return true;
        } else if (was_last ? takes_it : finds_host && rank_of(card) == rank_of(moved)) {
            why->cause = was_last ? LAST_HOST : SCARCE_HOST;
            // While another host is in sight, a buried card is the plainer reason.
            if (was_last || !moves_card(way, why->taken)) return true;
        }
    }
    return false;
}

static bool empties_a_pile_in_vain(const Position *before, Move move) {
    return before->game->fill == FILL_NONE && target_of(move) != HOME &&
           !locate(before, card_moved(move)).depth;
}

static bool can_be_taken_back(const Position *before, Move move) {
    Position after = *before;
    play(&after, move);
    return !why_not(&after, move_of(card_moved(move), locate(before, card_moved(move)).place));
}

// Whether the rest works without `first`, as it is or by building on that card where it lay.
static bool gets_nowhere(const Position *before, Move first, const Way *rest) {
    int from = locate(before, card_moved(first)).place, to = target_of(first);
    Way unmoved = *rest;
    for (int i = 0; i < rest->length && from != HOME && to != HOME; i++)
        if (target_of(rest->moves[i]) == to)
            unmoved.moves[i] = move_of(card_moved(rest->moves[i]), from);
    return is_way(before, rest) || is_way(before, &unmoved);
}

// A way that begins with `first`, if that brings the card nearer, or begins another way that is one
// move longer.
static bool find_way_by(const Position *before, Move first, const Way *best, Way *way) {
    Position after = *before;
    play(&after, first);
    Goals goals = {.cards = only(best->card)};
    Way rest = {.card = best->card};
    int most = best->length - can_be_taken_back(before, first);
    if (!is_way(&after, &rest) && !find_short_way(&after, &goals, most, ALTERNATIVE_NODES, &rest))
        return false;
    if (rest.length > most || gets_nowhere(before, first, &rest)) return false;
    *way = (Way){best->card, rest.length + 1, {first}};
    for (int i = 0; i < rest.length; i++) way->moves[i + 1] = rest.moves[i];
    return true;
}

// One way for each card that may move first: which host it takes can be changed afterwards.
static void add_alternatives(const Position *before, Move losing, Why *why) {
    const Way best = why->ways[0];
    Cards listed = only(card_moved(best.moves[0]));
    Move moves[MOST_MOVES];
    for (int i = 0, count = list_moves(before, moves); i < count; i++) {
        Way way;
        if (moves[i] == losing || has(listed, card_moved(moves[i]))) continue;
        if (!find_way_by(before, moves[i], &best, &way)) continue;
        listed |= only(card_moved(moves[i]));
        int at = why->way_count < MOST_WAYS ? why->way_count++ : MOST_WAYS;
        for (; at && why->ways[at - 1].length > way.length; at--)
            if (at < MOST_WAYS) why->ways[at] = why->ways[at - 1];
        if (at < MOST_WAYS) why->ways[at] = way;
    }
}

static bool read_way(const Position *before, Move move, const Position *after, Why *why) {
    Card moved = card_moved(move), card = why->ways[0].card;
    why->stuck = stuck_above(after, why->trapped, card);
    if (!find_cause(before, move, why)) return false;
    bool is_beneath = locate(after, card).place == locate(after, moved).place;
    why->effect = why->stuck != why->rival && !is_beneath ? STUCK_FAR_OFF
                  : is_free(after, why->stuck)            ? STUCK_NOW
                                                          : STUCK_ONCE_FREE;
    if (empties_a_pile_in_vain(before, move)) why->cause = PILE_EMPTIED;
    return true;
}

// Looks among the `wanted` cards for a reason whose two sentences are about the same cards. It
// tries one pile after another, and changes `why` only if it finds one.
static bool find_plain_reason(const Position *before, Move move, const Position *after, Goals goals,
                              Cards wanted, Why *why) {
    Why other = *why;
    goals.cards &= wanted;
    for (int tries = 0; goals.cards && tries < MOST_PLAIN_TRIES; tries++) {
        if (!find_short_way(before, &goals, MOST_PLAIN_COST, PLAIN_NODES, &other.ways[0])) break;
        if (read_way(before, move, after, &other) && other.effect != STUCK_FAR_OFF) {
            *why = other;
            return true;
        }
        const Pile *pile = &after->piles[locate(after, other.ways[0].card).place];
        for (int depth = 0; depth < pile->size; depth++) goals.cards &= ~only(pile->cards[depth]);
    }
    return false;
}

bool explain_loss(const Position *before, Move move, Cards preferred, Why *why) {
    Position after = *before;
    play(&after, move);
    why->trapped = find_trapped(&after);
    Goals goals = rate_goals(before, move, &after, why->trapped);
    if (!find_plain_reason(before, move, &after, goals, preferred, why) &&
        !find_plain_reason(before, move, &after, goals, WHOLE_DECK, why)) {
        if (goals.cards & preferred) goals.cards &= preferred;
        if (!goals.cards || !find_way(before, &goals, &why->ways[0])) return false;
        if (!read_way(before, move, &after, why)) return false;
    }
    why->way_count = 1;
    add_alternatives(before, move, why);
    // An alternative may be shorter still, and the reason must fit the way that comes first.
    return read_way(before, move, &after, why);
}
