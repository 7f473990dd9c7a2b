"""The `docena` command."""

_INTERRUPTED = 130


def main() -> None:
    try:
        from docena.cli.app import run  # here, so that Ctrl-C is quiet during the imports too

        run()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None
