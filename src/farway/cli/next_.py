from typing import Annotated

from typer import Option

import farway
from farway.cli.options import Json, Save
from farway.cli.terminal import say, show_json


def command(
    out: Annotated[str, Option("-o", "--out", metavar="OUT", help="The new scenario file.")],
    save: Save = "",
    as_json: Json = False,
) -> None:
    """Write a scenario in which a saved encounter's survivors carry on."""
    farway.next_encounter(save, out)
    if as_json:
        show_json({"file": out})
    else:
        say(f"Wrote {out}. A side with no survivors needs new ships.")
