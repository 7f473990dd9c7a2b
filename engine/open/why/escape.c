#include "escape.h"

#include "obstacles.h"

enum { MOST_MOVES_TRIED = 10, ESCAPE_NODES = 150000 };

static int cards_on(const Position *position, Card card) {
    Spot spot = locate(position, card);
    return position->piles[spot.place].size - 1 - spot.depth;
}

// The least buried of the mover's trapped hosts, in a pile that the chain says nothing of.
static Card nearest_other_host(const Loss *loss, const Chain *chain, Card mover) {
    Cards told = only(card_moved(loss->move));
    for (int i = 0; i < chain->length; i++) told |= only(chain->links[i].card);
    Card nearest = NO_CARD;
    for (Cards rest = loss->trapped & whole_level(level_of(mover) + 1); rest; rest &= rest - 1) {
        Card host = lowest(rest);
        if (has(told, host) || has(told, stuck_above(loss, host))) continue;
        if (nearest == NO_CARD || cards_on(&loss->after, host) < cards_on(&loss->after, nearest))
            nearest = host;
    }
    return nearest;
}

// A link whose card seems to have a way out comes before one whose card plainly has none.
static Card card_to_seek(const Loss *loss, const Chain *chain) {
    const Link *end = chain->links + chain->length;
    Card goal = end[-1].card;
    for (const Link *link = chain->links; link < end; link++) {
        bool may_move = link->mover != NO_CARD && !is_stuck(loss, link->mover);
        if (may_move || link->obstacle >= HOST_SHARED) return next_trapped(loss, chain, link, goal);
    }
    for (const Link *link = chain->links; link < end; link++) {
        Card host = link->obstacle ? nearest_other_host(loss, chain, link->mover) : NO_CARD;
        if (host != NO_CARD) return host;
    }
    return goal;
}

static void name_the_detour(const Loss *loss, const Way *way, Link *link) {
    Position end = loss->after;
    Cards moved = 0;
    for (int i = 0; i < way->length; i++) {
        moved |= only(card_moved(way->moves[i]));
        play(&end, way->moves[i]);
    }
    if (!has(moved, link->mover)) return;
    for (Cards rest = moved & whole_level(level_of(way->card)); rest; rest &= rest - 1) {
        Card host = card_beneath(&end, lowest(rest));
        if (host == NO_CARD || host == card_beneath(&loss->after, lowest(rest))) continue;
        link->obstacle = DETOUR, link->place = host;
    }
}

void find_escape(const Loss *loss, Chain *chain, Escape *escape) {
    escape->sought = card_to_seek(loss, chain);
    Card stuck = stuck_above(loss, escape->sought);
    Goals goals = {.cards = only(stuck), .may_lose = true};
    if (is_free(&loss->after, stuck) ||
        !find_short_way(&loss->after, &goals, MOST_MOVES_TRIED, ESCAPE_NODES, &escape->way))
        escape->way.length = 0;
    escape->way.card = stuck;
    for (Link *link = chain->links; link < chain->links + chain->length; link++)
        if ((link->obstacle == IN_VAIN || link->obstacle == SPENDS_HOST) && link->other == stuck)
            name_the_detour(loss, &escape->way, link);
}
