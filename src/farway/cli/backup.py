from typing import Annotated

from typer import Option

import farway
from farway.cli.options import Json
from farway.cli.terminal import say_or_show

_HELP = "Else farway-backup-DATE.zip."


def command(
    out: Annotated[str | None, Option("-o", "--out", metavar="OUT", help=_HELP)] = None,
    as_json: Json = False,
) -> None:
    """Write every save, party, ship and picture as one file."""
    path = farway.back_up(out)
    say_or_show(as_json, f"Wrote {path}.", file=str(path))
