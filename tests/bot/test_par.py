import pytest

from bubble_pop.bot import par
from bubble_pop.bot.paths import warm_up
from bubble_pop.storage import records

# Players compare their shots by these, on every machine and in every release.
PARS = {"2026-03-04": 31, "2026-12-31": 22, "2027-01-09": 15, "2028-02-29": 16}


@pytest.mark.parametrize("date", PARS)
def test_a_days_par_never_changes(date):
    assert par.par(records.daily(date)) == PARS[date]


def test_it_pauses_after_every_shot_and_its_work_is_bounded(monkeypatch):
    list(warm_up())
    shots, resolve = [], par.resolve
    monkeypatch.setattr(par, "resolve", lambda *shot: shots.append(resolve(*shot)))
    counts = [len(shots) for _ in par.search(records.daily("2027-01-09"))]
    assert set(counts) == set(range(len(shots) + 1))
    assert 0 < len(shots) <= par.RUNS * par.MOST_SHOTS
