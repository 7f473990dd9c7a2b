"""A third language is one folder."""

import json
import re
import shutil
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

import docena
from builder.artwork.previews import previews
from builder.fonts import write_page_fonts
from docena.locales import Catalogue
from docena.rules import DECK, Record, deal
from docena.site.pages import PAGES
from tests.cli.running import start
from tests.examples import win_from
from tests.server.hosts import running
from tests.server.players import message

# What makes a copy of the English folder Polish enough, by file.
POLISH = {
    "language": {'"English"': '"Polski"', 'letters = "': 'letters = "ąćęłńóśźż'},
    "addresses": {'spanish = "spanish"': 'spanish = "pasjans-hiszpanski"'},
    "client/table": {
        'moves.one = "{count} move"': 'moves.one = "{count} ruch"\nmoves.few = "{count} ruchy"',
        'moves.other = "{count} moves"': 'moves.other = "{count} ruchów"',
    },
    "client/cards": {'K = "king"': 'K = "król"', '"{article} {name}"': '"{name}"'},
    "client/speech": {'"k king kings"': '"k krol"', '"where find"': '"gdzie"'},
    "cli": {
        "moves-read.one = ": 'moves-read.few = "Gra ma {count} ruchy."\nmoves-read.one = ',
        "The game has {count} moves so far.": "Gra ma {count} ruchów.",
    },
    "board": {
        '"HCDS"': '"KZDW"',
        '"king"': '"król"',
        '"foundations, ': '"stosy, ',
        '"pile, ': '"słupek, ',
    },
}


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    """A copy of the package, with one more folder."""
    copy = tmp_path_factory.mktemp("polish") / "docena"
    shutil.copytree(Path(docena.__file__).parent, copy)
    folder = shutil.copytree(copy / "locales/en", copy / "locales/pl")
    for name, changes in POLISH.items():
        text = (folder / f"{name}.toml").read_text(encoding="utf-8")
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new)
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return copy


@pytest.fixture(scope="module")
def server(package):
    database = package.parent / "docena.sqlite"
    with running("serve", "--database", database, PYTHONPATH=str(package.parent)) as (_, client):
        yield client


def command(package, *arguments, stdin="", **variables):
    variables |= {"PYTHONPATH": str(package.parent), "PYTHONUTF8": "1"}
    return "".join(start(*arguments, **variables).communicate(stdin))


def polish_board():
    """The first deal, with Polish suit letters and words."""
    letters = dict(zip("HCDS", "KZDW", strict=True))
    names = {card: str(card)[0] + letters[card.suit] for card in DECK}
    names |= {
        card: f"Król {card.suit.translate(str.maketrans('HCDS', '♥♣♦♠'))}" for card in DECK[-4:]
    }
    piles = enumerate(deal("bakers-dozen", 1).piles, 1)
    lines = [f"Słupek {number}: {' '.join(map(names.get, pile))}" for number, pile in piles]
    return "\n".join(["Stosy:", *lines])


def test_it_has_every_page_and_every_page_leads_to_it(server):
    server.headers["host"] = "example.org"
    offline = json.loads(re.search("RELEASE=({.*?});", server.get("/service-worker.js").text)[1])
    for name in PAGES:
        assert '<html lang="pl"' in server.get(f"/pl/{name}").text
        spanish = server.get(f"/es/{name}").text
        assert re.findall(r'"alternate" hreflang="(\S+)"', spanish) == [
            "es",
            "en",
            "pl",
            "x-default",
        ]
        address = "pasjans-hiszpanski" if name == "spanish" else name
        assert server.get(f"/pl/{address}").text == server.get(f"/pl/{name}").text
        assert re.search(f'href="../pl/{address}" lang="pl"[^\n]*Polski</a>', spanish)
        assert f"pl/{name}" in offline["pages"]
        assert f"/pl/{address}<" in server.get("/sitemap.xml").text
    assert "Polski" in server.get("/index.html").text
    assert "pl/manifest.webmanifest" in offline["files"]
    assert (
        server.get("/pl/manifest.webmanifest").json()["start_url"] == "../pl/bakers-dozen#continue"
    )


def test_the_server_knows_who_prefers_it_and_spanish_stays_the_default(server):
    for header, language in (("pl-PL,en;q=0.8", "pl"), ("de", "es")):
        answer = server.get("/", headers={"accept-language": header})
        assert answer.headers["location"] == f"/{language}/bakers-dozen"
    assert server.post("/api/v1/messages", json=message(language="pl")).is_success


@pytest.mark.parametrize(
    ("count", "said", "variables"),
    [
        (3, "3 ruchy", {"DOCENA_LANG": "pl"}),
        (12, "12 ruchów", {"DOCENA_LANG": "", "LC_ALL": "pl_PL.UTF-8"}),
        (22, "22 ruchy", {"DOCENA_LANG": "", "LC_ALL": "Polish_Poland"}),
    ],
)
def test_the_command_counts_in_it(package, count, said, variables):
    opening = deal("bakers-dozen", 1)
    link = Record(opening, win_from(opening)[:count], 1).link()
    assert f"Gra ma {said}." in command(package, "review", link, **variables)


def test_the_command_offers_it_and_reads_boards_in_it(package):
    assert "es|en|pl" in command(package, "--help")
    answer = json.loads(command(package, "solve", "--json", "--lang", "pl", stdin=polish_board()))
    assert deal("bakers-dozen", 1).replay(answer["moves"]).is_won


def test_the_page_counts_listens_and_reads_boards_in_it(device, server):
    opening = deal("bakers-dozen", 1)
    table = device(base=str(server.base_url), locale="pl-PL").enter()
    assert "/pl/" in table.page.url
    table.open("bakers-dozen", "pl", board=polish_board())
    assert table.shows(opening)
    table.type("gdzie król")
    expect(table.notice).to_contain_text("Król of hearts: pile")
    counts = ("1 ruch", "2 ruchy", "3 ruchy", "4 ruchy", "5 ruchów")
    for move, said in zip(win_from(opening), counts, strict=False):
        table.type(str(move))
        expect(table.page.locator("#move-count")).to_have_text(said)
    table.page.click('[data-opens="menu"]')
    expect(table.page.locator("#menu [data-language]")).to_have_text(["Español", "English"])


def test_the_command_reads_its_addresses(package):
    said = command(package, "review", "/pl/pasjans-hiszpanski?deal=1")
    assert said == command(package, "review", "/en/spanish?deal=1")


def test_its_previews_are_drawn_in_its_letters_or_else_without_those_words():
    def paths(name, letters):
        words = Catalogue("en")
        words.sentences |= {"game.spanish": name, "language.letters": letters}
        return dict(previews(words))["spanish"].count("<path")

    assert paths("Hiszpański", "ń") == paths("Spanish", "") == paths("Испанский", "испанкй") + 1


def test_the_fonts_gain_its_letters(package, tmp_path):
    write_page_fonts(package / "locales", tmp_path)
    fonts = [TTFont(file) for file in tmp_path.iterdir()]
    assert len(fonts) == 3
    assert all(set(map(ord, "añ¿łŁźŻ")) <= font.getBestCmap().keys() for font in fonts)
