#include "explaining.h"

#include "trapped.h"

// What makes a trapped card a worse one to talk about, in moves of its way.
enum { RANKS_A_HANDICAP = 3, NOT_NEXT_OF_ITS_SUIT = 1, STUCK_BY_A_DETOUR = 3 };
enum { MOST_PILES_TRIED = 5, MOST_WAY_COST = 12, NODES_A_PILE = 150000 };
// A chain that costs no more than this ends the search for an easier one.
enum { EASY_CHAIN = 3 * LINK_COST + 1 };
enum { ALTERNATIVE_NODES = 60000 };

static Loss loss;

// Whether the card could have used the very place that the move took away.
static bool lost_its_place(Card card) {
    int target = target_of(loss.move), rank = rank_of(card_moved(loss.move));
    if (target == HOME) return rank_of(card) == rank - 1;
    return !loss.before.piles[target].size || rank_of(card) == rank;
}

// The trapped cards that were covered before the move too, so that there is a way to show.
static Goals rate_goals(void) {
    Cards trapped = loss.trapped;
    Goals goals = {.cards = trapped & ~only(card_beneath(&loss.after, card_moved(loss.move)))};
    for (Cards rest = goals.cards; rest; rest &= rest - 1) {
        Card card = lowest(rest);
        int handicap = (level_of(card) - level_of(lowest(goals.cards))) / RANKS_A_HANDICAP;
        if (card != lowest(trapped & EACH_RANK << suit_of(card))) handicap += NOT_NEXT_OF_ITS_SUIT;
        if (!lost_its_place(stuck_above(&loss, card))) handicap += STUCK_BY_A_DETOUR;
        goals.handicap[card] = (uint8_t)handicap;
    }
    return goals;
}

static Cause cause_of(const Chain *chain) {
    Card moved = card_moved(loss.move);
    switch (chain->links[0].tie) {
    case NEEDS_GAP:
        return count_gaps(&loss.after) ? SCARCE_GAP : LAST_GAP;
    case UNDER_AT_HOME:
        return FOUNDATION_COVERED;
    case NEEDS_HOST:
    case NEEDS_LANDING:
        return HOST_SENT_HOME;
    default:
        break;
    }
    if (loss.before.game->fill == FILL_NONE && !locate(&loss.before, moved).depth)
        return PILE_EMPTIED;
    if (takes_a_host(&loss, chain))
        return count(free_hosts_of(&loss.before, moved)) == 1 ? LAST_HOST : SCARCE_HOST;
    return chain->length == 1 ? COVERED_THE_PILE : COVERED_THE_HOST;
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

// Takes the way, if it has a chain and that is easier than the one known.
static bool take_if_easier(const Way *way, int extra_cost, Why *why) {
    Chain chain;
    if (!find_chain(&loss, way, &chain)) return false;
    if (why->way_count && chain.cost + extra_cost >= why->chain.cost) return false;
    why->chain = chain, why->way_count = why->way_count ? why->way_count : 1;
    return true;
}

// Tries the most promising goal of one pile after another.
static void choose_goal(Goals goals, Why *why) {
    for (int tries = 0; goals.cards && tries < MOST_PILES_TRIED; tries++) {
        Way way;
        if (!find_short_way(&loss.before, &goals, MOST_WAY_COST, NODES_A_PILE, &way)) return;
        int longer = why->way_count ? (way.length - why->ways[0].length) / 2 : 0;
        if (take_if_easier(&way, longer, why)) why->ways[0] = way;
        if (why->way_count && why->chain.cost <= EASY_CHAIN) return;
        const Pile *pile = &loss.after.piles[locate(&loss.after, way.card).place];
        for (int depth = 0; depth < pile->size; depth++) goals.cards &= ~only(pile->cards[depth]);
    }
}

// For goals that are too far off for that.
static void take_any_way(const Goals *goals, Why *why) {
    if (goals->cards && find_way(&loss.before, goals, &why->ways[0]))
        take_if_easier(&why->ways[0], 0, why);
}

bool explain_loss(const Position *before, Move move, Cards preferred, Why *why) {
    loss.before = loss.after = *before, loss.move = move;
    play(&loss.after, move);
    why->trapped = loss.trapped = find_trapped(&loss.after);
    why->way_count = 0;
    Goals goals = rate_goals(), asked = {.cards = goals.cards & preferred};
    take_any_way(&asked, why);
    if (!why->way_count) choose_goal(goals, why);
    if (!why->way_count) take_any_way(&goals, why);
    if (!why->way_count) return false;

    add_alternatives(before, move, why);
    // The chain must fit the way that comes first, which may now be another.
    if (!find_chain(&loss, &why->ways[0], &why->chain)) return false;
    for (int i = 1; i < why->way_count && why->ways[i].length == why->ways[0].length; i++) {
        Way way = why->ways[i];
        if (take_if_easier(&way, 0, why)) why->ways[i] = why->ways[0], why->ways[0] = way;
    }
    why->stuck = stuck_above(&loss, why->ways[0].card);
    why->cause = cause_of(&why->chain);
    find_escape(&loss, &why->chain, &why->escape);
    return true;
}
