// The ways to turn up a card: a breadth-first search over the steps that show nothing new.
//
// A step that can as well be taken after the card has turned up is better left until then, when
// more is known. So a way that has such a step is dropped, unless that step sends a settled card
// home. For the same reason a head that can land does not go home.
#ifndef DOCENA_ADVICE_OPTIONS_H
#define DOCENA_ADVICE_OPTIONS_H

#include "knowledge.h"

enum { MOST_OPTIONS = 16, LONGEST_OPTION = 62 };

// The chance of winning when a card is about to turn up.
typedef float Rating(const Knowledge *turning);

typedef struct {
    State before; // the state before its last step
    float chance;
    uint8_t length;
    Step steps[LONGEST_OPTION];
} Option;

typedef struct {
    int count;
    bool is_complete;          // false if it ran out of states
    uint32_t nodes;            // the work that it took
    Option list[MOST_OPTIONS]; // the best, best first
} Options;

// Searches up to `most_states` states, in the arena, which it leaves as it was.
void find_options(Rating *rating, const Knowledge *known, int most_states, Options *options);
Knowledge after_option(const Knowledge *known, const Option *option);

#endif
