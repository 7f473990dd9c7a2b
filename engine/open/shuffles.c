#include "shuffles.h"

#include "backward_pass.h"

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
            Cards riders = movable & whole_level(level - 1);
            Card rider =
                first_to_shuffle(family, riders, goals[level] & possible_ways(family, level));
            waiting[--level] = rider;
            goals[level] = leaving_free(riders_on(family, level), rider);
        }
    }
}

bool add_shuffles(const Plan *plan, Plan *full) {
    const Moment *moments = backward_pass(plan, true);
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
