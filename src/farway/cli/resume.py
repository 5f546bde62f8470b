from typing import Annotated

from typer import Argument

import farway
from farway.cli.options import Lan, NoBrowser, Port, PublicUrl

_HELP = (
    "An id from farway list, or a file from farway export. With none, the encounter played last."
)


def command(
    save: Annotated[str, Argument(help=_HELP, metavar="[ID|FILE]", show_default=False)] = "",
    port: Port = None,
    no_browser: NoBrowser = False,
    lan: Lan = False,
    public_url: PublicUrl = None,
) -> None:
    """Open the table on a saved or exported encounter."""
    farway.resume(save, port=port, browser=not no_browser, lan=lan, public_url=public_url)
