"""A cabinet's credits, as they are spent and saved."""

import threading

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.storage.cabinet import Books, Score
from bubble_pop.storage.credits import Credits
from bubble_pop.storage.data_folder import Folder


@pytest.fixture
def folder(tmp_path):
    folder = Folder(disk, tmp_path)
    yield folder
    folder.writer.flush()


@pytest.mark.parametrize(
    ("price", "held", "plays", "left"), [(1, 0, False, 0), (2, 2, True, 1), (0, 0, True, 0)]
)
def test_a_game_takes_one_credit_unless_play_is_free(folder, price, held, plays, left):
    credits = Credits(folder)
    credits.set(credits=held)
    assert (credits.spend(price), credits.books) == (plays, Books(left, in_play=plays))


def test_nothing_is_written_when_nothing_changes(folder):
    Credits(folder).set(credits=0)
    folder.writer.flush()
    assert list(folder.path.iterdir()) == []


def test_a_slow_disk_loses_no_count_and_no_score(folder):
    credits, disk = Credits(folder), threading.Event()
    folder.writer.later("busy", disk.wait)
    credits.enter("classic", "Classic", Score("AXO", 100, "a"))
    credits.insert(1)
    credits.count_play("classic")
    disk.set()
    folder.writer.flush()
    books = Credits(folder).books
    assert (books.credits, books.plays, list(books.tables)) == (1, {"classic": 1}, ["classic"])


def test_a_coin_leaves_the_scores_that_another_copy_has_entered(folder):
    first, second = Credits(folder), Credits(folder)
    first.enter("classic", "Classic", Score("AXO", 100, "a"))
    second.insert(1)
    folder.writer.flush()
    assert Credits(folder).books.tables == first.books.tables
