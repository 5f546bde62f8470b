"""Pictures of ships, characters and maps. Each is kept once, at an address made from its bytes."""

import re
from base64 import b64encode
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

from farway.disk import home_advice, write_whole
from farway.engine.piece import ADDRESS
from farway.errors import TableError
from farway.home import home

SIDE: Final = 320
BACKDROP_SIDE: Final = 1600
_MOST_BYTES: Final = 440_000
"""Room for a ship's picture as a PNG, if they cannot be compressed at all."""
_PNG: Final = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def _sides(picture: bytes) -> tuple[int, ...]:
    """The width and height of a whole PNG or WebP, by its header. Anything else has none."""

    def bits(start: int, count: int) -> int:
        return int.from_bytes(picture[:30], "little") >> start & (1 << count) - 1

    if picture.startswith(_PNG) and picture.endswith(b"IEND\xaeB`\x82"):
        return int.from_bytes(picture[16:20]), int.from_bytes(picture[20:24])
    if picture.startswith(b"RIFF") and bits(32, 32) + 8 == len(picture):
        return {
            b"WEBPVP8 ": (bits(208, 14), bits(224, 14)),
            b"WEBPVP8L": (bits(168, 14) + 1, bits(182, 14) + 1),
            b"WEBPVP8X": (bits(192, 24) + 1, bits(216, 24) + 1),
        }.get(picture[8:16], ())
    return ()


def _is_small(picture: bytes, side: int = BACKDROP_SIDE) -> bool:
    return len(picture) <= _MOST_BYTES and 0 < max(_sides(picture), default=0) <= side


def _kind(picture: bytes) -> str:
    return "png" if picture.startswith(_PNG) else "webp"


def _address(picture: bytes) -> str:
    return f"picture-{sha256(picture).hexdigest()[:32]}"


def _path(address: str, kind: str) -> Path:
    return home() / "pictures" / f"{address}.{kind}"


def keep(picture: bytes, side: int = SIDE) -> str:
    """Store a small WebP, or the PNG that Safari makes in its place, and give its address."""
    if not _is_small(picture, side):
        raise TableError(f"That is not a PNG or WebP of at most {side} pixels a side, and 440 kB.")
    path = _path(address := _address(picture), _kind(picture))
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if load(address) is None:
            write_whole(path, picture)
    except OSError as error:
        why = f"The picture could not be saved ({error.strerror})."
        raise TableError(f"{why} {home_advice(error)}") from error
    return address


def load(address: str) -> bytes | None:
    """A picture that is missing or damaged is None. Its ship is then drawn without one."""
    for kind in ("webp", "png") if re.fullmatch(ADDRESS, address) else ():
        with suppress(OSError):
            picture = _path(address, kind).read_bytes()
            return picture if _address(picture) == address else None
    return None


def addresses_in(json: bytes) -> set[str]:
    """Addresses are found at any depth, even in a ship's `party`, which is JSON within JSON."""
    return {found.decode() for found in re.findall(ADDRESS.encode(), json)}


def loaded(addresses: set[str]) -> dict[str, bytes]:
    return {address: picture for address in sorted(addresses) if (picture := load(address))}


def uris(addresses: set[str]) -> dict[str, str]:
    return {
        address: f"data:image/{_kind(picture)};base64,{b64encode(picture).decode()}"
        for address, picture in loaded(addresses).items()
    }


def adopt(pictures: Mapping[str, bytes]) -> None:
    """Keep the pictures of an export. `ValueError` means that one has been changed."""
    if not all(_is_small(data) and _address(data) == address for address, data in pictures.items()):
        raise ValueError("a picture has been changed")
    for picture in pictures.values():
        keep(picture, BACKDROP_SIDE)
