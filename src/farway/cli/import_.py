from typing import Annotated

import msgspec
from typer import Argument, Option

import farway
from farway.cli.options import Json
from farway.cli.terminal import say, show_json

_SKILL = "Which skill on the sheet is Pilot, Shoot, Notice or Engineering. May be repeated."


def command(
    sheet: Annotated[str, Argument(metavar="SHEET", help="A JSON file from Fari or Foundry.")],
    skill: Annotated[list[str] | None, Option(metavar="Pilot=NAME", help=_SKILL)] = None,
    as_json: Json = False,
) -> None:
    """Print a character sheet as a crew entry, to paste into a scenario."""
    from farway.scenario.plain import written

    if any("=" not in one for one in skill or ()):
        raise farway.BadInput("Write --skill like Pilot=Helm: the rules' skill, then the sheet's.")
    characters = farway.import_sheet(sheet, skills=dict(x.partition("=")[::2] for x in skill or ()))
    if as_json:
        show_json(msgspec.to_builtins(characters))
        return
    for line in written({"crew": [one.entry() for one in characters]}).splitlines():
        say(line)
    for one in characters:
        for warning in one.warnings:
            say((f"{one.name[:60]}: ", "yellow"), warning, stderr=True)
