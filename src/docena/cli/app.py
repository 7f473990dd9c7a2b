"""Names the subcommands, and turns every way of failing into a sentence and an exit status."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Annotated

import typer

from docena import __version__
from docena.cli.i18n import InputError, choose_language, complain, explain, say
from docena.cli.streams import prepare_streams, require_output
from docena.locales import LANGUAGES
from docena.rules import IllegalMoveError, NotationError

# Each is `module:function` in this package, imported only when it is needed. Its help is the
# catalogue's `cli.NAME.help`.
COMMANDS = {
    "play": "serve:play",
    "serve": "serve:serve",
    "deal": "dealing:deal",
    "solve": "solving:solve",
    "advise": "advising:advise_on",
    "review": "reviewing:review_game",
    "puzzle": "puzzling:show_puzzle",
    "survey": "surveying:survey_deals",
    "export": "export:export",
    "inbox": "inbox:inbox",
    "leaderboard": "leaderboard:leaderboard",
    "test-mail": "mailing:send_test_mail",
    "backup": "backups:backup",
    "restore": "backups:restore",
}
# What `docena` alone runs.
DEFAULT_COMMAND = "play"
# These do their work even with standard output closed.
NEED_NO_OUTPUT = ("play", "serve", "export", "backup", "restore", "test-mail")

FAILED, BAD_INPUT, PIPE_CLOSED = 1, 2, 141


def run() -> None:
    prepare_streams()
    try:
        try:
            _dispatch(choose_language(sys.argv[1:]))
        finally:
            sys.stdout.flush()
    except (InputError, NotationError, IllegalMoveError) as error:
        complain(*explain(error))
        sys.exit(BAD_INPUT)
    except UnicodeDecodeError:
        complain(say("problem.not-text"))
        sys.exit(BAD_INPUT)
    except OSError as error:
        # Python flushes again as it exits, and would report the same failure as a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(PIPE_CLOSED)
        complain(say("cli.failed", reason=error))
        sys.exit(FAILED)


def _dispatch(arguments: list[str]) -> None:
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        first = DEFAULT_COMMAND
        arguments = [first, *arguments]
    if first not in NEED_NO_OUTPUT:
        require_output()
    app = typer.Typer(
        help=say("cli.help"),
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in COMMANDS:
        # The others are only listed, in the help or as suggestions.
        command = _load(name) if name == first else lambda: None
        app.command(name, help=say(f"cli.{name}.help"))(command)
    app(arguments, prog_name="docena")


def _load(name: str) -> Callable[..., None]:
    module, function = COMMANDS[name].split(":")
    command: Callable[..., None] = getattr(import_module(f"docena.cli.{module}"), function)
    return command


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"docena {__version__}")
        raise typer.Exit


def _root(
    # `choose_language` has already taken --lang out of the arguments: this is for the help.
    lang: Annotated[
        str, typer.Option(metavar="|".join(LANGUAGES), help=say("cli.option.lang"))
    ] = "",
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help=say("cli.option.version"))
    ] = False,
) -> None:
    pass
