import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """One file runs without workers, which are slow to start and hide `-s`. `-n 2` overrides."""
    paths = {argument.partition("::")[0] for argument in config.args}
    return 0 if len(paths) == 1 and paths.pop().endswith(".py") else None
