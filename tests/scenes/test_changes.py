"""A change of screen spreads its work over frames and threads, and shows nothing half made."""

import datetime
import time

import pytest
from babel import Locale
from babel.dates import format_date, format_skeleton

from bubble_pop.app import TICK
from bubble_pop.backend.jobs import Budget
from bubble_pop.language import catalogues, dates
from bubble_pop.rules.modes.coop.crew import seated, usual_crew
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup
from bubble_pop.scenes.slide import LONGEST_WAIT
from bubble_pop.view.drawing.sprite import Sprite
from tests.rig import Keys
from tests.scenes.test_journey import on_the_map


def make_everything(rig):
    rig.backend.work.background.work()
    rig.backend.work.between_frames.work()


@pytest.fixture
def options(rig, monkeypatch):
    """On a machine so slow that a frame has no time to spare."""
    rig.flow.options()
    rig.settle()
    monkeypatch.setattr("bubble_pop.scenes.slide.Slide.longest_wait", LONGEST_WAIT)
    monkeypatch.setattr(Budget, "seconds", 0)
    return rig


def test_the_last_picture_stays_until_the_next_is_whole_and_no_press_is_lost(options):
    rig = options
    rig.stage.choose("theme", "candy")
    assert not any(rig.app.frame(TICK) for _ in range(3))
    Keys(rig).tap("down")
    assert rig.scene.focused.label == "Theme"
    assert not rig.app.frame(TICK)
    make_everything(rig)
    assert rig.app.frame(TICK)
    shown = rig.stage.screen.renderer.pixels()
    rig.stage.repaint()
    assert (rig.picture().swapaxes(0, 1) == shown).all()


def test_a_change_that_needs_nothing_new_shows_in_the_next_frame(options):
    options.stage.arrange()
    assert options.app.frame(TICK)


def test_the_loop_makes_what_it_has_time_for_in_the_same_frame(options, monkeypatch):
    monkeypatch.setattr(Budget, "seconds", 60)
    options.stage.choose("theme", "candy")
    assert options.app.frame(TICK)


def test_changes_that_never_stop_do_not_keep_the_picture_back_for_ever(options):
    drawn = []
    for tick in range(LONGEST_WAIT):
        options.stage.choose("theme", ("candy", "aero")[tick % 2])
        drawn.append(options.app.frame(TICK))
    assert drawn == [False] * (LONGEST_WAIT - 1) + [True]


def test_all_work_in_a_frame_has_one_budget(monkeypatch):
    budget, now = Budget(), 0
    monkeypatch.setattr(time, "perf_counter", lambda: now)
    with budget.frame():
        assert budget.left(0.007) == 0.007
        now = budget.seconds - 0.002
        assert budget.left(0.007) == pytest.approx(0.002)
        now = 1
        assert budget.left(0.007) == 0
    assert budget.left(0.007) == 0.007


def test_a_step_along_the_map_finds_its_card_made(rig, monkeypatch):
    on_the_map(rig, 5)
    late, finish = [], Sprite.finish

    def noting(sprite):
        late.extend([] if sprite.ready else [sprite])
        return finish(sprite)

    monkeypatch.setattr(Sprite, "finish", noting)
    for way in (-1, -1, 1):
        rig.wait(8)
        make_everything(rig)
        late.clear()
        rig.scene.turn(way)
        rig.scene._level_card.draw(rig.stage.art)
        assert late == []


def test_the_network_is_loaded_only_once_host_or_join_has_the_focus(rig, monkeypatch):
    loaded = []
    monkeypatch.setattr(rig.backend.system, "network", lambda: loaded.append(True))
    rig.widget("Versus").activate()
    rig.settle()
    make_everything(rig)
    assert not loaded
    rig.scene.focus_on(rig.widget("Join"))
    make_everything(rig)
    assert loaded


def test_the_next_languages_are_read_only_for_someone_who_has_chosen_one(rig, monkeypatch):
    read = []
    monkeypatch.setattr(catalogues, "_read", read.append)
    rig.flow.options()
    rig.settle()
    for language, expected in (("system", []), ("en", ["de"])):
        rig.stage.choose("language", language)
        make_everything(rig)
        assert read == expected


def test_the_home_warms_the_tables_of_the_co_op_run_that_it_would_continue(rig, monkeypatch):
    rig.play(seated(CoopEndlessSetup("tulip"), usual_crew(people=1)))
    Keys(rig).tap("fire")
    rig.land()
    warmed = []
    monkeypatch.setattr("bubble_pop.runner.partner.warm_up_team", lambda n: warmed.append(n) or ())
    rig.flow.go_home()
    rig.settle()
    assert warmed == [2]


def test_co_op_builds_its_tables_behind_the_title_cards(rig, monkeypatch):
    slices = iter(range(5))
    monkeypatch.setattr("bubble_pop.runner.partner.warm_up_team", lambda players: slices)
    rig.flow.play(seated(CoopEndlessSetup("tulip"), usual_crew(people=1)))
    assert next(slices) == 0
    rig.wait(4)
    assert (rig.match.tick, list(slices)) == (0, [])


def test_english_dates_are_as_babel_writes_them():
    english = Locale("en")
    for date in (datetime.date(1990 + 3 * month, month, 2 * month) for month in range(1, 13)):
        assert dates.day(date.isoformat()) == format_date(date, "medium", english)
        assert dates.month(date) == format_skeleton("yMMMM", date, locale=english)
    days = english.days["stand-alone"]["abbreviated"]
    assert dates.week() == (english.first_week_day, [days[day] for day in range(7)])
