#include "escape.h"

#include "obstacles.h"

enum { MOST_MOVES_TRIED = 10, ESCAPE_NODES = 150000 };

// Lower for a card under few others, and above all for one whose pile has a move to try.
static int remoteness(const Loss *loss, Card trapped) {
    Spot spot = locate(&loss->after, trapped);
    bool is_blocked = is_free(&loss->after, stuck_above(loss, trapped));
    return loss->after.piles[spot.place].size - spot.depth + is_blocked * DECK_SIZE;
}

// The trapped hosts of the cards that have to move, in piles that the chain says nothing of.
static Cards other_hosts(const Loss *loss, const Chain *chain) {
    Cards told = only(card_moved(loss->move)), hosts = 0;
    for (const Link *link = chain->links; link < chain->links + chain->length; link++) {
        told |= only(link->card);
        if (link->obstacle) hosts |= loss->trapped & whole_level(level_of(link->mover) + 1);
    }
    for (Cards rest = hosts; rest; rest &= rest - 1)
        if (has(told, stuck_above(loss, lowest(rest)))) hosts ^= only(lowest(rest));
    return hosts & ~told;
}

// A link whose card seems to have a way out comes before one whose card plainly has none.
static Card card_to_seek(const Loss *loss, const Chain *chain) {
    const Link *end = chain->links + chain->length;
    Card goal = end[-1].card;
    for (const Link *link = chain->links; link < end; link++) {
        bool may_move = link->mover != NO_CARD && !is_stuck(loss, link->mover);
        if (may_move || link->obstacle >= HOST_SHARED) return next_trapped(loss, chain, link, goal);
    }
    Cards hosts = other_hosts(loss, chain);
    Card nearest = hosts ? lowest(hosts) : goal;
    for (; hosts; hosts &= hosts - 1)
        if (remoteness(loss, lowest(hosts)) < remoteness(loss, nearest)) nearest = lowest(hosts);
    return nearest;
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
