"""The arguments and options that several commands take."""

from typing import Annotated

from typer import Argument, Option

FILE_HELP = "A scenario file, or an example's name such as gate-run."

File = Annotated[str, Argument(help=FILE_HELP, metavar="FILE")]
Save = Annotated[
    str,
    Argument(
        help="An id from farway list. With none, the encounter played last.",
        metavar="[ID]",
        show_default=False,
    ),
]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same dice.")]
Captain = Annotated[
    list[str] | None,
    Option(
        "--captain",
        metavar="[SIDE=]LEVEL",
        help="Who plays every side, or one: random, rookie, veteran or ace. May be repeated.",
    ),
]

Port = Annotated[
    int | None, Option(min=0, max=65535, metavar="N", help="The port. 0 picks a free one.")
]
NoBrowser = Annotated[bool, Option("--no-browser", help="Only print the link.")]
Lan = Annotated[bool, Option("--lan", help="Let phones on your network join.")]
PublicUrl = Annotated[
    str | None, Option(metavar="URL", help="The address of your tunnel or reverse proxy.")
]


def captains(given: list[str] | None) -> dict[str, str]:
    """`--captain` options as the API takes them. A side's name may itself hold an "="."""
    return dict(one.rpartition("=")[::2] for one in given or ())
