"""What the solver can say about many deals, or about a whole game."""

from docena.analysis.daily import DailyTable, daily_deal, daily_table
from docena.analysis.surveying import Tally, published_survey, survey

__all__ = ["DailyTable", "Tally", "daily_deal", "daily_table", "published_survey", "survey"]
