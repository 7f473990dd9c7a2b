"""What the solver can say about many deals, or about a whole game."""

from docena.analysis.surveying import Tally, published_survey, survey

__all__ = ["Tally", "published_survey", "survey"]
