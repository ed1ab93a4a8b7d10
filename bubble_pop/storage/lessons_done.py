"""The lessons that a player has done."""

from typing import Any

from bubble_pop.storage.data_folder import Folder, SavedValue
from bubble_pop.storage.json_reading import Entry

FORMAT = 1
MOST = 1000


def keep(folder: Folder) -> SavedValue[frozenset[str]]:
    return SavedValue(folder, "lessons.json", frozenset(), from_document, to_document)


def to_document(learned: frozenset[str]) -> dict[str, Any]:
    return {"format": FORMAT, "learned": sorted(learned)}


def from_document(top: Entry) -> frozenset[str]:
    top["format"].version(FORMAT)
    return frozenset(item.text().strip().lower() for item in top["learned"].items(MOST))
