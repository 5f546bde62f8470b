"""The chase in words and pictures."""

from typing import Final

from farway.report.chase import log
from farway.report.chase.drawing import draw
from farway.report.chase.presenter import ChasePresenter

__all__ = ["PRESENTER", "draw", "log"]

PRESENTER: Final = ChasePresenter
