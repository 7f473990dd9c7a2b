#include "relaxed.h"

// One try at giving every loose card a host.
typedef struct {
    Cards guests; // cards that need a host
    Cards hosts;  // face-up cards in the piles
    Cards spare;  // cards that may be fetched to serve as hosts
} Seating;

typedef struct {
    Cards free;
    Cards kept;
    int king_piles; // piles left for loose kings
    Cards missed;   // the pairs that were short of hosts in some try
} Terms;

// Starts with the foundations at their highest, takes the lowest pair that is short of hosts, and
// tries fetching either twin. Any valid choice of heights holds one of those twins, so it misses
// none. Each call fetches at least one host, so this nests no deeper than there are cards.
static bool can_seat(Seating seating, Terms *terms) {
    if (count(seating.guests & KINGS) > terms->king_piles) return false;
    Cards lacking = (hosts_of(either_twin(seating.guests)) & ~either_twin(seating.hosts)) |
                    (hosts_of(both_twins(seating.guests)) & ~both_twins(seating.hosts));
    if (!lacking) return true;
    if (lacking & ~either_twin(seating.spare | terms->kept)) return false;
    Cards pair = either_twin(only(lowest(lacking))), choices = pair & seating.spare;
    terms->missed |= pair;
    if (choices & terms->free) choices = only(lowest(choices & terms->free));
    for (; choices; choices &= choices - 1) {
        Card card = lowest(choices);
        // A card comes off a foundation only after those above it.
        Cards fetched =
            only(card) & terms->free ? only(card) : suit_from(card) & seating.spare & ~terms->free;
        Seating next = {seating.guests | fetched, seating.hosts | fetched,
                        seating.spare & ~fetched};
        if (can_seat(next, terms)) return true;
        // Every way that fetches this card has now been tried.
        seating.spare &= ~(only(card) | suit_below(card)) | terms->free;
    }
    return false;
}

static bool can_lift(const State *state, Card card, bool to_home, Terms *terms) {
    Cards loose = loose_of(state) & ~terms->free, shown = loose | state->heads;
    Cards spare = (state->home & ~state->unmoved) | terms->free;
    if (!to_home) return can_seat((Seating){loose | only(card), shown, spare}, terms);
    return only(card) & next_home(state->home) &&
           can_seat((Seating){loose, shown & ~only(card), spare & ~suit_below(card)}, terms);
}

// The lift that is never worse than any other, if there is one.
static Cards safe_lift(const Relaxation *game, const State *state) {
    Cards safe = settled(state->home), ordered = state->unmoved & game->ordered;
    if (safe & state->heads) return only(lowest(safe & state->heads));
    if (waste_offset(ordered, state->waste)) return 0;
    for (Cards left = safe & ordered; left; left &= left - 1)
        if ((ordered & ~setup.earlier[lowest(left)]) == only(lowest(left)))
            return only(lowest(left));
    return 0;
}

State relax(const Relaxation *game, State state) {
    state.unmoved &= ~setup.talon | game->ordered | game->kept;
    Cards blocked = state.unmoved & ~game->kept;
    for (int shift = SUITS; shift < DECK_SIZE; shift *= 2) blocked |= blocked << shift;
    state.home = ALL_CARDS & ~blocked;
    if (game->kept) state.unmoved &= ~(game->kept & settled(state.home));
    state.waste = waste_offset(state.unmoved & game->ordered, state.waste);
    return state;
}

Lifts relaxed_lifts(const Relaxation *game, const State *state) {
    Lifts lifts = {.all = safe_lift(game, state)};
    if (lifts.all) return lifts;
    Cards kept = state->unmoved & game->kept, tries = state->heads;
    Cards free = setup.talon & ~(game->ordered | game->kept);
    if (game->ordered) tries |= shown_by_threes(state->unmoved & game->ordered, state->waste);
    Cards may_host = (ALL_CARDS & ~state->unmoved) | state->heads | kept;
    tries &= next_home(state->home) | guests_of(either_twin(may_host)) | KINGS;
    for (; tries; tries &= tries - 1) {
        Card card = lowest(tries);
        Terms terms = {free, kept, PILES - count(state->heads), 0};
        // Going home uses up the kept cards below; if there are none, either way will do.
        bool home_is_free = !(kept & suit_below(card));
        if ((home_is_free && can_lift(state, card, true, &terms)) ||
            can_lift(state, card, false, &terms)) {
            lifts.all |= only(card);
            continue;
        }
        if (!home_is_free && can_lift(state, card, true, &terms)) lifts.only_home |= only(card);
        // A kept card is lifted only if it was missed by a lift that kept cards could allow.
        Cards missed = terms.missed & kept & ~lifts.all;
        terms.free |= kept;
        if (missed && (can_lift(state, card, true, &terms) || can_lift(state, card, false, &terms)))
            lifts.all |= missed;
    }
    lifts.all |= lifts.only_home;
    return lifts;
}

State after_lift(const Relaxation *game, State state, Card card, Lifts lifts) {
    int waste = state.waste;
    lift(&state, card);
    if (only(card) & game->kept) state.waste = waste;
    if (only(card) & lifts.only_home) state.unmoved &= ~suit_below(card);
    return relax(game, state);
}
