// The outlook of a position three times over: with no help from the hidden cards, with each of them
// alone, and with all of them.
#ifndef DOCENA_ADVICE_PROSPECTS_H
#define DOCENA_ADVICE_PROSPECTS_H

#include "outlook.h"

enum { WAITS = 10 };

// A loose card is done with when it goes home, and any other when it leaves its place.
typedef struct {
    const Knowledge *known;
    Talon talon;
    Cards loose, covering;
    Outlook now, soon;            // at once, and with no help
    uint8_t round[DECK_SIZE];     // in which a card is done with, with no help; or 0
    Cards awaited;                // cards that fit soon, or once the right hidden card shows
    Cards played_with[DECK_SIZE]; // what each hidden card would add to those played soon
    Cards helpful;                // hidden cards that would lead to another turn-up
    uint8_t helpers[DECK_SIZE];   // how many hidden cards would each let this one be played
    uint8_t wait[DECK_SIZE];      // the further rounds that it needs with all of them
} Prospects;

void find_prospects(const Knowledge *known, Prospects *prospects);

#endif
