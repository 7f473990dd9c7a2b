// Depth-first, with Tarjan's components: take-backs make cycles, and an outline is hopeless only
// once everything that it can reach is. So no outline is searched twice.
#include "counting.h"

#include "counted_moves.h"

enum { DEEPEST = 1024 };

typedef struct {
    Outline outline;
    Cards untried;
    Entry *entry;
    int32_t earliest; // the lowest number among the pending entries that it reaches
} Frame;

static Frame frames[DEEPEST];
static int depth;
static Cards uncounted;  // the ranks that have hosts without end
static Cards too_low;    // the ranks below all the counted ones
static int64_t patience; // moves left before it gives up
static Entry *pending;   // the entries that can reach a frame, latest first

// Each card has one move at most: home if it may, or else to become loose.
static Cards movable_cards(const Outline *outline) {
    CountedMoves may = counted_moves(outline, uncounted);
    return may.home | may.aside | (may.back & ~too_low);
}

// Makes the moves that cost nothing. Whatever lies on a safe card goes home before it does.
static void make_free_moves(Outline *outline) {
    for (;;) {
        Cards home = outline->home;
        Cards safe = outline->hosts & next_home(home) & (safe_ranks(home) | too_low);
        Cards landing = fixed_tops(outline) & ~layout.anchors & uncounted >> SUITS;
        if (landing) landing &= vacancies_in(outline, uncounted);
        if (!(safe | landing)) return;
        move_in_outline(outline, lowest(safe ? safe : landing), safe);
    }
}

// Home first, then blockers, above all low ones on tall piles, and take-backs last.
static Card most_promising(const Outline *outline, Cards cards) {
    if (cards & next_home(outline->home)) return lowest(cards & next_home(outline->home));
    if (cards & ~outline->home) cards &= ~outline->home;
    if (cards & layout.blockers) cards &= layout.blockers;
    Card best = lowest(cards);
    while (cards &= cards - 1) {
        Card card = lowest(cards);
        if (2 * layout.depth[card] - level_of(card) > 2 * layout.depth[best] - level_of(best))
            best = card;
    }
    return best;
}

// Gives a standing to the pending entries from number `first` on.
static void close_pending(int32_t first, int32_t standing) {
    for (; pending && pending->standing >= first; pending = pending->next_pending)
        pending->standing = standing;
}

static void enter(const Outline *outline, Entry *entry) {
    entry->standing = pending ? pending->standing + 1 : 1;
    entry->next_pending = pending;
    pending = entry;
    frames[depth++] = (Frame){*outline, movable_cards(outline), entry, entry->standing};
}

static void leave(void) {
    const Frame *frame = &frames[--depth];
    if (frame->earliest == frame->entry->standing)
        close_pending(frame->earliest, HOPELESS);
    else if (frame->earliest < frames[depth - 1].earliest)
        frames[depth - 1].earliest = frame->earliest;
}

void begin_counting(const Outline *outline, Entry *entry, Cards counted, int64_t moves) {
    uncounted = WHOLE_DECK & ~counted;
    too_low = only(lowest(counted)) - 1;
    patience = moves;
    depth = 0;
    pending = NULL;
    enter(outline, entry);
}

bool keep_counting(int64_t *fuel) {
    while (depth && *fuel > 0) {
        Frame *frame = &frames[depth - 1];
        if (!frame->untried) {
            leave();
            continue;
        }
        --*fuel;
        Outline next = frame->outline;
        Card card = most_promising(&next, frame->untried);
        frame->untried ^= only(card);
        move_in_outline(&next, card, has(next_home(next.home), card));
        make_free_moves(&next);
        Entry *entry = entry_of(next.key);
        if (!entry) return false;
        bool hopeful = entry->standing == HOPEFUL || is_routine(&next);
        if (hopeful || --patience < 0 || depth == DEEPEST) {
            close_pending(0, hopeful ? HOPEFUL : UNSEEN);
            depth = 0;
        } else if (entry->standing == UNSEEN) {
            enter(&next, entry);
        } else if (entry->standing < frame->earliest) {
            frame->earliest = entry->standing;
        }
    }
    return true;
}
