"""The lessons that a player has done."""

from typing import Annotated

from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.decoder import AtMost, Keyword

Learned = Annotated[frozenset[Keyword], AtMost(1000)]
FILE = DataFile("lessons.json", Learned, key="learned")
