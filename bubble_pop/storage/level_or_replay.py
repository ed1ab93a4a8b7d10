"""A file that a player has pointed the game at."""

from pathlib import Path

from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.replay import Replay
from bubble_pop.storage import level_file, replay_file


def level_or_replay(path: Path) -> Level | Replay:
    if path.suffix.lower() == ".txt":
        return level_file.load(path)
    return replay_file.load(path)[0].replay
