"""Whatever is dropped on the window: a level, a replay or an export."""

from pathlib import Path
from typing import TYPE_CHECKING

from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.replay import Replay
from bubble_pop.storage.level_or_replay import is_export, level_or_replay

if TYPE_CHECKING:
    from bubble_pop.storage.transfer.contents import Contents


def load(path: Path) -> "Level | Replay | Contents":
    if not is_export(path):
        return level_or_replay(path)
    from bubble_pop.storage.transfer import contents  # a launch does without zipfile

    return contents.load(path)
