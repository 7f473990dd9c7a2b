#include "explore.h"

#include "../arena.h"
#include "counting.h"
#include "promise.h"

enum { PRIORITIES = 1024, FUEL_A_FAMILY = 4 };

typedef struct Node {
    Family family;
    struct Node *parent;
    struct Node *sibling; // the next with the same outline
    Step step;            // from the parent
    bool superseded;      // by a family that contains it
} Node;

// A step that is yet to be taken.
typedef struct Lead {
    struct Lead *next;
    Node *from;
    Step step;
} Lead;

static Lead *queue[PRIORITIES], *spent_leads;
static int best_priority;

// The family that waits for the counting game's judgement, if `record` is set.
static struct {
    Node node;
    Cards reachable;
    Record *record;
} candidate;

static bool contains(const Family *family, const Family *other) {
    if (family->riders != other->riders) return false;
    for (int level = 1; level < RANKS; level++)
        if (other->ways[level] & ~family->ways[level]) return false;
    return true;
}

static bool add_leads(Node *node, Cards cards, int target, int penalty) {
    for (; cards; cards &= cards - 1) {
        Card card = lowest(cards);
        Outline next = node->family.outline;
        move_in_outline(&next, card, target == HOME);
        int priority = distance(&next) + penalty;
        if (priority >= PRIORITIES) priority = PRIORITIES - 1;
        Lead *lead = spent_leads ? spent_leads : arena_take(sizeof *lead);
        if (!lead) return false;
        if (spent_leads) spent_leads = lead->next;
        *lead = (Lead){queue[priority], node, move_of(card, target)};
        queue[priority] = lead;
        if (priority < best_priority) best_priority = priority;
    }
    return true;
}

// Of these riders, the ones whose move to another host would give new matchings.
static Cards worth_shuffling(const Family *family, Cards riders) {
    for (Cards rest = riders; rest; rest &= rest - 1) {
        Card card = lowest(rest);
        int level = level_of(card) + 1;
        Suits all = riders_on(family, level);
        Matchings after = reshuffled(family->ways[level], all ^ suit_bit(card)) &
                          within(all, suits_at(family->outline.hosts, level));
        if (after == family->ways[level]) riders ^= only(card);
    }
    return riders;
}

static bool expand(Node *node, int penalty) {
    const Family *family = &node->family;
    const Outline *outline = &family->outline;
    Cards free = free_hosts(family), homeward = free & next_home(outline->home);
    Cards others = (free & ~homeward & ~layout.anchors) | worth_taking_back(outline->home);
    Cards landing = others & able_to_land(family);
    Cards shuffling = worth_shuffling(family, landing & family->riders & ~candidate.reachable);
    Cards grounding = (others & ~landing & ~outline->loose) | (others & family->riders);
    return add_leads(node, empty_piles(family) ? grounding : 0, ONTO_TABLE, penalty + 2) &&
           add_leads(node, (landing & ~family->riders) | shuffling, ONTO_HOST, penalty) &&
           add_leads(node, homeward, HOME, penalty);
}

static bool is_known(const Family *family, const Record *record) {
    for (const Node *node = record->families; node; node = node->sibling)
        if (contains(&node->family, family)) return true;
    return false;
}

static bool admit_candidate(void) {
    Node *node = arena_take(sizeof *node);
    if (!node) return false;
    *node = candidate.node;
    int siblings = 0;
    Node **link = &candidate.record->families;
    for (Node *old = *link; old; old = old->sibling) {
        old->superseded = contains(&node->family, &old->family);
        if (old->superseded) {
            *link = old->sibling;
        } else {
            link = &old->sibling;
            siblings++;
        }
    }
    node->sibling = candidate.record->families;
    candidate.record->families = node;
    return expand(node, siblings * 4);
}

static void write_plan(Plan *plan) {
    Node *first = NULL;
    for (Node *node = &candidate.node; node->parent; node = node->parent) {
        node->sibling = first;
        first = node;
    }
    Family family;
    first_family(&family);
    plan->length = 0;
    settle(&family, plan);
    for (const Node *node = first; node; node = node->sibling) {
        append(plan, node->step);
        take_step(&family, node->step);
        settle(&family, plan);
    }
}

static Verdict consider_candidate(Plan *plan) {
    Family *family = &candidate.node.family;
    candidate.reachable = settle(family, NULL);
    if (family->outline.home == WHOLE_DECK) {
        write_plan(plan);
        return WINNABLE;
    }
    Record *record = record_of(family->outline.key);
    if (!record) return OUT_OF_MEMORY;
    if (record->standing == HOPELESS || is_known(family, record)) return SEARCHING;
    if (record->standing == UNSEEN) begin_counting(&family->outline, record);
    candidate.record = record;
    return SEARCHING;
}

static const Lead *take_lead(void) {
    while (best_priority < PRIORITIES && !queue[best_priority]) best_priority++;
    if (best_priority == PRIORITIES) return NULL;
    Lead *lead = queue[best_priority];
    queue[best_priority] = lead->next;
    lead->next = spent_leads;
    return spent_leads = lead;
}

static bool started;

void begin_exploring(void) {
    forget_records();
    for (int priority = 0; priority < PRIORITIES; priority++) queue[priority] = NULL;
    best_priority = PRIORITIES;
    spent_leads = NULL;
    candidate.record = NULL;
    candidate.node = (Node){0};
    first_family(&candidate.node.family);
    started = false;
}

Verdict keep_exploring(int64_t *fuel, Plan *plan) {
    Verdict verdict = SEARCHING;
    while (verdict == SEARCHING && *fuel > 0) {
        if (!started) {
            started = true;
            verdict = consider_candidate(plan);
        } else if (!candidate.record) {
            const Lead *lead = take_lead();
            if (!lead) return LOST;
            if (lead->from->superseded) continue;
            *fuel -= FUEL_A_FAMILY;
            candidate.node = (Node){lead->from->family, .parent = lead->from, .step = lead->step};
            take_step(&candidate.node.family, lead->step);
            verdict = consider_candidate(plan);
        } else if (candidate.record->standing < HOPEFUL) {
            if (!keep_counting(fuel)) return OUT_OF_MEMORY;
        } else {
            if (candidate.record->standing == HOPEFUL && !admit_candidate()) return OUT_OF_MEMORY;
            candidate.record = NULL;
        }
    }
    return verdict;
}
