"""Writes what the Vitest tests need from Python: the games' pages, some wins, and whole games."""

import json
import re
from datetime import date, timedelta

from builder.paths import STAGING
from docena.analysis import daily_deal
from docena.rules import GAMES, Move, Record, deal, score
from docena.site.contents import Site
from docena.site.hosting import Hosting
from tests.examples import ENDING, SCORING, SCORING_WINS, rows_of, win_from, won_game

DAYS = [date(2026, 3, 8) + timedelta(days) for days in range(6)]


def page(game):
    """Its panel, its links to other languages and its settings: all that the logic reads."""
    html = Site(Hosting()).render(f"es/{game}", "").decode()
    return re.sub(r"(?s)^.*?<main>|<article.*?</article>|<dialog.*?</dialog>", "", html)


def won(start, position):
    return {"start": start, "moves": list(map(str, win_from(position)))}


def numbered(number):
    return won(number, deal("bakers-dozen", number))


def boards_of_games():
    """Wins and losses of the games that lie in two rows: the board at each step."""
    records = [won_game(game, n) for game in GAMES if not GAMES[game].draw for n in range(1, 21)]
    for row in rows_of("losses.jsonl")[::3]:
        moves = tuple(map(Move.parse, row["moves"]))
        records.append(Record(deal(row["game"], row["deal"]), moves, row["deal"]))
    return [
        {"piles": one.start.game.piles, "boards": list(map(str, one.positions()))}
        for one in dict.fromkeys(records)
    ]


examples = {
    "pages": {game: page(game) for game in ("bakers-dozen", "klondike")},
    "boardWords": json.loads(Site(Hosting()).render("es/board-words.json", "")),
    "sentences": json.loads(Site(Hosting()).render("es/sentences.json", "")),
    "ending": won(str(ENDING), ENDING),
    "scoring": {
        name: {"start": str(SCORING), "moves": moves, "score": score(SCORING, moves)}
        for name, moves in SCORING_WINS.items()
    },
    "deals": {number: numbered(number) for number in (1, 8)},
    "dailies": {str(day): numbered(daily_deal("bakers-dozen", day)) for day in DAYS},
}
(STAGING / "examples.json").write_text(json.dumps(examples))
(STAGING / "boards.json").write_text(json.dumps(boards_of_games()))
