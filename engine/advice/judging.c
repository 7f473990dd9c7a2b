#include "judging.h"

#include "knowledge.h"

// Every move gets a quick look. One that seems to lose this much gets a full search.
enum { QUICK_NODES = 30000 };
static const float SUSPECT_LOSS = 0.07f;
// A mistake loses this much of the chance, and at least this share of what there was.
static const float LEAST_LOSS = 0.1f, LEAST_SHARE = 0.2f;

static Position position;
static Cards unseen;
static float chance;

static const Advice *finished(void) {
    while (advice_advance()) {
    }
    return advice_so_far();
}

static const Advice *advise(const View *view, uint32_t nodes) {
    advice_begin(view, nodes);
    return finished();
}

static float chance_now(uint32_t nodes) {
    View view = view_of(&position, unseen);
    return advise(&view, nodes)->chance;
}

static float chance_before_seeing(const View *view, Move move, uint32_t nodes) {
    advice_begin_with(view, nodes, move);
    return finished()->chance;
}

// Draws and crossings mostly change nothing that the chance depends on.
static uint64_t key_at(const Position *at) {
    State state = know(at).state;
    uint64_t offset = setup.draw > 1 ? (uint64_t)waste_offset(setup.talon, state.waste) : 0;
    return key_of(&state) | offset << KEY_BITS;
}

// Whether the better line plays a card of the talon that drawing no longer reaches.
static bool shuts_away(const Position *before, const Position *after, const Line *better) {
    State state = know(before).state;
    Cards lost = drawable(&state);
    state = know(after).state;
    lost &= setup.talon & ~drawable(&state);
    for (int i = 0; i < better->length; i++)
        if (better->moves[i] != DRAW && lost & only(card_moved(better->moves[i]))) return true;
    return false;
}

static MistakeKind kind_of(const Position *before, Move move, const Line *better) {
    if (move == DRAW || shuts_away(before, &position, better)) return STOCK_ORDER;
    // No pile needs a settled card, so taking it can only have shifted the stock.
    if (target_of(move) == HOME)
        return settled(cards_at_home(before->home)) & only(card_moved(move)) ? STOCK_ORDER
                                                                             : EARLY_HOME;
    return rank_of(card_moved(move)) == KING ? WRONG_KING : PLACE_TAKEN;
}

void judging_begin(const Position *start) {
    position = *start;
    unseen = 0;
    for (int i = 0; i < start->stock.size; i++) unseen |= only(start->stock.cards[i]);
    chance = chance_now(QUICK_NODES);
}

void judge_and_play(Move move, Judgement *judgement) {
    Position before = position;
    View view = view_of(&before, unseen);
    judgement->kind = NO_MISTAKE;
    judgement->before = chance;
    Cards shown = play_and_see(&position, move, unknown_in(&view));
    unseen &= ~shown;
    if (shown || key_at(&before) != key_at(&position)) chance = chance_now(QUICK_NODES);
    judgement->after = shown ? chance_before_seeing(&view, move, QUICK_NODES) : chance;
    if (judgement->before - judgement->after < SUSPECT_LOSS) return;

    if (!shown) chance = chance_now(ADVICE_NODES);
    judgement->after = shown ? chance_before_seeing(&view, move, ADVICE_NODES) : chance;
    const Advice *advice = advise(&view, ADVICE_NODES);
    judgement->before = advice->chance;
    float loss = judgement->before - judgement->after;
    if (loss < LEAST_LOSS || loss < LEAST_SHARE * advice->chance) return;
    if (advice->line.moves[0] == move) return;
    copy_line(&judgement->better, &advice->line);
    judgement->kind = kind_of(&before, move, &judgement->better);
}

const Position *judged_position(void) { return &position; }

float judged_chance(void) { return chance; }
