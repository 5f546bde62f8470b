"""Where Farway keeps a GM's things."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from platformdirs import user_data_path

_chosen: ContextVar[Path | None] = ContextVar("home", default=None)


def home() -> Path:
    usual = os.environ.get("FARWAY_HOME") or user_data_path("farway", appauthor=False)
    return _chosen.get() or Path(usual)


@contextmanager
def home_at(folder: Path) -> Iterator[None]:
    """Make `folder` the home of the code in the block, and of any task that it starts."""
    token = _chosen.set(folder)
    try:
        yield
    finally:
        _chosen.reset(token)
