"""Shrinking a picture file for a program, as the page does for the table."""

import io
import warnings
from typing import Final

from farway.errors import TableError
from farway.saves.pictures import SIDE

FILE_LIMIT: Final = 10 * 1024 * 1024
_FORMATS: Final = ("PNG", "JPEG", "WEBP")
_PIXEL_LIMIT: Final = 64_000_000
"""Room for a phone's photograph. A small file may claim a size that would fill the memory."""


def shrunk(data: bytes) -> bytes:
    """A small, upright WebP, with none of the file's metadata."""
    from PIL import Image, ImageOps, UnidentifiedImageError  # Most runs have no use for it.

    if len(data) > FILE_LIMIT:
        raise TableError("A picture holds at most 10 MB.")
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
            if opened.width * opened.height > _PIXEL_LIMIT:
                raise Image.DecompressionBombError
            opened.draft(None, (2 * SIDE, 2 * SIDE))
            ImageOps.exif_transpose(opened, in_place=True)
            # Converting would clip 16-bit grey to white, and not scale it.
            deep = opened.mode == "I;16"
            image = (opened.point(lambda grey: grey / 257) if deep else opened).convert("RGBA")
    except UnidentifiedImageError:
        raise TableError("That is not a PNG, JPEG or WebP picture.") from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise TableError("A picture has at most 64 million pixels. Use a smaller copy.") from None
    except Exception as error:  # Each decoder has errors of its own.
        raise TableError("That picture is damaged. Save it again, or use another.") from error
    image.thumbnail((SIDE, SIDE))
    image.save(out := io.BytesIO(), "WEBP")  # It writes only the metadata that it is handed.
    return out.getvalue()
