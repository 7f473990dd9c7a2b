// Goes through the way once, and keeps the best chain that holds up each move.
#include "chain.h"

#include "obstacles.h"

static const Loss *loss;
static Card goal;
static WaySteps steps;
static Chain holding_up[LONGEST_WAY]; // each ends with its step's card, or is empty

static Card last_card(const Chain *chain) {
    return chain->length ? chain->links[chain->length - 1].card : card_moved(loss->move);
}

static bool lies_under(Card card, Card above) {
    Spot spot = locate(&loss->after, card), upper = locate(&loss->after, above);
    return spot.place == upper.place && spot.depth < upper.depth;
}

// Cards of one pile, or of one suit, make a single link. False if the chain cannot take the card.
static bool add_link(Chain *chain, Tie tie, Card card) {
    Card by = last_card(chain);
    if (card == card_moved(loss->move)) return false;
    for (int i = 0; i < chain->length; i++)
        if (chain->links[i].card == card) return false;
    if (tie == NEEDS_HOME && locate(&loss->after, by).place == HOME) return false;
    if (chain->length) {
        const Link *last = &chain->links[chain->length - 1];
        bool is_one_pile = tie <= TRAPPED_UNDER && last->tie <= TRAPPED_UNDER;
        if (is_one_pile || (tie == NEEDS_HOME && last->tie == tie)) by = last->by, chain->length--;
    }
    if (chain->length == MOST_LINKS) return false;
    chain->links[chain->length++] = (Link){.tie = tie, .by = by, .card = card};
    return true;
}

// The chain's last card has to leave `card`.
static bool add_covered(Chain *chain, Card card) {
    Card above = last_card(chain);
    bool is_home = locate(&loss->after, card).place == HOME;
    if (is_home && locate(&loss->after, above).place == HOME && card + SUITS == above)
        return add_link(chain, UNDER_AT_HOME, card);
    if (!lies_under(card, above))
        return rank_of(card) == rank_of(above) + 1 && add_link(chain, PARKED_ON, card);
    return add_link(chain, has(loss->trapped, card) ? TRAPPED_UNDER : UNDER, card);
}

// The step needs its place from the chain's last card.
static bool add_landing(Chain *chain, const WayStep *step) {
    if (step->goes_home) return add_link(chain, NEEDS_HOME, step->card);
    if (step->host == NO_CARD) return add_link(chain, NEEDS_GAP, step->card);
    if (step->host != last_card(chain) && !add_covered(chain, step->host)) return false;
    bool is_home = locate(&loss->after, step->card).place == HOME;
    return add_link(chain, is_home ? NEEDS_LANDING : NEEDS_HOST, step->card);
}

static void keep_easier(Chain *best, Chain *chain) {
    add_obstacles(loss, &steps, goal, chain);
    if (!best->length || chain->cost < best->cost) *best = *chain;
}

// What the losing move did to a step: it covered its card, or took its place.
static void start_chains(const WayStep *step, Chain *best) {
    Card moved = card_moved(loss->move);
    bool went_home = target_of(loss->move) == HOME;
    Card covered = went_home ? (Card)(moved - SUITS) : card_beneath(&loss->after, moved);
    Card place = went_home ? moved : covered;
    Chain chain = {0};
    if (step->card == covered && add_covered(&chain, covered)) keep_easier(best, &chain);
    chain.length = 0;
    if (!step->goes_home && step->host == place && add_landing(&chain, step))
        keep_easier(best, &chain);
}

static bool take_chain(int earlier, Chain *chain) {
    return earlier != NO_STEP && (*chain = holding_up[earlier]).length;
}

static void extend_chains(const WayStep *step, Chain *best) {
    Chain chain;
    if (take_chain(step->lifted_after, &chain)) {
        // A card that moves twice is held up already.
        bool moves_again = last_card(&chain) == step->card;
        if (moves_again || add_covered(&chain, step->card)) keep_easier(best, &chain);
    }
    if (take_chain(step->landed_after, &chain)) {
        bool was_taken_back = step->goes_home && !steps.all[step->landed_after].goes_home;
        if (!was_taken_back && add_landing(&chain, step)) keep_easier(best, &chain);
    }
}

bool find_chain(const Loss *of, const Way *way, Chain *chain) {
    loss = of, goal = way->card;
    read_steps(&loss->before, way, &steps);
    for (int i = 0; i < steps.count; i++) {
        holding_up[i].length = 0;
        start_chains(&steps.all[i], &holding_up[i]);
        extend_chains(&steps.all[i], &holding_up[i]);
    }
    if (!take_chain(steps.count - 1, chain) || !add_covered(chain, goal)) return false;
    add_obstacles(loss, &steps, goal, chain);
    return true;
}
