"""Names the subcommands. Each lives in its own module."""

from __future__ import annotations

import typer

from docena import rules

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def root() -> None:
    """Baker's Dozen solitaire."""


@app.command()
def deal(game: str, number: str) -> None:
    """Print the canonical board of a deal."""
    typer.echo(rules.deal(game, rules.read_deal_number(number)), nl=False)


def main() -> None:
    app(prog_name="docena")
