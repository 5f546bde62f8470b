from typing import Annotated

from typer import Argument

import farway
from farway.cli.check import load_with_warnings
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
    scenario = None if file is None else load_with_warnings(file)
    farway.play(
        scenario, port=port, browser=not no_browser, lan=lan, public_url=public_url, seed=seed
    )
