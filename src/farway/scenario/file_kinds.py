"""What a file seems to be, when it is not the kind that was wanted."""

import re
from typing import Final

EXPORT_SIGN: Final = b"Farway encounter "
PARTY_SIGN: Final = b"Farway party "
BACKUP_LABEL: Final = "farway-backup.json"
SCENARIO: Final = "a Farway scenario"
SETTING: Final = "a Farway setting"
_SIGNS: Final = {
    EXPORT_SIGN: "an exported Farway encounter",
    PARTY_SIGN: "an exported Farway party",
    b"SQLite format 3": "a database, such as a Farway save",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"PK\x03\x04": "a zip archive or an office document",
    b"<": "a web page or an XML file",
}
_SIDES: Final = re.compile(rb"^sides *:", re.IGNORECASE | re.MULTILINE)
_OF_A_SETTING: Final = (b"name", b"options|hulls")


def is_backup(data: bytes) -> bool:
    """A zip file has the name of its first member at byte 30."""
    return data.startswith(BACKUP_LABEL.encode(), 30)


def kind_of_bytes(data: bytes) -> str | None:
    if is_backup(data):
        return "a Farway backup"
    start = data[:200].removeprefix(b"\xef\xbb\xbf").lstrip()
    if kind := next((kind for sign, kind in _SIGNS.items() if start.startswith(sign)), None):
        return kind
    if _SIDES.search(data):
        return SCENARIO
    if all(re.search(rb"(?im)^(\xef\xbb\xbf)?(%s) *:" % key, data) for key in _OF_A_SETTING):
        return SETTING
    return None if start else "an empty file"
