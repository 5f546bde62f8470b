"""The vector board as a picture."""

from cmath import phase, rect
from collections.abc import Iterable
from math import asin, ceil, degrees, floor, log10, pi
from typing import Final

from farway.presentation.art import BODIES, BUILT
from farway.presentation.drawing import Picture, piece_name
from farway.presentation.screen import Screen
from farway.systems.vectors.presentation.board import Craft, Destination, VectorBoard
from farway.systems.vectors.presentation.labels import Labels
from farway.systems.vectors.presentation.words import bearing, units

_WIDTH: Final = 1000
_MARGIN: Final = 24
_TOP: Final = 92
_PADDING: Final = 90
_SMALL: Final = ("missile", "torpedo")


def draw(screen: Screen, theme: str) -> Picture:
    board = screen.board
    assert isinstance(board, VectorBoard)
    chart = Chart(board, theme)
    chart.grid()
    ships = [one for one in board.craft if one.kind == "ship"]
    if ships:
        chart.rings(ships[0])
    for place in sorted(board.places, key=lambda one: (one.solid, -one.radius)):
        if place.solid and ships:
            chart.shadow(ships[0], place)
        chart.place(place)
    for craft in board.craft:
        if craft.host is not None:
            chart.part(craft)
    for craft in board.craft:
        if craft.host is None:
            chart.craft(craft)
    chart.frame()
    chart.names()
    chart.picture.heading(screen, _MARGIN)
    return chart.picture


class Chart:
    """Points on the page are complex numbers too, with y downward."""

    def __init__(self, board: VectorBoard, theme: str) -> None:
        self.board = board
        spots = [complex(*one.position) for one in board.craft]
        spots += [complex(*one.position) + complex(*one.velocity) for one in board.craft]
        spots += [complex(*spot) for one in board.craft for spot in (*one.trail, *one.fall)]
        for place in board.places:
            spots += [complex(*place.position) + place.radius * way for way in (1 + 1j, -1 - 1j)]
        xs, ys = [spot.real for spot in spots] or [0], [spot.imag for spot in spots] or [0]
        wide, tall = max(max(xs) - min(xs), 10), max(max(ys) - min(ys), 4)
        self.scale = min((_WIDTH - 2 * _MARGIN - 2 * _PADDING) / wide, 560 / tall)
        height = max(tall * self.scale + 2 * _PADDING, 340)
        self.corners = complex(_MARGIN, _TOP), complex(_WIDTH - _MARGIN, _TOP + round(height))
        self.middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
        self.picture = Picture(_WIDTH, self.corners[1].imag + _MARGIN, theme)
        self.colors = self.picture.theme
        self.labels = Labels(*self.corners)

    def at(self, spot: tuple[float, float] | complex) -> complex:
        spot = spot if isinstance(spot, complex) else complex(*spot)
        return (spot - self.middle).conjugate() * self.scale + sum(self.corners) / 2

    def line(self, start: complex, end: complex, color: str, **more: str | float) -> None:
        ends = {"x1": start.real, "y1": start.imag, "x2": end.real, "y2": end.imag}
        self.picture.add("line", **ends, stroke=color, **more)

    def circle(self, centre: complex, radius: float, **more: str | float) -> None:
        self.picture.add("circle", cx=centre.real, cy=centre.imag, r=radius, **more)

    def arrow(self, start: complex, end: complex, color: str, **more: str | float) -> None:
        if (length := abs(end - start)) < 3:
            return
        back = (start - end) / length * min(11, length)
        self.line(start, end + back * 0.8, color, **more)
        head = (end, end + back * (1 + 0.42j), end + back * (1 - 0.42j))
        self.picture.add("polygon", points=_points(head), fill=color)
        self.labels.avoid_line(start, end)

    def step(self) -> float:
        """A round number of units, some 50 pixels long or more."""
        least = 50 / self.scale
        power: float = 10 ** floor(log10(least))
        return next(power * times for times in (1, 2, 5, 10) if power * times >= least)

    def grid(self) -> None:
        (low, high), step = self.corners, self.step() * self.scale
        size, origin = high - low, self.at(0j)
        box = {"x": low.real, "y": low.imag, "width": size.real, "height": size.imag}
        self.picture.add("rect", **box, fill=self.colors.panel)
        x = origin.real + ceil((low.real - origin.real) / step) * step
        y = origin.imag + ceil((low.imag - origin.imag) / step) * step
        for n in range(ceil(max(size.real, size.imag) / step)):
            across, down = x + n * step, y + n * step
            for start, end in (
                (complex(across, low.imag), complex(across, high.imag)),
                (complex(low.real, down), complex(high.real, down)),
            ):
                self.line(start, end, self.colors.line, opacity=0.35)

    def rings(self, ship: Craft) -> None:
        centre, color = self.at(ship.position), self.colors.side(ship.side)
        for ring in self.board.rings:
            if (radius := ring.radius * self.scale) >= 24:
                self.circle(
                    centre, radius, fill=color, fill_opacity=0.025, stroke=color, stroke_opacity=0.4
                )

    def place(self, place: Destination) -> None:
        centre, radius = self.at(place.position), place.radius * self.scale
        muted, built = self.colors.muted, place.kind in (None, *BUILT) and not place.solid
        for ring, (distance, pull) in enumerate(place.well):
            self.well(centre, distance * self.scale, min(pull, distance / 5) * self.scale, ring)
        if place.goal_of or place.kind not in BODIES or not place.solid:
            color = self.colors.side(place.goal_of[0]) if place.goal_of else muted
            tint = 0.6 if place.solid and place.kind not in BODIES else 0.1 if built else 0
            self.circle(
                centre, max(radius, 7) + 4 * (place.kind in BODIES), fill=color, fill_opacity=tint,
                stroke=color, stroke_opacity=1 if built or place.goal_of else 0.5,
                stroke_dasharray="5 4" if built or place.hazardous else "1 5",
            )  # fmt: skip
        size = min(max(radius * 0.8, 16), 48) if built else radius
        if place.kind:
            self.picture.scenery(place.kind, place.seed, centre, size)
        else:
            self.circle(
                centre, 3, fill=self.colors.side(place.goal_of[0]) if place.goal_of else muted
            )
        self.labels.avoid(centre, size * 0.75 if place.solid or (built and place.kind) else 6)

    def well(self, centre: complex, radius: float, pull: float, ring: int) -> None:
        """A ring of arrows that point inward."""
        muted, barb = self.colors.muted, min(max(pull / 2, 2), 4)
        self.circle(
            centre, radius, fill=muted, fill_opacity=0.03, stroke=muted, stroke_opacity=0.12
        )
        strokes = []
        for n in range(18) if radius > 40 else ():
            way = rect(1, pi * (2 * n + ring) / 18)
            tip = centre + way * (radius - pull)
            head = (tip + way * barb * (1 + 0.8j), tip, tip + way * barb * (1 - 0.8j))
            strokes += [f"M{_points((centre + way * radius, tip))}M{_points(head)}"]
        self.picture.add("path", d="".join(strokes), fill="none", stroke=muted, opacity=0.45)

    def shadow(self, ship: Craft, body: Destination) -> None:
        """What the body hides from the ship."""
        eye, radius = self.at(ship.position), body.radius * self.scale
        line = self.at(body.position) - eye
        if abs(line) <= radius:
            return
        turn, far = rect(1, asin(radius / abs(line))), line / abs(line) * 4 * _WIDTH
        limb = line * turn.real
        corners = [eye + one for one in (limb / turn, far / turn, far, far * turn, limb * turn)]
        color, depth = self.colors.shade
        self.picture.add("polygon", points=_points(corners), fill=color, opacity=depth)

    def craft(self, craft: Craft) -> None:
        color, here = self.colors.side(craft.side), self.at(craft.position)
        tip = self.at(complex(*craft.position) + complex(*craft.velocity))
        if craft.trail:
            trail = [*map(self.at, craft.trail), here]
            curve = [self.at(spot) for leg in craft.wake for spot in leg] or trail
            self.picture.add(
                "polyline", points=_points(curve), fill="none", stroke=color, opacity=0.45
            )
            for spot in trail[:-1]:
                self.circle(spot, 2.2, fill=color, opacity=0.6)
        self.labels.avoid(here, 12)
        if craft.fall or craft.kind in _SMALL:
            ahead = _points([*map(self.at, craft.fall)] or (here, tip))
            self.picture.add(
                "polyline", points=ahead, fill="none", stroke=color, stroke_dasharray="2 4"
            )
        if craft.kind in _SMALL:
            nose = rect(1, phase(tip - here))
            dart = [here + nose * corner for corner in (9, -6 + 4j, -3, -6 - 4j)]
            self.picture.add("polygon", points=_points(dart), fill=color)
            return
        faint = craft.kind == "last_seen"
        # The old velocity and the burn, head to tail, add up to the arrow.
        knee = tip - complex(*craft.burn).conjugate() * self.scale
        if abs(tip - knee) >= 6:
            self.line(here, knee, self.colors.muted, stroke_dasharray="4 4")
            self.arrow(knee, tip, self.colors.ink, stroke_width=1.5)
        self.arrow(here, tip, color, stroke_width=1 if faint else 2.5)
        radius = 6 if craft.kind == "sensor" else min(max(10 + 1.5 * craft.size, 7), 15)
        self.circle(here, radius * 0.6, fill=self.colors.panel)
        hollow = craft.hidden or craft.kind != "ship"
        self.picture.piece(here, craft.side, radius, craft.hull, hollow=hollow)

    def mount(self, craft: Craft) -> complex:
        """Give the point at which a piece is drawn. Parts stand in a ring round their host."""
        if craft.host is None:
            return self.at(craft.position)
        parts = [other.id for other in self.board.craft if other.host == craft.host]
        turn = 2 * pi * parts.index(craft.id) / len(parts) - pi / 4
        return self.at(craft.position) + rect(max(38, 4.5 * len(parts)), turn)

    def part(self, craft: Craft) -> None:
        host, here = self.at(craft.position), self.mount(craft)
        color = self.colors.side(craft.side)
        self.circle(host, abs(here - host), fill="none", stroke=color, stroke_width=5, opacity=0.15)
        self.line(host, here, color, stroke_width=4, opacity=0.5)
        self.picture.piece(here, craft.side, 8, craft.hull, hollow=craft.hidden)
        self.labels.avoid(here, 10)

    def frame(self) -> None:
        """Cover what ran over the edge, and add the scale."""
        low, high = self.corners
        outer = f"M0 0H{_WIDTH}V{high.imag + _MARGIN}H0Z"
        inner = f"M{low.real} {low.imag}V{high.imag}H{high.real}V{low.imag}Z"
        self.picture.add("path", d=outer + inner, fill=self.colors.paper, fill_rule="evenodd")
        self.picture.add("path", d=inner, fill="none", stroke=self.colors.line)
        start, muted = complex(low.real + 16, high.imag - 16), self.colors.muted
        end = start + self.step() * self.scale
        self.line(start, end, muted, stroke_width=2)
        text = f"{self.step():g} {'unit' if self.step() == 1 else 'units'}. North is up."
        self.picture.text(end.real + 8, end.imag + 4, text, size=13, fill=muted)
        self.labels.avoid_line(start, end + 130)

    def names(self) -> None:
        for craft in self.board.craft:
            speed = units(abs(complex(*craft.velocity)))
            motion = f"{speed} toward {bearing(craft.velocity)}" if speed != "0" else "at rest"
            plain = craft.kind not in (*_SMALL, "last_seen") and craft.host is None
            note = ", ".join(filter(None, (motion if plain else "", craft.note)))
            name = piece_name(craft.name, craft.hull)
            self.name(self.mount(craft), 16, name, note, self.colors.side(craft.side))
        for place in self.board.places:
            gap = min(max(place.radius * self.scale, 18 if place.kind else 7), 160)
            self.name(self.at(place.position), gap, place.name, place.note, self.colors.ink)
        for ship in [one for one in self.board.craft if one.kind == "ship"][:1]:
            for ring in self.board.rings:
                self.ring_name(self.at(ship.position), ring.radius * self.scale, ring.name)

    def name(self, spot: complex, gap: float, name: str, note: str, color: str) -> None:
        size = complex(max(min(len(name), 26) * 7.6, len(note) * 5.8), 32 if note else 18)
        corner = self.labels.place(spot, gap, size)
        edge = self.labels.nearest(corner, size, spot)
        if abs(edge - spot) > gap + 12:
            self.line(spot + (edge - spot) / abs(edge - spot) * gap, edge, color, opacity=0.5)
        self.picture.text(
            corner.real, corner.imag + 14, name, size=15, fill=color, most=26, bold=True
        )
        if note:
            self.picture.text(corner.real, corner.imag + 29, note, size=12, fill=self.colors.muted)

    def ring_name(self, centre: complex, radius: float, name: str) -> None:
        """Just inside the ring, wherever there is room."""
        size = complex(len(name) * 6.2, 14)
        for turn in range(24) if radius >= 44 else ():
            way = rect(1, -pi / 2 + (turn + 1) // 2 * (-1) ** turn * pi / 12)
            spot = centre + way * (radius - 9)
            if self.labels.claim(spot, abs(size) / 2):
                tilt = degrees(phase(way * (1j if way.imag <= 0 else -1j)))
                self.picture.text(0, 4, name, size=12, fill=self.colors.muted, anchor="middle")
                move = f"translate({spot.real:.1f} {spot.imag:.1f}) rotate({tilt:.0f})"
                self.picture.root[-1].set("transform", move)
                return


def _points(spots: Iterable[complex]) -> str:
    return " ".join(f"{spot.real:.1f},{spot.imag:.1f}" for spot in spots)
