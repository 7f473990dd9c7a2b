"""Positions and moves for a person at a terminal."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from rich.console import Console
from rich.text import Text

from docena.cli.i18n import name_card, say
from docena.rules import DRAW, FOUNDATION, SUITS, Card, Move, Position

_SYMBOLS = dict(zip(SUITS, "♥♣♦♠", strict=True))
_CARD_WIDTH = 5


def console() -> Console:
    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def title(position: Position, deal: int | None) -> Text:
    game = say(f"game.{position.game}")
    return Text(say("cli.board.deal", game=game, number=deal) if deal else game, "bold")


def diagram(position: Position, unknown: Collection[Card] = ()) -> Text:
    """The piles as columns, with each top card lowest. The `unknown` cards are not named."""

    def face(card: Card) -> Text:
        name = "??" if card in unknown else _name(card)
        if card in position.face_down or card in unknown:
            text = f"<{name}>" if card in position.face_down else name
            return Text(text.rjust(_CARD_WIDTH - 1).ljust(_CARD_WIDTH), "dim")
        ink = "red3" if card.is_red else "grey0"
        return Text.assemble((f"{name:>3} ", f"bold {ink} on bright_white"), " ")

    def row(label: str, cards: Sequence[Card]) -> Text:
        faces = [face(card) for card in cards] or [Text("-")]
        return Text.assemble(say(f"cli.board.{label}"), " ", *faces)

    tops = [Card(rank, suit) for rank, suit in zip(position.foundations, SUITS, strict=True)]
    lines = [row("foundations", [top for top in tops if top.rank])]
    if position.game.draw:
        lines += [row("stock", position.stock), row("waste", position.waste)]
    numbers = "".join(f"{pile:>3}  " for pile in range(1, len(position.piles) + 1))
    lines += [Text(), Text(numbers, "dim")]
    for depth in range(max(map(len, position.piles))):
        line = Text()
        for pile in position.piles:
            if depth < len(pile):
                line += face(pile[depth])
            else:
                line += " " * _CARD_WIDTH
        lines.append(line)
    for line in lines:
        line.rstrip()
    return Text("\n").join(lines)


def steps(position: Position, moves: Sequence[Move]) -> Iterator[Text]:
    """A numbered line for each move, or for each run of draws."""
    number = 1
    for move, same in groupby(moves):
        times = len(list(same))
        words = say("cli.move.draws", count=times) if move == DRAW else describe(position, move)
        code = f"{move} x{times}" if times > 1 else str(move)
        colour = "red" if move.card and move.card.is_red else ""
        yield Text.assemble((f"{number:>4}. ", "dim"), (f"{code:<7}", colour), words)
        position = position.replay([move] * times)
        number += times


def describe(position: Position, move: Move) -> str:
    """A legal move in words."""
    card, to = move
    if card is None:
        return say("cli.move.draws", count=1)
    pile = next((number for number, cards in enumerate(position.piles, 1) if card in cards), None)
    if pile:
        alone = position.piles[pile - 1][-1] == card
        source = say("cli.move.from-pile" if alone else "cli.move.run-from-pile", pile=pile)
    else:
        source = say(f"cli.move.from-{'waste' if card in position.waste else 'foundation'}")
    if to == FOUNDATION:
        target = say("cli.move.to-foundation")
    elif cards := position.piles[to - 1]:
        target = say("cli.move.to-card", pile=to, card=name_card(cards[-1]))
    else:
        target = say("cli.move.to-empty", pile=to)
    return say("cli.move.card", card=name_card(card), source=source, target=target)


def _name(card: Card) -> str:
    rank, suit = str(card)[0], card.suit
    has_symbols = (sys.stdout.encoding or "").lower().startswith("utf")
    return rank.replace("T", "10") + (_SYMBOLS[suit] if has_symbols else suit)
