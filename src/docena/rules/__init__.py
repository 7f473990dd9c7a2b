"""The rules of every game, in plain Python and without I/O. They judge every win.

>>> from docena.rules import deal, read_board
>>> position = deal("bakers-dozen", 1)
>>> after = position.play(position.moves()[0])
>>> read_board(str(after), "bakers-dozen") == after
True
"""

from docena.rules.cards import DECK, RANKS, SUITS, Card
from docena.rules.dealing import LAST_DEAL, deal, read_deal_number
from docena.rules.errors import (
    IllegalMoveError,
    NotationError,
    Problem,
    Refusal,
    UnsupportedGameError,
)
from docena.rules.games import DEFAULT_GAME, GAMES, Game, find_game
from docena.rules.moves import DRAW, FOUNDATION, Move
from docena.rules.position import Position
from docena.rules.reading import read_board, read_view
from docena.rules.record import MOST_MOVES, Record
from docena.rules.scoring import score
from docena.rules.view import View

__all__ = [
    "DECK",
    "DEFAULT_GAME",
    "DRAW",
    "FOUNDATION",
    "GAMES",
    "LAST_DEAL",
    "MOST_MOVES",
    "RANKS",
    "SUITS",
    "Card",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Problem",
    "Record",
    "Refusal",
    "UnsupportedGameError",
    "View",
    "deal",
    "find_game",
    "read_board",
    "read_deal_number",
    "read_view",
    "score",
]
