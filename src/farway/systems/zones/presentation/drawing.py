"""The zone board as a picture."""

from collections.abc import Iterable
from itertools import combinations

from farway.presentation.art import BODIES, BUILT
from farway.presentation.drawing import Picture, piece_name
from farway.presentation.screen import Screen
from farway.systems.zones.presentation.board import Landmark, Token, ZoneBoard

_BAND = 124
_ROW = 66
_LANE = 128
_MARGIN = 24
_TOP = 96
_WIDEST = 6000


def draw(screen: Screen, theme: str) -> Picture:
    board = screen.board
    assert isinstance(board, ZoneBoard)
    picture, foot = (_map if board.map else _row)(board, theme)
    picture.heading(screen, _MARGIN)
    names = {token.id: token.name for token in board.tokens}
    for row, missile in enumerate(board.missiles):
        target = names.get(missile.target or 0, "an unseen ship")
        text = f"Missile for {target}: arrives in {missile.countdown}"
        picture.text(_MARGIN, foot + 22 + 20 * row, text, fill=picture.theme.side(missile.side))
    return picture


def _crowd(board: ZoneBoard, zone: int) -> list[Token]:
    """List what is in a zone, with each ship's parts straight after it."""
    here = [token for token in board.tokens if token.zone == zone]
    order = {token.id: place for place, token in enumerate(here)}
    return sorted(here, key=lambda t: (order.get(t.host or t.id, 0), t.host is not None))


def _column(picture: Picture, crowd: list[Token], middle: float, top: float) -> None:
    for row, token in enumerate(crowd):
        y, color = top + row * _ROW, picture.theme.side(token.side)
        if parts := sum(other.host == token.id for other in crowd):
            picture.add(
                "rect", x=middle - _BAND / 2 + 7, y=y - 26, width=_BAND - 14, rx=14,
                height=(parts + 1) * _ROW, fill=color, fill_opacity=0.14, stroke=color,
            )  # fmt: skip
        radius = 7 if token.kind == "torpedo" else min(max(13 + 2 * token.size, 9), 17)
        hollow = token.hidden or token.kind == "last_seen"
        picture.piece(complex(middle, y), token.side, radius, token.hull, hollow=hollow)
        label = piece_name(token.name, token.hull)
        picture.text(middle, y + 34, label, size=13, anchor="middle", most=17, bold=bool(parts))


def _row(board: ZoneBoard, theme: str) -> tuple[Picture, float]:
    """Draw a row of bands, and say where it ends."""
    crowds = [_crowd(board, zone) for zone in range(1, board.bands + 1)]
    lanes = _lanes(board.places)
    rows = max(3 - len(lanes), 2, *map(len, crowds))
    height = rows * _ROW + len(lanes) * _LANE + 44
    width = max(board.bands, 6) * _BAND + 2 * _MARGIN
    picture = Picture(width, _TOP + height + _MARGIN + 20 * len(board.missiles), theme)
    colors = picture.theme
    for band in range(board.bands):
        left = _MARGIN + band * _BAND
        picture.add(
            "rect", x=left + 2, y=_TOP, width=_BAND - 4, height=height, rx=8,
            fill=colors.panel, stroke=colors.line,
        )  # fmt: skip
        middle = left + _BAND / 2
        picture.text(middle, _TOP + 24, str(band + 1), size=15, fill=colors.muted, anchor="middle")
    for edge in (_MARGIN - 4, _MARGIN + board.bands * _BAND + 4) if board.closed else ():
        picture.add("path", d=f"M{edge} {_TOP}v{height}", stroke=colors.muted, stroke_width=5)
    for number, lane in enumerate(lanes):
        for place in lane:
            left = _MARGIN + (place.zones[0] - 1) * _BAND
            _place(picture, place, left, _TOP + height - (number + 1) * _LANE, len(place.zones))
    for band, crowd in enumerate(crowds):
        _column(picture, crowd, _MARGIN + (band + 0.5) * _BAND, _TOP + 58)
    return picture, _TOP + height


def _map(board: ZoneBoard, theme: str) -> tuple[Picture, float]:
    """Draw a map, spread until no two zones touch, and say where it ends."""
    numbers = range(1, board.bands + 1)
    crowds = [_crowd(board, zone) for zone in numbers]
    places = [[place for place in board.places if zone in place.zones] for zone in numbers]
    sizes = [
        complex(
            _BAND * (1 + bool(crowd and here)), 44 + max(len(crowd) * _ROW, len(here) * _LANE, 30)
        )
        for crowd, here in zip(crowds, places, strict=True)
    ]
    spots = [complex(*zone.at) for zone in board.map]
    scale = 180.0
    for a, b in combinations(range(board.bands), 2):
        apart, room = spots[a] - spots[b], (sizes[a] + sizes[b]) / 2 + 36 + 36j
        share = max(abs(apart.real) / room.real, abs(apart.imag) / room.imag)
        scale = max(scale, 1 / share) if abs(apart) > 0.3 else scale
    span = max(abs(one - other) for one in spots for other in spots)
    scale = min(scale, _WIDEST / max(span, 1))
    corners = [spot * scale - size / 2 for spot, size in zip(spots, sizes, strict=True)]
    origin = complex(min(c.real for c in corners) - _MARGIN, min(c.imag for c in corners) - _TOP)
    boxes = [(corner - origin, size) for corner, size in zip(corners, sizes, strict=True)]
    right = max((corner + size).real for corner, size in boxes)
    foot = max((corner + size).imag for corner, size in boxes)
    height = foot + _MARGIN + 20 * len(board.missiles)
    picture = Picture(round(max(right, 6 * _BAND) + _MARGIN), round(height), theme)
    colors, middles = picture.theme, [corner + size / 2 for corner, size in boxes]
    for number, zone in enumerate(board.map, 1):
        start = middles[number - 1]
        for end in [middles[to - 1] for to in zone.links if to > number]:
            picture.add(
                "line", x1=start.real, y1=start.imag, x2=end.real, y2=end.imag,
                stroke=colors.muted, stroke_width=3,
            )  # fmt: skip
    for zone, (corner, size), crowd, here in zip(board.map, boxes, crowds, places, strict=True):
        x, y = corner.real, corner.imag
        picture.add(
            "rect", x=x, y=y, width=size.real, height=size.imag, rx=20, fill=colors.panel,
            stroke=colors.line, stroke_width=2,
        )  # fmt: skip
        middle = x + size.real / 2
        picture.text(
            middle, y + 22, zone.name, anchor="middle", most=int(size.real / 7.5), bold=True
        )
        if zone.exit and not board.closed:
            picture.text(middle, y + 36, "way out", size=11, fill=colors.muted, anchor="middle")
        for lane, place in enumerate(here):
            _place(picture, place, x + size.real - _BAND, y + 40 + lane * _LANE, 1)
        _column(picture, crowd, x + _BAND / 2, y + 64)
    return picture, foot


def _lanes(places: Iterable[Landmark]) -> list[list[Landmark]]:
    """Rows along the foot of the board, in each of which no two places share a band."""
    lanes: list[list[Landmark]] = []
    for place in sorted(places, key=lambda one: one.zones):
        if lane := next((one for one in lanes if one[-1].zones[-1] < place.zones[0]), None):
            lane.append(place)
        else:
            lanes.append([place])
    return lanes


def _place(picture: Picture, place: Landmark, left: float, top: float, bands: int) -> None:
    colors, y = picture.theme, top + 44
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
