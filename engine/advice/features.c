#include "features.h"

#include "prospects.h"

// Each kind of status starts where the one before ends.
enum {
    HOME_STATUS = 0,
    HIDDEN_STATUS = HOME_STATUS + 3,
    LOOSE_STATUS = HIDDEN_STATUS + 4,
    HEAD_STATUS = LOOSE_STATUS + 6,
    TALON_STATUS = HEAD_STATUS + 3 * 4 * 2,
    NO_CARD = TALON_STATUS + 4 * 5,
    STATUSES,
    TALON_STATUSES = STATUSES - TALON_STATUS,
};
typedef enum { HIDDEN, IN_TALON, LOOSE, HEAD, KINDS } Kind;

// Writes one value after another, each into a range of features of its own.
typedef struct {
    uint16_t *next;
    int start;
} Writer;

static Prospects prospects;
static uint8_t statuses[DECK_SIZE];

static inline int at_most(int most, int value) { return value < most ? value : most; }
static inline int is_in(Cards cards, Card card) { return (int)(cards >> card & 1); }

static inline void write_one(Writer *writer, int value) {
    *writer->next++ = (uint16_t)(writer->start + value);
}

static inline void write(Writer *writer, int value, int range) {
    write_one(writer, at_most(range - 1, value));
    writer->start += range;
}

// Writes two values as one.
static inline void write_both(Writer *writer, int first, int firsts, int second, int seconds) {
    write(writer, at_most(firsts - 1, first) * seconds + at_most(seconds - 1, second),
          firsts * seconds);
}

// 3: at once; 2: soon; 1: once a hidden card shows; 0: later than that.
static inline int fit_of(Card card) {
    return is_in(prospects.now.fitting, card) + is_in(prospects.soon.fitting, card) +
           is_in(prospects.awaited, card);
}

static inline int talon_status(Card card) {
    int fit = fit_of(card) + is_in(next_home(prospects.now.home), card);
    if (setup.draw == 1) return TALON_STATUS + fit;
    int place = prospects.talon.place_of[card] + 1;
    int reach = is_in(prospects.soon.drawable, card) + is_in(prospects.now.drawable, card) +
                ((place % 3 == 0) | (place == prospects.talon.size));
    return TALON_STATUS + reach * 5 + fit;
}

static inline int status_of(Card card, Kind kind) {
    if (kind == HIDDEN) return HIDDEN_STATUS + fit_of(card);
    if (kind == IN_TALON) return talon_status(card);
    int uncovered = is_in(prospects.now.hosts, card);
    if (kind == LOOSE)
        return LOOSE_STATUS + (uncovered + is_in(prospects.soon.hosts, card)) * 2 +
               is_in(prospects.soon.home, card);
    int depth = at_most(2, (prospects.known->beneath[card] + 1) / 2);
    return HEAD_STATUS + (depth * 4 + fit_of(card)) * 2 + uncovered;
}

static void note_home_statuses(Cards home) {
    for (Card card = 0; card < DECK_SIZE; card++) statuses[card] = HOME_STATUS;
    for (Cards tops = home & ~(home >> SUITS); tops; tops &= tops - 1)
        statuses[lowest(tops)] +=
            (uint8_t)(1 + is_in(guests_of(prospects.soon.hosts), lowest(tops)));
}

static inline void describe_table(Writer *writer) {
    const Knowledge *known = prospects.known;
    const State *state = &known->state;
    int turn_ups = count(prospects.covering & prospects.soon.played);
    int spaces = PILES - count(state->heads | (prospects.loose & KINGS));
    write(writer, count(known->hidden), 22);
    write(writer, prospects.talon.size, 25);
    write(writer, known->turning, 7);
    write(writer, count(prospects.covering), 7);
    write(writer, turn_ups, 5);
    write_both(writer, spaces, 3, count(state->unmoved & KINGS), 5);
    write(writer, count(state->heads & ALL_CARDS & ~prospects.covering), 5);
    write(writer, count(known->hidden & prospects.soon.fitting), 12);
    write_both(writer, turn_ups, 4, count(prospects.helpful) * 8 / count(known->hidden), 9);
}

// Twins share one range, since neither comes first.
static inline void write_pair(Writer *writer, Cards pair) {
    if (pair) {
        write_one(writer, statuses[lowest(pair)]);
        write_one(writer, statuses[lowest(pair) ^ 2]);
    }
    writer->start += STATUSES;
}

static inline int status_at(int place) {
    bool is_card = place >= 0 && place < prospects.talon.size;
    return (is_card ? statuses[prospects.talon.cards[place]] : NO_CARD) - TALON_STATUS;
}

// In draw three: what lies on a card of the talon, and which earlier cards could shift it.
static inline void describe_place(Writer *writer, Card card) {
    const Outlook *soon = &prospects.soon;
    int place = prospects.talon.place_of[card], third = place % 3;
    Cards earlier = setup.earlier[card] & prospects.known->state.unmoved;
    write(writer, place, 24);
    write_both(writer, third, 3, status_at(place + 1), TALON_STATUSES);
    write_both(writer, third, 3, status_at(place + 2), TALON_STATUSES);
    write(writer, status_at(place - 1), TALON_STATUSES);
    write_both(writer, third, 3, count(earlier & soon->played), 5);
    write_both(writer, third, 3, count(earlier & prospects.awaited & soon->drawable), 5);
    if (place + 1 < prospects.talon.size)
        write_both(writer, third, 3, rank_of(prospects.talon.cards[place + 1]) - 1, KING);
}

// What would follow if this hidden card turned up. It is below 36.
static inline int gain_of(Card card) {
    Cards played = prospects.played_with[card];
    int turn_ups = at_most(2, count(played & prospects.covering));
    return (turn_ups * 2 + is_in(played, card)) * 6 + at_most(5, count(played & setup.talon));
}

static inline void describe_card(Writer *writer, Card card, Kind kind) {
    const Knowledge *known = prospects.known;
    Cards pair = either_twin(only(card)), lower = suit_below(card);
    write_both(writer, (int)kind, KINDS, rank_of(card) - 1, KING);
    write_both(writer, (int)kind, KINDS, prospects.wait[card], WAITS);
    write(writer, statuses[card], STATUSES);
    write(writer, statuses[card ^ 2], STATUSES);
    write_pair(writer, hosts_of(pair));
    write_pair(writer, guests_of(pair));
    write(writer, card < SUITS ? NO_CARD : statuses[card - SUITS], STATUSES);
    write(writer, count(lower & known->hidden), 7);
    write_both(writer, count(lower & talon_of(&known->state) & ~prospects.soon.home), 6,
               count(lower & known->state.heads & ~prospects.soon.played), 3);
    write_both(writer, (int)kind, KINDS, prospects.round[card], 7);
    if (kind == HIDDEN) write_one(writer, gain_of(card));
    writer->start += 36;
    write_both(writer, (int)kind, KINDS, prospects.helpers[card], 7);
    if (kind == HEAD) write_one(writer, at_most(6, known->beneath[card]));
    writer->start += 7;
    if (kind == IN_TALON && setup.draw > 1) describe_place(writer, card);
}

void describe(const Knowledge *known, Description *description) {
    find_prospects(known, &prospects);
    const State *state = &known->state;
    const Cards of_kind[KINDS] = {known->hidden, talon_of(state), prospects.loose,
                                  state->heads & ALL_CARDS};
    note_home_statuses(state->home);
    for (Kind kind = 0; kind < KINDS; kind++)
        for (Cards cards = of_kind[kind]; cards; cards &= cards - 1)
            statuses[lowest(cards)] = (uint8_t)status_of(lowest(cards), kind);

    Writer table = {description->table.list, 0};
    describe_table(&table);
    description->table.count = (uint8_t)(table.next - description->table.list);
    description->card_count = 0;
    for (Kind kind = 0; kind < KINDS; kind++)
        for (Cards cards = of_kind[kind]; cards; cards &= cards - 1) {
            Features *features = &description->cards[description->card_count++];
            Writer writer = {features->list, table.start};
            describe_card(&writer, lowest(cards), kind);
            features->count = (uint8_t)(writer.next - features->list);
            features->group = (uint8_t)at_most(FACE_UP_CARDS, (int)kind);
        }
}
