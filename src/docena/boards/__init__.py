"""Reads a board as it was meant, or refuses it with the cause. client/boards is its twin.

>>> from docena.boards import read
>>> from docena.rules import deal
>>> reading = read(str(deal("klondike-3", 1)) + "DrawCount: 3")
>>> print(reading.position.game, reading.layout)
klondike-3 lines
"""

from docena.boards.reading import LARGEST_BOARD, Reading, read, read_view

__all__ = ["LARGEST_BOARD", "Reading", "read", "read_view"]
