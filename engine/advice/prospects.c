#include "prospects.h"

static Cards done_in(const Prospects *prospects, const Outlook *outlook) {
    return outlook->played | (outlook->home & prospects->loose);
}

static void note(uint8_t *rounds, Cards cards, int round) {
    for (; cards; cards &= cards - 1) rounds[lowest(cards)] = (uint8_t)round;
}

// Plays up to `most` rounds, and notes the round in which each card is done with.
static void follow(const Prospects *prospects, Outlook *outlook, Cards given, int most,
                   uint8_t *rounds) {
    for (int round = 1; round <= most; round++) {
        Cards before = done_in(prospects, outlook);
        if (!play_round(outlook, prospects->known, &prospects->talon, given)) return;
        note(rounds, done_in(prospects, outlook) & ~before, round);
    }
}

static void try_hidden_card(Prospects *prospects, Card card) {
    Outlook outlook = prospects->soon;
    while (play_round(&outlook, prospects->known, &prospects->talon, only(card))) {
    }
    Cards played = prospects->played_with[card] = outlook.played & ~prospects->soon.played;
    if (played & (prospects->covering | only(card))) prospects->helpful |= only(card);
    for (played &= ~only(card); played; played &= played - 1) prospects->helpers[lowest(played)]++;
}

void find_prospects(const Knowledge *known, Prospects *prospects) {
    *prospects = (Prospects){
        .known = known,
        .loose = loose_of(&known->state),
        .covering = covering(known),
        .now = first_outlook(&known->state),
    };
    list_talon(&known->state, &prospects->talon);
    Outlook *soon = &prospects->soon;
    *soon = prospects->now;
    follow(prospects, soon, 0, DECK_SIZE, prospects->round);
    Cards next = next_home(soon->home) & known->hidden;
    prospects->awaited = soon->fitting | guests_of(either_twin(known->hidden)) | next << SUITS;
    for (Cards hidden = known->hidden; hidden; hidden &= hidden - 1)
        try_hidden_card(prospects, lowest(hidden));
    Outlook later = *soon;
    follow(prospects, &later, known->hidden, WAITS - 2, prospects->wait);
    note(prospects->wait, ALL_CARDS & ~known->state.home & ~done_in(prospects, &later), WAITS - 1);
}
