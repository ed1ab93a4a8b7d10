"""The player's language, read ahead of the other files so that notices about them are in it."""

from contextlib import suppress
from pathlib import Path

from bubble_pop.language.catalogues import SYSTEM
from bubble_pop.storage.json_reading import BadFile, parse, read_text


def saved_language(settings: Path) -> str:
    with suppress(OSError, BadFile):
        return parse(read_text(settings))["language"].text()
    return SYSTEM
