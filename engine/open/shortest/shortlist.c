// A heap with the worst offer on top, and a hash table of each outline's place in it.
#include "shortlist.h"

#include "../../arena.h"
#include "cache.h"

enum { SLOTS_AN_OFFER = 8 };

static Offer *heap;
static int size, most;
// A slot may be stale or another outline's. That can let a duplicate in, which only wastes a place.
static uint16_t *places;
static int bits;

static uint16_t *place_of(uint64_t key) { return &places[hash_of(key) >> (64 - bits)]; }

// Where an offer for this outline would go: on its rival, at the end, or on the worst.
static int seat_for(uint64_t key) {
    int place = *place_of(key);
    if (place < size && heap[place].key == key) return place;
    return size < most ? size : 0;
}

static void put(int place, Offer offer) {
    heap[place] = offer;
    *place_of(offer.key) = (uint16_t)place;
}

bool open_shortlist(int width) {
    size = 0;
    most = width;
    bits = 32 - __builtin_clz((unsigned)(width * SLOTS_AN_OFFER - 1));
    heap = arena_take((size_t)width * sizeof *heap);
    places = arena_take(sizeof *places << bits);
    for (int i = 0; places && i < 1 << bits; i++) places[i] = 0;
    return heap && places;
}

bool would_shortlist(uint64_t key, int score) {
    if (size == most && score >= heap[0].score) return false;
    int place = seat_for(key);
    return place == size || score < heap[place].score;
}

void shortlist(Offer offer) {
    if (!would_shortlist(offer.key, offer.score)) return;
    int place = seat_for(offer.key);
    if (place == size) {
        for (size++; place && heap[(place - 1) / 2].score < offer.score; place = (place - 1) / 2)
            put(place, heap[(place - 1) / 2]);
    } else {
        for (int child; (child = 2 * place + 1) < size; place = child) {
            child += child + 1 < size && heap[child + 1].score > heap[child].score;
            if (heap[child].score <= offer.score) break;
            put(place, heap[child]);
        }
    }
    put(place, offer);
}

int close_shortlist(const Offer **offers) {
    int kept = size;
    *offers = heap;
    size = 0;
    return kept;
}
