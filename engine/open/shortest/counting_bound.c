// Depth first. Every cycle of moves uses up budget, so none can repeat.
#include "counting_bound.h"

#include "../../arena.h"
#include "../counted_moves.h"
#include "cache.h"
#include "digging.h"
#include "misplaced.h"

typedef struct {
    Outline outline;
    int budget, slack;
    Cards home, aside; // the untried moves; `aside` holds the take-backs too
    Cards useful;      // for digging
    bool has_spare_pile;
} Frame;

// What is known of an outline's least sufficient budget. It is cached as two digits of base BASE.
typedef struct {
    int least, most;
} Need;
enum { BASE = MOST_BUDGET + 2, UNLIMITED = BASE - 1 };

static Cache needs;
static Frame frames[MOST_STEPS + 1];
static int depth;

bool prepare_counting_bound(void) { return open_cache(&needs, 1, ARENA_LIMIT / 4); }

static Need need_of(const Outline *outline) {
    const uint64_t *found = recall(&needs, outline->key);
    int note = found ? (int)note_in(found) : 0;
    return (Need){note % BASE, UNLIMITED - note / BASE};
}

static void leave(Sufficiency result) {
    const Frame *frame = &frames[--depth];
    Need need = need_of(&frame->outline);
    if (result == ENOUGH)
        need.most = frame->budget;
    else
        need.least = frame->budget + 1;
    remember(&needs, frame->outline.key, (unsigned)(need.least + (UNLIMITED - need.most) * BASE));
}

// UNDECIDED if it has pushed a frame.
static Sufficiency enter(Outline outline, int budget, int slack, int64_t *fuel) {
    if (slack < 0) return TOO_LITTLE;
    for (Cards due; (due = due_home(&outline, slack));)
        move_in_outline(&outline, lowest(due), true);
    if (outline.home == WHOLE_DECK) return ENOUGH;
    --*fuel;
    Need need = need_of(&outline);
    if (budget < need.least) return TOO_LITTLE;
    if (budget >= need.most) return ENOUGH;
    --*fuel;
    Cards useful = digging_bound(&outline, fuel).useful;
    CountedMoves may = counted_moves(&outline, 0);
    Cards aside =
        (may.aside & (slack ? WHOLE_DECK : useful)) | (slack < A_TAKE_BACK ? 0 : may.back);
    frames[depth++] = (Frame){outline, budget, slack, may.home, aside, useful, may.has_spare_pile};
    return UNDECIDED;
}

// Home first, and then the moves that cost no slack.
static Sufficiency try_next_move(Frame *frame, int64_t *fuel) {
    Outline next = frame->outline;
    if (frame->home) {
        move_in_outline(&next, lowest(frame->home), true);
        frame->home &= frame->home - 1;
        return enter(next, frame->budget, frame->slack, fuel);
    }
    Cards useful = frame->aside & frame->useful, costly = frame->aside & ~next.home;
    Card card = lowest(useful ? useful : costly ? costly : frame->aside);
    frame->aside ^= only(card);
    int cost = has(next.home, card) ? A_TAKE_BACK
                                    : 1 + (!frame->has_spare_pile && lands_misplaced(&next, card));
    move_in_outline(&next, card, false);
    return enter(next, frame->budget - cost, frame->slack - cost + !!useful, fuel);
}

Sufficiency begin_counting_bound(const Outline *outline, int budget, int slack, int64_t *fuel) {
    depth = 0;
    return enter(*outline, budget, slack, fuel);
}

Sufficiency keep_counting_bound(int64_t *fuel) {
    while (depth && *fuel > 0) {
        Frame *frame = &frames[depth - 1];
        if (!(frame->home | frame->aside)) {
            leave(TOO_LITTLE);
        } else if (try_next_move(frame, fuel) == ENOUGH) {
            while (depth) leave(ENOUGH);
            return ENOUGH;
        }
    }
    return depth ? UNDECIDED : TOO_LITTLE;
}
