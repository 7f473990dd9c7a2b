"""How many deals of a game can be won with perfect play."""

from __future__ import annotations

import json
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from importlib.resources import files
from math import sqrt

from docena.analysis.parallel import ordered_map
from docena.engine import Verdict, solve
from docena.rules import Game, deal
from docena.rules.errors import check_type
from docena.rules.games import listed_name

_FORMAT = {"format": "docena-survey", "version": 1}
_Z = 1.959964  # for 95% confidence
_DEALS_A_TASK = 5
_TASKS_AHEAD = 1000
_UNDECIDED_LISTED = 100


@dataclass(frozen=True, slots=True)
class Tally:
    """The verdicts on consecutive deals from `first`, each searched within the same limits."""

    game: str
    first: int = 1
    timeout: float | None = 10.0
    nodes: int | None = None
    winnable: int = 0
    lost: int = 0
    unknown: int = 0
    undecided: tuple[int, ...] = ()
    """The numbers of the first 100 unknown deals."""

    @property
    def deals(self) -> int:
        return self.winnable + self.lost + self.unknown

    @property
    def share(self) -> float:
        """The fraction of the deals that were proved winnable."""
        return self.winnable / max(self.deals, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the winnable share of all deals, whatever the unknown ones are."""
        low, _ = wilson_interval(self.winnable, self.deals)
        _, high = wilson_interval(self.winnable + self.unknown, self.deals)
        return low, high

    def emptied(self) -> Tally:
        """The same survey before its first deal."""
        return Tally(self.game, self.first, self.timeout, self.nodes)

    def to_json(self) -> str:
        derived = {"deals": self.deals, "share": self.share, "interval": self.interval}
        return json.dumps(_FORMAT | asdict(self) | derived)

    @classmethod
    def from_json(cls, text: str | bytes) -> Tally:
        """Raises `ValueError` for anything but this version of the format."""
        try:
            saved = json.loads(text)
            fields = {name: saved[name] for name in cls.__slots__}
            fields["undecided"] = tuple(fields["undecided"])
            tally = cls(**fields)
            counts = (tally.first, tally.winnable, tally.lost, tally.unknown, *tally.undecided)
            is_sound = all(type(count) is int and count >= 0 for count in counts)
            if is_sound and saved["deals"] == tally.deals and _FORMAT.items() <= saved.items():
                return tally
        except (KeyError, TypeError, RecursionError):
            pass
        raise ValueError("not a survey that this release can read")


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    if not trials:
        return 0.0, 1.0
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def survey(tally: Tally, deals: int, jobs: int = 1) -> Generator[Tally]:
    """Go on until the tally holds `deals` deals. Any tally yielded can be resumed from.

    Several `jobs` are spawned processes, so a script calls this under `if __name__ == "__main__":`.
    """
    check_type("tally", tally, Tally, "a Tally, such as Tally('spanish')")
    check_type("deals", deals, int, "an int")
    check_type("jobs", jobs, int, "an int")
    end = tally.first + deals
    starts = range(tally.first + tally.deals, end, _DEALS_A_TASK)
    tasks = (range(start, min(start + _DEALS_A_TASK, end)) for start in starts)
    with closing(ordered_map(partial(_solve_all, tally), tasks, jobs, _TASKS_AHEAD)) as results:
        for verdicts in results:
            numbered = enumerate(verdicts, tally.first + tally.deals)
            undecided = [number for number, verdict in numbered if verdict == Verdict.UNKNOWN]
            tally = replace(
                tally,
                winnable=tally.winnable + verdicts.count(Verdict.WINNABLE),
                lost=tally.lost + verdicts.count(Verdict.LOST),
                unknown=tally.unknown + len(undecided),
                undecided=(*tally.undecided, *undecided)[:_UNDECIDED_LISTED],
            )
            yield tally


def _solve_all(limits: Tally, numbers: range) -> list[Verdict]:
    deals = (deal(limits.game, number) for number in numbers)
    return [
        solve(each, limits.timeout, nodes=limits.nodes, shorten=False).verdict for each in deals
    ]


@cache
def published_survey(game: Game | str) -> Tally | None:
    """The survey that ships with Docena, if this game has one."""
    file = files("docena.analysis") / "surveys" / f"{listed_name(game)}.json"
    return Tally.from_json(file.read_bytes()) if file.is_file() else None
