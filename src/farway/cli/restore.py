from typing import Annotated

from typer import Argument

import farway
from farway.cli.options import Json
from farway.cli.terminal import say_or_show


def command(
    file: Annotated[str, Argument(help="A file from farway backup.", show_default=False)],
    as_json: Json = False,
) -> None:
    """Add what a backup holds. Nothing is overwritten."""
    told = farway.restore_backup(file)
    say_or_show(as_json, told, notes=[told])
