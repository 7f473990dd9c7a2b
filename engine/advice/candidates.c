#include "candidates.h"

#include "lookahead.h"
#include "network.h"
#include "option_moves.h"

// The larger searches run only if the smaller found no way at all.
enum { FEWEST_STATES = 1 << 13, MOST_STATES = 1 << 19, GROWTH = 8 };
// While part of the talon is unseen, its candidates come from this many samples.
enum { SAMPLES = 4, STATES_A_SAMPLE = 512, OPTIONS_A_SAMPLE = 3 };
// An option that is rated this far below the best is dropped.
static const float MARGIN = 0.1f, MARGIN_A_SAMPLE = 0.03f;
// Drawing only to look seldom lowers the chance, but it is dull, and in draw one it costs points.
static const float FOR_TURNING_UP = 0.01f, FOR_A_MOVE = 0.0005f;

static Position position;

// Ends the line where it first shows an unknown card, and rates how natural it is. Returns false if
// it makes an unsafe move and turns up no card in the piles.
static bool trim(Candidate *candidate, Cards unknown) {
    Position end = position;
    Line *line = &candidate->line;
    bool are_all_safe = true;
    candidate->preference = 0;
    for (int i = 0; i < line->length; i++) {
        Move move = line->moves[i];
        Card card = card_moved(move);
        bool is_safe = target_of(move) == HOME && settled(cards_at_home(end.home)) & only(card);
        are_all_safe &= is_safe || move == DRAW;
        if (move != DRAW) candidate->preference += is_safe ? FOR_A_MOVE : -FOR_A_MOVE;
        if (play_and_see(&end, move, unknown)) line->length = (uint16_t)(i + 1);
    }
    if (cards_face_down(&end) == cards_face_down(&position)) return are_all_safe;
    candidate->preference += FOR_TURNING_UP;
    return true;
}

static bool is_listed(const Candidate *first, const Candidate *candidate) {
    const Line *line = &candidate->line;
    for (; first < candidate; first++) {
        int same = 0;
        while (same < line->length && first->line.moves[same] == line->moves[same]) same++;
        if (same == line->length) return true;
    }
    return false;
}

static int with_talon_known(const View *view, Candidate *candidates, uint32_t *nodes) {
    Knowledge known = know(&position);
    Options options;
    int most_states = FEWEST_STATES, found = 0;
    do {
        find_options(network_chance, &known, most_states, &options);
        *nodes += options.nodes;
    } while (!options.count && !options.is_complete && (most_states *= GROWTH) <= MOST_STATES);
    for (int i = 0; i < options.count && found < MOST_CANDIDATES; i++) {
        if (options.list[i].chance < options.list[0].chance - MARGIN) break;
        option_moves(&position, known.state, &options.list[i], &candidates[found].line);
        candidates[found].chance = options.list[i].chance;
        trim(&candidates[found], unknown_in(view));
        found += !is_listed(candidates, &candidates[found]);
    }
    return found;
}

// Drawing to the next unseen card, and the starts of the lines that are best in some sample.
static int with_talon_unseen(const View *view, Candidate *candidates, uint32_t *nodes) {
    Cards unknown = unknown_in(view);
    bool buries_for_good = view->waste.size % view->game->draw;
    int found = 1;
    float sum = 0;
    // Two passes show every card.
    candidates->line.length = (uint16_t)(2 * (view->stock.size + view->waste.size) + 1);
    for (int i = 0; i < candidates->line.length; i++) candidates->line.moves[i] = DRAW;
    trim(candidates, unknown);
    for (int sample = 0; sample < SAMPLES; sample++) {
        imagine(view, sample, &position);
        Knowledge known = know(&position);
        if (!known.hidden) {
            sum += best_chance(&known, 0, nodes);
            continue;
        }
        Options options;
        find_options(network_chance, &known, STATES_A_SAMPLE, &options);
        *nodes += options.nodes;
        if (options.count) sum += options.list[0].chance;
        for (int i = 0; i < options.count && i < OPTIONS_A_SAMPLE && found < MOST_CANDIDATES; i++) {
            if (options.list[i].chance < options.list[0].chance - MARGIN_A_SAMPLE) break;
            option_moves(&position, known.state, &options.list[i], &candidates[found].line);
            // Other moves can wait until the stock has been seen, unless drawing buries a card.
            if (trim(&candidates[found], unknown) || buries_for_good)
                found += !is_listed(candidates, &candidates[found]);
        }
    }
    for (int i = 0; i < found; i++) candidates[i].chance = sum / (float)SAMPLES;
    return found;
}

int find_candidates(const View *view, Candidate *candidates, uint32_t *nodes) {
    imagine(view, 0, &position);
    bool is_talon_known = count(unknown_in(view)) == cards_face_down(&position);
    return (is_talon_known ? with_talon_known : with_talon_unseen)(view, candidates, nodes);
}
