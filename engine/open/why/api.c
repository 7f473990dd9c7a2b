// The exports that say why a game was lost. Each search here does a fixed amount of work, so that
// Python and the page give the same answer, and takes the arena.
#include "../../api.h"

#include "../../search.h"
#include "explaining.h"
#include "trapped.h"

static Position position;
static Why why;

static int load(void) {
    why.way_count = 0;
    why.trapped = 0;
    if (!unpack(shared_position, &position)) return BAD_INPUT;
    return OPEN_SEARCH.supports(position.game) ? 0 : UNSUPPORTED;
}

static bool is_card(int card) { return card >= 0 && card < DECK_SIZE; }

static int share(const Way *way) {
    for (int i = 0; i < way->length; i++) shared_line.moves[i] = way->moves[i];
    return shared_line.length = (uint16_t)way->length;
}

// Returns how many ways would have freed the trapped card, and 0 if no reason is proved. That
// card is `about` if possible; any number that is not a card leaves the choice open.
int EXPORT(why_explain)(int move, int about) {
    int refusal = load();
    if (refusal) return refusal;
    if (!is_move(move) || why_not(&position, (Move)move)) return BAD_INPUT;
    Cards preferred = is_card(about) ? only((Card)about) : 0;
    if (!explain_loss(&position, (Move)move, preferred, &why)) why.way_count = 0;
    return why.way_count;
}

static int one_of(const int *facts, int count, int number) {
    return number >= 0 && number < count ? facts[number] : BAD_INPUT;
}

// After `why_explain`: the cause, the stuck card, the number of links, and the escape's two cards.
int EXPORT(why_fact)(int number) {
    const int facts[] = {(int)why.cause, why.stuck, why.chain.length, why.escape.sought,
                         why.escape.way.card};
    return why.way_count ? one_of(facts, sizeof facts / sizeof *facts, number) : BAD_INPUT;
}

// After `why_explain`: a link's tie and obstacle, and then its five cards, which may be NO_CARD.
int EXPORT(why_link)(int index, int number) {
    if (!why.way_count || index < 0 || index >= why.chain.length) return BAD_INPUT;
    const Link *link = &why.chain.links[index];
    const int facts[] = {(int)link->tie, (int)link->obstacle, link->by,   link->card,
                         link->mover,    link->place,         link->other};
    return one_of(facts, sizeof facts / sizeof *facts, number);
}

// After `why_explain`: puts one of its ways into `shared_line`.
int EXPORT(why_way)(int number) {
    return number >= 0 && number < why.way_count ? share(&why.ways[number]) : BAD_INPUT;
}

// After `why_explain`: puts the moves of its escape into `shared_line`.
int EXPORT(why_escape)(void) { return why.way_count ? share(&why.escape.way) : BAD_INPUT; }

// Returns how many cards are proved trapped.
int EXPORT(why_find_trapped)(void) {
    int refusal = load();
    return refusal ? refusal : count(why.trapped = find_trapped(&position));
}

// After `why_find_trapped` or `why_explain`.
int EXPORT(why_is_trapped)(int card) {
    return is_card(card) ? has(why.trapped, (Card)card) : BAD_INPUT;
}

// Returns whether `shared_line` holds a way to free the card, which is empty if it is free already.
int EXPORT(why_find_way)(int card) {
    int refusal = load();
    if (refusal || !is_card(card)) return refusal ? refusal : BAD_INPUT;
    Goals goals = {.cards = only((Card)card)};
    Way way = {.card = (Card)card};
    bool is_found = is_free(&position, (Card)card) ? is_way(&position, &way)
                                                   : find_way(&position, &goals, &way);
    if (is_found) share(&way);
    return is_found;
}
