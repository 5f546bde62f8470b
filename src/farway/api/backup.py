"""Backing up all that a GM keeps, and restoring it."""

from datetime import date
from pathlib import Path

from farway.api.arguments import refusals
from farway.api.files import File, read_file, write_file
from farway.saves import backup


def back_up(out: File | None = None) -> Path:
    """Write every save, party, ship and picture as one zip file. Gives the file's path."""
    path = Path(out or f"farway-backup-{date.today()}.zip")
    with refusals():
        write_file(path, backup.backed_up())
    return path


def restore_backup(path: File) -> str:
    """Add what a backup holds and this computer lacks. Gives a sentence that says what."""
    with refusals():
        restored = backup.restore(read_file(path, backup.FILE_LIMIT), str(path))
    drafts = " The editor's drafts are in its drafts folder: unzip it to open them."
    return restored.told + (drafts if restored.drafts else "")
