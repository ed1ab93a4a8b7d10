"""Sprites and sounds that are made in the background."""

import threading

import pygame
import pytest

from bubble_pop.app import TICK
from bubble_pop.backend.jobs import Job, advance
from bubble_pop.backend.pygame.work import Work
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.scenes.slide import HEAD_START, SLIDE_TICKS
from bubble_pop.storage import campaign_levels

pytestmark = pytest.mark.threaded


def finish(work):
    work.go_on()
    work.wait()


@pytest.fixture
def loaded_here(monkeypatch):
    """The pictures that the loop's own thread has had to read."""
    files, load = [], pygame.image.load

    def noting(path):
        if threading.current_thread() is threading.main_thread():
            files.append(path.name)
        return load(path)

    monkeypatch.setattr(pygame.image, "load", noting)
    return files


def test_what_is_hurried_comes_first_and_nothing_is_made_twice_or_for_nobody():
    made, work = [], Work()
    jobs = {
        name: Job(lambda name=name: made.append(name) or name, work.background) for name in "abcd"
    }
    jobs["c"].hurry()
    assert jobs["d"].get() == "d"
    del jobs["b"]
    finish(work)
    assert made == ["d", "c", "a"]
    assert [job.get() for job in jobs.values()] == ["a", "c", "d"]


def test_a_fault_in_the_background_reaches_the_loop():
    job = Job(lambda: 1 / 0, (work := Work()).background)
    finish(work)
    for asking in (work.go_on, job.get):
        with pytest.raises(ZeroDivisionError):
            asking()


def test_a_machine_that_has_no_time_to_spare_still_gets_on():
    steps = iter(range(3))
    advance(steps, 0)
    assert list(steps) == [1, 2]


def test_a_screen_looks_the_same_whoever_made_its_sprites(boot):
    pictures = []
    for ahead in (True, False):
        rig = boot()
        rig.flow.play(campaign_levels.level(130))
        if ahead:
            finish(rig.backend.work)
        for _ in range(HEAD_START + SLIDE_TICKS):
            rig.flow.tick()
        pictures.append(rig.picture())
    assert (pictures[0] == pictures[1]).all()


def test_a_screen_that_has_slid_in_looks_as_if_drawn_afresh(rig):
    for opening in (rig.flow.options, lambda: rig.flow.play(campaign_levels.level(45), []), None):
        (opening or rig.scene.interrupt)()
        for _ in range(HEAD_START + SLIDE_TICKS + 1):
            rig.app.frame(TICK)
        arrived = rig.picture()
        rig.stage.repaint()
        assert (rig.picture() == arrived).all()


def test_a_new_screen_is_read_while_the_last_one_leaves(rig, request):
    rig.wait(8)
    finish(rig.backend.work)
    loaded = request.getfixturevalue("loaded_here")
    rig.flow.play(campaign_levels.level(130))
    for _ in range(HEAD_START + SLIDE_TICKS):
        rig.app.frame(TICK)
        rig.backend.work.wait()
    assert rig.playing
    assert loaded == []


def test_the_next_scenery_of_endless_is_there_before_its_stage(rig, request):
    rig.play(EndlessSetup("tulip"))
    finish(rig.backend.work)
    loaded = request.getfixturevalue("loaded_here")
    rig.stage.art.scenery("2").draw()
    assert loaded == []


def test_only_what_is_hurried_is_made_while_the_rest_is_held_back():
    work = Work()
    first, second = (Job(int, work.background) for _ in range(2))
    work.background.urgent_only = True
    second.hurry()
    finish(work)
    assert (first.ready, second.ready) == (False, True)
    work.background.urgent_only = False
    finish(work)
    assert first.ready


def test_nothing_is_made_ahead_while_the_last_screen_is_still_held(rig):
    rig.settle()
    background = rig.stage.backend.work.background
    assert not background.urgent_only
    rig.flow.play(EndlessSetup("tulip"))
    rig.wait(SLIDE_TICKS - 1)
    assert background.urgent_only and background.waiting
    rig.wait(HEAD_START)
    assert not background.urgent_only
