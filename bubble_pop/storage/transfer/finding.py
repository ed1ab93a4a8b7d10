"""Finding the exports among a player's downloads, for a system with no file chooser."""

import os
from contextlib import suppress
from pathlib import Path

from bubble_pop.storage.level_or_replay import MANIFEST

PREFIX = "bubble-pop-data"
MOST_LOOKED_AT = 500
TAIL = 1 << 17  # bytes; a zip ends with the names of its files


def exports_in(folder: Path) -> list[Path]:
    """The newest first."""
    dated = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                dated.append((path.stat().st_mtime, path))
    return [path for _time, path in sorted(dated, reverse=True)[:MOST_LOOKED_AT] if _is_one(path)]


def _is_one(path: Path) -> bool:
    with suppress(OSError):
        if not (path.suffix.lower() == ".zip" and path.is_file()):
            return (path / MANIFEST).is_file()
        if path.name.startswith(PREFIX):  # even if it is damaged, so that importing can say so
            return True
        with path.open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - TAIL))
            return MANIFEST.encode() in file.read(TAIL)
    return False
