"""What each reason and goal of a hint claims, checked with nothing but `docena.rules`."""

from itertools import accumulate, groupby

from docena.rules import DRAW, FOUNDATION, SUITS, Card, Move, Position
from docena.rules.cards import KING

SOON = 8


def pile_of(position, card):
    """The number of the pile that holds a card, if one does."""
    return next((n for n, pile in enumerate(position.piles, 1) if card in pile), None)


def is_home(position, card):
    return position.foundations[SUITS.index(card.suit)] >= card.rank


def is_free(position, card):
    tops = [pile[-1] for pile in (*position.piles, position.waste) if pile]
    return card in tops or is_home(position, card)


def can_go_home(position, card):
    return position.why_not(Move(card, FOUNDATION)) is None


def is_visible(position, card):
    unseen = (*position.face_down, *position.stock, *position.waste[: -position.game.draw])
    return card not in unseen


def places_for(position, guest):
    """The piles on which a card could be put, were it in the hand."""

    def takes(pile):
        if not pile:
            return position.game.fill == "any" or (position.game.fill, guest.rank) == ("king", KING)
        clashes = position.game.alternate_colours and pile[-1].is_red == guest.is_red
        return pile[-1].rank == guest.rank + 1 and not clashes

    return {number for number, pile in enumerate(position.piles, 1) if takes(pile)}


class Claim:
    """One hint, with the moves that came after it. Each kind of reason has a method."""

    def __init__(self, hint, moves, positions):
        self.hint, self.move = hint, moves[0]
        self.before, self.after = positions[:2]
        self.later = list(zip(moves[1:], positions[1:], strict=False))
        self.source = pile_of(self.before, self.move.card)
        self.is_from_waste = self.move.card in self.before.waste
        self.left = self.after.waste if self.is_from_waste else ()
        if self.source:
            self.left = self.after.piles[self.source - 1]

    def check(self):
        # A solution names the card that it is about to draw.
        for blank in ("card", "guest") if self.move != DRAW else ():
            assert blank not in self.hint or is_visible(self.before, Card.parse(self.hint[blank]))
        assert self.hint.keys() & {"kind", "safety"}
        if kind := self.hint.get("kind"):
            getattr(self, kind.replace("-", "_"))()
        self.check_safety()

    def check_safety(self):
        safety = self.hint.get("safety")
        assert bool(safety) == (self.move.to == FOUNDATION and not self.after.is_won)
        if safety == "routine":
            assert all(move.to == FOUNDATION for move, _ in self.later)
        elif safety:
            # Whatever it could host can go home instead.
            is_spare = all(height >= self.move.card.rank - 2 for height in self.before.foundations)
            assert is_spare != safety.startswith("early")
            shifts_draws = self.is_from_waste and self.before.game.draw == 3
            assert (safety == "unneeded") == (is_spare and shifts_draws)
            assert is_spare or safety == self.why_early()

    def why_early(self):
        card = self.move.card
        laid = [move.card for move, _ in self.later if move != DRAW and move.to != FOUNDATION]
        if card in laid:
            return "early-returns"
        assert self.hint["lowerRank"] == card.rank - 1
        return "early-spare" if any(one.rank == card.rank - 1 for one in laid) else "early-unused"

    def named(self, blank, truth):
        """The blank holds this card, unless the player cannot see it."""
        assert self.hint.get(blank) == (str(truth) if is_visible(self.before, truth) else None)
        return truth

    def next_on(self, pile):
        """The next move that takes from a pile or adds to it."""
        return next(m for m, at in self.later if pile in (m.to, pile_of(at, m.card)))

    def next_at_waste(self):
        return next(m for m, at in self.later if m == DRAW or m.card in at.waste)

    def frees(self, is_for_home=False):
        card = self.named("card", self.left[-1])
        assert not is_free(self.before, card)
        assert can_go_home(self.after, card) == is_for_home
        # It moves before anything covers it again.
        assert (self.next_on(self.source) if self.source else self.next_at_waste()).card == card

    def frees_for_home(self):
        self.frees(is_for_home=True)

    def meets_goal(self):
        assert str(self.named("card", self.left[-1])) == self.hint["goal"]

    def digs(self):
        card = Card.parse(self.hint["card"])
        assert self.left[::-1].index(card) == self.hint["count"] > 0
        reach = None if self.hint.get("goal") == str(card) else 10
        assert any(is_free(at, card) for _, at in self.later[:reach])

    def digs_for_room(self):
        host, guest = Card.parse(self.hint["card"]), Card.parse(self.hint["guest"])
        assert host in self.left[:-1]
        move, at = next((m, at) for m, at in self.later if m.to == self.source)
        assert (move.card, at.piles[self.source - 1][-1]) == (guest, host)

    def check_room(self, *, is_gap, had_room):
        move = self.next_on(self.source)
        guest = self.named("guest", move.card)
        assert (move.to, guest.rank) == (self.source, self.hint["guestRank"])
        assert is_gap == (not self.left)
        if self.left:
            self.named("card", self.left[-1])
        places = places_for(self.before, guest)
        assert self.source in places_for(self.after, guest)
        alike = {place for place in places if is_gap == (not self.before.piles[place - 1])}
        assert bool(alike) == had_room

    def makes_room(self):
        self.check_room(is_gap=False, had_room=False)

    def makes_more_room(self):
        self.check_room(is_gap=False, had_room=True)

    def opens_pile(self):
        self.check_room(is_gap=True, had_room=False)

    def opens_another_pile(self):
        self.check_room(is_gap=True, had_room=True)

    def next_guest(self):
        move = self.next_on(self.move.to)
        assert move.to == self.move.to
        return self.named("guest", move.card)

    def steps_aside(self):
        self.named("card", self.left[-1])
        assert self.source in places_for(self.before, self.next_guest())

    def receives(self):
        assert self.source is None
        assert self.move.to not in places_for(self.before, self.next_guest())

    def lets_home(self, is_ready=True):
        card = Card.parse(self.hint["card"])
        assert self.move.to == FOUNDATION
        assert (card.rank - 1, card.suit) == (self.move.card.rank, self.move.card.suit)
        assert can_go_home(self.after, card) == is_ready

    def builds_up(self):
        self.lets_home(is_ready=False)

    def turns_up(self):
        assert len(self.after.face_down) < len(self.before.face_down)

    def leaves_waste(self):
        assert self.is_from_waste

    def draws(self):
        """Returns the move after the run of draws, and the position in which it is made."""
        count = self.hint["count"]
        assert [self.move, *(move for move, _ in self.later[: count - 1])] == [DRAW] * count
        assert self.later[count - 1][0] != DRAW
        return self.later[count - 1]

    def draws_to(self):
        move, position = self.draws()
        assert move.card == position.waste[-1] == Card.parse(self.hint["card"])

    def ends_suit(self):
        assert (self.move.card.rank, self.move.to) == (KING, FOUNDATION)

    def wins(self):
        assert self.after.is_won

    def on_the_way(self):
        assert self.move.to != FOUNDATION


def positions_along(start, moves):
    return list(accumulate(moves, Position.play, initial=start))


def check_reasons(start, hints):
    """The hints were followed from `start`, and must win without repeating a position."""
    moves = [Move.parse(hint["move"]) for hint in hints]
    positions = positions_along(start, moves)
    assert positions[-1].is_won
    assert len(set(positions)) == len(positions)
    for at, hint in enumerate(hints):
        Claim(hint, moves[at:], positions[at:]).check()


def places_touched(position, move):
    source = pile_of(position, move.card) or move.card.suit
    return {source, move.card.suit if move.to == FOUNDATION else move.to}


def check_goals(start, hints):
    """Each goal is covered until its last move, comes soon, and has no move that could wait."""
    moves = [Move.parse(hint["move"]) for hint in hints]
    positions = positions_along(start, moves)
    for name, group in groupby(range(len(hints)), lambda at: hints[at].get("goal")):
        steps = list(group)
        if name is None:
            continue
        goal = Card.parse(name)
        assert len(steps) <= SOON
        assert not any(is_free(positions[at], goal) for at in steps)
        assert is_free(positions[steps[-1] + 1], goal)
        places = [places_touched(positions[at], moves[at]) for at in steps]
        for at, own in enumerate(places[:-1]):
            assert any(own & later for later in places[at + 1 :])
