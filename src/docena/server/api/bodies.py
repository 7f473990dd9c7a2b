"""What a request may carry, and how it is refused when it carries something else."""

from __future__ import annotations

import re
from typing import Annotated, TypeVar

import anyio
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from starlette.requests import ClientDisconnect, Request

from docena.locales import DEFAULT_LANGUAGE, LANGUAGES
from docena.rules import IllegalMoveError, NotationError, Record
from docena.server.api.errors import ApiError
from docena.server.api.nicknames import tidy_nickname
from docena.server.mail.addresses import read_mail_address
from docena.server.storage.copies import CHANGES_AT_ONCE

LARGEST_BODY = 128 * 1024
SECONDS_TO_SEND = 20
LONGEST_TEXT = 4000
MOST_RANKED_MOVES = 1000
MOST_SECONDS = 2**31 - 1
LAST_ENTRY = 2**63 - 1
_WITHOUT_NUL = r"^[^\x00]*$"  # PostgreSQL holds none.


def _tidy_text(given: str) -> str:
    text = given.replace("\r\n", "\n").replace("\0", "\ufffd").strip()  # PostgreSQL holds no NUL.
    if not 1 <= len(text) <= LONGEST_TEXT:
        raise ValueError(f"a message has 1 to {LONGEST_TEXT} characters, not {len(text)}")
    return text


def _tidy_address(given: str) -> str:
    if address := given.strip():
        read_mail_address(address)
    return address


def _known_language(given: str) -> str:
    if given not in LANGUAGES:
        raise ValueError(f"the languages are {', '.join(LANGUAGES)}")
    return given


class _Body(BaseModel):
    # Unknown keys are ignored, so that a newer page can talk to an older server.
    model_config = ConfigDict(strict=True, frozen=True)


class MessageBody(_Body):
    id: Annotated[str, Field(min_length=16, max_length=64)]
    text: Annotated[str, AfterValidator(_tidy_text)]
    reply_to: Annotated[str, AfterValidator(_tidy_address)] = ""
    language: Annotated[str, AfterValidator(_known_language)] = DEFAULT_LANGUAGE
    game: str = ""

    def replay_link(self) -> str:
        """The game, written afresh: the owner will click it, so nothing else gets through."""
        if not self.game.strip():
            return ""
        try:
            return Record.from_link(self.game).link(self.language)
        except (NotationError, IllegalMoveError) as error:
            raise ApiError(422, "bad-game", f"The game does not replay: {error}.") from None


class ResultBody(_Body):
    nickname: Annotated[str, AfterValidator(tidy_nickname)]
    moves: Annotated[list[str], Field(max_length=MOST_RANKED_MOVES, fail_fast=True)]
    seconds: Annotated[int, Field(ge=0, le=MOST_SECONDS)]
    assisted: bool


class ReportBody(_Body):
    entry: Annotated[int, Field(ge=0, le=LAST_ENTRY)]


class DeviceBody(_Body):
    name: Annotated[str, Field(max_length=40, pattern=_WITHOUT_NUL)] = ""


class JoinBody(DeviceBody):
    code: Annotated[str, AfterValidator(lambda typed: re.sub(r"[\W_]", "", typed).upper())]


class ChangesBody(_Body):
    cursor: Annotated[str | None, Field(max_length=64)] = None
    changes: Annotated[
        dict[
            Annotated[str, Field(max_length=64, pattern=_WITHOUT_NUL)],
            Annotated[str, Field(pattern=_WITHOUT_NUL)],
        ],
        Field(max_length=CHANGES_AT_ONCE),
    ]


Body = TypeVar("Body", bound=_Body)


async def read_body(request: Request, model: type[Body]) -> Body:
    content = await _receive(request)
    # A page on another site can post any other type without the browser asking us first.
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        raise ApiError(415, "not-json", "Send the body with Content-Type: application/json.")
    try:
        return model.model_validate_json(content.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        raise _explain(error) from None


async def _receive(request: Request) -> bytes:
    too_large = ApiError(413, "too-large", f"A body holds at most {LARGEST_BODY} bytes.")
    if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
        raise too_large
    content = bytearray()
    try:
        with anyio.fail_after(SECONDS_TO_SEND):
            async for chunk in request.stream():
                content += chunk
                if len(content) > LARGEST_BODY:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        detail = f"The body did not arrive within {SECONDS_TO_SEND} seconds."
        raise ApiError(408, "too-slow", detail, {"connection": "close"}) from None
    return bytes(content)


def _explain(error: ValidationError) -> ApiError:
    first = error.errors(include_url=False, include_input=False)[0]
    reason = first["msg"].removeprefix("Value error, ").rstrip(".")
    if not first["loc"]:
        return ApiError(400, "bad-json", f"The body must be a JSON object in UTF-8. {reason}.")
    field = str(first["loc"][0])
    if (field, first["type"]) == ("moves", "too_long"):
        return ApiError(422, "too-many-moves", f"A result has at most {MOST_RANKED_MOVES} moves.")
    detail = f'"{field}" is not accepted: {reason[0].lower()}{reason[1:]}.'
    return ApiError(422, f"bad-{field.replace('_', '-')}", detail)
