"""Drives the puzzles' page."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from docena.analysis import puzzle
from docena.locales import catalogue

SPANISH = catalogue("es")


def address(table):
    return dict(parse_qsl(urlsplit(table.page.url).query))


def on_table(table):
    """The mined puzzle that the address names, which must be what the table shows."""
    named = address(table)
    found = puzzle(named["game"], int(named["number"]))
    assert table.shows(found.position)
    return found


def open_puzzle(table, number, game="bakers-dozen"):
    table.page.goto(f"{table.base}es/puzzles?game={game}&number={number}")
    return on_table(table.ready())


def solve_it(table, moves=None):
    table.play(*moves or on_table(table).moves).expect("puzzle", "solved")


def slip(table, move):
    table.play(move).expect("puzzle", "stopped")
    table.action("undo").click()
    table.expect("puzzle", "open")


def expect_headline(table, key):
    expect(table.page.locator("#puzzle-headline")).to_have_text(SPANISH(key))


def expect_today(table, count):
    expect(table.page.locator("#run-count")).to_have_text(f"Hoy: {count} de 5")
