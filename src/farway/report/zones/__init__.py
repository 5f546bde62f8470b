"""Range zones in words and pictures."""

from farway.report.zones import log
from farway.report.zones.drawing import draw
from farway.report.zones.presenter import ZonePresenter as PRESENTER

__all__ = ["PRESENTER", "draw", "log"]
