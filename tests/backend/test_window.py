import pygame
import pytest
import tour_campaign
from pygame import Rect

from bubble_pop.backend.pygame.window import TITLE_BAR, first_place
from bubble_pop.rules.modes.versus.setup import VersusSetup
from tests.rig import Keys, Mouse

LAPTOP, SECOND = Rect(0, 0, 1280, 680), Rect(-1920, 0, 1920, 1080)


@pytest.mark.parametrize("size", [(1366, 768), (1280, 680), (1080, 1920), (800, 600)])
def test_the_first_window_fits_the_desktop(size):
    desktop = Rect((70, 25), size)
    place = first_place(None, None, [desktop])
    assert desktop.contains(place.inflate(0, 2 * TITLE_BAR))
    assert place.height > 0.8 * min(size)


def test_its_last_place_is_used_only_while_that_is_on_a_screen():
    last = Rect(-1500, 200, 500, 600)
    assert first_place(None, last, [LAPTOP, SECOND]) == last
    assert first_place(None, last, [LAPTOP]) == first_place(None, None, [LAPTOP])
    assert first_place(None, Rect(100, -90, 900, 1000), [LAPTOP]) == (100, TITLE_BAR, 900, 648)


def test_size_and_place_are_kept_but_not_full_screen_or_a_size_flag(boot):
    rig = boot(size=None)
    window = rig.stage.screen.window
    window.size, window.handle.position = (500, 600), (40, 50)
    Keys(rig).tap("f11")
    assert boot(size=(400, 700)).stage.screen.window.place.size == (400, 700)
    assert boot(size=None).stage.screen.window.place == (40, 50, 500, 600)


@pytest.mark.parametrize("size", [(800, 30), (1, 1), (30, 800), (200, 200), (4000, 200)], ids=str)
def test_no_size_crashes(rig, size):
    window = rig.stage.screen.window
    window.handle.minimum_size, window.size = (1, 1), size
    rig.wait()
    for setup in (tour_campaign.SHOWCASE, VersusSetup("tulip")):
        rig.play(setup)
        Mouse(rig).click((0, 0))
        Keys(rig).pause()
        assert rig.picture().shape[:2] == size


@pytest.mark.parametrize("cabinet", [False, True])
def test_a_laptops_display_may_sleep_outside_play(boot, cabinet):
    rig, allowed = boot(cabinet=cabinet), []
    for step in (rig.wait, rig.play, lambda: Keys(rig).pause()):
        step()
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [not cabinet, False, not cabinet]
