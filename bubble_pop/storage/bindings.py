"""Remapped controls: for each device, what each of its signals does."""

from typing import Annotated

from bubble_pop.storage.data_file import DataFile

ACTIONS = ("left", "right", "up", "down", "fire", "start", "coin")

# By "keys 1", "keys 2" or a controller's SDL GUID.
Bindings = dict[str, dict[str, Annotated[str, ACTIONS]]]
FILE = DataFile("controls.json", Bindings, key="devices")
