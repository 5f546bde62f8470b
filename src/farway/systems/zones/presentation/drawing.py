"""The zone board as a picture."""

from collections.abc import Iterable

from farway.presentation.art import BODIES, BUILT
from farway.presentation.drawing import Picture
from farway.presentation.screen import Screen
from farway.systems.zones.presentation.board import Landmark, ZoneBoard

_BAND = 124
_ROW = 66
_LANE = 128
_MARGIN = 24
_TOP = 96


def draw(screen: Screen, theme: str) -> Picture:
    board = screen.board
    assert isinstance(board, ZoneBoard)
    zones = range(1, board.bands + 1)
    columns = {zone: [token for token in board.tokens if token.zone == zone] for zone in zones}
    lanes = _lanes(board.places)
    rows = max(3 - len(lanes), 2, *[len(columns[zone]) for zone in zones])
    height = rows * _ROW + len(lanes) * _LANE + 44
    width = max(board.bands, 6) * _BAND + 2 * _MARGIN
    picture = Picture(width, _TOP + height + _MARGIN + 20 * len(board.missiles), theme)
    colors = picture.theme
    picture.heading(screen, _MARGIN)

    for zone in zones:
        left = _MARGIN + (zone - 1) * _BAND
        middle = left + _BAND / 2
        picture.add(
            "rect", x=left + 2, y=_TOP, width=_BAND - 4, height=height, rx=8,
            fill=colors.panel, stroke=colors.line,
        )  # fmt: skip
        picture.text(middle, _TOP + 24, str(zone), size=15, fill=colors.muted, anchor="middle")
    for number, lane in enumerate(lanes):
        for place in lane:
            _place(picture, place, _TOP + height - (number + 1) * _LANE)
    for zone in zones:
        middle, y = _MARGIN + (zone - 0.5) * _BAND, _TOP + 58
        for token in columns[zone]:
            radius = 7 if token.kind == "torpedo" else min(max(13 + 2 * token.size, 9), 18)
            picture.marker(
                middle, y, token.side, radius, hollow=token.hidden or token.kind == "last_seen"
            )
            picture.text(middle, y + 32, token.name, anchor="middle", most=16)
            y += _ROW

    names = {token.id: token.name for token in board.tokens}
    for row, missile in enumerate(board.missiles):
        target = names.get(missile.target or 0, "an unseen ship")
        text = f"Missile for {target}: arrives in {missile.countdown}"
        picture.text(_MARGIN, _TOP + height + 22 + 20 * row, text, fill=colors.side(missile.side))
    return picture


def _lanes(places: Iterable[Landmark]) -> list[list[Landmark]]:
    """Rows along the foot of the board, in each of which no two places share a band."""
    lanes: list[list[Landmark]] = []
    for place in sorted(places, key=lambda one: one.zones):
        if lane := next((one for one in lanes if one[-1].zones[-1] < place.zones[0]), None):
            lane.append(place)
        else:
            lanes.append([place])
    return lanes


def _place(picture: Picture, place: Landmark, top: float) -> None:
    colors, bands = picture.theme, len(place.zones)
    left, y = _MARGIN + (place.zones[0] - 1) * _BAND, top + 44
    middle = left + bands * _BAND / 2
    color = colors.side(place.goal_of[0]) if place.goal_of else colors.muted
    if bands > 1:
        picture.add(
            "rect", x=left + 6, y=top - 4, width=bands * _BAND - 12, height=_LANE - 2, rx=6,
            fill=color, fill_opacity=0.07, stroke=color, stroke_opacity=0.5, stroke_dasharray="4 3",
        )  # fmt: skip
    if place.kind is None:
        picture.add(
            "circle", cx=middle, cy=y + 24, r=13, fill="none", stroke=color, stroke_width=2,
            stroke_dasharray="4 3",
        )  # fmt: skip
    elif place.kind in (*BODIES, *BUILT):
        picture.scenery(place.kind, place.seed, complex(middle, y), 36)
    else:
        for band in range(bands):
            centre = complex(left + (band + 0.5) * _BAND, y)
            picture.scenery(place.kind, place.seed + band % 2, centre, 46)
    most = 16 * bands
    picture.text(middle, top + 102, place.name, fill=color, anchor="middle", most=most, bold=True)
    if place.note:
        picture.text(middle, top + 117, place.note, size=11, fill=colors.muted, anchor="middle")
