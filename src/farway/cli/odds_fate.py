from typing import Annotated, Final

from typer import Argument, Option

import farway
from farway.cli.options import Json
from farway.cli.terminal import percent, say, show_chances, show_json

_OUTCOMES: Final = {"fail": "Fail", "tie": "Tie", "succeed": "Succeed", "style": "With style"}


def command(
    skill: Annotated[str, Argument(metavar="SKILL", help="A number or a ladder word.")],
    difficulty: Annotated[str | None, Option(metavar="N", help="A fixed difficulty.")] = None,
    defense: Annotated[
        str | None, Option("--defense", "--defence", metavar="N", help="A skill that rolls too.")
    ] = None,
    as_json: Json = False,
) -> None:
    """The chance of each outcome of one Fate roll."""
    if (difficulty is None) == (defense is None):
        raise farway.BadInput("Give either --difficulty N or --defense N, and not both.")
    odds = farway.fate_odds(skill, difficulty=difficulty, defense=defense)
    if as_json:
        show_json(odds)
        return
    show_chances((label, odds[key]) for key, label in _OUTCOMES.items())
    wins = odds["succeed"] + odds["style"] if odds["fail"] or odds["tie"] else 1
    say("It succeeds ", (percent(wins), "bold"), " of the time.")
