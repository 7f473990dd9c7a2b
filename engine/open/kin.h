// The families that the search has met with one outline.
#ifndef DOCENA_OPEN_KIN_H
#define DOCENA_OPEN_KIN_H

#include "family.h"
#include "records.h"

typedef struct Node {
    Family family;
    struct Node *parent;
    struct Node *sibling; // the next with the same outline
    Step step;            // from the parent
    bool superseded;      // by a family that contains it
} Node;

// Whether one of the record's families contains this one. Long lists cost `fuel`.
bool is_known(const Family *family, const Record *record, int64_t *fuel);
// If the record has `most` families with these riders, makes `family` contain the nearest of them
// too. It may then hold positions that cannot be reached.
void blur(Family *family, const Record *record, int most);
// Adds the node in place of those that it contains, and returns how many others remain.
int add_to_kin(Node *node, Record *record);

#endif
