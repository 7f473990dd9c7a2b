"""The list of games. A game is a few differences from Baker's Dozen."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from docena.rules.errors import NotationError, UnsupportedGameError, check_type, problem

Fill = Literal["none", "any", "king"]
FILLS: tuple[Fill, ...] = ("none", "any", "king")  # in the engine's order


@dataclass(frozen=True, slots=True)
class Game:
    """One row of the list of games."""

    name: str
    piles: int = 13
    fill: Fill = "none"
    """Which cards may go to an empty pile."""
    aces_home: int = 0
    """How many aces start on the foundations."""
    alternate_colours: bool = False
    runs: bool = False
    """Whether a face-up card moves with the cards on it."""
    draw: int = 0
    """Cards turned by a draw. A game without a stock has 0, and deals every card face up."""

    def __post_init__(self) -> None:
        if self.fill not in FILLS:
            raise ValueError(f"fill must be one of {FILLS}, not {self.fill!r}")

    def __str__(self) -> str:
        return self.name


# The order is the engine's numbering: add new games at the end.
GAMES = {
    game.name: game
    for game in (
        Game("bakers-dozen"),
        Game("spanish", fill="any"),
        Game("good-measure", piles=10, aces_home=2),
        Game("klondike", piles=7, fill="king", alternate_colours=True, runs=True, draw=1),
        Game("klondike-3", piles=7, fill="king", alternate_colours=True, runs=True, draw=3),
    )
}
DEFAULT_GAME = "bakers-dozen"


def find_game(game: Game | str) -> Game:
    """The game with this name. A `Game` is returned as it is."""
    if isinstance(game, Game):
        return game
    check_type("game", game, str, "a Game or its name")
    try:
        return GAMES[game]
    except KeyError:
        raise NotationError(
            problem("unknown-game", text=game[:40], games=", ".join(GAMES))
        ) from None


def listed_name(game: Game | str) -> str:
    """The game's name, for links and stored data, where a name stands for its row of `GAMES`."""
    found = find_game(game)
    if GAMES.get(found.name) != found:
        raise UnsupportedGameError(f"{found!r} is not one of the games in GAMES")
    return found.name
