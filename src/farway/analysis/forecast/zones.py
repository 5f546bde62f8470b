"""What a forecast counts in range zones."""

from farway.analysis.forecast.fate import DAMAGE, ENDINGS, ROUND, health

__all__ = ["DAMAGE", "ENDINGS", "ROUND", "health"]
