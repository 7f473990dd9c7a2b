"""Words are in the page's language, and dates, numbers and the week follow the browser's region."""

import json

import pytest

from builder.node import node
from docena.locales import catalogue


def said(language, browsers, has_week_info=True):
    config = {"language": language, "sentences": catalogue(language).files("client")}
    asked = {"config": config, "browsers": browsers, "hasWeekInfo": has_week_info}
    return json.loads(node("tests/client/run_text.ts", stdin=json.dumps(asked)))


@pytest.mark.parametrize(
    ("language", "browser", "date", "number", "weekday"),
    [
        ("es", ["es-MX"], "31 de enero", "12,345.5", 0),
        ("es", ["es", "en-US", "es-MX"], "31 de enero", "12,345.5", 0),
        ("es", ["es"], "31 de enero", "12.345,5", 1),
        ("es", [], "31 de enero", "12.345,5", 1),
        ("en", ["en-GB"], "31 January", "12,345.5", 1),
        ("en", ["en-US@posix"], "January 31", "12,345.5", 0),
        ("en", ["es-MX"], "January 31", "12,345.5", 0),
    ],
)
def test_the_region_is_the_browsers(language, browser, date, number, weekday):
    [answer] = said(language, [browser])
    assert (answer["date"], answer["number"], answer["weekday"]) == (date, number, weekday)


def test_the_week_starts_on_the_same_day_in_a_browser_that_does_not_know_when():
    regions = ("ES", "MX", "AR", "CO", "CL", "PE", "US", "GB", "EG", "MV", "419")
    browsers = [[f"es-{region}"] for region in regions]
    known = said("es", browsers)
    assert {answer["weekday"] for answer in known} == {0, 1, 5, 6}
    assert said("es", browsers, has_week_info=False) == known


def test_the_page_contracts_words_as_python_does():
    [answer] = said("es", [["es"]])
    expected = catalogue("es")("why.tie.trapped-under", by="el rey de picas", card="a el")
    assert (
        answer["contracted"]
        == expected
        == "Debajo del rey de picas está a el, que ya no podrá salir."
    )
