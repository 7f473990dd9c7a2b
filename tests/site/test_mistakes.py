"""What the strategy text says of each ending is true of its cards."""

import re
from dataclasses import replace
from html import unescape

import pytest

from docena.analysis import KLONDIKE_MISTAKES, MISTAKES, explain_loss
from docena.locales import LANGUAGES, catalogue
from docena.rules import FOUNDATION, GAMES
from docena.site.mistakes import endings
from tests.site.test_pages import page

ENDINGS = {f"{name}-{one.kind}": one for name, game in GAMES.items() for one in endings(game)}
every_ending = pytest.mark.parametrize("ending", ENDINGS.values(), ids=ENDINGS)


def reachable(start):
    found = [start]
    for position in found:
        found += {position.play(move) for move in position.moves()} - set(found)
    return found


@every_ending
def test_the_wrong_move_traps_the_marked_card(ending):
    for position in reachable(ending.position.play(ending.wrong)):
        assert any(ending.trapped in pile[:-1] for pile in position.piles)
        assert ending.better.card not in {move.card for move in position.moves()}


@every_ending
def test_after_the_better_move_every_card_goes_straight_home(ending):
    position = ending.position.play(ending.better)
    while homes := [move for move in position.moves() if move.to == FOUNDATION]:
        position = position.play(homes[0])
    assert position.is_won


@pytest.mark.parametrize("ending", endings(GAMES["bakers-dozen"]), ids=lambda one: one.kind)
def test_the_review_gives_the_mistake_the_same_name(ending):
    game, shown = GAMES["bakers-dozen"], ending.position
    empty = ((),) * (game.piles - len(shown.piles))
    whole = replace(shown, game=game, piles=shown.piles + empty)
    assert explain_loss(whole, ending.wrong).kind == ending.kind


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "left_out"),
    [
        ("bakers-dozen", ["last-gap"]),
        ("good-measure", ["last-gap"]),
        ("spanish", ["emptying"]),
        ("klondike", ["stock-order"]),
        ("klondike-3", []),
    ],
)
def test_a_game_teaches_the_mistakes_that_can_happen_in_it(language, game, left_out):
    taught = re.findall(r'id="mistake-([\w-]+)">\s*<h5>(.+)</h5>', page(language, game))
    words = catalogue(language)
    kinds = KLONDIKE_MISTAKES if GAMES[game].draw else MISTAKES
    named = [(kind, words(f"mistake.{kind}")) for kind in kinds if kind not in left_out]
    assert sorted((kind, unescape(name)) for kind, name in taught) == sorted(named)
