// The families that have been shown to need more than some budget. One is added only when all its
// steps have been tried. The oldest are forgotten, which costs only time, since whole keys are
// compared.
#ifndef DOCENA_OPEN_SHORTEST_REFUTATIONS_H
#define DOCENA_OPEN_SHORTEST_REFUTATIONS_H

#include "../family.h"

// False if the arena is too small.
bool prepare_refutations(void);
// Whether a family that contains this one has failed with at least this budget.
bool is_refuted(const Family *family, int budget, int64_t *fuel);
void add_refutation(const Family *family, int budget);

#endif
