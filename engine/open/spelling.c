// Three passes. Backwards through the plan, find the matchings from which the rest can be played.
// Forwards, put in a shuffle whenever none of those is at hand. Then do the first pass again on
// the result, which needs no more shuffles, and choose each card's host.
#include "spelling.h"

#include "../arena.h"
#include "../random.h"

enum { MOST_SHUFFLES_A_RANK = 8 };

// The moment before a step.
typedef struct {
    Family arrived;         // as the last step left it
    Cards movable;          // the riders that shuffles may move
    Matchings ready[RANKS]; // those from which this step and all later ones can be made
} Moment;

static Suits stuck_on(const Moment *moment, int level) {
    return suits_at((moment->arrived.riders & ~moment->movable) << SUITS, level);
}

static Moment *look_ahead(const Plan *plan, bool shuffles) {
    arena_reset();
    Moment *moments = arena_take((plan->length + 1u) * sizeof *moments);
    if (!moments || plan->length == LONGEST_LINE) return NULL;
    Family family;
    first_family(&family);
    for (int i = 0; i <= plan->length; i++) {
        moments[i].arrived = family;
        moments[i].movable = shuffles ? widen(&family) & able_to_land(&family) : 0;
        for (int level = 0; level < RANKS; level++) moments[i].ready[level] = family.ways[level];
        if (i < plan->length) take_step(&family, plan->moves[i]);
    }
    for (int i = plan->length - 1; i >= 0; i--) {
        Moment *now = &moments[i], *next = now + 1;
        Card card = card_moved(plan->moves[i]);
        Cards staying = (now->arrived.riders & ~only(card)) << SUITS;
        for (int level = 1; level < RANKS; level++) {
            Matchings good = reshuffled(next->ready[level], stuck_on(next, level));
            good &= next->arrived.ways[level];
            now->ready[level] &= reshuffled(good, suits_at(staying, level));
        }
        now->ready[level_of(card)] &= leaving_free(riders_on(&now->arrived, level_of(card)), card);
    }
    return moments;
}

static Matchings after_shuffle(const Family *family, Matchings set, Card rider) {
    int level = level_of(rider) + 1;
    Suits riders = riders_on(family, level);
    return reshuffled(set, riders ^ suit_bit(rider)) &
           within(riders, suits_at(family->outline.hosts, level));
}

// The rider that starts a shortest series of shuffles to `goal`. Best if it is already uncovered.
static Card first_to_shuffle(const Family *family, Cards riders, Matchings goal) {
    for (;;) {
        Cards useful = 0;
        Matchings nearly = goal;
        for (Cards rest = riders; rest; rest &= rest - 1) {
            Card rider = lowest(rest);
            Matchings before = after_shuffle(family, goal, rider);
            nearly |= before;
            if (!(before & family->ways[level_of(rider) + 1])) continue;
            if (ways_to_free(family, rider)) return rider;
            useful |= only(rider);
        }
        if (useful) return lowest(useful);
        goal = nearly;
    }
}

// Shuffles until the matching at `top` is one of `goal`. Moving a rider sets a goal one rank down.
static void shuffle_to(Family *family, Cards movable, int top, Matchings goal, Plan *plan) {
    Matchings goals[RANKS];
    Card waiting[RANKS];
    goals[top] = goal;
    for (int level = top; plan->length < LONGEST_LINE;) {
        if (family->ways[level] & goals[level]) {
            family->ways[level] &= goals[level];
            if (level == top) return;
            Step step = move_of(waiting[level++], ONTO_HOST);
            take_step(family, step);
            append(plan, step);
        } else {
            Cards riders = movable & family->riders & (Cards)ALL_SUITS << (level - 1) * SUITS;
            Card rider = first_to_shuffle(family, riders, goals[level--]);
            waiting[level] = rider;
            goals[level] = leaving_free(riders_on(family, level), rider);
        }
    }
}

static bool add_shuffles(const Plan *plan, Plan *full) {
    const Moment *moments = look_ahead(plan, true);
    if (!moments) return false;
    Family family;
    first_family(&family);
    full->length = 0;
    for (int i = 0; i < plan->length && full->length < LONGEST_LINE; i++) {
        for (int level = RANKS - 1; level > 0; level--) {
            Matchings goal = moments[i].ready[level];
            if (family.ways[level] & goal)
                family.ways[level] &= goal;
            else
                shuffle_to(&family, moments[i].movable, level, goal, full);
        }
        take_step(&family, plan->moves[i]);
        append(full, plan->moves[i]);
    }
    return true;
}

// A pile for the card such that the matching it makes is one of `good`.
static int choose_pile(const Position *position, Step step, const Family *before, Matchings good) {
    Card card = card_moved(step);
    int chosen = -1;
    for (int place = 0; place < layout.piles; place++) {
        const Pile *pile = &position->piles[place];
        if (!pile->size && target_of(step) == ONTO_TABLE) return place;
        if (target_of(step) == ONTO_TABLE) continue;
        for (int depth = 1; depth < pile->size; depth++) {
            Card rider = pile->cards[depth];
            if (rider != card && level_of(rider) == level_of(card) && has(before->riders, rider))
                good &= within(suit_bit(rider), suit_bit(pile->cards[depth - 1]));
        }
    }
    for (int place = 0; place < layout.piles; place++) {
        const Pile *pile = &position->piles[place];
        bool stays = pile->size > 1 && top_of(pile) == card && has(before->riders, card);
        if (!pile->size) continue;
        Card host = pile->cards[pile->size - 1 - stays];
        if (level_of(host) != level_of(card) + 1) continue;
        if (!(good & within(suit_bit(card), suit_bit(host)))) continue;
        if (stays) return place;
        if (chosen < 0 || suit_of(host) == suit_of(card)) chosen = place;
    }
    return chosen;
}

static uint64_t mark(Card card, Spot spot) {
    return scramble((uint64_t)((card * 16 + spot.place) * 64 + spot.depth + 1));
}

static bool choose_hosts(const Position *start, Line *line) {
    const Moment *moments = look_ahead(line, false);
    uint64_t *seen = arena_take((line->length + 1u) * sizeof *seen);
    if (!moments || !seen) return false;
    Position position = *start;
    int length = 0;
    seen[0] = 0;
    for (int i = 0; i < line->length; i++) {
        Step step = line->moves[i];
        Card card = card_moved(step);
        Spot to = {HOME, 0};
        if (target_of(step) != HOME) {
            Matchings good =
                level_of(card) + 1 < RANKS ? moments[i + 1].ready[level_of(card) + 1] : 0;
            to.place = choose_pile(&position, step, &moments[i].arrived, good);
            to.depth = position.piles[to.place].size;
        }
        Spot from = locate(&position, card);
        if (from.place == to.place) continue;
        Move move = move_of(card, to.place);
        play(&position, move);
        uint64_t hash = seen[length] ^ mark(card, from) ^ mark(card, to);
        line->moves[length++] = move;
        seen[length] = hash;
        for (length = 0; seen[length] != hash;) length++;
    }
    line->length = (uint16_t)length;
    return true;
}

bool spell(const Position *start, const Plan *plan, Line *line) {
    return add_shuffles(plan, line) && choose_hosts(start, line);
}
