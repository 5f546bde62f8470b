"""Rows of a save, compressed against an earlier sample of their kind: zlib's preset dictionary.

A row needs only itself and its sample, and each sample is kept twice. So one damaged row loses no
other. A packed row is a mark, its sample's checksum, and a zlib stream for each piece of its data.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, Final, Literal

TABLE: Final = "CREATE TABLE samples (kind TEXT NOT NULL, name BLOB NOT NULL, body BLOB NOT NULL)"
PIECE: Final = 16_384
"""zlib looks back only 32 kB, so a long row goes in pieces, each against its part of the sample."""
_DRIFT: Final = 6_000
"""How far the row may have shifted against the sample."""
_MARK: Final = b"\x01"

Kind = Literal["snapshot", "line"]


def is_packed(row: bytes) -> bool:
    """Format 1 packed nothing, and its rows stay as they are."""
    return row[:1] == _MARK


def sample_due(step: int) -> bool:
    """A fight changes most at first."""
    return step in (16, 64) or step % 256 == 0


def _name(sample: bytes) -> bytes:
    return zlib.crc32(sample).to_bytes(4)


def _near(sample: bytes, start: int) -> bytes:
    return sample[max(0, min(start, len(sample) - PIECE) - _DRIFT) : start + PIECE + _DRIFT]


class Packer:
    """It reads and writes in its caller's transaction. Damage is a `ValueError`."""

    def __init__(self, sql: Callable[..., list[Any]]) -> None:
        self._sql = sql
        self._sample = lru_cache(8)(self._read_sample)

    def _read_sample(self, name: bytes) -> bytes:
        for (body,) in self._sql("SELECT body FROM samples WHERE name = ?", name):
            with suppress(zlib.error, TypeError):
                return zlib.decompress(body)
        raise ValueError("both copies of a sample are damaged")

    def add_sample(self, kind: Kind, sample: bytes) -> bytes:
        """Later rows of this kind are packed against it. Gives its name."""
        row = (kind, _name(sample), zlib.compress(sample))
        self._sql("INSERT INTO samples VALUES (?, ?, ?), (?, ?, ?)", *row, *row)
        return row[1]

    def pack(self, kind: Kind, data: bytes) -> bytes:
        latest = "SELECT name FROM samples WHERE kind = ? ORDER BY rowid DESC LIMIT 1"
        try:
            [(name,)] = self._sql(latest, kind)
            sample = self._sample(name)
        except (TypeError, ValueError):  # There is none yet, or it is lost.
            sample = self._sample(name := self.add_sample(kind, data))
        parts = [_MARK, name]
        for start in range(0, len(data) or 1, PIECE):
            stream = zlib.compressobj(zdict=_near(sample, start))
            parts += stream.compress(data[start : start + PIECE]), stream.flush()
        return b"".join(parts)

    def unpack(self, row: bytes) -> bytes:
        sample, rest = self._sample(row[1:5]), row[5:]
        pieces: list[bytes] = []
        while rest or not pieces:
            stream = zlib.decompressobj(zdict=_near(sample, len(pieces) * PIECE))
            with suppress(zlib.error):
                pieces.append(stream.decompress(rest))
            if not stream.eof:
                raise ValueError("a row is damaged")
            rest = stream.unused_data
        return b"".join(pieces)
