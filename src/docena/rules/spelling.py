"""How people spell cards. client/boards/spelling.ts is this module's twin."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from docena.rules.cards import RANKS

_RANK_WORDS = (
    "ACE AS,TWO DOS,THREE TRES,FOUR CUATRO,FIVE CINCO,SIX SEIS,SEVEN SIETE,EIGHT OCHO,NINE NUEVE,"
    "TEN DIEZ,JACK JOTA SOTA,QUEEN REINA DAMA,KING REY"
)
_RANKS = {
    word: rank
    for rank, words in enumerate(_RANK_WORDS.split(","), 1)
    for word in (*words.split(), str(rank), RANKS[rank - 1])
}
_SUIT_WORDS = {
    "♥": "♥ ♡ ❤ HEARTS HEART CORAZONES CORAZON",
    "♣": "♣ ♧ CLUBS CLUB TREBOLES TREBOL",
    "♦": "♦ ♢ DIAMONDS DIAMOND DIAMANTES DIAMANTE ROMBOS",
    "♠": "♠ ♤ SPADES SPADE PICAS PICA",
}
_SUITS = {word: symbol for symbol, words in _SUIT_WORDS.items() for word in words.split()}
_SUITS |= {letter: letter for letter in "HCDSPT"}

SYMBOLS, ENGLISH, SPANISH = "♥♣♦♠", "HCDS", "CTDP"
"""The three ways to write the suits. The letter C is clubs in one and hearts in another."""

_RANK_FIRST = re.compile("(1[0-3]|[1-9ATJQK])([HCDSPT♠-♧❤])")
_SUIT_FIRST = re.compile("([HCDSPT♠-♧❤])(1[0-3]|[1-9ATJQK])")
_ACCENTS = re.compile("[\u0300-\u036f]")
_CARD_GLYPHS = {
    chr(0x1F0A0 + 16 * row + column): rank + suit
    for row, suit in enumerate("♠♥♦♣")
    for column, rank in enumerate("?A23456789TJ?QK")
    if rank != "?"
}


class Spelled(NamedTuple):
    """A card whose suit is still a letter or a symbol: only the whole board says what C means."""

    rank: int
    suit: str
    text: str
    face_down: bool = False


def fold(word: str) -> str:
    """Upper case, without accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", word)).upper()


def read_cards(words: list[str], foundations: bool = False) -> tuple[list[Spelled], list[str]]:
    """The cards that these words spell, and the words left over."""
    folded = [fold(word) for word in words] + ["", ""]
    cards: list[Spelled] = []
    strays: list[str] = []
    face_down = False
    at = 0
    while at < len(words):
        word = folded[at]
        found, used = _foundation_at(folded, at) if foundations else ([], 1)
        if not found:
            found, used = _cards_at(folded, at)
        text = " ".join(words[at : at + used])[:20]
        cards += [Spelled(rank, suit, text, face_down) for rank, suit in found]
        if word in ("<", ">"):
            face_down = word == "<"
        elif not found and word != ":":
            strays.append(words[at])
        at += used
    return cards, strays


def _foundation_at(folded: list[str], at: int) -> tuple[list[tuple[int, str]], int]:
    """`H-7` or `H-0`, whose hyphen has already split it in two."""
    used = 3 if folded[at + 1] == ":" else 2
    height = folded[at + used - 1]
    if folded[at] in _SUITS and (height == "0" or height in _RANKS):
        return [(_RANKS.get(height, 0), _SUITS[folded[at]])], used
    return [], 1


def _cards_at(folded: list[str], at: int) -> tuple[list[tuple[int, str]], int]:
    """`seven of hearts`, `7 ♥`, `7H`, `♥7`, or several with no space between them."""
    word = folded[at]
    used = 3 if folded[at + 1] in ("DE", "OF") else 2
    suit = folded[at + used - 1]
    if word in _RANKS and suit in _SUITS:
        return [(_RANKS[word], _SUITS[suit])], used
    word = "".join(_CARD_GLYPHS.get(letter, letter) for letter in word)
    if not _RANK_FIRST.sub("", word):
        return [(_RANKS[rank], _SUITS[suit]) for rank, suit in _RANK_FIRST.findall(word)], 1
    if not _SUIT_FIRST.sub("", word):
        return [(_RANKS[rank], _SUITS[suit]) for suit, rank in _SUIT_FIRST.findall(word)], 1
    return [], 1
