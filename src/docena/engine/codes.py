"""Positions and moves as the engine's bytes: see engine/packing.h."""

from __future__ import annotations

from docena.rules import DECK, DRAW, FOUNDATION, GAMES, SUITS, Card, Move, Position

PACKED_SIZE = 72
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


def pack(position: Position) -> bytes:
    codes = _CARD_CODES
    if position.face_down:
        codes = codes | {card: codes[card] | _FACE_DOWN_BIT for card in position.face_down}
    packed = [GAME_CODES[position.game.name], *position.foundations]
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
