"""Finds the game in a link, in a file that holds one, or in the file that the page downloads."""

from __future__ import annotations

import json
from contextlib import suppress

from docena import rules
from docena.analysis import read_link
from docena.boards.decoding import decode
from docena.cli.mailed_links import FIELDS, find_link
from docena.cli.options import open_input
from docena.cli.speech import InputError, say
from docena.rules.errors import problem

LARGEST_FILE = 256 * 1024
_VERSION = 1


def read_game(source: str) -> rules.Record:
    if "://" in source or ("?" in source and "=" in source) or source.endswith("?daily"):
        return _from_argument(source)
    with open_input(source) as stream:
        data = stream.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise InputError(say("cli.review.too-large", limit=LARGEST_FILE // 1024))
    text = decode(data).strip()
    if text.startswith("{"):
        return _from_download(text)
    if link := find_link(text):
        return read_link(link)
    raise InputError(say("cli.review.not-a-game"))


def _from_argument(source: str) -> rules.Record:
    # A link that is typed may have spaces in its board or between its moves, or an empty line of
    # moves. In mail, those are signs of damage.
    fields = source.strip().partition("?")[2].split("&")
    is_plain = all(field.partition("=")[0] in FIELDS for field in fields) and "#" not in source
    if is_plain and (any(map(str.isspace, source.strip())) or fields[-1] == "moves="):
        with suppress(rules.NotationError, rules.IllegalMoveError):
            return read_link(source)
    return read_link(find_link(source) or source)


def _from_download(text: str) -> rules.Record:
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(say("cli.review.not-a-game")) from None
    if saved.get("format") != "docena-game":
        raise InputError(say("cli.review.not-a-game"))
    if saved.get("version") != _VERSION:
        raise InputError(say("cli.review.version", version=str(saved.get("version"))[:20]))
    game, moves = saved.get("game"), saved.get("moves")
    if not isinstance(game, str):
        raise InputError(say("cli.review.damaged", field="game"))
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise InputError(say("cli.review.damaged", field="moves"))
    if len(moves) > rules.MOST_MOVES:
        raise rules.NotationError(problem("too-many-moves", limit=rules.MOST_MOVES))
    played = tuple(map(rules.Move.parse, moves))
    if saved.get("deal") is not None:
        number = rules.read_deal_number(str(saved["deal"]))
        return rules.Record(rules.deal(game, number), played, number)
    if not isinstance(saved.get("board"), str):
        raise InputError(say("cli.review.damaged", field="deal"))
    return rules.Record(rules.read_board(saved["board"], game), played)
