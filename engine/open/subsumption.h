// The families that the search has met with one outline. One subsumes another if it contains it.
// The smaller is then dropped, since all its members are searched with the larger.
#ifndef DOCENA_OPEN_SUBSUMPTION_H
#define DOCENA_OPEN_SUBSUMPTION_H

#include "family.h"
#include "transpositions.h"

typedef struct Node {
    Family family;
    struct Node *parent;
    struct Node *sibling; // the next with the same outline
    Step step;            // from the parent
    bool superseded;      // by a family that contains it
} Node;

// Whether one of the entry's families contains this one. Long lists cost `fuel`.
bool is_subsumed(const Family *family, const Entry *entry, int64_t *fuel);
// If the entry has `most` families with these riders, makes `family` contain the nearest of them
// too. It may then hold positions that cannot be reached.
void blur(Family *family, const Entry *entry, int most);
// Adds the node in place of those that it contains, and returns how many others remain.
int add_family(Node *node, Entry *entry);

#endif
