import pytest

from docena import boards
from docena.boards.canonical import read_canonical_view
from docena.boards.pasted import read_pasted_view
from docena.rules import GAMES, Card, NotationError, View, deal, read_board, read_view
from tests.boards.cases import LABELLED, READ, sample
from tests.boards.test_reading import problems
from tests.boards.unknown_cards import OPENING, REFUSED_VIEWS, UNDER_WAY, masked


def cards(names):
    return tuple(None if name == "??" else Card.parse(name) for name in names.split())


def test_a_canonical_board_reads_the_same_both_ways():
    game = GAMES["klondike"]
    piles = (cards("KS QH"), cards("JS"), (), (), (), (), ())
    hidden = (1, 1, 0, 0, 0, 0, 0)
    view = View(game, hidden, piles, (11, 11, 11, 10), cards("?? KC"), cards("?? QD"))
    assert read_canonical_view(UNDER_WAY, game) == read_pasted_view(UNDER_WAY, game) == view


@pytest.mark.parametrize("mark", ["??", "<??>", "?", "X", "xx"])
def test_an_unknown_card_of_a_pile_is_face_down_however_it_is_marked(mark):
    view = read_view(OPENING.replace("??", mark))
    assert view.face_down == (0, 1, 2, 3, 4, 5, 6)
    assert sum(view.face_up, ()) == cards("5H 5C AH 3S AD 7S 4H")
    assert view.stock[:2] == cards("KH 6D")


def test_every_layout_holds_unknown_cards():
    for view, text in masked(6):
        assert read_view(text, view.game) == view, text


def test_a_printout_marks_them_with_hashes():
    text = sample("klondike.columns-printout")
    assert read_view(text.replace("KD", "##")).face_down == (1, 0, 0, 0, 0, 0, 0)


def test_a_whole_board_is_read_as_before():
    for text, game, board in READ.values():
        assert read_view(text, game) == View.of(read_board(board, game))


def test_a_draw_count_chooses_the_game_when_none_is_named():
    assert boards.read_view(OPENING).game.draw == 1
    assert boards.read_view(LABELLED.replace("5♥Q♣", "????")).game.draw == 3


def test_a_question_mark_in_a_title_is_no_card():
    start = deal("klondike", 1)
    assert read_board(f"Can I win ??\n{start}", "klondike") == start
    assert problems(f"Draw 3 ?\n{start}", "klondike") == [("other-draw", 1, 3, "klondike-3")]


@pytest.mark.parametrize("name", REFUSED_VIEWS)
def test_a_misplaced_unknown_card_gets_one_message_with_the_cause(name):
    text, game, expected = REFUSED_VIEWS[name]
    with pytest.raises(NotationError) as refusal:
        read_view(text, game)
    assert [(code, *details.values()) for code, details in refusal.value.problems] == [expected]


@pytest.mark.parametrize("game", ["klondike", "bakers-dozen"])
def test_a_position_needs_every_card(game):
    assert problems(UNDER_WAY, game) == [("unknown-cards", 2, "??")]
