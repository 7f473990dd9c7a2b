from dataclasses import replace

import pytest

from docena.rules import View, deal


def test_a_view_is_the_same_whatever_lies_unseen():
    start = deal("klondike-3", 5).play("D")
    view = View.of(start, unseen=start.stock)
    assert set(view.unknown) == start.face_down | set(start.stock)
    other = view.imagine(reversed(view.unknown))
    assert other != start
    assert View.of(other, unseen=other.stock) == view
    assert other.moves() == start.moves()


def test_a_view_with_too_many_hidden_cards_says_so():
    view = replace(View.of(deal("klondike", 1)), face_down=(9,) * 7)
    with pytest.raises(ValueError, match="21 unknown cards for 63 places"):
        view.imagine()
