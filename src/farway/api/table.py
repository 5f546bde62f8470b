"""The table, and its saved encounters."""

from pathlib import Path
from typing import Any

import farway
from farway.api.arguments import Source, refusals, scenario_from
from farway.saves.folder import Saved, listing


def play(
    scenario: Source | None = None,
    *,
    port: int | None = None,
    browser: bool = True,
    lan: bool = False,
    public_url: str | None = None,
    seed: int | None = None,
) -> None:
    """Open the table, on a scenario or at its start page, until Ctrl+C. Prints the GM's link."""
    chosen = None if scenario is None else scenario_from(scenario)
    _serve(scenario=chosen, port=port, browser=browser, lan=lan, public_url=public_url, seed=seed)


def resume(
    save: str = "",
    *,
    port: int | None = None,
    browser: bool = True,
    lan: bool = False,
    public_url: str | None = None,
) -> None:
    """Open the table on a saved encounter, given its id or an exported file. Else the latest."""
    if save and (Path(save).is_file() or Path(save).suffix):
        save = farway.restore(save)
    _serve(resume=save, port=port, browser=browser, lan=lan, public_url=public_url)


def saved() -> list[Saved]:
    """The saved encounters, the latest first."""
    return listing()


def _serve(**options: Any) -> None:
    from farway.table.http.server import serve  # The server is slow to import.

    with refusals():
        serve(**options)
