"""Long sweeps, of which the default run takes a sample."""

import pytest


def sweep(name, *, sample, full):
    """Runs a test with `name` set to `sample` by default, and to `full` under `-m slow`."""
    sizes = [
        pytest.param(sample, id="sample"),
        pytest.param(full, id="full", marks=pytest.mark.slow),
    ]
    return pytest.mark.parametrize(name, sizes)
