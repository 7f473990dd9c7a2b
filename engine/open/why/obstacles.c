#include "obstacles.h"

// What an obstacle or a tie adds to the cost of its link.
static const int OBSTACLE_COSTS[] = {
    [ONLY_COVERED] = 3, [NEVER_BOTH] = 3,   [HOST_SHARED] = 1, [GAP_SHARED] = 1,
    [HOST_MOVES] = 1,   [HOST_SPENT] = 3,   [GAP_SPENT] = 3,   [SPENDS_HOST] = 5,
    [SPENDS_GAP] = 5,   [HOST_IN_VAIN] = 9, [GAP_IN_VAIN] = 9, [IN_VAIN] = 9,
};
enum { PARKING_COST = 6, FREE_HOST_COST = 6 };

Card next_trapped(const Loss *loss, const Chain *chain, const Link *link, Card goal) {
    for (; link < chain->links + chain->length; link++)
        if (has(loss->trapped, link->card)) return link->card;
    return goal;
}

static bool has_place(const Position *position, Card card) {
    return free_hosts_of(position, card) || count_gaps(position);
}

static Obstacle with_no_place(const Loss *loss, Link *link) {
    if (link->mover == link->by) return STAYS;
    if (link->tie != NEEDS_HOST) return rank_of(link->mover) == KING ? IS_KING : NO_HOST;
    int suit = suit_of(link->by), height = loss->after.home[suit];
    if (height >= rank_of(link->by)) {
        if (has_place(&loss->after, card_of(height, suit))) return NO_OTHER_HOST;
        link->other = card_of(height, suit);
        return NO_WAY_DOWN;
    }
    if (has(loss->trapped, link->by)) return NO_OTHER_HOST;
    return is_free(&loss->after, link->mover) ? ONLY_COVERED : NEVER_BOTH;
}

// What else the way does with the link's place, which is the only one in sight.
static Obstacle other_use(const Loss *loss, const WaySteps *steps, Link *link) {
    for (const WayStep *step = steps->all; step < steps->all + steps->count; step++) {
        if (step->card == link->place) return HOST_MOVES;
        if (step->goes_home || step->host != link->place) continue;
        if (step->card == link->mover || step->card == card_moved(loss->move)) continue;
        link->other = step->card;
        return link->place == NO_CARD ? GAP_SHARED : HOST_SHARED;
    }
    return NO_OBSTACLE;
}

static Card first_place(const Position *position, Card card) {
    Cards hosts = free_hosts_of(position, card);
    return hosts ? lowest(hosts) : NO_CARD;
}

static bool comes_later(const Chain *chain, const Link *link, Card card) {
    while (++link < chain->links + chain->length)
        if (link->card == card && link->tie >= NEEDS_HOST) return true;
    return false;
}

// `stuck` lies on the chain's next trapped card.
static Obstacle find_obstacle(const Loss *loss, const WaySteps *steps, const Chain *chain,
                              Card stuck, Link *link) {
    const Position *after = &loss->after;
    int places = count(free_hosts_of(after, link->mover)) + count_gaps(after);
    bool never_moves = is_stuck(loss, link->mover);
    if (!places && never_moves) return with_no_place(loss, link);
    if (!places && (card_beneath(after, link->mover) == NO_CARD || comes_later(chain, link, stuck)))
        return NO_OBSTACLE;
    link->place = first_place(after, link->mover);
    Obstacle use = places == 1 ? other_use(loss, steps, link) : NO_OBSTACLE;
    if (use) return use;
    if (never_moves) return link->place == NO_CARD ? GAP_SPENT : HOST_SPENT;
    link->other = stuck;
    if (places) return link->place == NO_CARD ? GAP_IN_VAIN : HOST_IN_VAIN;
    if (!has_place(after, stuck)) return IN_VAIN;
    link->place = first_place(after, stuck);
    return link->place == NO_CARD ? SPENDS_GAP : SPENDS_HOST;
}

void add_obstacles(const Loss *loss, const WaySteps *steps, Card goal, Chain *chain) {
    chain->cost = 0;
    for (Link *link = chain->links; link < chain->links + chain->length; link++) {
        bool buries =
            link == chain->links && link->tie <= TRAPPED_UNDER && !takes_a_host(loss, chain);
        link->mover = buries ? link->by : link->tie >= NEEDS_HOST ? link->card : NO_CARD;
        link->place = link->other = NO_CARD;
        Card stuck = stuck_above(loss, next_trapped(loss, chain, link, goal));
        link->obstacle =
            link->mover == NO_CARD ? NO_OBSTACLE : find_obstacle(loss, steps, chain, stuck, link);
        chain->cost += LINK_COST + OBSTACLE_COSTS[link->obstacle];
        if (link->tie == PARKED_ON) chain->cost += PARKING_COST;
        if (link->tie == NEEDS_HOST && has(free_hosts_of(&loss->after, link->card), link->by))
            chain->cost += FREE_HOST_COST;
    }
}
