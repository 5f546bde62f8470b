"""A board as a picture."""

from importlib.resources import files
from os import PathLike
from pathlib import Path

from farway import presentation
from farway.api.arguments import BadInput, Source, scenario_from, side_called, value_of
from farway.api.files import write_file
from farway.engine import Encounter, begin, view
from farway.presentation.drawing import THEMES
from farway.scenario.values import one_of
from farway.scenario.words import quoted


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
    seat = None if side is None else side_called(encounter.battle, side)
    theme = value_of("theme", theme, one_of(tuple(THEMES)))
    svg = presentation.draw(view(encounter, seat), theme).svg()
    if out is not None:
        path = Path(out)
        if path.suffix.lower() not in (".svg", ".png"):
            raise BadInput(f"{quoted(path.name)} must end in .svg or .png.")
        write_file(path, _png(svg) if path.suffix.lower() == ".png" else svg.encode())
    return svg


def _png(svg: str) -> bytes:
    from resvg_py import svg_to_bytes

    fonts = files("font_source_sans_pro") / "files"
    weights = [str(fonts / f"SourceSansPro-{weight}.ttf") for weight in ("Regular", "Semibold")]
    return svg_to_bytes(svg_string=svg, zoom=2, font_files=weights)
