"""Renders one page in one language."""

from __future__ import annotations

import base64
import hashlib
from dataclasses import asdict, dataclass
from functools import cache

import jinja2

from docena.analysis import daily_schedule, published_survey, starter_deals
from docena.locales import LANGUAGES, catalogue
from docena.rules import DEFAULT_GAME, GAMES, MOST_MOVES, deal
from docena.web.assets import asset_paths, built_text
from docena.web.hosting import Hosting
from docena.web.tutorial import tutorial

PAGES = (*GAMES, "solver", "privacy")


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("docena.web"),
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

    def link(self, name: str, language: str = "") -> str:
        return self.root + self.hosting.link(language or self.language, name)

    def public_link(self, language: str) -> str:
        return (self.base_url or self.root) + self.hosting.link(language, self.name)

    def asset(self, name: str) -> str:
        return self.root + asset_paths()[name]

    def render(self) -> str:
        words = catalogue(self.language)
        context = {
            "page": self,
            "t": words,
            "games": GAMES,
            "default_game": DEFAULT_GAME,
            "languages": LANGUAGES,
            "is_listed": self.name in PAGES,
            "policy": content_security_policy(),
            "built_text": built_text,
            "config": self._client_config(),
        }
        if self.name not in GAMES:
            return templates().get_template(f"{self.name}.html").render(context)
        return (
            templates()
            .get_template("game.html")
            .render(
                context,
                game=GAMES[self.name],
                opening=deal(self.name, 1),
                survey=published_survey(self.name),
            )
        )

    def _client_config(self) -> dict[str, object]:
        """What client/page/config.ts reads."""
        config: dict[str, object] = {
            "language": self.language,
            "root": self.root,
            "isStatic": self.hosting.static,
            "contact": self.hosting.contact,
            "engine": self.asset("engine.wasm"),
            "worker": self.asset("worker.js"),
            "mostMoves": MOST_MOVES,
            "games": [
                {**asdict(game), "code": code, "link": self.link(game.name)}
                for code, game in enumerate(GAMES.values())
            ],
            "sentences": catalogue(self.language).files("cards", "problems", "client"),
        }
        if self.name in GAMES:
            daily = daily_schedule(self.name)
            config["gamePage"] = {
                "game": self.name,
                "starters": starter_deals(self.name),
                "daily": {"first": str(daily.first), "base": daily.base, "digits": daily.digits},
                "tutorial": tutorial(self.name),
            }
        return config
