"""Typed moves: whatever the page says of a move can be typed back, and doubt moves nothing."""

import json

import pytest

from builder.node import node
from docena.locales import LANGUAGES, catalogue
from docena.rules import DECK, RANKS


def understand(language, lines):
    asked = {"words": catalogue(language).sentences, "piles": 13, "lines": list(lines)}
    return json.loads(node("tests/client/run_typed.ts", stdin=json.dumps(asked)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_move_is_understood_as_hints_and_announcements_word_it(language):
    say = catalogue(language)

    def the(card):
        rank = RANKS[card.rank - 1]
        name = say("card.name", rank=say(f"card.rank.{rank}"), suit=say(f"card.suit.{card.suit}"))
        article = say(f"card.article.{rank}")
        return say("card.the", article=article, name=name)

    meant = {say("move.draw"): {"kind": "draw"}, say("move.turn-over"): {"kind": "draw"}}
    for card in DECK:
        home = say("slot.foundation", suit=say(f"card.suit.{card.suit}"))
        targets = {
            say("move.home", card=the(card)): {"slot": "F"},
            say("move.to-gap", card=the(card)): "gap",
            say("speech.move", card=the(card), place=home): {"slot": "F"},
            say("speech.move", card=the(card), place=say("slot.pile", number=8)): {"slot": "8"},
        } | {say("move.onto", card=the(card), host=the(h)): {"host": str(h)} for h in DECK}
        for words, to in targets.items():
            meant[words] = {"kind": "move", "from": {"card": str(card)}, "to": to}
    assert dict(zip(meant, understand(language, meant), strict=True)) == meant


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("es", ["el 7 sobre el 8", "7p sobre el 8 rojo", "7p 5 6", "7p al descarte", "3 5 7"]),
        ("en", ["7 onto 8", "7s to the red 8", "7s to the stock", "7s onto 8h or 8d"]),
    ],
)
def test_a_sentence_with_two_readings_is_not_understood(language, lines):
    assert understand(language, lines) == [None] * len(lines)


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("es", ["Sube el as", "sube el 7 de picas", "Deshacer", "pista", "el rey a un hueco"]),
        ("en", ["raise the ace", "raise 7s", "undo", "hint", "king to an empty pile"]),
    ],
)
def test_orders_and_cards_named_by_their_rank_alone(language, lines):
    assert understand(language, lines) == [
        {"kind": "move", "from": {"rank": "A"}, "to": {"slot": "F"}},
        {"kind": "move", "from": {"card": "7S"}, "to": {"slot": "F"}},
        {"kind": "command", "command": "undo"},
        {"kind": "command", "command": "hint"},
        {"kind": "move", "from": {"rank": "K"}, "to": "gap"},
    ]


@pytest.mark.parametrize(("language", "word"), [("es", "ayuda"), ("en", "help")])
def test_asking_for_help_takes_no_hint(language, word):
    assert understand(language, [word]) != [{"kind": "command", "command": "hint"}]
