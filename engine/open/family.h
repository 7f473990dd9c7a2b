// A family is a set of positions that share an outline: any choice of one matching for each rank. A
// card's host stays undecided until a later step depends on it.
//
// Families cover every move. Take a member and a legal move. If the move is a shuffle that every
// member can make, widening has added its result. Otherwise it is offered as a step, since its card
// is uncovered in some member, and the step's family holds its result.
#ifndef DOCENA_OPEN_FAMILY_H
#define DOCENA_OPEN_FAMILY_H

#include "matchings.h"
#include "outline.h"

typedef struct {
    Outline outline;
    Cards riders;          // the loose cards that lie on a card
    Matchings ways[RANKS]; // by the level of the hosts
} Family;

// A step is a Move whose target is HOME or one of these, since it names no pile.
enum { ONTO_HOST, ONTO_EMPTY };
typedef Move Step;
typedef Line Plan;

// The cards that can take each kind of step in some member of a family.
typedef struct {
    Cards home, onto_host, onto_empty;
} Choices;

static inline Suits riders_on(const Family *family, int level) {
    return suits_at(family->riders << SUITS, level);
}

static inline Matchings possible_ways(const Family *family, int level) {
    return within(riders_on(family, level), suits_at(family->outline.hosts, level));
}

static inline Matchings ways_to_free(const Family *family, Card card) {
    int level = level_of(card);
    return family->ways[level] & leaving_free(riders_on(family, level), card);
}

static inline int empty_piles(const Family *family) {
    return layout.refills ? layout.piles - count(family->outline.hosts & ~family->riders) : 0;
}

// The cards for which a host is free.
static inline Cards able_to_land(const Family *family) {
    return ranks_with_vacancy(family->outline.hosts, family->riders) >> SUITS;
}

// Keeps the matchings in which these riders lie where the search found them.
void keep_seated(Matchings *ways, Cards riders);
// Once the matchings are `set`, those that one move of `rider` to a host may give, or come from.
static inline Matchings after_shuffle(const Family *family, Matchings set, Card rider) {
    int level = level_of(rider) + 1;
    return reshuffled(set, riders_on(family, level) ^ suit_bit(rider)) &
           possible_ways(family, level);
}

// The family whose one member is the position that `layout` was read from.
void first_family(Family *family);
// The hosts that have nothing on them in some member.
Cards free_hosts(const Family *family);
// Leaves out the steps that never help:
// - The bottom card of a pile that does not refill leaves only to go home. On a host it would use
//   that host up, and leave a pile that nothing can use. Where it lies, it holds the same cards and
//   goes home as easily.
// - Empty piles are alike, so one step stands for them all, and a card that is alone in its pile
//   never moves to another empty one.
// - A safe card is never taken back: see `safe_ranks`.
Choices choices(const Family *family);
// Of these riders, the ones whose move to another host would give new matchings. The results of the
// other shuffles are members already.
Cards worth_shuffling(const Family *family, Cards riders);
bool is_legal(const Family *family, Step step);
// Keeps the members in which the step is legal, and makes it in every possible way.
void take_step(Family *family, Step step);
// Adds the positions reached by shuffles, the moves from host to host that every member can make
// and undo. Returns the hosts that every member can uncover by shuffles.
Cards widen(Family *family);
// Widens, and sends home the safe cards that can be uncovered. The shuffles that uncover one lose
// nothing, because they can be undone. Appends those steps to any `plan`.
Cards settle(Family *family, Plan *plan);

// What the step adds to the one move home that each card needs.
static inline int extra_moves(const Outline *outline, Step step) {
    return (target_of(step) != HOME) + has(outline->home, card_moved(step));
}

// A plan that is full stays full, and is then refused.
static inline void append(Plan *plan, Step step) {
    if (plan->length < LONGEST_LINE) plan->moves[plan->length++] = step;
}

#endif
