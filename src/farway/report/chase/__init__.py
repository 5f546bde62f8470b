"""The chase in words and pictures."""

from typing import Final

from farway.report.chase import log
from farway.report.chase.presenter import ChasePresenter

__all__ = ["PRESENTER", "log"]

PRESENTER: Final = ChasePresenter
