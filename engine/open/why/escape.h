// What a player would try after the losing move, which ends at a card that has nowhere to go.
#ifndef DOCENA_WHY_ESCAPE_H
#define DOCENA_WHY_ESCAPE_H

#include "chain.h"

typedef struct {
    Card sought; // a trapped card: one of the chain, or another host for a card that lost its own
    Way way;     // uncovers the stuck card above that one; empty if it is free, or too far off
} Escape;

// If the escape shows why a link's card moves in vain, that becomes the link's obstacle.
void find_escape(const Loss *loss, Chain *chain, Escape *escape);

#endif
