// Depth-first, with Tarjan's components: take-backs make cycles, and an outline is hopeless only
// once everything that it can reach is. So no outline is searched twice.
#include "counting.h"

#include "promise.h"

enum { DEEPEST = 1024 };

typedef struct {
    Outline outline;
    Cards untried;
    Record *record;
    int32_t earliest; // the lowest number among the pending records that it reaches
} Frame;

static Frame frames[DEEPEST];
static int depth;
static Record *pending; // the records that can reach a frame, latest first

// The empty piles that remain when every loose card without a host has taken one.
static int spare_piles(const Outline *outline) {
    if (!layout.refills) return 0;
    uint64_t lack = tally(outline->loose << SUITS) + EACH_RANK * 8 - tally(outline->hosts);
    lack &= (lack >> 3 & EACH_RANK) * 7;
    int homeless =
        count(lack & EACH_RANK) + 2 * count(lack & EACH_RANK * 2) + 4 * count(lack & EACH_RANK * 4);
    return layout.piles - count(fixed_tops(outline)) - homeless;
}

// Each card has one move at most: home if it may, or else to become loose.
static Cards movable_cards(const Outline *outline) {
    Cards room = ranks_with_room(outline->hosts, outline->loose);
    int spare = spare_piles(outline);
    Cards leave = spare ? WHOLE_DECK : room, land = spare ? WHOLE_DECK : room >> SUITS;
    Cards both = spare > 1 ? WHOLE_DECK : spare ? room | room >> SUITS : leave & land;
    return (outline->hosts & next_home(outline->home) & leave) |
           (fixed_tops(outline) & ~layout.anchors & both) |
           (worth_taking_back(outline->home) & land);
}

// A safe card is never held back here: whatever lies on it could go home first.
static void send_safe_cards_home(Outline *outline) {
    for (Cards safe;
         (safe = outline->hosts & next_home(outline->home) & safe_ranks(outline->home));)
        move_in_outline(outline, lowest(safe), true);
}

static void close_pending(const Record *last, int32_t standing) {
    for (Record *record = NULL; pending && (!last || record != last);
         pending = record->next_pending) {
        record = pending;
        record->standing = standing;
    }
}

static void enter(const Outline *outline, Record *record) {
    record->standing = pending ? pending->standing + 1 : 1;
    record->next_pending = pending;
    pending = record;
    frames[depth++] = (Frame){*outline, movable_cards(outline), record, record->standing};
}

static void leave(void) {
    const Frame *frame = &frames[--depth];
    if (frame->earliest == frame->record->standing)
        close_pending(frame->record, HOPELESS);
    else if (frame->earliest < frames[depth - 1].earliest)
        frames[depth - 1].earliest = frame->earliest;
}

void begin_counting(const Outline *outline, Record *record) {
    depth = 0;
    pending = NULL;
    enter(outline, record);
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
        send_safe_cards_home(&next);
        Record *record = record_of(next.key);
        if (!record) return false;
        // Giving up on a very deep search is sound, since hope prunes nothing.
        if (record->standing == HOPEFUL || is_routine(&next) || depth == DEEPEST) {
            close_pending(NULL, HOPEFUL);
            depth = 0;
        } else if (record->standing == UNSEEN) {
            enter(&next, record);
        } else if (record->standing < frame->earliest) {
            frame->earliest = record->standing;
        }
    }
    return true;
}
