#include "family.h"

void keep_seated(Matchings *ways, Cards riders) {
    for (; riders; riders &= riders - 1) {
        Card rider = lowest(riders), host = layout.below[rider];
        ways[level_of(host)] &= within(suit_bit(rider), suit_bit(host));
    }
}

static void seat(Family *family, Cards riders) {
    family->riders |= riders;
    keep_seated(family->ways, riders);
}

void first_family(Family *family) {
    *family = (Family){.outline = layout.start};
    for (int level = 0; level < RANKS; level++) family->ways[level] = ALL_MATCHINGS;
    seat(family, layout.at_start.riders);
}

Cards free_hosts(const Family *family) {
    Cards hosts = family->outline.hosts;
    Cards free = hosts & ranks_with_vacancy(hosts, family->riders);
    for (Cards rest = free; rest; rest &= rest - 1)
        if (!ways_to_free(family, lowest(rest))) free ^= only(lowest(rest));
    return free;
}

Choices choices(const Family *family) {
    const Outline *outline = &family->outline;
    Cards free = free_hosts(family), grounded = outline->loose & ~family->riders;
    Cards lifted = (free & ~fixed_anchors(outline)) | worth_taking_back(outline->home);
    return (Choices){free & next_home(outline->home), lifted & able_to_land(family),
                     empty_piles(family) ? lifted & ~grounded : 0};
}

Cards worth_shuffling(const Family *family, Cards riders) {
    for (Cards rest = riders; rest; rest &= rest - 1) {
        Card card = lowest(rest);
        Matchings ways = family->ways[level_of(card) + 1];
        if (after_shuffle(family, ways, card) == ways) riders ^= only(card);
    }
    return riders;
}

bool is_legal(const Family *family, Step step) {
    Choices may = choices(family);
    int target = target_of(step);
    Cards cards = target == HOME ? may.home : target == ONTO_HOST ? may.onto_host : may.onto_empty;
    return has(cards, card_moved(step));
}

void take_step(Family *family, Step step) {
    Card card = card_moved(step);
    int level = level_of(card);
    bool was_fixed = has(fixed_tops(&family->outline), card);
    family->ways[level] = ways_to_free(family, card);
    if (has(family->riders, card)) {
        family->riders ^= only(card);
        family->ways[level + 1] = reshuffled(family->ways[level + 1], riders_on(family, level + 1));
    }
    if (target_of(step) == ONTO_HOST) {
        family->riders |= only(card);
        family->ways[level + 1] &=
            within(suit_bit(card), suits_at(family->outline.hosts, level + 1));
    }
    if (was_fixed) seat(family, layout.under[card].riders);
    move_in_outline(&family->outline, card, target_of(step) == HOME);
}

Cards widen(Family *family) {
    Cards all_hosts = family->outline.hosts;
    Cards reachable = all_hosts & ranks_with_vacancy(all_hosts, family->riders);
    for (Cards rest = family->riders << SUITS & ranks_with_vacancy(all_hosts, family->riders);
         rest;) {
        int level = level_of(lowest(rest));
        Suits riders = suits_at(rest, level), stuck = riders & ~suits_at(reachable, level - 1);
        rest ^= (Cards)riders << level * SUITS;
        Matchings *ways = &family->ways[level];
        *ways = reshuffled(*ways, stuck) & within(riders, suits_at(all_hosts, level));
        reachable &= ~((Cards)ever_covered(*ways, stuck) << level * SUITS);
    }
    return reachable;
}

Cards settle(Family *family, Plan *plan) {
    for (;;) {
        Cards reachable = widen(family), home = family->outline.home;
        Cards safe = reachable & next_home(home) & safe_ranks(home);
        if (!safe) return reachable;
        Step step = move_of(lowest(safe), HOME);
        take_step(family, step);
        if (plan) append(plan, step);
    }
}
