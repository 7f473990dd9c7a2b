"""Deal numbers never change, so neither does anything in this file."""

import hashlib

import pytest

from docena.rules import GAMES, LAST_DEAL, deal

DEAL_1 = """\
Foundations: H-0 C-0 D-0 S-0
: 5S 4D 6D 7H
: 3H TH QD 6C
: 5H 8D 3S 4S
: 9C 9H JD JC
: 6H 8C 2C AH
: JS AC 2D AS
: 6S 4C TS 7S
: 5D QH 2H 2S
: QS 4H 7D 3C
: KS 3D TD 8H
: 5C 9S 8S JH
: KH KD 7C 9D
: KC AD TC QC
"""

DIGESTS = {
    "bakers-dozen": "ded13f95d143831c",
    "spanish": "ded13f95d143831c",
    "good-measure": "e3ad54d4f2d6bf09",
    "klondike": "44a621ff541d1bda",
    "klondike-3": "44a621ff541d1bda",
}
# Lines of one, two and three moves from deal 1, as an independent implementation counts them.
LINES = {
    "bakers-dozen": [13, 174, 2388],
    "spanish": [13, 174, 2388],
    "good-measure": [11, 118, 1288],
    "klondike": [4, 15, 54],
    "klondike-3": [4, 14, 46],
}


def count_lines(position, length):
    if length == 1:
        return len(position.moves())
    return sum(count_lines(position.play(move), length - 1) for move in position.moves())


def test_the_first_deal():
    assert str(deal("bakers-dozen", 1)) == DEAL_1


@pytest.mark.parametrize("game", GAMES)
def test_many_deals(game):
    boards = "".join(str(deal(game, number)) for number in [*range(1, 501), 2**31, LAST_DEAL])
    assert hashlib.sha256(boards.encode()).hexdigest()[:16] == DIGESTS[game]


@pytest.mark.parametrize("game", GAMES)
def test_move_counts(game):
    assert [count_lines(deal(game, 1), length) for length in (1, 2, 3)] == LINES[game]
