from typing import Annotated

from typer import Argument

import farway
from farway.cli.options import FILE_HELP, Lan, NoBrowser, Port, PublicUrl, Seed


def command(
    file: Annotated[str | None, Argument(help=FILE_HELP, metavar="[FILE]")] = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    lan: Lan = False,
    public_url: PublicUrl = None,
    seed: Seed = None,
) -> None:
    """Open the table on a scenario, and print the GM's link."""
    farway.play(file, port=port, browser=not no_browser, lan=lan, public_url=public_url, seed=seed)
