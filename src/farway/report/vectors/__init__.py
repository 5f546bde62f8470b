"""Vector diagrams in words and pictures."""

from farway.report.vectors import log
from farway.report.vectors.drawing import draw
from farway.report.vectors.presenter import VectorPresenter as PRESENTER

__all__ = ["PRESENTER", "draw", "log"]
