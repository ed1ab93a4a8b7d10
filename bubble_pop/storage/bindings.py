"""Remapped controls: for each device, what each of its signals does."""

from typing import Any

from bubble_pop.storage.json_reading import Entry

FORMAT = 1
ACTIONS = ("left", "right", "up", "down", "fire", "start", "coin")

# By "keys 1", "keys 2" or a controller's SDL GUID.
Bindings = dict[str, dict[str, str]]


def to_document(bindings: Bindings) -> dict[str, Any]:
    return {"format": FORMAT, "devices": bindings}


def from_document(top: Entry) -> Bindings:
    top["format"].version(FORMAT)
    return {
        device: {signal: action.word(ACTIONS) for signal, action in signals.entries().items()}
        for device, signals in top["devices"].entries().items()
    }
