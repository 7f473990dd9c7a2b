"""The JSON API, as docs/api.md describes it."""

from docena.server.api.routes import create_api

__all__ = ["create_api"]
