"""Walks through the tutorial by the rules."""

from docena.rules import Move, read_board
from docena.site.lesson import lesson


def lessons(game):
    """Each step by its name: the position before it, its move, and the position after."""
    position, steps = read_board(lesson(game)["board"], game), {}
    for name, move in lesson(game)["steps"]:
        after = position if position.why_not(move) else position.play(move)
        steps[name] = (position, Move.parse(move), after)
        position = after
    return steps


def after_tutorial(game):
    *_, (_, _, position) = lessons(game).values()
    return position
