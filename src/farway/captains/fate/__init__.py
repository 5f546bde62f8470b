"""Captains' judgement in either Fate system, for everything but movement."""

from farway.captains.fate.rookie import rookie_habit
from farway.captains.fate.veteran import Patient, Veteran

__all__ = ["Patient", "Veteran", "rookie_habit"]
