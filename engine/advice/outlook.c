#include "outlook.h"

void list_talon(const State *state, Talon *talon) {
    talon->size = 0;
    for (int i = 0; i < setup.talon_size; i++) {
        Card card = talon->cards[talon->size] = setup.talon_order[i];
        talon->place_of[card] = (uint8_t)talon->size;
        talon->size += (int)(state->unmoved >> card & 1);
    }
}

static Cards landing(const Outlook *outlook) {
    return guests_of(outlook->hosts) | (outlook->has_space ? KINGS : 0);
}

Outlook first_outlook(const State *state) {
    Outlook outlook = {
        .home = state->home,
        .hosts = uncovered_pairs(state) & ALL_CARDS,
        .drawable = drawable(state),
        .has_space = count(state->heads | (loose_of(state) & KINGS)) < PILES,
    };
    outlook.fitting = landing(&outlook) | next_home(outlook.home);
    return outlook;
}

// A card that is taken shows the one before it, and shifts all later ones by a place.
static void draw_in_threes(Outlook *outlook, const Talon *talon, Cards taken) {
    for (; taken; taken &= taken - 1)
        outlook->places |= (uint64_t)1 << talon->place_of[lowest(taken)];
    uint64_t first = outlook->places, second = first & (first - 1);
    uint64_t shown = first >> 1 | (0x9249249249249249 & (first ^ -first)) | (second ^ -second);
    for (shown &= ((uint64_t)1 << talon->size) - 1; shown; shown &= shown - 1)
        outlook->drawable |= only(talon->cards[__builtin_ctzll(shown)]);
}

bool play_round(Outlook *outlook, const Knowledge *known, const Talon *talon, Cards given) {
    const State *state = &known->state;
    Cards loose = loose_of(state), in_hand = outlook->drawable | given;
    Cards home_tops = state->home & ~(state->home >> SUITS);
    Cards lands = landing(outlook) & (in_hand | state->heads | home_tops);
    Cards goes = next_home(outlook->home) & (in_hand | ((loose | state->heads) & outlook->hosts));
    Cards played = (lands | goes) & state->unmoved & ~outlook->played;
    Cards hosts =
        either_twin((lands & ~state->heads) | given) | hosts_of(either_twin(goes & loose));
    if (!(played | goes | (hosts & ~outlook->hosts))) return false;
    outlook->home |= goes;
    outlook->hosts |= hosts;
    outlook->played |= played;
    if (played & state->heads)
        outlook->has_space |= given == known->hidden || played & state->heads & ~covering(known);
    if (setup.draw > 1 && played & setup.talon)
        draw_in_threes(outlook, talon, played & setup.talon);
    outlook->fitting |= landing(outlook) | next_home(outlook->home);
    return true;
}
