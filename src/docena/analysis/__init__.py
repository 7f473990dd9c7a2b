"""What the solver can say about many deals, or about a whole game."""

from docena.analysis.daily import DailySchedule, DailyTable, daily_deal, daily_schedule, daily_table
from docena.analysis.grades import GRADES, grade, starter_deals
from docena.analysis.links import read_link
from docena.analysis.reviewing import Outcome, Review, review
from docena.analysis.surveying import Tally, published_survey, survey

__all__ = [
    "GRADES",
    "DailySchedule",
    "DailyTable",
    "Outcome",
    "Review",
    "Tally",
    "daily_deal",
    "daily_schedule",
    "daily_table",
    "grade",
    "published_survey",
    "read_link",
    "review",
    "starter_deals",
    "survey",
]
