"""The quick way to read a board that Docena wrote."""

from __future__ import annotations

from itertools import chain, pairwise

from docena.rules import DECK, RANKS, SUITS, Card, Game, Position, View
from docena.rules.cards import CARDS_BY_NAME

_HEIGHTS = [{f"{suit}-{name}": height for height, name in enumerate("0" + RANKS)} for suit in SUITS]
_AT_HOME = [[DECK[suit : 4 * height : 4] for height in range(14)] for suit in range(4)]
_FACE_DOWN = {f"<{name}>": card for name, card in CARDS_BY_NAME.items()}


def read_canonical(text: str, game: Game) -> Position:
    """Gives up, with no reason, on all but a valid board as `str` writes it."""
    card_named = CARDS_BY_NAME.__getitem__
    first, *lines = text.removesuffix("\n").split("\n")
    label, *words = first.split(" ")
    heights = _read_heights(words)
    labels = [label]
    rows: list[tuple[Card, ...]] = []
    face_down: list[Card] = []
    for line in lines:
        label, *words = line.split(" ")
        labels.append(label)
        if game.draw and label == ":":
            rows.append(_read_run(words, face_down))
        else:
            rows.append(tuple(map(card_named, words)))
    headings = ["Foundations:", "Talon:", "Waste:"] if game.draw else ["Foundations:"]
    cards = set[Card]().union(*rows, *map(list.__getitem__, _AT_HOME, heights))
    count = sum(map(len, rows)) + sum(heights)
    if labels != headings + [":"] * game.piles or not len(cards) == count == len(DECK):
        raise ValueError
    if game.draw:
        return Position(game, tuple(rows[2:]), heights, rows[0], rows[1], frozenset(face_down))
    return Position(game, tuple(rows), heights)


def read_canonical_view(text: str, game: Game) -> View:
    """The same, for a board that may have `??` in the stock or waste, and `<??>` in a pile."""
    heights = _read_heights(text.partition("\n")[0].split(" ")[1:])
    home = dict(zip(SUITS, heights, strict=True))
    unnamed = {
        name: card
        for name, card in CARDS_BY_NAME.items()
        if name not in text and card.rank > home[card.suit]
    }
    filled = "".join(chain(*zip(text.split("??"), [*unnamed, ""], strict=True)))
    position = read_canonical(filled, game)
    stand_ins = set(unnamed.values())
    if stand_ins.difference(position.face_down, position.stock, position.waste[:-1]):
        raise ValueError
    return View.of(position, stand_ins)


def _read_heights(words: list[str]) -> tuple[int, ...]:
    return tuple([height_of[word] for height_of, word in zip(_HEIGHTS, words, strict=True)])


def _read_run(words: list[str], face_down: list[Card]) -> tuple[Card, ...]:
    hidden = [_FACE_DOWN[word] for word in words[:-1] if word in _FACE_DOWN]
    run = [CARDS_BY_NAME[word] for word in words[len(hidden) :]]
    if any(a.rank != b.rank + 1 or a.is_red == b.is_red for a, b in pairwise(run)):
        raise ValueError
    face_down += hidden
    return (*hidden, *run)
