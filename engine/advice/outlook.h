// A hopeful guess at which cards can be played, and how soon. It lets any number of cards share a
// host, and lets each card of the talon count as both taken and left.
#ifndef DOCENA_ADVICE_OUTLOOK_H
#define DOCENA_ADVICE_OUTLOOK_H

#include "knowledge.h"

// The talon's cards in order, from the bottom of the waste.
typedef struct {
    int size;
    Card cards[DECK_SIZE];
    uint8_t place_of[DECK_SIZE];
} Talon;

typedef struct {
    Cards home;
    Cards hosts;     // pairs that have had a vacancy
    Cards fitting;   // cards with somewhere to go
    Cards drawable;  // cards of the talon that can be reached
    Cards played;    // unmoved cards that have left their place
    uint64_t places; // of the talon's played cards
    bool has_space;
} Outlook;

void list_talon(const State *state, Talon *talon);
// What can be played at once.
Outlook first_outlook(const State *state);
// Plays all that can be played, with the help of the `given` hidden cards. False if nothing could.
bool play_round(Outlook *outlook, const Knowledge *known, const Talon *talon, Cards given);

#endif
