"""Where the window last stood, in points."""

from typing import Any, NamedTuple

from bubble_pop.storage.data_folder import Folder, SavedValue
from bubble_pop.storage.json_reading import Entry

FORMAT = 1
FARTHEST = 100_000


class Placement(NamedTuple):
    x: int = 0
    y: int = 0
    width: int = 0  # 0 until the window has been moved or resized
    height: int = 0


def keep(folder: Folder) -> SavedValue[Placement]:
    return SavedValue(folder, "window.json", Placement(), from_document, to_document)


def to_document(placement: Placement) -> dict[str, Any]:
    return {"format": FORMAT} | placement._asdict()


def from_document(top: Entry) -> Placement:
    top["format"].version(FORMAT)
    x, y = (top[name].whole(-FARTHEST, FARTHEST) for name in ("x", "y"))
    return Placement(x, y, top["width"].whole(0, FARTHEST), top["height"].whole(0, FARTHEST))
