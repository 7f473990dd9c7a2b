"""What docs/playing.md promises a player, as a model that shares no code with the page."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from docena.rules import deal


@dataclass(eq=False)
class Game:
    kind: str
    number: int
    day: date | None = None
    assisted: bool = False
    moves: list = field(default_factory=list)
    begun_on: date | None = None
    outcome: str | None = None  # "won", "assisted" or "lost"

    @property
    def position(self):
        return deal(self.kind, self.number).replay(self.moves)

    @property
    def is_under_way(self):
        return self.begun_on is not None and self.outcome is None


class Player:
    def __init__(self):
        self.games = []  # The last to have changed comes last.
        self.by_play = []  # The last to have been played or chosen comes last.
        self.ended = []
        self.last_dealt = {}
        self.solutions_seen = set()
        self.table = None
        self.before_new = None

    def _add(self, game):
        self.games.append(game)
        return game

    def _touch(self, game, *, changed):
        for order in (self.by_play, self.games) if changed else (self.by_play,):
            order[:] = [*(other for other in order if other is not game), game]

    def _end(self, game, outcome):
        game.outcome = outcome
        self._touch(game, changed=True)
        if game.begun_on:
            self.ended.append(game)

    def under_way(self, kind=None):
        """The one last played first."""
        return [g for g in reversed(self.by_play) if g.is_under_way and kind in (None, g.kind)]

    def to_reopen(self, kind):
        """Nothing if a new deal is due."""
        dealt = self.last_dealt.get(kind)
        return next(iter(self.under_way(kind)), dealt if dealt and not dealt.outcome else None)

    def show(self, game):
        if game is not self.table:
            self.table, self.before_new = game, None

    def choose(self, game):
        self.show(game)
        self._touch(game, changed=False)

    def deal(self, kind, number):
        self.show(self._add(Game(kind, number)))
        self.last_dealt[kind] = self.table

    def new(self, number, *, gives_up):
        old, before = self.table, self.before_new
        if gives_up and not old.outcome:
            self._end(old, "lost")
        self.deal(old.kind, number)
        self.before_new = before or old

    def undo_new(self):
        self._end(self.table, "lost")
        back = self.before_new
        if back.outcome == "lost":
            back.outcome = None
            self.ended = [game for game in self.ended if game is not back]
        if not back.outcome:
            self._touch(back, changed=True)
            self.last_dealt[back.kind] = back
        self.show(back)

    def _games_on(self, kind, number):
        return [g for g in reversed(self.games) if (g.kind, g.number) == (kind, number)]

    def open(self, kind, number, day=None):
        games = self._games_on(kind, number)
        still_open = sorted((g for g in games if not g.outcome), key=lambda g: not g.begun_on)
        helped = bool(games) and games[0].assisted and games[0].outcome != "assisted"
        helped |= (kind, number) in self.solutions_seen
        self.choose(still_open[0] if still_open else self._add(Game(kind, number, day, helped)))

    def play(self, moves, today):
        game = self.table
        game.moves += moves
        game.begun_on = game.begun_on or today
        self.before_new = None
        self._touch(game, changed=True)
        if game.position.is_won:
            self._end(game, "assisted" if game.assisted else "won")

    def undo(self):
        self.table.moves.pop()
        self._touch(self.table, changed=True)

    def see_help(self, kind, number):
        still_open = [g for g in self._games_on(kind, number) if not g.outcome]
        if (self.table.kind, self.table.number) == (kind, number):
            self.table.assisted = True
        elif not still_open:
            still_open = [self._add(Game(kind, number))]
        for game in still_open:
            game.assisted = True

    def figures(self, kind):
        """Played, won, won with help, and the streak."""
        outcomes = [game.outcome for game in self.ended if game.kind == kind]
        since_loss = "".join(outcome[0] for outcome in outcomes).rpartition("l")[2]
        return (len(outcomes), *map(outcomes.count, ("won", "assisted")), since_loss.count("w"))

    def daily_streak(self, kind, today):
        won = [g for g in self.ended if g.kind == kind and g.day and g.outcome != "lost"]
        days = {game.day for game in won if game.begun_on <= game.day}

        def run_to(day):
            return 1 + run_to(day - timedelta(1)) if day in days else 0

        return max(map(run_to, [day for day in days if day >= today - timedelta(1)]), default=0)
