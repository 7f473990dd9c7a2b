"""The limits that a caller may set on a search."""

from __future__ import annotations

from numbers import Real

from docena.rules.errors import check_type


def check_limit(name: str, limit: float | None) -> None:
    if limit is not None:
        check_type(name, limit, (float, int, Real), "a number or None")
        if limit != limit:
            raise ValueError(f"{name} must be a number or None, not NaN")
