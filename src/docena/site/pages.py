"""Renders one page in one language."""

from __future__ import annotations

import base64
import hashlib
from dataclasses import asdict, dataclass
from functools import cache

import jinja2

from docena.analysis import PUZZLE_GAMES, daily_schedule, published_survey, starter_deals
from docena.boards.vocabulary import VOCABULARY
from docena.locales import DEFAULT_LANGUAGE, LANGUAGES, catalogue
from docena.rules import DEFAULT_GAME, GAMES, MOST_MOVES, deal
from docena.rules.page_names import DAILY_PAGE, game_of_page
from docena.site.assets import asset_paths, built_text, imported_paths, preview_path
from docena.site.hosting import Hosting
from docena.site.lesson import lesson
from docena.site.mistakes import COSTS, endings

PAGES = (*GAMES, DAILY_PAGE, "puzzles", "solver", "privacy")
# The catalogues that the client of every page receives.
CLIENT_FILES = ("client",)
# A game's page has only these, and fetches the others once the table can be played.
TABLE_FILES = ("client/cards", "client/speech", "client/starting", "client/table")
PUZZLE_FILES = (*CLIENT_FILES, "puzzles")
BOARD_FILES = ("problems",)
SOLVER_FILES = (*CLIENT_FILES, *BOARD_FILES, "solver")


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("docena.site"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def content_security_policy() -> str:
    """The part of the policy that a page can also state for itself, on a file host."""
    early = base64.b64encode(hashlib.sha256(built_text("early.js").encode()).digest()).decode()
    own = ("style", "img", "font", "connect", "worker", "manifest")
    return "; ".join(
        [
            "default-src 'none'",
            f"script-src 'self' 'wasm-unsafe-eval' 'sha256-{early}'",
            *(f"{kind}-src 'self'" for kind in own),
            "base-uri 'none'",
            "form-action 'self'",
        ]
    )


@dataclass(frozen=True, slots=True)
class Page:
    hosting: Hosting
    language: str
    name: str
    root: str
    """The way from this page to the top of the site."""
    base_url: str
    version: str

    @property
    def game(self) -> str | None:
        return game_of_page(self.name)

    @property
    def listed_name(self) -> str:
        """A page that only leads elsewhere stands for the main game's."""
        return self.name if self.name in PAGES else DEFAULT_GAME

    def title(self, name: str = "") -> str:
        return catalogue(self.language)(f"title.{name or self.name}") + " · Docena"

    def link(self, name: str, language: str = "") -> str:
        return self.root + self.hosting.canonical_link(language or self.language, name)

    def link_by_name(self, name: str, language: str = "") -> str:
        """For links that are kept or passed on, since every release reads these."""
        return self.root + self.hosting.link(language or self.language, name)

    def public_link(self, language: str) -> str:
        link = self.hosting.canonical_link(language, self.listed_name)
        return (self.base_url or self.root) + link

    def puzzles_link(self) -> str:
        """To the puzzles of this page's game, if it has any."""
        return self.link("puzzles") + (f"?game={self.game}" if self.game in PUZZLE_GAMES else "")

    def other_puzzle_games(self) -> str:
        """The games that have puzzles, in words, if this page's game has none."""
        if not self.game or self.game in PUZZLE_GAMES:
            return ""
        words = catalogue(self.language)
        return words.listing([words(f"game.{name}") for name in PUZZLE_GAMES])

    def preview(self) -> str:
        """A language has no pictures of its own until the next build."""
        paths = (
            preview_path(language, name)
            for language in (self.language, DEFAULT_LANGUAGE)
            for name in (self.name, DEFAULT_GAME)
        )
        return self.base_url + next(filter(None, paths))

    def structured_data(self) -> dict[str, object]:
        """The page in schema.org's terms."""
        words = catalogue(self.language)
        facts: dict[str, object] = {
            "@context": "https://schema.org",
            "@type": "WebPage",
            "name": words(f"title.{self.name}"),
            "description": words(f"description.{self.name}"),
            "inLanguage": self.language,
        }
        if self.base_url:
            facts |= {"url": self.public_link(self.language), "image": self.preview()}
        if self.name != "privacy":
            facts |= {
                "@type": "WebApplication",
                "applicationCategory": "GameApplication",
                "operatingSystem": "Any",
                "isAccessibleForFree": True,
                "offers": {"@type": "Offer", "price": "0", "priceCurrency": "EUR"},
            }
        return facts

    def asset(self, name: str) -> str:
        return self.root + asset_paths()[name]

    def imports(self, script: str) -> list[str]:
        return [self.root + path for path in imported_paths(script)]

    def render(self) -> str:
        words = catalogue(self.language)
        context = {
            "page": self,
            "t": words,
            "games": GAMES,
            "puzzle_games": PUZZLE_GAMES,
            "default_game": DEFAULT_GAME,
            "languages": LANGUAGES,
            "language_names": {code: catalogue(code)("language.name") for code in LANGUAGES},
            "locales": {code: catalogue(code)("site.locale") for code in LANGUAGES},
            "policy": content_security_policy(),
            "built_text": built_text,
            "config": self._client_config(),
        }
        if self.game:
            context |= {
                "game": GAMES[self.game],
                "opening": deal(self.game, 1),
                "endings": endings(GAMES[self.game]),
                "mistake_costs": COSTS.get(self.game),
                "survey": published_survey(self.game),
            }
        template = "game" if self.name in GAMES else self.name
        return templates().get_template(f"{template}.html").render(context)

    def _client_config(self) -> dict[str, object]:
        """What client/site/config.ts reads."""
        usual = TABLE_FILES if self.game else CLIENT_FILES
        files = {"puzzles": PUZZLE_FILES, "solver": SOLVER_FILES}.get(self.name, usual)
        config: dict[str, object] = {
            "language": self.language,
            "root": self.root,
            "isStatic": self.hosting.static,
            "keepsCopies": self.hosting.keeps_copies,
            "contact": self.hosting.contact,
            "rules": self.asset("rules.wasm"),
            "engine": self.asset("engine.wasm"),
            "worker": self.asset("worker.js"),
            "mostMoves": MOST_MOVES,
            "games": [
                {**asdict(game), "code": code, "link": self.link_by_name(game.name)}
                for code, game in enumerate(GAMES.values())
            ],
            "puzzlesLink": self.link("puzzles"),
            "sentences": catalogue(self.language).files(*files),
        }
        if self.name == "solver":
            config["boardWords"] = VOCABULARY
        if self.name == "puzzles":
            config["puzzleFiles"] = {
                game: self.asset(f"puzzles-{game}.json") for game in PUZZLE_GAMES
            }
        if self.game:
            daily = daily_schedule(self.game)
            config["gamePage"] = {
                "game": self.game,
                "starters": starter_deals(self.game),
                "daily": {"first": str(daily.first), "base": daily.base, "digits": daily.digits},
                "tutorial": lesson(self.game),
                "dailyPage": self._daily_page_config() if self.name == DAILY_PAGE else None,
            }
        return config

    def _daily_page_config(self) -> dict[str, object]:
        links = {language: self.link(DEFAULT_GAME, language) for language in LANGUAGES}
        return {"gameTitle": self.title(DEFAULT_GAME), "gameLinks": links}
