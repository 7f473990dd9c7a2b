"""Positions and moves as the engine's bytes: see engine/packing.h."""

from __future__ import annotations

import struct
from collections.abc import Iterable

from docena.rules import DECK, DRAW, FOUNDATION, GAMES, SUITS, Card, Game, Move, Position
from docena.rules.games import FILLS

PACKED_SIZE = 72
CHANCE_UNIT = 10_000
_FACE_DOWN_BIT = 64
_HOME = 13
_DRAW = 14

GAME_CODES = {name: code for code, name in enumerate(GAMES)}
_CARD_CODES = {card: code for code, card in enumerate(DECK)}

MOVES_BY_CODE = {
    code * 16 + target: Move(card, FOUNDATION if target == _HOME else target + 1)
    for code, card in enumerate(DECK)
    for target in range(_HOME + 1)
} | {_DRAW: DRAW}
MOVE_CODES = {move: code for code, move in MOVES_BY_CODE.items()}


def unpack_rules(packed: int) -> Game:
    """A row of the engine's list of games, which has no names, from `rules_of_game`."""
    piles, fill, aces_home, colours, runs, draw = (packed >> at & 15 for at in range(0, 24, 4))
    return Game("", piles, FILLS[fill], aces_home, bool(colours), bool(runs), draw)


def pack(position: Position, game_code: int) -> bytes:
    # The bytes do not mark where the piles end, so a spare pile would be read as the stock.
    if (len(position.piles), len(position.foundations)) != (position.game.piles, len(SUITS)):
        raise ValueError(
            f"impossible position: {position.game} has {position.game.piles} piles"
            f" and {len(SUITS)} foundations"
        )
    codes = _CARD_CODES
    if position.face_down:
        codes = codes | {card: codes[card] | _FACE_DOWN_BIT for card in position.face_down}
    packed = [game_code, *position.foundations]
    for pile in (*position.piles, position.stock, position.waste):
        packed.append(len(pile))
        packed += map(codes.__getitem__, pile)
    return bytes(packed[:PACKED_SIZE]).ljust(PACKED_SIZE, b"\0")


def unpack(packed: bytes) -> Position:
    codes = iter(packed)
    game = list(GAMES.values())[next(codes)]
    foundations = tuple(next(codes) for _ in SUITS)
    face_down: set[Card] = set()

    def read_pile() -> tuple[Card, ...]:
        pile = [next(codes) for _ in range(next(codes))]
        face_down.update(DECK[code - _FACE_DOWN_BIT] for code in pile if code & _FACE_DOWN_BIT)
        return tuple(DECK[code & ~_FACE_DOWN_BIT] for code in pile)

    piles = tuple(read_pile() for _ in range(game.piles))
    return Position(game, piles, foundations, read_pile(), read_pile(), frozenset(face_down))


def pack_cards(cards: Iterable[Card]) -> tuple[int, int]:
    """A set of cards as two signed 32-bit halves, the low one first."""
    bits = sum(1 << _CARD_CODES[card] for card in cards)
    low, high = struct.unpack("<ii", bits.to_bytes(8, "little"))
    return low, high
