#include "landings.h"

// A deal needs 2 * 3 * ... * 8 entries. Deeper piles are followed from the bottom as far as fits.
enum { MOST_ENTRIES = 40320, STUCK = 100 };

typedef struct {
    Cards cards;
    int size, stride;
    Card from_bottom[DECK_SIZE];
} Column;

static Column columns[PILES];
static uint8_t table[MOST_ENTRIES];

// Returns the number of entries.
static int choose_columns(const State *start) {
    Cards piles[PILES], left = start->heads;
    for (int i = 0; i < PILES; i++, left &= left - 1) {
        columns[i] = (Column){0};
        piles[i] = left ? only(lowest(left)) | setup.earlier[lowest(left)] : 0;
        piles[i] &= ~(KINGS & setup.pile_bottoms);
    }
    int entries = 1;
    for (Card depth = 0; depth < DECK_SIZE; depth++)
        for (int i = 0; i < PILES; i++) {
            Column *column = &columns[i];
            Cards rest = piles[i] & ~column->cards, next = rest;
            int grown = entries / (column->size + 1) * (column->size + 2);
            if (!rest || grown > MOST_ENTRIES) continue;
            while (setup.earlier[lowest(next)] & rest) next &= next - 1;
            column->cards |= only(column->from_bottom[column->size++] = lowest(next));
            entries = grown;
        }
    for (int i = 0, stride = 1; i < PILES; stride *= columns[i++].size + 1)
        columns[i].stride = stride;
    return entries;
}

static uint8_t best_lift(int entry, const int *sizes, Cards unmoved, Cards heads) {
    Cards may_land = guests_of(either_twin(ALL_CARDS & (~unmoved | heads)));
    if (count(heads) < PILES) may_land |= KINGS;
    uint8_t best = STUCK;
    for (int i = 0; i < PILES; i++) {
        if (!sizes[i]) continue;
        Card head = columns[i].from_bottom[sizes[i] - 1];
        uint8_t after = table[entry - columns[i].stride];
        if (!(unmoved & suit_below(head))) return after;
        if (may_land & only(head) && after < best) best = after + 1;
    }
    return best;
}

void tabulate_landings(const State *start) {
    int entries = choose_columns(start), sizes[PILES] = {0};
    Cards unmoved = 0, heads = 0;
    for (int entry = 1; entry < entries; entry++) {
        int i = 0;
        for (; sizes[i] == columns[i].size; i++) sizes[i] = 0, unmoved &= ~columns[i].cards;
        Cards head = only(columns[i].from_bottom[sizes[i]++]);
        unmoved |= head;
        heads = (heads & unmoved & ~columns[i].cards) | head;
        table[entry] = best_lift(entry, sizes, unmoved, heads);
    }
}

int fewest_landings(Cards unmoved) {
    int entry = 0;
    for (int i = 0; i < PILES; i++) entry += count(unmoved & columns[i].cards) * columns[i].stride;
    return table[entry] < STUCK ? table[entry] : NEVER;
}
