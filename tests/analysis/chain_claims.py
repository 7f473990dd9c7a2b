"""What each link of a chain claims, checked with nothing but `docena.rules`.

"Never" rests on `why.trapped`, which other tests compare with a plain search.
"""

from itertools import pairwise

from docena.rules import FOUNDATION, SUITS, Card
from docena.rules.cards import KING

GAP = "gap"


def pile_of(position, card):
    return next((pile for pile in position.piles if card in pile), ())


def is_free(position, card):
    return not any(card in pile[:-1] for pile in position.piles)


def beneath(position, card):
    pile = pile_of(position, card)
    return pile[: pile.index(card)] if pile else ()


def places_for(position, card):
    """The free hosts of a card, and a GAP for each empty pile that would take it."""
    hosts = [pile[-1] for pile in position.piles if pile and pile[-1].rank == card.rank + 1]
    return hosts + [GAP] * position.piles.count(()) * (position.game.fill == "any")


def landings(position, moves):
    """Each card moved, and what it lands on: a card, GAP or FOUNDATION."""
    for move in moves:
        pile = None if move.to == FOUNDATION else position.piles[move.to - 1]
        yield move.card, FOUNDATION if pile is None else pile[-1] if pile else GAP
        position = position.play(move)


class Claims:
    """One reason. Each tie, obstacle and cause has a method, which takes the link."""

    def __init__(self, before, move, why):
        self.before, self.after, self.why = before, before.play(move), why
        [(self.moved, self.onto)] = landings(before, [move])
        self.way = list(landings(before, why.moves))

    def check(self):
        why = self.why
        assert (why.chain[0], why.chain[-1]) == (self.moved, why.card)
        assert [(link.by, link.card) for link in why.links] == list(pairwise(why.chain))
        assert len(set(why.chain)) == len(why.chain)
        assert why.links[-1].tie == "trapped-under"
        assert self.is_stuck(why.stuck)
        assert why.card in beneath(self.after, why.stuck)
        claims = [(name, link) for link in why.links for name in (link.tie, link.obstacle)]
        for name, link in [(why.cause, why.links[0]), *claims]:
            getattr(self, name.replace("-", "_"))(link)
        self.check_escape()

    def check_escape(self):
        escape = self.why.escape
        end = self.after.replay(escape.moves)
        assert self.is_stuck(escape.stuck)
        assert escape.sought in self.why.trapped
        assert escape.sought in beneath(end, escape.stuck)
        assert is_free(end, escape.stuck) or not escape.moves
        assert escape.stuck not in {move.card for move in end.moves()}
        ranks = {link.mover.rank + 1 for link in self.why.links if link.mover}
        assert escape.sought in self.why.chain or escape.sought.rank in ranks

    def is_stuck(self, card):
        """It cannot move, or a trapped card would be uncovered."""
        return any(one in self.why.trapped for one in beneath(self.after, card)[-1:])

    def is_home(self, card):
        return not pile_of(self.after, card)

    def way_moves(self, card):
        return card in dict(self.way)

    def places(self, card):
        return places_for(self.after, card)

    # The ties.

    def under(self, link, is_trapped=False):
        assert link.card in beneath(self.after, link.by)
        assert (link.card in self.why.trapped) == is_trapped
        assert link.by == self.moved or self.way_moves(link.by)

    def trapped_under(self, link):
        self.under(link, is_trapped=True)

    def under_at_home(self, link):
        assert self.is_home(link.by)
        assert link.card == Card(link.by.rank - 1, link.by.suit)
        assert self.way_moves(link.card)

    def parked_on(self, link):
        assert (link.by, link.card) in self.way

    def needs_host(self, link, comes_down=False):
        assert (link.card, link.by) in self.way
        assert self.is_home(link.card) == comes_down
        assert link.mover == link.card

    def needs_landing(self, link):
        self.needs_host(link, comes_down=True)

    def needs_home(self, link):
        assert (link.card.suit, link.mover) == (link.by.suit, link.card)
        assert link.by.rank < link.card.rank
        assert not self.is_home(link.by)
        assert (link.card, FOUNDATION) in self.way

    def needs_gap(self, link):
        assert (link.card, GAP) in self.way
        assert pile_of(self.after, link.by)[0] == link.by or (link.by, GAP) in self.way

    # The obstacles.

    def none(self, link):
        """No place in sight goes unexplained."""
        assert link.mover is None or not self.places(link.mover)
        assert link.mover is None or not self.is_stuck(link.mover)

    def no_host(self, link, is_king=False):
        assert self.is_stuck(link.mover)
        assert not self.places(link.mover)
        assert (link.mover.rank == KING) == is_king

    def king(self, link):
        self.no_host(link, is_king=True)

    def stays(self, link):
        self.no_host(link)
        assert link.mover == self.moved

    def no_other_host(self, link):
        self.no_host(link)
        assert link.by.rank == link.mover.rank + 1

    def no_way_down(self, link):
        self.no_other_host(link)
        height = self.after.foundations[SUITS.index(link.by.suit)]
        assert link.other == Card(height, link.by.suit)
        assert self.is_home(link.by)
        assert link.other not in {move.card for move in self.after.moves()}

    def only_covered(self, link, is_on_top=True):
        self.no_other_host(link)
        assert is_free(self.after, link.mover) == is_on_top

    def never_both(self, link):
        self.only_covered(link, is_on_top=False)

    def host_shared(self, link):
        assert self.places(link.mover) == [link.place or GAP]
        assert link.other != link.mover
        assert (link.other, link.place or GAP) in self.way

    def host_moves(self, link):
        assert self.places(link.mover) == [link.place]
        assert self.way_moves(link.place)

    def host_spent(self, link):
        assert self.is_stuck(link.mover)
        assert (link.place or GAP) in self.places(link.mover)

    def in_vain(self, link):
        assert self.is_stuck(link.other)
        assert set(beneath(self.after, link.other)) & set(self.why.chain)

    def spends_host(self, link):
        self.in_vain(link)
        assert (link.place or GAP) in self.places(link.other)

    def host_in_vain(self, link):
        self.in_vain(link)
        assert (link.place or GAP) in self.places(link.mover)

    gap_shared, gap_spent = host_shared, host_spent
    spends_gap, gap_in_vain = spends_host, host_in_vain

    def detour(self, link):
        self.in_vain(link)
        detour = list(landings(self.after, self.why.escape.moves))
        assert link.mover in dict(detour)
        assert link.place in [place for _, place in detour]
        assert link.place.rank == link.other.rank + 1

    # The causes, each of which is a first link.

    def scarce_host(self, link, is_last=False):
        assert link.card == self.onto
        assert self.why.links[1].tie in ("needs-host", "needs-landing")
        hosts = set(places_for(self.before, self.moved)) - {GAP}
        assert (hosts == {self.onto}) == is_last

    def last_host(self, link):
        self.scarce_host(link, is_last=True)

    def covered_the_host(self, link):
        assert link.card in beneath(self.after, self.moved)
        assert self.way_moves(self.onto)

    def covered_the_pile(self, link):
        self.covered_the_host(link)
        assert link.card == self.why.card

    def pile_emptied(self, link):
        assert link.card in beneath(self.after, self.moved)
        assert (pile_of(self.before, self.moved), self.before.game.fill) == ((self.moved,), "none")

    def host_sent_home(self, link):
        assert self.onto == FOUNDATION
        assert (link.card, self.moved) in self.way

    def foundation_covered(self, link):
        assert (self.onto, link.tie) == (FOUNDATION, "under-at-home")

    def scarce_gap(self, link, is_last=False):
        assert (self.onto, link.tie) == (GAP, "needs-gap")
        assert (() not in self.after.piles) == is_last

    def last_gap(self, link):
        self.scarce_gap(link, is_last=True)
