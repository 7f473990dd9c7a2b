// The exports for advice in Klondike, and for judging a game of it. Chances are in ten-thousandths.
#include "../api.h"

#include "../search.h"
#include "judging.h"

static Position position;
static Judgement judgement;

static int load(void) {
    if (!unpack(shared_position, &position)) return BAD_INPUT;
    return KLONDIKE_SEARCH.supports(position.game) ? 0 : UNSUPPORTED;
}

static int rounded(float chance) { return (int)(chance * 10000 + 0.5f); }

// The unseen cards of the stock and the waste come as two halves of a set.
int EXPORT(advice_start)(uint32_t unseen_low, uint32_t unseen_high, uint32_t nodes) {
    int refusal = load();
    if (refusal) return refusal;
    View view = view_of(&position, (Cards)unseen_high << 32 | unseen_low);
    if (view.waste.size && top_of(&view.waste) == UNSEEN) return BAD_INPUT;
    advice_begin(&view, nodes);
    return 0;
}

// Works for a moment, and returns whether there is more to do.
int EXPORT(advice_run)(void) { return advice_advance(); }

// Returns the chance, and puts the moves into `shared_line`.
int EXPORT(advice_answer)(void) {
    copy_line(&shared_line, &advice_so_far()->line);
    return rounded(advice_so_far()->chance);
}

int EXPORT(advice_nodes)(void) { return ADVICE_NODES; }

int EXPORT(judging_start)(void) {
    int refusal = load();
    if (refusal) return refusal;
    judging_begin(&position);
    return 0;
}

// Plays the next move, and returns the chance before it.
int EXPORT(judging_play)(int move) {
    const Position *judged = judged_position();
    if (!judged->game || !is_move(move) || why_not(judged, (Move)move)) return BAD_INPUT;
    judge_and_play((Move)move, &judgement);
    return rounded(judgement.before);
}

// The chance after the moves so far.
int EXPORT(judging_chance)(void) { return rounded(judged_chance()); }

// The chance that the last move left, before its card was seen.
int EXPORT(judging_after)(void) { return rounded(judgement.after); }

// Returns that move's MistakeKind. For a mistake, `shared_line` holds the better moves.
int EXPORT(judging_mistake)(void) {
    if (judgement.kind) copy_line(&shared_line, &judgement.better);
    return (int)judgement.kind;
}
