"""A board as a picture."""

from os import PathLike
from pathlib import Path

from farway import report
from farway.api.arguments import BadInput, Source, scenario_from, value_of
from farway.engine import Encounter, begin, view
from farway.report.drawing import THEMES
from farway.scenario.values import one_of
from farway.scenario.words import match_name, quoted, suggest


def draw(
    source: Source | Encounter,
    out: str | PathLike[str] | None = None,
    *,
    theme: str = "dark",
    side: str | None = None,
) -> str:
    """The board as SVG text, as the GM or one `side` sees it. The `light` theme suits paper.

    With `out`, it is also written there, as SVG or PNG by the name's ending.
    """
    encounter = (
        source if isinstance(source, Encounter) else begin(scenario_from(source).battle())[0]
    )
    seat = None
    if side is not None:
        names = [one.name for one in encounter.battle.sides]
        if (found := match_name(side, names)) is None:
            raise BadInput(f"There is no side called {quoted(side)}. {suggest(side, names)}")
        seat = names.index(found)
    picture = report.draw(view(encounter, seat), value_of("theme", theme, one_of(tuple(THEMES))))
    if out is not None:
        path = Path(out)
        if path.suffix.lower() not in (".svg", ".png"):
            raise BadInput(f"{quoted(path.name)} must end in .svg or .png.")
        try:
            path.write_bytes(
                picture.png() if path.suffix.lower() == ".png" else picture.svg().encode()
            )
        except OSError as error:
            raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
    return picture.svg()
