"""How large a save is beside its export, and what its replay fetches.

    python -m benchmarks.saves

Veterans play each example to its end, and two fleets that cannot finish each other for a while.
Each step is written as the table writes it, and the file is measured once it is closed.
"""

import os
from collections.abc import Callable
from tempfile import TemporaryDirectory
from time import process_time

import msgspec

import farway
from benchmarks.table import endless_fight
from farway.saves import export, folder
from farway.table.play import autoplay
from farway.table.play.timeline import Timeline
from farway.table.tools import after

STEPS = 2000


def played(scenario: farway.Scenario, steps: int) -> Timeline:
    game = Timeline.start(scenario.battle(), seed=1)
    game.change(control=("veteran",) * game.sides)
    while game.state.cursor < steps and (upcoming := autoplay.upcoming(game)):
        if upcoming.decision:
            autoplay.obey(game, upcoming.decision, autoplay.thought(game, upcoming.decision)())
        else:
            autoplay.roll_dice(game)
    return game


def cost(request: Callable[[], object]) -> str:
    """Its size, and the server's processor time once it is warm."""
    request()
    began, size = process_time(), len(msgspec.json.encode(request()))
    return f"{size / 1e3:.0f} kB and {(process_time() - began) * 1e3:.0f} ms"


def main() -> None:
    fights = [(name, farway.load(name), STEPS) for name in ("gate-run", "ambush", "wolf-pack")]
    for ships, steps in ((8, STEPS), (80, 300)):
        fights.append((f"{ships} ships", farway.parse(endless_fight(ships).encode()), steps))
    with TemporaryDirectory() as home:
        os.environ["FARWAY_HOME"] = home
        for name, scenario, steps in fights:
            game = played(scenario, steps)
            save, exported = folder.path_of(game.id).stat().st_size, len(export.exported(game.id))
            print(
                f"{name:10} {game.state.cursor:5} steps: save {save / 1e3:5.0f} kB, "
                f"{save / exported:4.1f} times its export (aim: 10)"
            )
            middle = game.log_length(0) // 2
            opening = cost(after.OpenReplay(game.id, 0).run)
            frame = cost(after.ShowFrame(game.id, middle, 0).run)
            print(f"{'':10} a side's replay: to open, {opening}; a frame, {frame}")


if __name__ == "__main__":
    main()
