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
    is_dealt: bool = False
    replaces: "Game | None" = None  # The game given up for this one, until the first move.

    @property
    def position(self):
        return deal(self.kind, self.number).replay(self.moves)

    @property
    def is_under_way(self):
        return self.begun_on is not None and self.outcome is None


class Player:
    def __init__(self):
        self.by_play = []  # The last to have been played or chosen comes last.
        self.ended = []
        self.helped = set()
        self.table = None
        self.before_new = None

    def _touch(self, game):
        self.by_play = [*(other for other in self.by_play if other is not game), game]

    def _end(self, game, outcome):
        game.outcome = outcome
        if game.begun_on:
            self.ended.append(game)

    def _unfinished(self, kind):
        return [g for g in reversed(self.by_play) if not g.outcome and kind in (None, g.kind)]

    def under_way(self, kind=None):
        """The one last played first."""
        return [game for game in self._unfinished(kind) if game.begun_on]

    def to_resume(self, kind=None):
        return [game for game in self._unfinished(kind) if game.begun_on or game.replaces]

    def to_reopen(self, kind):
        """Nothing if a new deal is due."""
        dealt = [game for game in self._unfinished(kind) if game.is_dealt]
        return next(iter(self.to_resume(kind) or dealt), None)

    def show(self, game):
        """As a page opens."""
        self.table, self.before_new = game, game.replaces

    def choose(self, game, *, in_page):
        if not in_page:
            self.show(game)
        elif game is not self.table:
            if not self.table.begun_on:
                self.table.outcome = "lost"
            self.table, self.before_new = game, None
        if game.begun_on or game not in self.by_play:
            self._touch(game)

    def deal(self, kind, number):
        self.show(Game(kind, number, is_dealt=True))
        self._touch(self.table)

    def new(self, number, *, gives_up):
        old, back = self.table, self.before_new or self.table
        if not old.outcome and (gives_up or not old.begun_on):
            self._end(old, "lost")
        self.deal(old.kind, number)
        self.before_new = back
        self.table.replaces = back if back.begun_on and back.outcome == "lost" else None

    def undo_new(self):
        back = self.before_new
        if back.outcome == "lost":
            back.outcome = None
            self.ended = [game for game in self.ended if game is not back]
        self.choose(back, in_page=True)
        self._touch(back)

    def still_open(self, kind, number):
        games = [game for game in self._unfinished(kind) if game.number == number]
        return sorted(games, key=lambda game: not game.begun_on)

    def open(self, kind, number, day=None, *, in_page):
        fresh = Game(kind, number, day, assisted=(kind, number) in self.helped)
        self.choose(next(iter(self.still_open(kind, number)), fresh), in_page=in_page)

    def play(self, moves, today):
        game = self.table
        game.moves += moves
        game.begun_on = game.begun_on or today
        self.before_new = game.replaces = None
        self._touch(game)
        if game.position.is_won:
            self._end(game, "assisted" if game.assisted else "won")

    def undo(self):
        self.table.moves.pop()
        self._touch(self.table)

    def see_help(self, kind, number):
        self.helped.add((kind, number))
        for game in self.by_play:
            game.assisted |= (game.kind, game.number) == (kind, number)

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
