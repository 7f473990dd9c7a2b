"""How people spell cards.

C is clubs in English and hearts (corazones) in Spanish. So a board's suit letters are Spanish if
it uses P or T as a suit, and English otherwise.
"""

from __future__ import annotations

import unicodedata
from typing import Literal, NamedTuple

from docena.boards.notation import PATTERNS
from docena.boards.vocabulary import VOCABULARY
from docena.rules import RANKS

_RANKS = {
    word: rank
    for rank, words in enumerate(VOCABULARY["ranks"], 1)
    for word in (*words.split(), str(rank), RANKS[rank - 1])
}
_SUITS = {
    word: words[0]
    for words in (*VOCABULARY["suits"], *"".join(VOCABULARY["alphabets"]))
    for word in words.split()
}

SYMBOLS = "♥♣♦♠"


class Spelled(NamedTuple):
    """A card whose suit is still a letter or a symbol: only the whole board says what C means."""

    rank: int
    suit: str
    text: str
    line: int
    face_down: bool = False

    @property
    def is_unknown(self) -> bool:
        """Written as `??`, for a card that the player has not seen."""
        return not self.suit


def normalise(form: Literal["NFKC", "NFD"], text: str) -> str:
    """A few characters at a time, because sorting a run of combining marks is quadratic."""
    return PATTERNS["foreignRun"].sub(lambda run: unicodedata.normalize(form, run[0]), text)


def fold(word: str) -> str:
    """Upper case, without accents."""
    if not word.isascii():
        word = PATTERNS["accent"].sub("", normalise("NFD", word))
    return word.upper()


def words_of(text: str) -> list[str]:
    return PATTERNS["word"].findall(text)


def face_down(cards: list[Spelled]) -> list[Spelled]:
    return [card._replace(face_down=True) for card in cards]


def read_cards(
    words: list[str], line: int, foundations: bool = False
) -> tuple[list[Spelled], list[str]]:
    """The cards that these words spell, and the words left over."""
    folded = [fold(word) for word in words] + ["", ""]
    cards: list[Spelled] = []
    strays: list[str] = []
    in_brackets = False
    at = 0
    while at < len(words):
        word = folded[at]
        found, used = _foundation_at(folded, at) if foundations else ([], 1)
        if not found:
            found, used = _cards_at(folded, at)
        text = " ".join(words[at : at + used])[:20]
        cards += [Spelled(rank, suit, text, line, in_brackets or not suit) for rank, suit in found]
        if word in ("<", ">"):
            in_brackets = word == "<"
        elif not found and word != ":":
            strays.append(words[at])
        at += used
    if len(cards) <= len(strays) and all(card.is_unknown for card in cards):
        return [], strays  # Among words, a question mark is only that.
    return cards, strays


def _foundation_at(folded: list[str], at: int) -> tuple[list[tuple[int, str]], int]:
    """`H-7` or `H-0`, whose hyphen has already split it in two."""
    used = 3 if folded[at + 1] == ":" else 2
    height = folded[at + used - 1]
    if folded[at] in _SUITS and (height == "0" or height in _RANKS):
        return [(_RANKS.get(height, 0), _SUITS[folded[at]])], used
    return [], 1


def _cards_at(folded: list[str], at: int) -> tuple[list[tuple[int, str]], int]:
    """`seven of hearts`, `7 ♥`, `7H`, `♥7`, `??`, or several with no space between them."""
    word = folded[at]
    used = 3 if PATTERNS["joiningWord"].match(folded[at + 1]) else 2
    suit = folded[at + used - 1]
    if word in _RANKS and suit in _SUITS:
        return [(_RANKS[word], _SUITS[suit])], used
    if PATTERNS["unknownCard"].match(word):
        return [(0, "")], 1
    rank_first, suit_first = PATTERNS["rankFirst"], PATTERNS["suitFirst"]
    if not rank_first.sub("", word):
        found = rank_first.findall(word)
        return [(_RANKS.get(rank, 0), _SUITS.get(suit, "")) for rank, suit in found], 1
    if not suit_first.sub("", word):
        return [(_RANKS[rank], _SUITS[suit]) for suit, rank in suit_first.findall(word)], 1
    return [], 1
