#include "subsumption.h"

#include "../probe.h"

enum { COMPARISONS_A_NODE = 4, A_RANK_THAT_DIFFERS = 10 };

static bool contains(const Family *family, const Family *other) {
    for (int level = 1; level < RANKS; level++)
        if (other->ways[level] & ~family->ways[level]) return false;
    return family->riders == other->riders;
}

bool is_subsumed(const Family *family, const Entry *entry, int64_t *fuel) {
    int compared = 0;
    const Node *node = entry->families;
    for (; node && !contains(&node->family, family); node = node->sibling) compared++;
    *fuel -= compared / COMPARISONS_A_NODE;
    return node;
}

static int difference(const Family *family, const Family *other) {
    int sum = 0;
    for (int level = 1; level < RANKS; level++) {
        Matchings odd = family->ways[level] ^ other->ways[level];
        if (odd) sum += A_RANK_THAT_DIFFERS + count(odd);
    }
    return sum;
}

void blur(Family *family, const Entry *entry, int most) {
    for (const Node *node = entry->families; node; node = node->sibling)
        most -= node->family.riders == family->riders;
    if (most > 0) return;
    const Family *nearest = NULL;
    int least = INT32_MAX;
    for (const Node *node = entry->families; node; node = node->sibling) {
        if (node->family.riders != family->riders) continue;
        int gap = difference(family, &node->family);
        if (gap < least) least = gap, nearest = &node->family;
    }
    PROBE(FAMILY_BLURRED, !contains(family, nearest));
    for (int level = 1; level < RANKS; level++) family->ways[level] |= nearest->ways[level];
}

int add_family(Node *node, Entry *entry) {
    int others = 0;
    Node **link = &entry->families;
    for (Node *old = *link; old; old = old->sibling) {
        old->superseded = contains(&node->family, &old->family);
        if (old->superseded) {
            *link = old->sibling;
        } else {
            link = &old->sibling;
            others++;
        }
    }
    node->sibling = entry->families;
    entry->families = node;
    return others;
}
