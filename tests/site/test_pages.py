import html
import re

import pytest

from docena.analysis import PUZZLE_GAMES, published_survey
from docena.locales import LANGUAGES, catalogue
from docena.rules import GAMES
from docena.site.assets import offline_paths
from docena.site.contents import Site
from docena.site.hosting import Hosting
from docena.site.pages import PAGES

BASE = "https://example.org/play/"
SITE = Site(Hosting())


def page(language, name):
    return html.unescape(SITE.render(f"{language}/{name}", BASE).decode())


def test_every_page_has_its_own_title_and_description_and_language():
    pages = {(language, name): page(language, name) for language in LANGUAGES for name in PAGES}
    for pattern in ("<title>(.+)</title>", 'name="description" content="(.+)"'):
        assert len({re.search(pattern, text)[1] for text in pages.values()}) == len(pages)
    for (language, _), text in pages.items():
        assert f'<html lang="{language}"' in text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_game_page_explains_its_game_and_leads_to_the_others(language, game):
    words = catalogue(language)
    article = page(language, game).partition("<article")[2].partition("</article>")[0]
    for heading in ("layout", "rules", "strategy", "odds", "background", "more"):
        assert words(f"heading.{heading}") in article
    assert words.number(published_survey(game).share * 100, 1) in article
    others = {words(f"address.{name}") for name in GAMES if name != game}
    assert set(re.findall(rf'href="\.\./{language}/([\w-]+)"', article)) == others


def test_every_link_leads_to_something_on_this_site():
    known = {*SITE.paths, *offline_paths()}
    for name in PAGES:
        links = re.findall(r'(?:href|src)="([^"#?]+)', page("es", name))
        assert {link.removeprefix("../").removeprefix(BASE) for link in links} <= known


def test_the_policy_allows_only_this_origin():
    sources = {
        word for rule in SITE.content_security_policy.split("; ") for word in rule.split()[1:]
    }
    fixed = {source for source in sources if not source.startswith("'sha256-")}
    assert fixed == {"'none'", "'self'", "'wasm-unsafe-eval'"}


def test_the_sitemap_lists_every_page():
    listed = re.findall("<loc>(.+)</loc>", SITE.render("sitemap.xml", BASE).decode())
    assert listed == [
        f"{BASE}{code}/{catalogue(code)(f'address.{name}')}" for code in LANGUAGES for name in PAGES
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_game_without_puzzles_says_at_each_link_which_games_have_them(language, game):
    say, text = catalogue(language), page(language, game)
    names = say.listing([say(f"game.{name}") for name in PUZZLE_GAMES])
    for place in (r'<dialog id="menu".*?</dialog>', r"<footer.*?</footer>"):
        assert (names in re.search(place, text, re.DOTALL)[0]) == (game not in PUZZLE_GAMES)
