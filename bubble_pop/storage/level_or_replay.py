"""A file that a player has pointed the game at."""

from contextlib import suppress
from pathlib import Path

from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.replay import Replay
from bubble_pop.storage import level_file, replay_file

MANIFEST = "bubble-pop.json"  # of an export


def is_export(path: Path) -> bool:
    """Whether it is to be read as one, whatever it has been renamed to."""
    with suppress(OSError):
        if path.suffix.lower() == ".zip" or (path / MANIFEST).is_file():
            return True
        if path.is_file():  # and no pipe, which can be read only once
            with path.open("rb") as file:
                return file.read(4) == b"PK\3\4"
    return False


def level_or_replay(path: Path) -> Level | Replay:
    if path.suffix.lower() == ".txt":
        return level_file.load(path)
    return replay_file.load(path)[0].replay
