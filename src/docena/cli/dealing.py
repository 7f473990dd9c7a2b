"""`docena deal`."""

from __future__ import annotations

from typing import Annotated

import typer

from docena import rules
from docena.cli.i18n import say
from docena.cli.options import GAME_NAMES


def deal(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_NAMES)],
    number: Annotated[str, typer.Argument(metavar="NUMBER", help=say("cli.option.number"))],
) -> None:
    print(rules.deal(game, rules.read_deal_number(number)), end="")
