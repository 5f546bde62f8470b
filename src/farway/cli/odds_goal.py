from typing import Annotated

from typer import Argument, Option

import farway
from farway.cli.options import Json
from farway.cli.terminal import say, show_chances, show_json


def command(
    goal: Annotated[str, Argument(metavar="GOAL", help="The goal number.")],
    complement: Annotated[
        str | None, Option(metavar="GOAL", help="The goal of a complementary roll made first.")
    ] = None,
    as_json: Json = False,
) -> None:
    """The chance of each number of victory points from one d20 roll."""
    odds = farway.goal_odds(goal, complement=complement)
    if as_json:
        show_json(odds)
        return
    show_chances((f"{vp} VP" if vp else "Fail", p) for vp, p in odds["vp"].items())
    say("It averages ", (f"{odds['mean']:g} VP", "bold"), ".")
