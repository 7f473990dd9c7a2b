"""Finds the game in a link, in a file that holds one, or in the file that the page downloads."""

from __future__ import annotations

import json
import re

from docena import rules
from docena.analysis import read_link
from docena.boards.decoding import decode
from docena.cli.i18n import InputError, say
from docena.cli.options import open_input
from docena.rules.errors import problem

LARGEST_FILE = 256 * 1024
_VERSION = 1

_MAIL_QUOTE = re.compile(r"(?m)^[> \t]+")
_QUOTE_MARKS = "<>\"'`“”‘’«»"
_ADDRESS = re.compile(r"(https?://[^/]+|[\w.-]*(:\d+)?)(/[\w.~%-]*)*")
_FIELD = re.compile(
    r"deal=\w+|board=[^=?#<>]+|daily(=[\w-]+)?|moves=[\w%+-]+([.,][\w%+-]+)*|afresh|watch|assisted"
)


def read_game(source: str) -> rules.Record:
    if "://" in source or ("?" in source and "=" in source) or source.endswith("?daily"):
        return _from_link(source)
    with open_input(source) as stream:
        data = stream.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise InputError(say("cli.review.too-large", limit=LARGEST_FILE // 1024))
    text = decode(data).strip()
    return _from_download(text) if text.startswith("{") else _from_link(text)


def _from_link(text: str) -> rules.Record:
    """Part of a link is a link to a shorter game, so nothing but quoting may be passed over."""
    link = "".join(_MAIL_QUOTE.sub("", text).split()).strip(_QUOTE_MARKS)
    address, mark, query = link.partition("?")
    fields = query.split("&") if mark else []
    names = {field.partition("=")[0] for field in fields}
    is_whole = _ADDRESS.fullmatch(address) and all(map(_FIELD.fullmatch, fields))
    if not is_whole or len(names) < len(fields):
        raise InputError(say("cli.review.not-one-link"))
    return read_link(link)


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
