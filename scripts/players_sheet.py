"""Write what each order does on the players' sheet: `python -m scripts.players_sheet`."""

import re
from pathlib import Path
from typing import Final

from farway.systems.fate.presentation.orders import what_it_does
from farway.systems.fate.state.options import FateNumbers
from farway.systems.fate.state.order import usual_orders

SHEET: Final = Path(__file__).parents[1] / "docs" / "players.md"


def with_effects(page: str) -> str:
    """The page, with the last cell of each order's row made from that order's effects."""
    for order in usual_orders():
        does = what_it_does(order, FateNumbers(), None, "your ship’s")
        page = re.sub(rf"(\*\*{order.name}\*\* \| .+? \|) .+ \|", rf"\1 {does} |", page)
    return page


if __name__ == "__main__":
    SHEET.write_bytes(with_effects(SHEET.read_text("utf-8")).encode())
