import hashlib
from datetime import date, datetime, timedelta

import pytest

from docena.analysis import daily_deal, daily_schedule
from docena.engine import solve
from docena.rules import GAMES, deal

# Never update these: a date's deal is the same in every release.
CHRISTMAS_2026_AND_DIGEST = {
    "bakers-dozen": (1003580, "22efdba4c93763d6"),
    "spanish": (2003580, "70ac7bc137b91fa9"),
    "good-measure": (3003580, "00fd102addc88f07"),
    "klondike": (4003580, "663c7406975d3fa5"),
    "klondike-3": (5003580, "f89a97544ed80aaa"),
}


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_deals_never_change(game):
    digest = hashlib.sha256(daily_schedule(game).digits.encode()).hexdigest()[:16]
    assert (daily_deal(game, date(2026, 12, 25)), digest) == CHRISTMAS_2026_AND_DIGEST[game]


def test_every_date_has_a_deal_and_none_repeats_for_thirty_years():
    first, base, digits = daily_schedule("spanish")
    numbers = [daily_deal("spanish", first + timedelta(day)) for day in range(len(digits))]
    assert numbers == [base + 10 * day + int(digit) for day, digit in enumerate(digits)]
    assert daily_deal("spanish", date(2056, 1, 1)) == numbers[0]
    assert daily_deal("spanish", date(2025, 12, 31)) == numbers[-1]
    assert daily_deal("spanish", datetime(2026, 1, 2, 23, 59)) == numbers[1]


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_of_days_is_proved_winnable_again(game):
    first, _, digits = daily_schedule(game)
    for day in range(0, len(digits), 274):
        position = deal(game, daily_deal(game, first + timedelta(day)))
        assert solve(position, None, nodes=20_000_000, shorten=False).verdict == "winnable"
