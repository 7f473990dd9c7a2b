"""The exhaustive tests again, on builds that prune from the first node.

The shipped engine starts its riskiest prunings only in a long search, and a position that a plain
search can exhaust is decided long before. Each test here also counts that they ran.
"""

from collections import Counter
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from builder.engine import SOURCES, compile_wasm
from builder.paths import ROOT
from docena import Verdict, read_board, solve
from tests.engine import klondike_plain
from tests.engine.builds import solving_with
from tests.engine.klondike_endgames import varied_endgame
from tests.examples import rows
from tests.exhaustive import can_be_won, endgame

pytestmark = pytest.mark.slow

# In the order of engine/probe.h.
EVENTS = ["window tried", "window lost", "family blurred", "win invented", "middle game lost"]
ZERO = {"COUNT_AFTER": 0, "BLUR_AFTER": 0, "LEAST_PATIENCE": 0, "TRIES_WITH_TWO_GAMES": 0}
THRESHOLDS = {
    "all at zero": ZERO,
    # Counting proves most losses before there is anything to blur.
    "blurring alone": ZERO | {"COUNT_AFTER": 2**31 - 1},
}


@pytest.fixture(scope="module")
def eager(tmp_path_factory):
    """`with eager(name) as events` solves with that build, and fills in `events` at its end."""

    @cache
    def build(name):
        output = tmp_path_factory.mktemp("eager") / "engine.wasm"
        flags = [f"-D{threshold}={value}" for threshold, value in THRESHOLDS[name].items()]
        sources = [*SOURCES, Path(__file__).with_name("probes.c")]
        compile_wasm(sources, output, "-DPROBES", f"-I{ROOT / 'engine'}", *flags)
        return output

    @contextmanager
    def solving(name):
        events = {}
        with solving_with(build(name)) as machine:
            yield events
            events |= {event: machine.call("probe_count", n) for n, event in enumerate(EVENTS)}

    return solving


def verdicts(positions):
    return [solve(each, None, nodes=2_000_000, shorten=False).verdict for each in positions]


@pytest.mark.parametrize("name", THRESHOLDS)
@pytest.mark.parametrize("game", ["bakers-dozen", "good-measure", "spanish"])
def test_no_open_endgame_is_wrongly_lost(eager, name, game):
    positions = [endgame(game, number) for number in range(2000)]
    with eager(name) as events:
        found = verdicts(positions)
    assert found == verdicts(positions)
    plain = Counter(
        can_be_won(position, 1000)
        for position, verdict in zip(positions, found, strict=True)
        if verdict is Verdict.LOST
    )
    assert not plain[True]
    assert plain[False] > 300
    assert events["family blurred"] > 30
    assert events["win invented"] > 0
    if name == "all at zero":
        assert events["window tried"] > 10_000
        # In Spanish Patience the windows of these endgames are tried, and none is lost.
        assert events["window lost"] > 100 or game == "spanish"


@pytest.mark.parametrize("name", THRESHOLDS)
@pytest.mark.parametrize("game", ["bakers-dozen", "good-measure", "spanish"])
def test_whole_games_keep_their_verdicts(eager, name, game):
    positions = [read_board(row["board"], game) for row in rows(game)]
    with eager(name) as events:
        found = verdicts(positions)
    # Without counting, a hard loss may outlast its nodes.
    pairs = Counter(zip(found, verdicts(positions), strict=True))
    assert pairs.pop((Verdict.UNKNOWN, Verdict.LOST), 0) <= 2
    assert all(eagerly is usually for eagerly, usually in pairs)
    assert events["family blurred"] > 30
    assert events["window tried"] > 10_000 or name == "blurring alone"


@pytest.mark.parametrize("game", ["klondike", "klondike-3"])
def test_no_klondike_endgame_is_wrongly_lost(eager, game):
    positions = [varied_endgame(game, seed) for seed in range(2000)]
    with eager("all at zero") as events:
        found = verdicts(positions)
    assert found == verdicts(positions)
    plain = Counter(
        klondike_plain.search(position, 500)[0]
        for position, verdict in zip(positions, found, strict=True)
        if verdict is Verdict.LOST
    )
    assert not plain[True]
    assert plain[False] > 300
    assert events["middle game lost"] > 100
