// Refutations are numbered from 1 and kept in a ring. Those of one outline are chained by number.
#include "refutations.h"

#include "../../arena.h"
#include "cache.h"

typedef struct {
    Cards riders;
    uint32_t older;
    int budget;
    Matchings ways[RANKS - 1]; // an ace holds nothing
} Refutation;

enum { RING = ARENA_LIMIT / 4 / sizeof(Refutation), COMPARISONS_A_NODE = 4 };

static Cache newest; // for each outline, in a slot's second word
static Refutation *ring;
static uint32_t added;

bool prepare_refutations(void) {
    added = 0;
    ring = arena_take(RING * sizeof *ring);
    return ring && open_cache(&newest, 2, ARENA_LIMIT / 16);
}

static Refutation *numbered(uint32_t number) {
    return number && added - number < RING ? &ring[number % RING] : NULL;
}

static uint32_t newest_of(const Family *family) {
    const uint64_t *found = recall(&newest, family->outline.key);
    return found ? (uint32_t)found[1] : 0;
}

static bool contains(const Matchings *ways, const Matchings *others) {
    Matchings missing = 0;
    for (int i = 0; i < RANKS - 1; i++) missing |= others[i] & ~ways[i];
    return !missing;
}

bool is_refuted(const Family *family, int budget, int64_t *fuel) {
    int compared = 0;
    const Refutation *old = numbered(newest_of(family));
    for (; old; old = numbered(old->older), compared++)
        if (old->budget >= budget && old->riders == family->riders &&
            contains(old->ways, family->ways + 1))
            break;
    *fuel -= compared / COMPARISONS_A_NODE;
    return old;
}

void add_refutation(const Family *family, int budget) {
    Refutation fresh = {.riders = family->riders, .older = newest_of(family), .budget = budget};
    for (int i = 0; i < RANKS - 1; i++) fresh.ways[i] = family->ways[i + 1];
    // Those that the new one makes needless leave the chain.
    uint32_t *link = &fresh.older;
    for (Refutation *old; (old = numbered(*link));) {
        if (old->budget <= budget && old->riders == fresh.riders && contains(fresh.ways, old->ways))
            *link = old->older;
        else
            link = &old->older;
    }
    ring[++added % RING] = fresh;
    remember(&newest, family->outline.key, 0)[1] = added;
}
