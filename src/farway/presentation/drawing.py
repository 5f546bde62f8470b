"""Pictures of a board, as SVG. Each system's `draw` builds one from a screen."""

from cmath import rect
from collections.abc import Sequence
from math import ceil, cos, radians, sin, sqrt
from typing import Final
from xml.etree import ElementTree

from msgspec import Struct

from farway.engine.text import without_controls
from farway.presentation.art import painted
from farway.presentation.screen import Hull, Screen, TrackRow

_FONT: Final = "Source Sans Pro"
# Corners and the bearing of the first: a triangle, a diamond, a square, a hexagon and so on.
_SHAPES: Final = ((3, 0), (4, 0), (4, 45), (6, 0), (5, 0), (3, 180))
_LOOKS: Final = {"heat": "#e5484d", "power": "#d9a400", "gauge": "#8494a7"}


class Theme(Struct, frozen=True):
    """Plain colors, as resvg ignores CSS variables."""

    paper: str
    panel: str
    line: str
    ink: str
    muted: str
    sides: tuple[str, ...]
    shade: tuple[str, float]
    """The color and opacity of what cannot be seen."""

    def side(self, side: int) -> str:
        return self.sides[side % len(self.sides)]


THEMES: Final = {
    "dark": Theme(
        "#0a1018", "#111b28", "#27384d", "#e8eff7", "#93a5ba",
        ("#4cc9f0", "#ff9f45", "#c79bff", "#7bd88f", "#ff7ab6", "#f2e05a"), ("#000000", 0.4),
    ),
    "light": Theme(
        "#ffffff", "#f4f7fa", "#c3ceda", "#14202e", "#52647a",
        ("#00699a", "#b34d00", "#7141c2", "#1d7a3a", "#b8286b", "#756800"), ("#26324a", 0.13),
    ),
}  # fmt: skip


class Picture:
    def __init__(self, width: float, height: float, theme: str) -> None:
        self.theme = THEMES[theme]
        self.root = ElementTree.Element(
            "svg",
            {
                "xmlns": "http://www.w3.org/2000/svg",
                "width": f"{width:g}",
                "height": f"{height:g}",
                "viewBox": f"0 0 {width:g} {height:g}",
                "font-family": f"{_FONT}, sans-serif",
                "role": "img",
            },
        )
        self.add("rect", width=width, height=height, fill=self.theme.paper)

    def add(self, tag: str, /, **attributes: str | float) -> ElementTree.Element:
        """An element; `stroke_width` is written `stroke-width`."""
        written = {
            key.replace("_", "-"): value if isinstance(value, str) else f"{round(value, 2):g}"
            for key, value in attributes.items()
        }
        return ElementTree.SubElement(self.root, tag, written)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        *,
        size: float = 14,
        fill: str = "",
        anchor: str = "start",
        most: int = 120,
        bold: bool = False,
    ) -> None:
        element = self.add(
            "text", x=x, y=y, font_size=size, fill=fill or self.theme.ink, text_anchor=anchor
        )
        if bold:
            element.set("font-weight", "600")
        element.text = text if len(text) <= most else f"{text[: most - 1]}…"

    def marker(self, x: float, y: float, side: int, radius: float, hollow: bool = False) -> None:
        """A side's own shape, in its own color."""
        corners, first = _SHAPES[side % len(_SHAPES)]
        bearings = [radians(first + 360 * corner / corners) for corner in range(corners)]
        points = " ".join(f"{x + radius * sin(b):.1f},{y - radius * cos(b):.1f}" for b in bearings)
        color = self.theme.side(side)
        fill = "none" if hollow else color
        self.add(
            "polygon",
            points=points,
            fill=fill,
            stroke=color,
            stroke_width=2,
            stroke_linejoin="round",
        )

    def piece(
        self, centre: complex, side: int, radius: float, hull: Hull | None, *, hollow: bool
    ) -> None:
        """Draw a marker. A squadron has one for each craft, and a fixed thing stands in walls."""
        color = self.theme.side(side)
        if hull:
            self._tracks(centre, radius * (1.9 if hull.squadron else 1.35) + 2, hull.tracks, color)
        if hull and hull.squadron:
            across = ceil(sqrt(hull.squadron))
            pitch, down = 3.2 * radius / across, ceil(hull.squadron / across)
            for craft in range(hull.squadron):
                row, column = divmod(craft, across)
                at = centre + complex(column - (across - 1) / 2, row - (down - 1) / 2) * pitch
                self.marker(at.real, at.imag, side, pitch * 0.36, hollow)
                self.root[-1].set("stroke-width", "1")
                self.root[-1].set("opacity", "1" if craft < hull.craft else "0.2")
            return
        if hull and hull.fixed:
            corners = [
                centre + rect(radius * (1.05 if n % 4 < 2 else 1.3), radians(11.25 * (n + 1.5)))
                for n in range(32)
            ]
            self.add(
                "polygon", points=" ".join(f"{at.real:.1f},{at.imag:.1f}" for at in corners),
                fill=self.theme.panel, stroke=self.theme.ink if hull.vital else color,
                stroke_width=1.5,
            )  # fmt: skip
            radius *= 0.62
        self.marker(centre.real, centre.imag, side, radius, hollow)

    def _tracks(
        self, centre: complex, radius: float, tracks: Sequence[TrackRow], color: str
    ) -> None:
        """Draw a dash for each box: a shield's all round the piece, and others' to its right."""
        for ring, track in enumerate(sorted(tracks, key=lambda track: track.look != "shield")):
            sweep = 360 if track.look == "shield" else 90
            first, step = -90 if sweep == 360 else -45, sweep / max(track.boxes, 1)
            lit = track.boxes - track.marked if track.drains else track.marked
            reach = radius + 4 * ring
            for box in range(track.boxes):
                a, b = (
                    centre + rect(reach, radians(first + step * (box + end))) for end in (0.1, 0.9)
                )
                arc = f"A{reach:g} {reach:g} 0 {int(step > 225)} 1 {b.real:.1f} {b.imag:.1f}"
                self.add(
                    "path", d=f"M{a.real:.1f} {a.imag:.1f}{arc}", fill="none", stroke_width=2,
                    stroke=_LOOKS.get(track.look, color), opacity=1 if box < lit else 0.2,
                )  # fmt: skip

    def scenery(self, kind: str, seed: int, centre: complex, radius: float) -> ElementTree.Element:
        """A place's art, which is written once however often it is shown."""
        name = f"art-{kind}-{seed}"
        if self.root.find(f"defs/g[@id='{name}']") is None:
            shapes = ElementTree.fromstring(f'<g id="{name}">{painted(kind, seed)}</g>')
            self.add("defs").append(shapes)
        move = f"translate({centre.real:.1f} {centre.imag:.1f}) scale({radius / 100:.4f})"
        return self.add("use", href=f"#{name}", transform=move)

    def heading(self, screen: Screen, margin: float) -> None:
        """The title, and under it a key to the sides. It takes the top 90 pixels."""
        self.add("title").text = screen.title
        self.text(margin, 40, screen.title, size=24, bold=True, most=60)
        x = margin
        for index, side in enumerate(screen.sides):
            if not side.name:
                continue
            label = f"{side.name}: {side.goal}"[:48]
            self.marker(x + 7, 66, index, 7)
            self.text(x + 20, 71, label, fill=self.theme.muted)
            x += 48 + 6.6 * len(label)

    def svg(self) -> str:
        return without_controls(ElementTree.tostring(self.root, encoding="unicode"))


def piece_name(name: str, hull: Hull | None) -> str:
    """Give a piece's label, which for a squadron counts its craft."""
    return f"{name} ×{hull.craft}" if hull and hull.squadron and hull.craft else name
