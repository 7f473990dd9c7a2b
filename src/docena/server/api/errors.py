"""Every refusal is `{"error": CODE, "detail": SENTENCE}`. Clients translate the code."""

from __future__ import annotations

from collections.abc import Mapping
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from docena.server.storage.errors import UnavailableError

UNCACHED = {"cache-control": "no-store"}


class ApiError(Exception):
    def __init__(
        self, status: int, code: str, detail: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.headers = headers or {}


async def answer_error(request: Request, error: Exception) -> Response:
    refusal = _as_refusal(request, error)
    body = {"error": refusal.code, "detail": refusal.detail}
    return JSONResponse(body, refusal.status, {**UNCACHED, **refusal.headers})


def _as_refusal(request: Request, error: Exception) -> ApiError:
    if isinstance(error, ApiError):
        return error
    if isinstance(error, UnavailableError):
        detail = "The database is unavailable. Send the same request again later."
        return ApiError(503, "unavailable", detail, {"retry-after": "5"})
    if not isinstance(error, HTTPException):
        return ApiError(500, "server-error", "The server failed. Its log has the reason.")
    code = HTTPStatus(error.status_code).phrase.lower().replace(" ", "-")
    detail = f"The API has no {request.method} at this address."
    return ApiError(error.status_code, code, detail, error.headers)
