from typing import Annotated, Final

from typer import Option

import farway
from farway.cli.options import Captain, File, Json, Seed, captains
from farway.cli.terminal import say, show_json

_SIDE_STYLES: Final = ("cyan", "yellow", "magenta", "green", "blue", "red")


def command(
    file: File,
    seed: Seed = None,
    captain: Captain = None,
    save: Annotated[bool, Option("--save", help="Keep it among the saved encounters.")] = False,
    dice: Annotated[bool, Option("--dice", help="Tell every roll, with its totals.")] = False,
    as_json: Json = False,
) -> None:
    """Let captains play one fight, and tell it."""
    fight = farway.run(file, seed=seed, captains=captains(captain), save=save)
    if as_json:
        show_json(fight.data())
        return
    say((fight.encounter.battle.title, "bold"))
    levels = "; ".join(f"{side}: {level}" for side, level in fight.captains.items())
    say((f"{levels}. Seed {fight.seed}.", "dim"))
    from farway.presentation.telling import told  # It would slow every other command's start.

    for line in fight.lines if dice else told(fight.lines):
        if line.kind in ("heading", "result"):
            say()
            say((line.text, "bold"))
        else:
            say("  ", *((span.text, _style(span.side)) for span in line.spans))
    if fight.id:
        say()
        say((f"Saved. To open it at the table: farway resume {fight.id}", "dim"))


def _style(side: int | None) -> str:
    return "" if side is None else _SIDE_STYLES[side % len(_SIDE_STYLES)]
