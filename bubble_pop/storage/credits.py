"""Coins, credits and play counts, saved as they change."""

import dataclasses
from typing import Any

from bubble_pop.storage import cabinet
from bubble_pop.storage.cabinet import Books, Score
from bubble_pop.storage.data_folder import Folder


class Credits:
    def __init__(self, folder: Folder) -> None:
        self._kept = cabinet.FILE.keep(folder)

    @property
    def books(self) -> Books:
        return self._kept.value

    def set(self, **changes: Any) -> None:
        if dataclasses.replace(self.books, **changes) == self.books:
            return
        # Every count is written each time, so that a later save can stand in for an earlier one.
        counts = vars(self.books) | changes
        del counts["tables"]
        self._kept.change("counts", lambda old: dataclasses.replace(old, **counts))

    def insert(self, price: int) -> None:
        """On free play a coin is only counted."""
        books = self.books
        bought, coins = divmod(books.coins + 1, price) if price else (0, books.coins)
        self.set(credits=books.credits + bought, coins=coins, coins_taken=books.coins_taken + 1)

    def spend(self, price: int) -> bool:
        if price and not self.books.credits:
            return False
        self.set(credits=self.books.credits - bool(price), in_play=True)
        return True

    def count_play(self, mode: str) -> None:
        self.set(plays=self.books.plays | {mode: self.books.plays.get(mode, 0) + 1})

    def enter(self, key: str, label: str, entry: Score) -> None:
        self._kept.change(entry.run, lambda old: old.entered(key, label, entry))

    def clear_scores(self) -> None:
        self._kept.change("clear", lambda old: dataclasses.replace(old, tables={}))
