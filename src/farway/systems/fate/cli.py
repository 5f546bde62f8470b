"""Fate's commands."""

from pathlib import Path
from typing import Annotated, Any, Final

import msgspec
from typer import Argument, Option

import farway
from farway.cli.options import File, Json
from farway.cli.terminal import percent, say, say_or_show, show_chances, show_json, show_table

_OUTCOMES: Final = {"fail": "Fail", "tie": "Tie", "succeed": "Succeed", "style": "With style"}
_SKILL = "Which skill on the sheet is Pilot, Shoot, Notice or Engineering. May be repeated."


def odds(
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


def import_sheet(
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
    crew: list[dict[str, Any]] = []
    for one in characters:
        crew.append(one.entry([entry.get("station", "") for entry in crew]))
    for line in written({"crew": crew}).splitlines():
        say(line)
    for one in characters:
        for warning in one.warnings:
            say((f"{one.name[:60]}: ", "yellow"), warning, stderr=True)


def switch(
    file: File,
    out: Annotated[str, Option("-o", "--out", metavar="OUT", help="The new scenario file.")],
    as_json: Json = False,
) -> None:
    """Turn a range-zone scenario into a vector diagram, or back."""
    _, notes = farway.switch(file, out)
    say_or_show(as_json, " ".join([f"Wrote {out}.", *notes]), file=out, notes=notes)


def check_setting(
    setting: Annotated[str, Argument(metavar="SETTING", help="Its file, or its name.")],
    fights: Annotated[int, Option(metavar="N", min=1, max=10_000, help="How many to play.")] = 40,
    as_json: Json = False,
) -> None:
    """Have veterans play a setting, and report which orders they choose."""
    from farway.api.files import read_file
    from farway.scenario.library import SHIP_FILE_LIMIT, settings
    from farway.systems.fate.workshop.findings import verdicts

    file = setting if Path(setting).is_file() else settings.find(setting) or setting
    *_, verdict = verdicts(read_file(file, SHIP_FILE_LIMIT), Path(file).name, fights)
    if as_json:
        show_json(msgspec.to_builtins(verdict))
        return
    rows = [
        (station.title(), ", ".join(f"{order} {percent(share)}" for order, share in shares.items()))
        for station, shares in verdict.shares.items()
    ]
    show_table(("Station", "Its orders"), rows)
    for warning in verdict.warnings:
        say((warning, "yellow"))
    if not verdict.warnings:
        say("No order that it adds or changes was ignored, or chosen most of the time.")


COMMANDS: Final = {
    "check-setting": check_setting,
    "odds fate": odds,
    "import": import_sheet,
    "switch": switch,
}
