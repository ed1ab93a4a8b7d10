"""The awards that a player has earned, each with its date."""

from typing import Any

from bubble_pop.storage.data_folder import Folder, SavedValue
from bubble_pop.storage.json_reading import Entry

FORMAT = 1
Earned = dict[str, str]


def keep(folder: Folder) -> SavedValue[Earned]:
    return SavedValue(folder, "awards.json", {}, from_document, to_document)


def to_document(earned: Earned) -> dict[str, Any]:
    return {"format": FORMAT, "earned": earned}


def from_document(top: Entry) -> Earned:
    top["format"].version(FORMAT)
    return {key: date.text().strip() for key, date in top["earned"].entries().items()}
