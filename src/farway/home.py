"""Where Farway keeps a GM's things."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("FARWAY_HOME") or user_data_path("farway", appauthor=False))
