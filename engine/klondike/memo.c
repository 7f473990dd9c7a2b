#include "memo.h"

#include "../arena.h"

typedef struct Entry {
    uint64_t key;
    struct Entry *next;
    uint8_t value[4];
} Entry;

enum { FEWEST_CHAINS = 1 << 8, MOST_CHAINS = 1 << 20 };

// Only the chains in use are ever touched, so a quick search pays for a small hash table.
static Entry *chains[MOST_CHAINS];
static uint32_t chain_count, entry_count;

static Entry **chain_of(uint64_t key) {
    return &chains[(key ^ key >> 29) * 0x9E3779B97F4A7C15u >> 40 & (chain_count - 1)];
}

static void link(Entry *entry) {
    Entry **chain = chain_of(entry->key);
    entry->next = *chain;
    *chain = entry;
}

static void double_chains(void) {
    uint32_t half = chain_count;
    chain_count *= 2;
    for (uint32_t i = 0; i < half; i++) {
        Entry *entry = chains[i];
        chains[i] = chains[i + half] = NULL;
        while (entry) {
            Entry *next = entry->next;
            link(entry);
            entry = next;
        }
    }
}

static Entry *find(uint64_t key) {
    Entry *entry = *chain_of(key);
    while (entry && entry->key != key) entry = entry->next;
    return entry;
}

void memo_reset(void) {
    arena_reset();
    chain_count = FEWEST_CHAINS;
    entry_count = 0;
    for (uint32_t i = 0; i < chain_count; i++) chains[i] = NULL;
}

void *memo_find(uint64_t key) {
    Entry *entry = find(key);
    return entry ? entry->value : NULL;
}

void *memo_place(uint64_t key) {
    Entry *entry = find(key);
    if (entry) return entry->value;
    if (!(entry = arena_take(sizeof *entry))) return NULL;
    if (++entry_count > chain_count && chain_count < MOST_CHAINS) double_chains();
    *entry = (Entry){.key = key};
    link(entry);
    return entry->value;
}
