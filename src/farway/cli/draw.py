from typing import Annotated

from typer import Option

from farway.cli.options import File, Json
from farway.cli.terminal import say, show_json


def command(
    file: File,
    out: Annotated[
        str, Option("-o", "--out", metavar="OUT", help="A name ending in .svg or .png.")
    ],
    theme: Annotated[str, Option(metavar="dark|light", help="Light suits paper.")] = "dark",
    side: Annotated[str | None, Option(metavar="NAME", help="Only what this side sees.")] = None,
    as_json: Json = False,
) -> None:
    """Draw the board as SVG or PNG."""
    from farway.api.draw import draw

    draw(file, out, theme=theme, side=side)
    if as_json:
        show_json({"file": out})
    else:
        say(f"Drew {out}.")
