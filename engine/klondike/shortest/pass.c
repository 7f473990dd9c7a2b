#include "pass.h"

#include "../../arena.h"
#include "estimate.h"
#include "layer.h"

// A link is a step, under the number of the link before it. Numbers up to LONGEST_PLAN stand for
// that many steps of the best win.
enum { STEP_BITS = 8, NO_STEP = 255, FIRST_LINK = LONGEST_PLAN + 1, LINKS_A_TAKE = 1024 };
_Static_assert(ARENA_LIMIT / sizeof(uint32_t) <= 1 << (32 - STEP_BITS), "a number must fit");
// A layer has extra room for the best win's states, and for routes that dominate them.
enum { ROOM_A_SEED = 2, MOST_SEED_ROOM = ROOM_A_SEED * FIRST_LINK };
// Routes that have dug the piles alike tend to be lost together, so a beam keeps a mixture.
enum { POINTS_FOR_CROWDING = 5, SCORE_OFFSET = 512 };
enum { NODES_A_LAYER = 4, ROOM_CLEARED_A_NODE = 256 };

static LiftLayer layers[2];
static int unmoved; // in the layer being expanded
static uint32_t *trail, links, winning_link;
static bool has_won, has_dropped;
static Route guide;
static int guide_steps;

static LiftLayer *layer_of(int cards) { return &layers[cards % 2]; }

static void offer(BeamPass *pass, Route route, Cards waste, uint32_t link, bool is_seed) {
    route_settle(&route, NULL);
    LiftLayer *layer = layer_of(count(route.state.unmoved));
    if (route.state.unmoved && lift_layer_dominates(layer, &route)) return;
    MovesLeft left = moves_left(&route.state, waste);
    int score = route.moves + left.moves;
    if (score >= pass->ceiling) return;
    if (!route.state.unmoved) {
        pass->ceiling = score;
        winning_link = link;
        has_won = true;
        return;
    }
    if (!pass->proving)
        score = SCORE_OFFSET + POINTS_A_MOVE * score + likely_excess(&route, waste, &left) +
                POINTS_FOR_CROWDING * lift_layer_crowding(layer, &route);
    score = score <= GUIDED ? GUIDED + 1 : score < SCORES ? score : SCORES - 1;
    if (is_seed && !pass->proving) score = GUIDED;
    lift_layer_offer(layer, &route, link, score);
}

// The best win's states go in first, so that even a beam that loses its way can find short cuts.
static void open_layer(BeamPass *pass, int cards) {
    LiftLayer *layer = layer_of(cards);
    lift_layer_reset(layer, pass->width);
    while (count(guide.state.unmoved) == cards && guide_steps <= pass->best.length) {
        layer->room += ROOM_A_SEED;
        uint32_t link = (uint32_t)guide_steps << STEP_BITS | NO_STEP;
        offer(pass, guide, waste_of(&guide.state), link, true);
        if (guide_steps < pass->best.length) route_extend(&guide, pass->best.steps[guide_steps]);
        guide_steps++;
    }
}

// The number of a new link, or 0 when memory has run out.
static uint32_t remember(uint32_t link) {
    if (links % LINKS_A_TAKE == 0 && !arena_take(LINKS_A_TAKE * sizeof *trail)) return 0;
    trail[links] = link;
    return FIRST_LINK + links++;
}

static int expand(BeamPass *pass, const Candidate *candidate) {
    uint32_t number = remember(candidate->link);
    pass->out_of_memory = !number;
    const Route *parent = &candidate->route;
    Cards waste = waste_of(&parent->state), talon = talon_of(&parent->state);
    int nodes = 1;
    for (Steps steps = route_steps(parent, waste); number && steps.to_home | steps.to_pile;) {
        Step step = take_first(&steps);
        Card card = card_stepping(step);
        Route route = *parent;
        route_extend(&route, step);
        Cards waste_after = talon & only(card) ? talon & setup.earlier[card] : waste;
        offer(pass, route, waste_after, number << STEP_BITS | step, false);
        nodes++;
    }
    return nodes;
}

static void write_win(BeamPass *pass) {
    Step steps[LONGEST_PLAN];
    int left = 0;
    uint32_t link = winning_link;
    for (; (Step)link != NO_STEP; link = trail[(link >> STEP_BITS) - FIRST_LINK]) {
        if (left == LONGEST_PLAN) return;
        steps[left++] = (Step)link;
    }
    Plan plan = pass->best;
    plan.length = (int)(link >> STEP_BITS);
    Route route = pass->start;
    for (int i = 0; i < plan.length; i++) route_extend(&route, plan.steps[i]);
    for (route_settle(&route, &plan); left && plan.length < LONGEST_PLAN;) {
        route_extend(&route, plan.steps[plan.length++] = steps[--left]);
        route_settle(&route, &plan);
    }
    pass->found = plan.length < LONGEST_PLAN;
    if (pass->found) pass->best = plan;
}

void beam_pass_start(BeamPass *pass) {
    arena_reset();
    uint32_t most = pass->width + MOST_SEED_ROOM;
    pass->out_of_memory = !lift_layer_allocate(&layers[0], most) ||
                          !lift_layer_allocate(&layers[1], most) || !(trail = arena_take(0));
    pass->proved = 0;
    links = 0;
    pass->found = has_won = has_dropped = false;
    guide = pass->start;
    guide_steps = 0;
    unmoved = count(guide.state.unmoved);
    if (pass->out_of_memory) return;
    open_layer(pass, unmoved);
    if (unmoved) open_layer(pass, unmoved - 1);
}

// Beyond the bound of a route that it dropped, a pass can prove nothing.
static void note_drops(BeamPass *pass, const LiftLayer *layer) {
    if (layer->best_dropped == SCORES) return;
    if (!pass->proving)
        has_dropped = true;
    else if (layer->best_dropped < pass->ceiling)
        pass->ceiling = layer->best_dropped;
}

bool beam_pass_run(BeamPass *pass, int64_t *credit) {
    while (unmoved && !pass->out_of_memory) {
        if (*credit <= 0) return false;
        const Candidate *candidate = lift_layer_take(layer_of(unmoved));
        if (candidate) {
            *credit -= expand(pass, candidate);
            continue;
        }
        note_drops(pass, layer_of(unmoved));
        if (--unmoved) open_layer(pass, unmoved - 1);
        *credit -= NODES_A_LAYER + pass->width / ROOM_CLEARED_A_NODE;
    }
    if (has_won) write_win(pass);
    if (!has_dropped && !pass->out_of_memory) pass->proved = pass->ceiling;
    return true;
}
