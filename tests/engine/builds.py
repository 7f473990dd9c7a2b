"""Other builds of the engine, for `solve` to run."""

from contextlib import contextmanager
from unittest import mock

from docena.engine.machine import Machine


@contextmanager
def solving_with(build):
    """Makes `solve` use the WebAssembly at this path, and yields its machine."""
    machine = Machine(build)
    with mock.patch("docena.engine.machine._thread.machine", machine, create=True):
        yield machine
