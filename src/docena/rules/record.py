"""A game as it is saved, linked, reviewed and ranked: a start and a list of moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import parse_qs, urlencode, urlsplit

from docena.rules.dealing import deal, read_deal_number
from docena.rules.errors import NotationError, check_type, problem
from docena.rules.games import Game, find_game, listed_name
from docena.rules.moves import Move, as_moves
from docena.rules.page_names import DAILY_PAGE, games_by_address, page_names
from docena.rules.position import Position
from docena.rules.reading import read_board

MOST_MOVES = 5000


@dataclass(frozen=True, slots=True)
class Record:
    """A starting position, its deal number if it has one, and the moves played from it."""

    start: Position
    moves: tuple[Move, ...] = ()
    deal: int | None = None

    def __post_init__(self) -> None:
        check_type("start", self.start, Position, "a Position")
        object.__setattr__(self, "moves", tuple(as_moves(self.moves)))

    @classmethod
    def from_link(
        cls, link: str, *, deal_of_day: Callable[[Game, str], int] | None = None
    ) -> Record:
        """Read `.../GAME?deal=NUMBER&moves=7H-5.7H-F`, or the same with `board=`.

        `GAME` may be the game's address in any language, or the daily deal's page.
        `daily=` needs `deal_of_day`, which `docena.analysis.read_link` gives.
        """
        check_type("link", link, str, "a str")
        try:
            address = urlsplit(link.strip())
        except ValueError:
            raise NotationError(problem("bad-link")) from None
        query = {name: values[0] for name, values in parse_qs(address.query).items()}
        days = parse_qs(address.query, keep_blank_values=True).get("daily")
        page = address.path.removesuffix("index.html").rstrip("/").rpartition("/")[2]
        if page_names().get(page) == DAILY_PAGE:
            days = days or [""]
        has_start = "deal" in query or "board" in query
        if not has_start and not (days and deal_of_day):
            raise NotationError(problem("bad-link"))
        game = find_game(games_by_address().get(page, page))
        words = query.get("moves", "").replace(".", " ").replace(",", " ").split()
        if len(words) > MOST_MOVES:
            raise NotationError(problem("too-many-moves", limit=MOST_MOVES))
        number = read_deal_number(query["deal"]) if "deal" in query else None
        if not has_start and days and deal_of_day:
            number = deal_of_day(game, days[0])
        start = deal(game, number) if number else read_board(query["board"], game)
        record = cls(start, tuple(map(Move.parse, words)), number)
        start.replay(record.moves)
        return record

    def link(self, language: str = "es") -> str:
        """The path and query that replay this game on any Docena site."""
        query = {"deal": str(self.deal)} if self.deal else {"board": str(self.start)}
        if self.moves:
            query["moves"] = ".".join(map(str, self.moves))
        return f"/{language}/{listed_name(self.start.game)}?{urlencode(query)}"

    def positions(self) -> Iterator[Position]:
        """The start, then the position after each move."""
        position = self.start
        yield position
        for move in self.moves:
            position = position.play(move)
            yield position
