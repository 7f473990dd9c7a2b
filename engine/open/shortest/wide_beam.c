#include "wide_beam.h"

#include "../../arena.h"
#include "../heuristic.h"
#include "digging.h"
#include "shortlist.h"

enum { MOST_ROUNDS = 300, NODES_A_RUNNER = 5 };

// A runner's last step, and the place in the round before of the runner that took it.
typedef struct {
    uint16_t from;
    Step step;
} Link;

static const WideBeamWeights *const weights = &wide_beam_weights;
static Heuristic heuristic;
static int first_budget;
static Attempt *runners, *next_runners;
static int running, expanded;
static Link *links[MOST_ROUNDS];
static int rounds;
static struct {
    int rounds; // 0 while there is none
    Link last;
    int budget; // that it had left
} best;

static int outline_score(const Outline *outline, int budget, int slack) {
    return weights->move * -budget + weights->digging * (budget - slack) +
           weights->loose * count(outline->loose) + shared_penalty(&heuristic, outline) +
           outline_penalty(&heuristic, outline);
}

static int family_score(const Attempt *attempt) {
    const Outline *outline = &attempt->family.outline;
    Cards covered = outline->hosts & ~free_hosts(&attempt->family);
    return weights->misplaced * attempt->misplaced + weights->covered * count(covered) +
           weights->covered_due * count(covered & next_home(outline->home));
}

// The outline alone rules most steps out, and costs much less than the family.
static void offer_step(int from, Step step, Cards useful, int64_t *fuel) {
    const Attempt *runner = &runners[from];
    Outline next = runner->family.outline;
    int budget = runner->budget - extra_moves(&next, step);
    int slack = runner->slack - slack_used(&next, step, useful);
    int needed = best.rounds ? best.budget + 1 : 0; // to beat the best win
    if (slack < needed) return;
    move_in_outline(&next, card_moved(step), target_of(step) == HOME);
    for (Cards due; (due = due_home(&next, slack));) move_in_outline(&next, lowest(due), true);
    if (next.home == WHOLE_DECK) {
        best.rounds = rounds + 1;
        best.last = (Link){(uint16_t)from, step};
        best.budget = budget;
        return;
    }
    int score = outline_score(&next, budget, slack);
    if (!would_shortlist(next.key, score)) return;
    --*fuel;
    Attempt after = *runner;
    advance(&after, step, useful, NULL);
    if (slack - after.misplaced >= needed)
        shortlist((Offer){next.key, score + family_score(&after), (uint16_t)from, step});
}

static void expand_next_runner(int64_t *fuel) {
    *fuel -= NODES_A_RUNNER;
    Options options = options_of(&runners[expanded], fuel);
    while (any_left(&options)) offer_step(expanded, take_option(&options), options.useful, fuel);
    expanded++;
}

static void begin_next_round(int64_t *fuel) {
    const Offer *offers;
    running = close_shortlist(&offers);
    expanded = 0;
    if (rounds == MOST_ROUNDS || !(links[rounds] = arena_take((size_t)running * sizeof(Link))))
        running = 0;
    for (int i = 0; i < running; i++) {
        Attempt *runner = &next_runners[i];
        *runner = runners[offers[i].from];
        advance(runner, offers[i].step, digging_bound(&runner->family.outline, fuel).useful, NULL);
        links[rounds][i] = (Link){offers[i].from, offers[i].step};
    }
    Attempt *old = runners;
    runners = next_runners;
    next_runners = old;
    rounds++;
}

void begin_wide_beam(int width, int budget, int64_t *fuel) {
    prepare_heuristic(&heuristic, weights->heuristic);
    first_budget = budget;
    running = expanded = rounds = best.rounds = 0;
    runners = arena_take(2 * (size_t)width * sizeof *runners);
    if (!runners || !open_shortlist(width)) return;
    next_runners = runners + width;
    first_attempt(runners, budget, NULL, fuel);
    running = runners->slack >= runners->misplaced;
}

bool keep_wide_beam(int64_t *fuel) {
    while (running && *fuel > 0)
        expanded < running ? expand_next_runner(fuel) : begin_next_round(fuel);
    return running;
}

bool wide_beam_win(Plan *plan, int64_t *fuel) {
    if (!best.rounds) return false;
    Step steps[MOST_ROUNDS + 1];
    Link link = best.last;
    for (int round = best.rounds - 1;; link = links[--round][link.from]) {
        steps[round] = link.step;
        if (!round) break;
    }
    Attempt attempt;
    plan->length = 0;
    first_attempt(&attempt, first_budget, plan, fuel);
    for (int round = 0; round < best.rounds; round++)
        advance(&attempt, steps[round], digging_bound(&attempt.family.outline, fuel).useful, plan);
    return true;
}
