"""What a forecast counts in vector diagrams."""

from farway.analysis.forecast.fate import DAMAGE, ENDINGS, health

__all__ = ["DAMAGE", "ENDINGS", "health"]
