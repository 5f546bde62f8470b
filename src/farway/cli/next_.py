from typing import Annotated

from typer import Option

import farway
from farway.cli.options import Json, Save
from farway.cli.terminal import say_or_show


def command(
    out: Annotated[str, Option("-o", "--out", metavar="OUT", help="The new scenario file.")],
    save: Save = "",
    side: Annotated[
        str | None, Option(metavar="NAME", help="Whose party goes on. The players', unless told.")
    ] = None,
    into: Annotated[
        str | None,
        Option(metavar="FILE", help="The scenario or example to put it in, in any system."),
    ] = None,
    rest: Annotated[
        str,
        Option("--rest", metavar="REST", help="Between them: none, underway, port or yard."),
    ] = "none",
    without: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="A ship or a character who sits it out. It may be repeated."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Write a scenario in which a saved encounter's survivors carry on."""
    notes: list[str] = []
    farway.next_encounter(
        save, out, side=side, into=into, rest=rest, without=without or (), tell=notes.append
    )
    say_or_show(as_json, "\n".join([f"Wrote {out}.", *notes]), file=out, notes=notes)
