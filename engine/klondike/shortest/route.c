#include "route.h"

// The pin that puts a guest on a host.
static Cards pin_of(Cards guest, Cards host) { return guest & HEARTS * 3 ? host : twins(host); }

Route route_from(const Position *position) {
    Route route = {.state = set_up(position)};
    for (int place = 0; place < PILES; place++) {
        const Pile *pile = &position->piles[place];
        for (int depth = pile->face_down + 1; depth < pile->size; depth++)
            route.pins |= pin_of(only(pile->cards[depth]), only(pile->cards[depth - 1]));
    }
    return route;
}

Cards waste_of(const State *state) {
    Cards waste = 0;
    for (int i = 0; count(waste) < state->waste; i++)
        waste |= state->unmoved & only(setup.talon_order[i]);
    return waste;
}

Steps route_steps(const Route *route, Cards waste) {
    const State *state = &route->state;
    Steps steps = legal_steps(state, drawable(state));
    Cards safe = settled(state->home);
    for (Cards left = steps.to_home & safe; left; left &= left - 1) {
        Card card = lowest(left);
        bool tops_waste = (waste & ~setup.earlier[card]) == only(card);
        if (!(setup.talon & state->unmoved & only(card)) || (setup.draw == 1 && tops_waste))
            return (Steps){.to_home = only(card)};
    }
    steps.to_pile &= ~safe;
    return steps;
}

static void leave_pile(Route *route, Cards card) {
    Cards loose = loose_of(&route->state), pair = either_twin(card);
    Cards guest = guests_of(pair) & loose;
    if (guest) {
        Cards in_the_way = pin_of(guest, card);
        route->moves += (route->pins & in_the_way) != 0;
        route->pins = (route->pins & ~pair) | twins(in_the_way);
    }
    if (!(twins(card) & loose)) route->pins &= ~hosts_of(pair);
}

static void land(Route *route, Cards card) {
    Cards loose = loose_of(&route->state);
    Cards hosts = hosts_of(either_twin(card)) & (loose | route->state.heads);
    if (!(twins(card) & loose) && !both_twins(hosts)) route->pins |= pin_of(card, hosts);
}

void route_extend(Route *route, Step step) {
    Card card = card_stepping(step);
    bool from_talon = talon_of(&route->state) & only(card);
    route->moves += 1 + (from_talon ? draws_to(&route->state, card) : 0);
    if (!(step & GOES_HOME))
        land(route, only(card));
    else if (!from_talon)
        leave_pile(route, only(card));
    apply_step(&route->state, step);
}

void route_settle(Route *route, Plan *plan) {
    for (Cards safe; (safe = settled(route->state.home) & loose_of(&route->state));) {
        // The lowest has no guest, since its guests are settled too.
        Card card = lowest(safe);
        leave_pile(route, only(card));
        route->state.home |= only(card);
        route->moves++;
        if (plan && plan->length < LONGEST_PLAN) plan->steps[plan->length++] = card | GOES_HOME;
    }
}

bool route_dominates(const Route *route, const Route *other) {
    int lead = other->moves - route->moves - count(route->pins & ~other->pins);
    return lead >= 0 && lead >= draws_until(&route->state, other->state.waste);
}
