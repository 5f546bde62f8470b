"""What a forecast counts in range zones."""

from farway.analysis.forecast.fate import DAMAGE, ENDINGS, health

__all__ = ["DAMAGE", "ENDINGS", "health"]
