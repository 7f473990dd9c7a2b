"""No card moves unless the player asked for that move."""

import pytest
from playwright.sync_api import expect

from docena.rules import deal
from tests.browser.driving import PHONE
from tests.examples import ENDING, ROUTINE, board

WASTE = board("TTTT", "KH QS", "KC", game="klondike", stock="KD KS QH QC QD JD JS", waste="JC JH")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_in_turn(table, *points, gap=0.15):
    """With their own timestamps, so that a busy machine cannot draw the taps apart."""
    send = table.page.context.new_cdp_session(table.page).send
    now = table.page.evaluate("Date.now()") / 1000
    for index, (x, y) in enumerate(points):
        for kind, touches, after in [("Start", [{"x": x, "y": y}], 0), ("End", [], 0.05)]:
            event = {"type": f"touch{kind}", "touchPoints": touches}
            send("Input.dispatchTouchEvent", event | {"timestamp": now + index * gap + after})


@pytest.fixture
def phone(device):
    return device(PHONE, has_touch=True, hurries=True)


def test_a_double_click_plays_one_card(device):
    table = device(hurries=True)
    table.open(deal=10017).page.mouse.dblclick(*middle(table.card("AS")))
    assert table.shows(deal("bakers-dozen", 10017).play("AS-F"))


@pytest.mark.parametrize(("start", "card"), [(deal("bakers-dozen", 10017), "AS"), (WASTE, "JH")])
def test_a_double_tap_plays_one_card(phone, start, card):
    x, y = middle(phone.lay(start).card(card))
    tap_in_turn(phone, (x, y - 12), (x + 5, y - 16))
    assert phone.shows(start.play(f"{card}-F"))


def test_a_double_tap_on_a_cards_new_place_leaves_it_there(phone):
    phone.lay(ENDING)
    host = middle(phone.card("QH"))
    tap_in_turn(phone, middle(phone.card("JD")), host, host)
    assert phone.shows(ENDING.play("JD-1"))
    assert phone.marked("picked") == []


def test_a_double_tap_on_a_button_does_not_reach_the_card_behind_it(phone):
    x, y = middle(phone.lay(ROUTINE).card("JS"))
    phone.press("pause")
    button = phone.page.locator("#resume")
    from_x, from_y = middle(button)
    button.evaluate("(node, by) => (node.style.translate = by)", f"{x - from_x}px {y - from_y}px")
    tap_in_turn(phone, (x, y), (x, y))
    phone.expect("mode", "playing")
    assert phone.shows(ROUTINE)


@pytest.mark.quick
def test_fast_taps_on_other_piles_and_on_the_stock_are_never_dropped(phone):
    phone.lay(ROUTINE)
    tap_in_turn(phone, *(middle(phone.card(f"J{suit}")) for suit in "HCDS"), gap=0.06)
    assert phone.shows(ROUTINE.play("JH-F", "JC-F", "JD-F", "JS-F"))
    stock = middle(phone.lay(WASTE).page.locator('[data-slot="stock"]'))
    tap_in_turn(phone, stock, stock, stock, gap=0.06)
    assert phone.shows(WASTE.play("D", "D", "D"))


def test_a_second_tap_after_a_moments_thought_plays_the_next_card(phone):
    point = middle(phone.lay(WASTE).card("JH"))
    tap_in_turn(phone, point, point, gap=0.6)
    assert phone.shows(WASTE.play("JH-F", "JC-F"))


def test_a_double_tap_on_a_card_with_several_places_keeps_it_in_hand(phone):
    point = middle(phone.lay(ENDING).card("JD"))
    tap_in_turn(phone, point, point)
    assert phone.marked("picked") == ["JD"]


@pytest.mark.parametrize(("ending", "moves"), [("End", ["JH-F", "JS-F"]), ("Cancel", [])])
def test_two_thumbs_play_two_cards_and_a_pinch_plays_none(phone, ending, moves):
    points = [middle(phone.lay(ROUTINE).card("JH")), middle(phone.card("JS"))]
    thumbs = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
    send = phone.page.context.new_cdp_session(phone.page).send
    for kind, touches in [("Start", thumbs[:1]), ("Start", thumbs), (ending, [])]:
        send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    assert phone.shows(ROUTINE.replay(moves))


def test_a_key_held_down_plays_one_card(table):
    table.lay(ROUTINE).page.locator('[data-slot="1"]').focus()
    for _ in range(3):
        table.page.keyboard.down("Enter")
    assert table.shows(ROUTINE.play("JH-F"))


@pytest.mark.parametrize(("share", "moves"), [(0.15, []), (0.7, ["JC-2"])])
def test_a_dragged_card_stays_while_it_is_mostly_over_its_own_pile(phone, share, moves):
    x, y = middle(phone.lay(ENDING).card("JC"))
    mouse = phone.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x, y + 60)
    mouse.move(x - share * phone.card("JC").bounding_box()["width"], y)
    assert phone.marked("over") == ["QC"] * len(moves)
    mouse.up()
    assert phone.shows(ENDING.replay(moves))


def test_with_a_card_in_hand_a_tap_on_another_only_picks_that_one_up(table):
    table.lay(ENDING).click_card("JD")
    table.click_card("JH")
    assert table.shows(ENDING)
    assert table.marked("picked") == ["JH"]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", "7 de picas sobre el 8 de corazones"),
        ("en", "The 7 of spades onto the 8 of hearts."),
    ],
)
def test_a_move_typed_as_the_hints_word_it_goes_onto_that_card(table, language, words):
    start = deal("bakers-dozen", 1)
    [pile] = [n for n, cards in enumerate(start.piles, 1) if str(cards[-1]) == "8H"]
    table.open(language=language, deal=1).type(words)
    assert table.shows(start.play(f"7S-{pile}"))


def test_a_typed_target_that_is_not_free_moves_nothing(table):
    table.lay(ENDING).type("jota de corazones sobre la reina de picas")
    expect(table.notice).to_contain_text("La reina de picas no está libre")
    assert table.shows(ENDING)
