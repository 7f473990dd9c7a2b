"""Finds a game's link in text, and mends what mail has done to it.

Part of a link is still a link, to a shorter game. So where the link's end is in doubt, or moves are
left over, the text is refused.
"""

from __future__ import annotations

import quopri
import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import parse_qsl

from docena.cli.speech import InputError, say
from docena.rules.page_names import games_by_address

_STARTS = ("deal", "board", "daily")
_FLAGS = ("daily", "afresh", "watch")
FIELDS = {*_STARTS, *_FLAGS, "moves"}
_NEARBY = 200  # how far to look before and after a query
_PUNCTUATION = ".,;:_~"

# A piece is what lies between two gaps. A gap is white space, with any marks of quoting.
_PIECE = re.compile(r"[\w%&=+.,;:~/#-]*", re.ASCII)
_GAP = re.compile(r"\s[\s>|#]*")
# A gap with any other marks in it too, such as "Ana> " or a frame, but with no closing bracket.
_DECORATION = re.compile(r"""(?:\s\w*>+|- |[^\w.,<>)\]}"'-])+""")
_LINE_END = re.compile(r"""[ \t]*(?:\n|\Z)|[<>)\]}"'`*”»]""")
_GAME = re.compile(rf"/({'|'.join(map(re.escape, games_by_address()))})/?(?:index\.html)?\Z")

_CARD = r"(?:10|[2-9ATJQK])[HCDS]"
_MOVE = rf"(?:{_CARD}-(?:1[0-3]|[1-9F])|D)"
_MOVE_BEGUN = rf"(?:{_CARD}-?|10|[1-9ATJQK])"
_WHOLE_MOVES = re.compile(rf"(?:{_MOVE}[.,])*{_MOVE}", re.IGNORECASE)
_MOVES_SO_FAR = re.compile(rf"(?:{_MOVE}[.,])*(?:{_MOVE}|{_MOVE_BEGUN})?", re.IGNORECASE)
_RUN_OF_MOVES = re.compile(rf"(?<!\w){_MOVE}(?:\.{_MOVE})+(?!\w)")

_QUOTED_PRINTABLE = re.compile(r"(?im)^content-transfer-encoding: quoted|\?(?:deal|daily)=3D")
_MARKUP = {
    r"\r\n?|<br ?/?>": "\n",
    r"<wbr ?/?>|[\u00ad\u200b-\u200d\u2060\ufeff]": "",
    r"&(?:amp;|#38;)+": "&",
    r"&gt;": ">",
    r"&lt;": "<",
    r"&quot;": '"',
    r"&nbsp;": " ",
}


class _Found(NamedTuple):
    game: str
    query: str
    start: int
    end: int


def find_link(text: str) -> str | None:
    """The one game that the text links to, as `GAME?QUERY`. Raises `InputError` if in doubt."""
    text = _without_markup(text)
    links = set()
    leftovers = []
    end = 0
    for found in _links_in(text):
        query, _, fragment = found.query.partition("#")
        fields = query.split("&")
        ours = [field for field in fields if field.partition("=")[0] in FIELDS]
        _check_is_whole(fields, text[found.end - 3 : found.end + 1])
        links.add(f"{found.game}?{'&'.join(ours)}")
        leftovers += [text[end : found.start], fragment, *set(fields).difference(ours)]
        end = found.end
    if not links:
        return None
    if len(links) > 1:
        raise InputError(say("cli.review.several-links"))
    link = links.pop()
    _check_no_moves_are_left(link, " ".join([*leftovers, text[end:]]))
    return link


def _without_markup(text: str) -> str:
    if _QUOTED_PRINTABLE.search(text):
        text = quopri.decodestring(text.encode(errors="replace")).decode(errors="replace")
    for markup, plain in _MARKUP.items():
        text = re.sub(markup, plain, text)
    return text


def _links_in(text: str) -> Iterator[_Found]:
    for mark in re.finditer(r"\?", text):
        path = text[max(0, mark.start() - _NEARBY) : mark.start()]
        game = _GAME.search(_GAP.sub("", path))
        # Any other question mark must have a start right after it, or it is just a question.
        if not game and not text.startswith(_STARTS, mark.end()):
            continue
        query, end = _read_query(text, mark.end())
        if any(field.partition("=")[0] in _STARTS for field in query.split("&")):
            name = games_by_address()[game[1]] if game else re.split(r"[^\w./-]", path)[-1]
            yield _Found(name, query, mark.end(), end)


def _read_query(text: str, start: int) -> tuple[str, int]:
    """The query's pieces, joined, and where the last of them ends."""
    pieces = [_piece_at(text, start)]
    field = _last_field(pieces[0])
    end = start + len(pieces[0])
    while (gap := _GAP.match(text, end)) and (piece := _piece_at(text, gap.end())):
        is_alone = gap[0].count("\n") < 2 and bool(_LINE_END.match(text, gap.end() + len(piece)))
        if not _continues(field, piece, is_alone):
            break
        pieces.append(piece)
        field = _last_field(field + piece)
        end = gap.end() + len(piece)
    _check_is_prose(field, text[end : end + _NEARBY])
    return re.sub("&(?:amp;)+", "&", "".join(pieces)).rstrip(_PUNCTUATION), end


def _piece_at(text: str, start: int) -> str:
    piece = _PIECE.match(text, start)
    return piece[0] if piece else ""


def _last_field(query: str) -> str:
    """With only the end of its value, so that a link in many pieces takes linear time."""
    name, equals, value = query.rpartition("&")[2].removeprefix("amp;").partition("=")
    return name[:20] + equals + value[-20:]


def _continues(field: str, piece: str, is_alone: bool) -> bool:
    """`is_alone` if the piece ends its line or a bracket, and follows no blank line."""
    if "/" in piece:
        return False
    if re.search(r"&[\w;]+=|%[0-9A-F]{2}", piece):
        return True
    name, equals, value = field.partition("=")
    head, ampersand, _ = piece.partition("&")
    if ampersand and is_alone:
        return True
    if not equals:
        begun = (name + head).removeprefix("amp;").partition("=")[0]
        return "=" in head or any(known.startswith(begun) for known in (*FIELDS, "amp;"))
    if name == "moves":
        return _continues_moves(value, head, is_alone)
    if name == "board":
        # A board that lacks a piece is refused for its missing cards.
        is_word = head.isalpha() and not head.isupper()
        return "+" in head or (not value.endswith("%0A") and (is_alone or not is_word))
    if name == "daily":
        return len(value) < len("2026-12-25") and bool(re.match(r"[\d-]", head))
    is_digits = (value + head).rstrip(_PUNCTUATION).isdigit()
    return name == "deal" and is_digits and (is_alone or not value)


def _continues_moves(value: str, piece: str, is_alone: bool) -> bool:
    # Even a run that does not fit is joined, so that the error can name the broken move.
    if _RUN_OF_MOVES.search(piece):
        return True
    last = re.split("[.,]", value)[-1]
    if not _MOVES_SO_FAR.fullmatch((last + piece).rstrip(_PUNCTUATION)):
        return False
    is_unfinished = not value or (last != "" and not _WHOLE_MOVES.fullmatch(last))
    return is_alone or is_unfinished or piece.startswith(".")


def _check_is_prose(field: str, following: str) -> None:
    """Refuses a word after a link that might be more of it: a "2" after `7H-1`, say."""
    name, _, value = field.partition("=")
    between = _DECORATION.match(following)
    if not between:
        return
    line = following[between.end() :].partition("\n")[0]
    word, words = _piece_at(line, 0).rstrip(_PUNCTUATION), len(line.split())
    is_new_paragraph = between[0].count("\n") > 1 and words > 2
    if not word or (word.isdigit() and is_new_paragraph):
        return
    if name == "moves":
        joined = re.split("[.,]", value)[-1] + word
        might_belong = bool(
            _WHOLE_MOVES.fullmatch(joined)
            or (_MOVES_SO_FAR.fullmatch(joined) and (not word.isalnum() or words == 1))
            or (_WHOLE_MOVES.fullmatch(word) and words == 1)
        )
    else:
        might_belong = name == "deal" and (value + word).isdigit()
    if might_belong:
        raise InputError(say("cli.review.link-unclear", text=word[:20]))


def _check_is_whole(fields: list[str], ending: str) -> None:
    names = [field.partition("=")[0] for field in fields]
    if any(names.count(name) > 1 for name in FIELDS):
        raise InputError(say("cli.review.several-links"))
    if "moves=".startswith(fields[-1]) or ending.startswith("...") or ending.endswith("…"):
        raise InputError(say("cli.review.link-cut"))


def _check_no_moves_are_left(link: str, leftovers: str) -> None:
    moves = dict(parse_qsl(link.partition("?")[2])).get("moves")
    strays = [run for run in _RUN_OF_MOVES.findall(leftovers) if run != moves]
    if not moves:
        strays += re.findall(r"moves=.{0,20}", re.sub(r"[^\w=.-]", "", leftovers))
    if strays:
        raise InputError(say("cli.review.link-unclear", text=strays[0][:20]))
