from dataclasses import replace
from itertools import pairwise

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.bot import best_aim
from bubble_pop.content import medals
from bubble_pop.rules import start
from bubble_pop.rules.commands import FIRE, RELAX, UNDO, Command
from bubble_pop.storage import dailies, records
from bubble_pop.storage.dailies import Attempt, Day
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.transfer import contents, exporting, importing

DATE = "2027-01-09"
BEGUN = Attempt("playing", opening="9 10")
SLOW, QUICK = (
    Attempt("cleared", 40, 9000, opening="9 10"),
    Attempt("cleared", 30, 10, opening="1 0"),
)


def test_each_medal_allows_so_many_shots_over_par():
    found = [medals.for_a_clear(shots, 30) for shots in (30, 31, 36, 37, 55, 56)]
    assert [medal and medal.emoji for medal in found] == [*"🥇🥈🥈🥉🥉", None]
    assert Attempt("lost", 5).medal(30) is Attempt("cleared", 5).medal(0) is None


def test_the_best_is_unassisted_then_cleared_then_shortest():
    order = [Attempt(), replace(QUICK, assisted=True), Attempt("lost", 9, 99999), SLOW, QUICK]
    assert all(worse.rank < better.rank for worse, better in pairwise(order))


@pytest.mark.parametrize(
    ("mine", "theirs", "first"),
    [
        (Attempt(), SLOW, SLOW),
        (BEGUN, SLOW, SLOW),
        (SLOW, BEGUN, SLOW),
        (BEGUN, QUICK, BEGUN),
        (SLOW, QUICK, SLOW),
        (replace(QUICK, late=True), SLOW, SLOW),
        (replace(QUICK, late=True), Attempt(), replace(QUICK, late=True)),
    ],
)
def test_which_first_attempt_a_merge_keeps(mine, theirs, first):
    assert Day(first=mine).merged(Day(first=theirs)).first == first


def test_the_row_leaves_out_shots_that_were_undone_or_are_in_the_air():
    match = start(records.daily(DATE))
    match.send(Command(RELAX))
    for _ in range(4):
        match.shoot(best_aim(match.field))
    row = dailies.row_of(match)
    match.send(Command(UNDO))
    match.send(Command(FIRE, 0))
    assert (len(row), dailies.row_of(match)) == (4, row[:3])


def test_they_are_exported_and_merged_once(tmp_path):
    here, there = (Profile(disk, tmp_path / name) for name in ("here", "there"))
    here.dailies.change("test", lambda old: {DATE: Day(0, SLOW, SLOW)})
    there.dailies.change("test", lambda old: {DATE: Day(30, QUICK, QUICK), "2027-01-01": Day(25)})
    (path := tmp_path / "export.zip").write_bytes(exporting.export(there).data)
    assert [importing.merge(here, contents.load(path)) for _ in range(2)] == [True, False]
    assert here.dailies.value == {DATE: Day(30, SLOW, QUICK), "2027-01-01": Day(25)}
