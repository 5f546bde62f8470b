"""Reading and writing the files that commands are given."""

from os import PathLike
from pathlib import Path

from farway.api.arguments import BadInput
from farway.disk import write_whole

File = str | PathLike[str]


def read_file(path: File, most: int) -> bytes:
    """Read up to `most` bytes and one more, so that the caller can tell a file that is too long."""
    try:
        with Path(path).open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None


def write_file(path: File, data: bytes) -> None:
    try:
        write_whole(Path(path), data)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
