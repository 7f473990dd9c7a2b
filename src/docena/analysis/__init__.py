"""What the solver can say about many deals, or about a whole game."""

from docena.analysis.daily import DailySchedule, daily_deal, daily_schedule
from docena.analysis.explaining import Why, explain_loss, trapped_cards, way_to_free
from docena.analysis.grades import GRADES, grade, starter_deals
from docena.analysis.judging import Mistake
from docena.analysis.links import read_link
from docena.analysis.puzzling import PUZZLE_GAMES, Puzzle, puzzle, puzzle_count
from docena.analysis.reviewing import Outcome, Review, review
from docena.analysis.surveying import Tally, published_survey, survey
from docena.engine.causes import KLONDIKE_MISTAKES, MISTAKES

__all__ = [
    "GRADES",
    "KLONDIKE_MISTAKES",
    "MISTAKES",
    "PUZZLE_GAMES",
    "DailySchedule",
    "Mistake",
    "Outcome",
    "Puzzle",
    "Review",
    "Tally",
    "Why",
    "daily_deal",
    "daily_schedule",
    "explain_loss",
    "grade",
    "published_survey",
    "puzzle",
    "puzzle_count",
    "read_link",
    "review",
    "starter_deals",
    "survey",
    "trapped_cards",
    "way_to_free",
]
