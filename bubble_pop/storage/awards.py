"""The awards that a player has earned, each with its date."""

from bubble_pop.storage.data_file import DataFile

Earned = dict[str, str]
FILE = DataFile("awards.json", Earned, key="earned")
