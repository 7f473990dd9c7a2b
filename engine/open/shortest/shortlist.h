// The best offers of one round of the wide beam, at most one to an outline.
#ifndef DOCENA_OPEN_SHORTEST_SHORTLIST_H
#define DOCENA_OPEN_SHORTEST_SHORTLIST_H

#include "../family.h"

typedef struct {
    uint64_t key;  // of the outline that it leads to
    int score;     // lower is better
    uint16_t from; // the runner
    Step step;
} Offer;

// False if the arena lacks room.
bool open_shortlist(int width);
bool would_shortlist(uint64_t key, int score);
void shortlist(Offer offer);
// Returns how many offers it kept, and begins the next round. They last until the next offer.
int close_shortlist(const Offer **offers);

#endif
