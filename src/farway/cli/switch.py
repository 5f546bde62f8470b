from typing import Annotated

from typer import Option

import farway
from farway.cli.options import File, Json
from farway.cli.terminal import say, show_json


def command(
    file: File,
    out: Annotated[str, Option("-o", "--out", metavar="OUT", help="The new scenario file.")],
    as_json: Json = False,
) -> None:
    """Turn a range-zone scenario into a vector diagram, or back."""
    _, notes = farway.switch(file, out)
    if as_json:
        show_json({"file": out, "notes": notes})
    else:
        say(" ".join([f"Wrote {out}.", *notes]))
