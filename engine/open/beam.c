#include "beam.h"

#include "../arena.h"
#include "heuristic.h"

enum {
    MOST_SHUFFLES = 3, // to uncover one card
    A_MOVE = 9,        // a penalty, as in `beam_weights`
    NODES_A_RUNNER = 8,
};

// The steps so far, latest first.
typedef struct Trail {
    const struct Trail *before;
    Step step;
} Trail;

typedef struct {
    Family family;
    const Trail *trail;
    int length; // of its win, if every further move were to go home
} Runner;

// A step for a runner, after the shuffles that uncover its card.
typedef struct {
    uint64_t key;
    const Runner *from;
    int score;
    Step step;
} Offer;

static Heuristic heuristic;
static Offer *offers; // best first, and one to an outline
static int offered, most_offers;
static int shortest;
static bool out_of_memory;

static void advance(Runner *runner, Step step) {
    Trail *trail = arena_take(sizeof *trail);
    if (trail) *trail = (Trail){runner->trail, step};
    out_of_memory |= !trail;
    runner->trail = trail;
    runner->length += extra_moves(&runner->family.outline, step);
    take_step(&runner->family, step);
}

// A rider that may lie on `host`, and if possible one that may be uncovered.
static Card rider_on(const Family *family, Card host) {
    int level = level_of(host);
    Card rider = 0;
    for (Cards rest = family->riders & whole_level(level - 1); rest; rest &= rest - 1) {
        if (!(family->ways[level] & within(suit_bit(lowest(rest)), suit_bit(host)))) continue;
        if (ways_to_free(family, rider = lowest(rest))) break;
    }
    return rider;
}

// Lists the riders that must move to uncover `card`, topmost last. Returns their number, or -1.
static int riders_above(const Family *family, Cards vacant, Card card, Card *riders) {
    for (int found = 0; has(vacant, card); found++) {
        if (ways_to_free(family, card)) return found;
        if (found == MOST_SHUFFLES) break;
        riders[found] = card = rider_on(family, card);
    }
    return -1;
}

static bool is_beaten(int score) {
    return offered == most_offers && score >= offers[offered - 1].score;
}

static void add_offer(Offer offer) {
    if (is_beaten(offer.score)) return;
    int place = 0;
    while (place < offered && offers[place].key != offer.key) place++;
    if (place < offered && offers[place].score <= offer.score) return;
    if (place == most_offers)
        place--;
    else if (place == offered)
        offered++;
    for (; place && offers[place - 1].score > offer.score; place--)
        offers[place] = offers[place - 1];
    offers[place] = offer;
}

static void make_offers(const Runner *runner) {
    const Family *family = &runner->family;
    const Outline *now = &family->outline;
    Cards vacant = ranks_with_vacancy(now->hosts, family->riders);
    Cards homeward = now->hosts & next_home(now->home), landing = vacant >> SUITS;
    Cards tops = fixed_tops(now) & ~layout.anchors & (empty_piles(family) ? WHOLE_DECK : landing);
    int load = shared_penalty(&heuristic, now);
    for (Cards rest = (homeward | tops) & vacant; rest; rest &= rest - 1) {
        Card card = lowest(rest), riders[MOST_SHUFFLES];
        int target = has(homeward, card) ? HOME : has(landing, card) ? ONTO_HOST : ONTO_EMPTY;
        Outline next = *now;
        move_in_outline(&next, card, target == HOME);
        int length = runner->length + (target != HOME);
        int to_spare = shortest - 1 - length - count(fixed_cards(&next) & layout.must_move);
        if (to_spare < 0) continue;
        int score = A_MOVE * length + load + move_penalty(&heuristic, now, card, &next);
        if (is_beaten(score)) continue;
        int shuffles = riders_above(family, vacant, card, riders);
        if (shuffles >= 0 && shuffles <= to_spare)
            add_offer((Offer){next.key, runner, score + A_MOVE * shuffles, move_of(card, target)});
    }
}

// Sends home the uncovered cards that no blocker could want as a host.
static void tidy(Runner *runner) {
    const Outline *outline = &runner->family.outline;
    for (Cards covered = 0;;) {
        Cards wanted = ranks_with_vacancy(fixed_cards(outline) & layout.blockers, 0) << SUITS;
        Cards ready = outline->hosts & next_home(outline->home) & ~covered &
                      (safe_ranks(outline->home) | ~wanted);
        if (!ready) return;
        covered |= only(lowest(ready));
        if (!ways_to_free(&runner->family, lowest(ready))) continue;
        advance(runner, move_of(lowest(ready), HOME));
        covered = 0;
    }
}

static void accept(const Offer *offer, Runner *runner) {
    *runner = *offer->from;
    Card riders[MOST_SHUFFLES];
    int shuffles = riders_above(&runner->family, WHOLE_DECK, card_moved(offer->step), riders);
    while (shuffles-- > 0) advance(runner, move_of(riders[shuffles], ONTO_HOST));
    advance(runner, offer->step);
    tidy(runner);
}

// Takes the guide past the plan's next step of a kind that runners are offered.
static const Step *follow(Runner *guide, const Step *steps) {
    const Outline *outline = &guide->family.outline;
    for (bool offerable = false; !offerable && !is_routine(outline); advance(guide, *steps++)) {
        Cards cards = target_of(*steps) == HOME ? ~safe_ranks(outline->home) : fixed_tops(outline);
        offerable = has(cards, card_moved(*steps));
    }
    return steps;
}

uint32_t sweep(Plan *plan, int length, int width) {
    arena_reset();
    size_t places = (size_t)width + 1;
    Runner *runners = arena_take(2 * places * sizeof *runners);
    offers = arena_take(places * sizeof *offers);
    out_of_memory = !runners || !offers;
    most_offers = width;
    shortest = length;
    prepare_heuristic(&heuristic, beam_weights);
    // The guide follows the known win, so that runners can start again from it when they all fail.
    Runner guide = {.length = count(WHOLE_DECK & ~layout.start.home)};
    first_family(&guide.family);
    const Step *steps = plan->moves;
    const Trail *best = NULL;
    uint32_t nodes = 1;
    for (int round = 0, running = 0; !out_of_memory; round++) {
        Runner *old = runners + (size_t)(round & 1) * places;
        Runner *fresh = runners + (size_t)(~round & 1) * places;
        if (!is_routine(&guide.family.outline)) old[running++] = guide;
        if (!running) break;
        steps = follow(&guide, steps);
        offered = 0;
        for (int i = 0; i < running; i++) make_offers(&old[i]);
        nodes += NODES_A_RUNNER * (uint32_t)running;
        running = 0;
        for (int i = 0; i < offered; i++) {
            Runner *runner = &fresh[running];
            accept(&offers[i], runner);
            if (runner->family.outline.home != WHOLE_DECK)
                running++;
            else if (runner->length < shortest)
                shortest = runner->length, best = runner->trail;
        }
    }
    if (!best || out_of_memory) return nodes;
    plan->length = (uint16_t)shortest;
    for (int i = shortest; best; best = best->before) plan->moves[--i] = best->step;
    return nodes;
}
