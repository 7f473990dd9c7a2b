"""Long sweeps, of which the default run takes a sample."""

import pytest


def sweep(name, *, sample, full):
    """Runs a test with `name` set to `sample` by default, and to `full` under `-m slow`."""
    sizes = [
        pytest.param(sample, id="sample"),
        pytest.param(full, id="full", marks=pytest.mark.slow),
    ]
    return pytest.mark.parametrize(name, sizes)


def sample(cases, *by_default):
    """Cases for `parametrize`. Those not named `by_default` run under `-m slow`."""
    return [
        case if case in by_default else pytest.param(case, marks=pytest.mark.slow) for case in cases
    ]
