"""Captains' judgement in either Fate system, for everything but movement."""

from farway.captains.fate.rookie import rookie_habit
from farway.captains.fate.veteran import Veteran

__all__ = ["Veteran", "rookie_habit"]
