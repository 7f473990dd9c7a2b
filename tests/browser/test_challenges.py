from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from docena.rules import deal
from tests.browser.driving import PHONE
from tests.examples import win_from

CLIPBOARD = ["clipboard-read", "clipboard-write"]
DEAL = deal("bakers-dozen", 1)


def copied(tab):
    return tab.page.evaluate("navigator.clipboard.readText()")


def follow(tab, message):
    tab.page.goto(message.split()[-1])
    return tab.ready()


@pytest.mark.quick
def test_a_win_is_sent_played_compared_and_answered(device):
    lola = device(PHONE, permissions=CLIPBOARD).open(deal=1)
    paco = device(PHONE, {"nickname": "Paco"}, permissions=CLIPBOARD, finds_pars=True)
    moves = win_from(DEAL)
    lola.press("hint")
    lola.page.wait_for_selector("body[data-hint]")
    lola.play(*moves).page.get_by_role("button", name="Retar").click()
    lola.page.fill("#challenge-nickname", " Lola ")
    lola.page.click("#challenge-send")
    expect(lola.page.locator("#challenge-result")).to_contain_text("Copiado")
    query = parse_qs(urlsplit(copied(lola).split()[-1]).query)
    assert query.keys() == {"deal", "by", "helped", "seconds", "beat"}
    assert not any(str(move) in copied(lola) for move in moves)

    expect(follow(paco, copied(lola)).notice).to_contain_text(f"Lola te reta: ganó en {len(moves)}")
    paco.play(*moves[:3]).enter()
    expect(paco.page.locator("#deal-name")).to_have_text(f"Reto: {len(moves)} jugadas")
    versus = paco.play(*moves[3:]).page.locator("#versus")
    expect(versus).to_contain_text("¡Ganas el reto, por no usar ayuda!")
    expect(versus.locator("thead th")).to_have_text(["Tú", "Lola"])
    expect(versus.locator("tbody tr").first.locator("td")).to_have_text([str(len(moves))] * 2)
    par = paco.page.locator("#victory-par:not(:empty)").inner_text()
    expect(versus).to_contain_text(par.capitalize())
    paco.page.get_by_role("button", name="Responder").click()
    expect(paco.page.locator("#victory-news")).to_contain_text("copiado")

    expect(follow(lola, copied(paco)).notice).to_contain_text("Paco gana el reto")
    lola.choose("Comparar")
    expect(lola.page.locator("#comparison thead th")).to_have_text(["Tú", "Paco"])


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("<img src=x>{name}", "<img src=x>{name}"),
        ("as de picas", "as de picas"),
        ("a\u202eb\n" + "c" * 50, "a b " + "c" * 16),
    ],
)
def test_a_nickname_from_a_link_stays_text(table, given, shown):
    table.open(deal=1, beat=200, by=given)
    expect(table.page.locator("#notice-text")).to_contain_text(f"{shown} te reta")
    table.advance(DEAL)
    expect(table.page.locator("#versus bdi")).to_have_text(shown)
    assert table.page.locator("#versus img, #notice-text :is(img, .chip)").count() == 0


def test_a_link_that_was_cut_short_says_so(table):
    for rest in ({"beat": ""}, {"beat": 7}, {"by": "Lola"}):
        expect(table.open(deal=1, **rest).notice).to_contain_text("El resultado del reto")
    expect(table.open(deal=1, beat="80.").notice).to_contain_text("80 jugadas")


def test_an_earlier_win_can_be_sent_from_the_menu(device):
    table = device(permissions=CLIPBOARD).open(deal=1)
    table.advance(DEAL)
    table.open(deal=1).press("share")
    table.choose("Retar a alguien")
    expect(table.page.locator("#challenge .message")).to_contain_text(
        f"{len(win_from(DEAL))} jugadas"
    )
