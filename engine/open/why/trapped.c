// Visits every family that can be reached. Unlike the solver, it cannot drop one for being lost.
#include "trapped.h"

#include "../../arena.h"
#include "../subsumption.h"

enum { MOST_NODES = 2000000, FAMILIES_KEPT_APART = 4, NODES_A_FAMILY = 6 };

typedef struct {
    Cards uncovered;
    Node *unexpanded; // a stack, linked by `parent`
    int64_t fuel;
} Closure;

static bool visit(Closure *closure, Family family) {
    settle(&family, NULL);
    closure->fuel -= NODES_A_FAMILY;
    Entry *entry = entry_of(family.outline.key);
    if (!entry || closure->fuel < 0) return false;
    if (is_subsumed(&family, entry, &closure->fuel)) return true;
    blur(&family, entry, FAMILIES_KEPT_APART);
    widen(&family);
    Node *node = arena_take(sizeof *node);
    if (!node) return false;
    *node = (Node){family, .parent = closure->unexpanded};
    add_family(node, entry);
    closure->unexpanded = node;
    closure->uncovered |= free_hosts(&family) | family.outline.home;
    return closure->uncovered != WHOLE_DECK;
}

static bool visit_steps(Closure *closure, const Family *family, Cards cards, int target) {
    for (; cards; cards &= cards - 1) {
        Family next = *family;
        take_step(&next, move_of(lowest(cards), target));
        if (!visit(closure, next)) return false;
    }
    return true;
}

Cards find_trapped(const Position *position) {
    prepare_matchings();
    arena_reset();
    clear_transpositions();
    read_layout(position, RUNS_LOOSE);
    Closure closure = {.fuel = MOST_NODES};
    Family start;
    first_family(&start);
    if (!visit(&closure, start)) return 0;
    while (closure.unexpanded) {
        const Node *node = closure.unexpanded;
        closure.unexpanded = node->parent;
        if (node->superseded) continue;
        const Family *family = &node->family;
        Choices may = choices(family);
        Cards shuffling = worth_shuffling(family, may.onto_host & family->riders);
        Cards landing = (may.onto_host & ~family->riders) | shuffling;
        if (!visit_steps(&closure, family, may.onto_empty, ONTO_EMPTY) ||
            !visit_steps(&closure, family, landing, ONTO_HOST) ||
            !visit_steps(&closure, family, may.home, HOME))
            return 0;
    }
    return WHOLE_DECK & ~closure.uncovered;
}
