// Tells when only pointless shuffling is left. The coach asks this of lost positions only.
#include "api.h"
#include "arena.h"

enum { MOST_SEEN = 1 << 14, BUCKETS = 2 * MOST_SEEN };

typedef struct {
    uint8_t positions[MOST_SEEN][PACKED_SIZE]; // in the order found, which makes it the queue
    uint16_t buckets[BUCKETS];                 // index into `positions`, plus one
    int count;
} Seen;

static void remember(Seen *seen, const Position *position) {
    uint8_t *bytes = seen->positions[seen->count];
    pack(position, bytes);
    uint32_t hash = 0;
    for (int i = 0; i < PACKED_SIZE; i++) hash = (hash ^ bytes[i]) * 16777619u;
    for (hash >>= 8;; hash++) {
        uint16_t *bucket = &seen->buckets[hash % BUCKETS];
        if (!*bucket) {
            *bucket = (uint16_t)++seen->count;
            return;
        }
        int same = 0;
        while (same < PACKED_SIZE && seen->positions[*bucket - 1][same] == bytes[same]) same++;
        if (same == PACKED_SIZE) return;
    }
}

// Cards still to be dealt with: face down, in the stock or waste, or lying out of sequence.
static int cards_unsorted(const Position *position) {
    int count = position->stock.size + position->waste.size;
    for (int place = 0; place < position->game->piles; place++) {
        const Pile *pile = &position->piles[place];
        for (int depth = 1; depth < pile->size; depth++)
            count += depth <= pile->face_down ||
                     rank_of(pile->cards[depth - 1]) != rank_of(pile->cards[depth]) + 1;
    }
    return count;
}

static bool is_progress(const Position *start, const Position *position) {
    for (int suit = 0; suit < SUITS; suit++)
        if (position->home[suit] > start->home[suit]) return true;
    return cards_unsorted(position) < cards_unsorted(start);
}

// 1 when none of the nearest MOST_SEEN positions is progress. It takes the arena from a search.
int EXPORT(is_dead_end)(void) {
    Position start, position, next;
    if (!unpack(shared_position, &start)) return BAD_INPUT;
    arena_reset();
    Seen *seen = arena_take(sizeof *seen);
    if (!seen || cards_home(&start) == DECK_SIZE) return 0;
    seen->count = 0;
    for (int i = 0; i < BUCKETS; i++) seen->buckets[i] = 0;
    remember(seen, &start);
    for (int head = 0; head < seen->count; head++) {
        Move moves[MOST_MOVES];
        unpack(seen->positions[head], &position);
        for (int i = list_moves(&position, moves); i--;) {
            next = position;
            play(&next, moves[i]);
            if (is_progress(&start, &next)) return 0;
            if (seen->count == MOST_SEEN) return 1;
            remember(seen, &next);
        }
    }
    return 1;
}
