"""Brings up each kind of notice, dock and dialog in turn, in either language.

Each function yields a screen's name and the selector of what it shows.
"""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

from docena.analysis import puzzle
from docena.locales import catalogue
from docena.rules import deal
from tests.browser.histories import improving_player
from tests.browser.test_coming_back import CAN_INSTALL
from tests.browser.test_par import long_win
from tests.examples import ENDING, ROUTINE, STUCK, losses, seen_mistake, win_from

LAYOUT = ".layout"
# A Wednesday in September, in both languages.
LONGEST_DATE = datetime(2026, 9, 30, 12, tzinfo=UTC)
LOSS = next(row for row, _, _ in losses() if row["deal"] == 500029)
DIALOGS = ["menu", "settings", "backup", "devices", "keys", "contact", "deal"]

SOURCE = " ".join(
    file.read_text("utf-8") for file in Path(__file__).parents[2].glob("client/**/*.ts")
)
NOTICES = set(re.findall(r'(?:say|pin)\([^;]*?\bt\("([\w.-]+)"', SOURCE))
# These reach a notice by way of a variable.
NOTICES |= {"sync.question", "sync.safari", "save.failed", "save.newer", "save.damaged"}
# For a dialog that takes long to reach, and whose words are in the page already.
SHOW = """(id) => {
    document.querySelector("dialog[open]")?.close();
    document.getElementById(id).showModal();
}"""
PHONES_SHEET = """navigator.share = async () => {};
    const match = matchMedia;
    matchMedia = (query) => (query.includes("coarse") ? { matches: true } : match(query));"""
# Sentences that take the same place on the screen.
PLACES = [
    r"reason\.(?!unseen-card|comes-down)",
    r"safety\.",
    r"mistake\.",
    r"why\.cause\.",
    r"why\.tie\.",
    r"why\.obstacle\.",
    r"why\.escape\.(dig|other-host)",
    r"why\.escape\.(try|dead-end|covered|anything)",
    r"tutorial\.(?!offer|accept|place|refused|this-one|learnt|won|coach|auto-play|yes|no|done)",
    r"news\.",
    r"onward\.",
    r"luck\.(bad-luck|going-on|mistakes)",
    r"victory\.(title|equal|under)$",
    r"challenge\.(won|lost)-by",
]
LENGTHEN = """(longest) => {
    const { parse } = JSON;
    JSON.parse = (...text) => {
        const found = parse(...text);
        if (found?.sentences) found.sentences = new Proxy(found.sentences, {
            get: (all, key) => (all[key] && longest[key]) ?? all[key],
        });
        return found;
    };
}"""


def longest_sentences(language):
    """For each sentence of a place, the longest of that place, with its blanks filled."""
    t = catalogue(language)
    sentences = t.files("client")
    name = t("card.name", rank=t("card.rank.Q"), suit=t("card.suit.D"))
    card = t("card.the", article=t("card.article.Q"), name=name)
    fillings = dict.fromkeys(["count", "number", "chance"], "100") | {
        "name": "Inmaculada Concepció",
        "game": t("game.good-measure"),
        "moves": t("common.moves", count=100),
        "move": t("move.down-onto", card=card, host=card),
        **dict.fromkeys(
            ["none", "another", "last", "each"], t("why.no-free.Q", rank=t("card.rank.Q"))
        ),
    }
    filled = {
        key: re.sub(r"\{(\w+)\}", lambda blank: fillings.get(blank[1], card), text)
        for key, text in sentences.items()
    }
    places = [[key for key in sentences if re.match(place, key)] for place in PLACES]
    places.append([key for key in sentences if key in NOTICES and key != "tutorial.offer"])
    assert all(places)
    # A card's name is drawn as a small card, about as wide as five letters.
    width = lambda text: len(text.replace(name, "12345"))  # noqa: E731
    return {key: max((filled[one] for one in keys), key=width) for keys in places for key in keys}


def lengthen(tab, language):
    """From now on, the page always says the longest sentence that it could say in that place."""
    tab.set_time(LONGEST_DATE, "UTC")
    tab.page.add_init_script(f"({LENGTHEN})({json.dumps(longest_sentences(language))})")


def held(tab):
    """A passing notice stays while it has the focus."""
    tab.page.wait_for_selector("#notice.shown").query_selector("#notice-close").focus()


def playing(tab, language):
    tab.open("spanish", language).page.wait_for_selector("#notice.aside")
    yield "first visit", LAYOUT
    tab.open("klondike-3", language, deal=1).page.wait_for_selector("#today[data-state]")
    yield "dealt", LAYOUT
    tab.press("find")
    yield "find before a move", LAYOUT
    tab.page.keyboard.press("Escape")
    tab.advance(deal("klondike-3", 1), 12)
    yield "playing", LAYOUT
    for action in ("pause", "find"):
        tab.press(action)
        yield action, LAYOUT
        tab.page.keyboard.press("Escape")
    tab.press("new")
    held(tab)
    yield "levels", LAYOUT
    tab.open("good-measure", language, deal=30045).hinted_move()
    yield "hint", LAYOUT
    tab.type("?")
    held(tab)
    yield "plain notice", LAYOUT
    tab.lay(STUCK, language).page.wait_for_selector("#notice.shown")
    yield "stuck", LAYOUT
    tab.lay(ROUTINE, language).page.locator("#command-text").focus()
    yield "typing", LAYOUT
    tab.press("tutorial")
    yield "lesson", LAYOUT


def reviewing(tab, language):
    page = tab.open("bakers-dozen", language, deal=LOSS["deal"]).play(*LOSS["moves"]).page
    tab.press("check")
    tab.action("rewind").wait_for()
    yield "lost", LAYOUT
    tab.press("review")
    page.wait_for_selector("[data-saving]")
    yield "loss", LAYOUT
    tab.type("?")
    held(tab)
    yield "notice in a review", LAYOUT
    page.locator("#review-step").fill("15")
    yield "earlier move", LAYOUT
    record = seen_mistake()
    tab.open(record.start.game.name, language, deal=record.deal).play(*record.moves).press("review")
    page.wait_for_selector("[data-better]")
    yield "luck", LAYOUT
    tab.lay(ENDING, language).play(*long_win()).press("review")
    tab.detours()
    yield "detour", LAYOUT
    tab.open("spanish", language, deal=2).press("watch")
    page.click("#watch-toggle")
    yield "solution", LAYOUT


def winning(tab, language):
    page = tab.lay(ROUTINE, language).release_pars().page
    tab.press("finish")
    page.wait_for_selector("#victory-par:not(:empty)")
    page.wait_for_selector("#victory-onward button")
    yield "win", LAYOUT
    page.locator("#victory-choices button").last.click()
    yield "challenge", "#challenge"
    start = deal("bakers-dozen", 1)
    tab.open("bakers-dozen", language, deal=1, beat=200, seconds=5000, by="Inmaculada Concepció")
    held(tab)
    yield "challenged", LAYOUT
    page.evaluate(CAN_INSTALL)
    tab.play(*win_from(start)).page.wait_for_selector("#versus")
    page.wait_for_selector("#victory .install")
    yield "challenge won", LAYOUT
    tab.open("bakers-dozen", language, deal=1, beat=70, seconds=5000, by="Inmaculada Concepció")
    held(tab)
    yield "answered", LAYOUT
    page.locator("#notice-choices button").first.click()
    yield "comparison", "#comparison"


def puzzling(tab, language):
    page, found = tab.page, puzzle("spanish", 34)
    page.goto(f"{tab.base}{language}/puzzles?game=spanish&number=34")
    tab.ready()
    yield "puzzle", LAYOUT
    tab.play(found.tempting).page.wait_for_selector(".reason-steps")
    yield "puzzle's reason", LAYOUT
    tab.type("?")
    held(tab)
    yield "notice in a puzzle", LAYOUT
    tab.press("undo")
    tab.play(*found.moves).expect("puzzle", "solved")
    yield "puzzle solved", LAYOUT
    page.click('[data-opens="menu"]')
    yield "puzzles' menu", "#menu"
    page.evaluate(SHOW, "practice-done")
    yield "practice done", "#practice-done"


def solving(tab, language):
    page = tab.page
    page.goto(f"{tab.base}{language}/solver")
    page.locator("[data-draft]").first.wait_for()
    page.select_option("#solver-game", "klondike")
    yield "solver", LAYOUT
    for card in ("2H", "9H", "5C", "5S", "KD", "JH", "AS"):
        page.click(f'[data-pick="{card}"]')
    page.click("#solver-advise")
    page.wait_for_selector('[data-advice="asking"], [data-advice="step"]')
    yield "advice", LAYOUT
    page.click("#walk-close")
    page.click('[data-opens="paste"]')
    yield "paste", "#paste"
    page.keyboard.press("Escape")
    # The example is a random deal, and not every one can be won.
    page.evaluate("void (crypto.getRandomValues = (words) => words.fill(1))")
    page.click("#solver-example")
    page.locator("#solver-watch").wait_for()
    yield "solver's verdict", LAYOUT
    page.click("#solver-watch")
    page.click("#walk-forward")
    yield "solver's steps", LAYOUT


def dialogs(tab, language):
    tab.open("bakers-dozen", language, deal=1).restore(improving_player())
    tab.statistics()
    yield "statistics", "#statistics"
    tab.page.locator("#statistics .segments input").last.check()
    yield "progress", "#statistics"
    tab.daily()
    yield "daily", "#daily"
    tab.open("klondike-3", language, deal=1)
    for name in DIALOGS:
        tab.dialog(name)
        yield name, f"#{name}"
    tab.page.evaluate(SHOW, "copy")
    yield "copy", "#copy"
    tab.page.add_init_script(PHONES_SHEET)
    tab.open("klondike-3", language, deal=1).play("D").press("share")
    tab.page.wait_for_selector("#share[open]")
    yield "share", "#share"


TOURS = [playing, reviewing, winning, puzzling, solving, dialogs]
SETTINGS = {"offeredTutorial": False, "refusedCopy": False, "showVerdict": True, "toldOfPar": True}
