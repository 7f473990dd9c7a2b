"""The page's sentences for hints and for the chain of a loss, made in Node."""

import json
import re
from dataclasses import asdict

import pytest

from builder.node import node
from docena.analysis import PUZZLE_GAMES, puzzle, puzzle_count
from docena.cli.why_text import chain_lines
from docena.engine.causes import CAUSES, OBSTACLES, TIES
from docena.locales import LANGUAGES, catalogue
from docena.rules import GAMES, RANKS, SUITS, Card, Move
from tests.client.hint_claims import is_home, positions_along
from tests.client.test_coach import ask
from tests.client.test_hints import follow_hints, winnable_deals
from tests.examples import win_from
from tests.sweeps import sample, sweep

SPANISH = catalogue("es")


def worded(game, jobs, language="es"):
    row = asdict(GAMES[game]) | {"code": list(GAMES).index(game)}
    config = {"language": language, "sentences": catalogue(language).files("client")}
    asked = {"config": config, "jobs": [job | {"game": row} for job in jobs]}
    return json.loads(node("tests/client/run_wording.ts", stdin=json.dumps(asked)))


def cards_named(text):
    ranks = "|".join(SPANISH(f"card.rank.{rank}") for rank in RANKS)
    suits = "|".join(SPANISH(f"card.suit.{suit}") for suit in SUITS)
    return re.findall(rf"\b(?:{ranks}) de (?:{suits})", text)


def hints_in_words(game, deals):
    """Each hint of some games, and each step of their solutions, with its position and its text."""
    games = list(follow_hints(game, winnable_deals(game, deals)))
    wins = [{"start": str(start), "moves": list(map(str, win_from(start)))} for start, _ in games]
    games += zip([start for start, _ in games], ask("reasons", game, wins), strict=True)
    texts = worded(game, [{"start": str(start), "hints": hints} for start, hints in games])
    for (start, hints), said in zip(games, texts, strict=True):
        positions = positions_along(start, [hint["move"] for hint in hints])
        yield from zip(hints, positions, said, strict=False)


@pytest.mark.parametrize("game", sample(GAMES, "bakers-dozen", "klondike-3"))
@sweep("deals", sample=2, full=12)
def test_a_hint_names_at_most_three_cards_and_has_no_empty_blank(game, deals):
    texts = [text for _, _, text in hints_in_words(game, deals)]
    assert max(len(cards_named(text)) for text in texts) == 3
    assert [text for text in texts if re.search(r"undefined|  | [.,]|\.[^ ]", text)] == []


@sweep("deals", sample=15, full=100)
def test_a_hint_says_when_a_card_comes_down_from_its_foundation(deals):
    moved = awaited = 0
    for hint, position, text in hints_in_words("good-measure", deals):
        is_moved = is_home(position, Move.parse(hint["move"]).card)
        is_awaited = "guest" in hint and is_home(position, Card.parse(hint["guest"]))
        assert ("baja de la base" in text) == is_moved
        assert (SPANISH("reason.comes-down") in text) == is_awaited
        moved, awaited = moved + is_moved, awaited + is_awaited
    assert min(moved, awaited) > 0


@sweep("deals", sample=5, full=60)
def test_a_move_home_that_looks_risky_comes_with_the_reason_why_it_is_not(deals):
    """`hint_claims.py` checks that the reason is true."""
    reasons = set()
    for hint, position, text in hints_in_words("bakers-dozen", deals):
        move = Move.parse(hint["move"])
        is_early = hint["move"].endswith("F") and move.card.rank > min(position.foundations) + 2
        if is_early and hint["safety"] != "routine":
            assert re.search(
                r"necesitará ponerse encima|otro sitio para cada|más tarde bajará", text
            )
            reasons.add(hint["safety"])
    assert reasons >= {"early-unused", "early-spare"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_the_page_tells_the_commands_chain_with_an_arrow_for_each_link(game, language, monkeypatch):
    monkeypatch.setenv("DOCENA_LANG", language)
    puzzles = [puzzle(game, number) for number in range(1, puzzle_count(game), 17)]
    jobs = [
        {"start": str(one.position), "losing": str(one.tempting), "about": str(one.goal)}
        for one in puzzles
    ]
    for one, pages in zip(puzzles, worded(game, jobs, language), strict=True):
        why = one.why
        lines = chain_lines(why)
        assert " ".join(page["text"] for page in pages) == " ".join(lines)
        assert all(sum(line in page["text"] for line in lines) <= 2 for page in pages)
        arrows = [set(arrow) for page in pages for arrow in page["trap"]["arrows"]]
        on_piles = [link for link in why.links if link.tie != "under-at-home"]
        assert all({str(link.by), str(link.card)} in arrows for link in on_piles)


def test_every_cause_tie_and_obstacle_has_its_sentence():
    for section, names in (("cause", CAUSES), ("tie", TIES), ("obstacle", OBSTACLES[1:])):
        keys = [key for key in SPANISH.sentences if key.startswith(f"why.{section}.")]
        assert keys == [f"why.{section}.{name}" for name in names]


@pytest.mark.parametrize("language", LANGUAGES)
def test_going_back_to_before_a_losing_move_has_one_name(language):
    say = catalogue(language)
    keys = ("stuck.rewind", "retry.again", "puzzle.try-another", "verdict.rewind")
    assert all(say(key, count=4).startswith(say("review.retry")) for key in keys)
