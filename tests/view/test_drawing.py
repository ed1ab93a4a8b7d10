import shutil

import numpy as np
import pygame
import pytest
import tour

from bubble_pop import assets
from bubble_pop.app import TICK
from bubble_pop.bot import outcomes
from bubble_pop.cli import main
from bubble_pop.view.screen import first_size
from bubble_pop.view.text import legible
from tests.rig import Keys, Mouse


def test_the_guide_is_the_shot_at_every_angle(rig):
    view, field = rig.play().views[0], rig.match.field
    shown = []
    for aim in range(-700, 701):
        view._draw_guide(aim)
        shown.append(view.landing)
    assert shown == outcomes(field.board, field.current).cells.tolist()


def test_a_shorter_guide_gives_less_away(rig):
    rig.play()
    view = rig.scene.views[0]
    seen = {}
    for guide in ("full", "one rebound"):
        rig.stage.choose("guide", guide)
        view._draw_guide(700)
        seen[guide] = len(view._dots), view.landing is not None
    assert seen["full"][0] > seen["one rebound"][0] > 0
    assert (seen["full"][1], seen["one rebound"][1]) == (True, False)
    with_guide = rig.picture()
    rig.stage.choose("guide", "off")
    assert (rig.picture() != with_guide).any()


def test_nothing_is_loaded_or_scaled_during_play(rig, monkeypatch):
    rig.play()
    rig.wait(8)
    calls = []
    for module, name in (
        (pygame.image, "load"),
        (pygame.transform, "smoothscale"),
        (pygame, "Sound"),
    ):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, f=real: calls.append(f) or f(*a))
    play = rig.scene
    while not play.match.over:
        tour.fire(play, tour.best_aim(play.match.field))
        rig.land()
    rig.wait(100)
    assert play.match.outcome == "cleared"
    assert calls == []


def test_still_screens_draw_nothing_and_the_title_is_alive(rig):
    def frames(count):
        return sum(rig.app.frame(TICK) for _ in range(count))

    assert frames(20) == 20
    rig.post(pygame.WINDOWMINIMIZED)
    assert frames(20) == 0
    rig.post(pygame.WINDOWRESTORED)
    rig.play()
    frames(30)
    assert frames(60) == 0
    Keys(rig).pause()
    frames(30)
    assert frames(600) == 0


def test_skipping_frames_never_leaves_a_stale_picture(rig):
    stage = rig.stage
    rig.play()
    shown = rig.picture()
    for aim in (314, -313, 700, -700, 690, -690, 680, -680):
        tour.fire(rig.scene, aim)
        for tick in range(150):
            rig.app.update(TICK)
            if stage.moving:
                stage.draw(0)
                shown = None
            elif shown is None:
                shown = pygame.surfarray.array3d(stage.screen.capture())
            elif tick % 10 == 0:
                assert (rig.picture() == shown).all()
    assert rig.match.field.descents


def test_drawing_interpolates_between_ticks(rig):
    rig.play()
    Keys(rig).hold("fire", 4)
    pictures = []
    for blend in (0, 0.5):
        rig.stage.draw(blend)
        pictures.append(pygame.surfarray.array3d(rig.stage.screen.capture()))
    assert (pictures[0] != pictures[1])[:, 200:480].any()


def test_twenty_toggles_and_any_resize_leave_a_correct_picture(rig):
    rig.play()
    before = rig.picture()
    for _ in range(20):
        Keys(rig).tap("f11")
        assert rig.picture().shape[:2] == rig.stage.screen.window.size == rig.stage.screen.size
    for size in ((361, 480), (2000, 481), (480, 480), (400, 2100), (360, 640)):
        rig.stage.screen.window.size = size
        rig.wait()
        picture = rig.picture()
        assert picture.shape[:2] == size
        assert picture.max(axis=2).min() > 0  # no black bars
    Keys(rig).tap("up")  # SDL moves the mouse on a toggle, and with it the aim
    assert (rig.picture() == before)[:, :480].all()  # the mascot, lower down, may be blinking


@pytest.mark.parametrize("desktop", [(1366, 768), (1920, 1080), (1080, 1920), (800, 600)])
def test_the_first_window_fits_the_desktop(monkeypatch, desktop):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    assert all(
        0.4 * most < side <= 0.9 * most for side, most in zip(first_size(), desktop, strict=True)
    )


def test_a_loss_greys_the_field_from_the_bottom_up(rig):
    play = rig.play()
    tour.shoot_until(play, lambda: False, 0)
    place, field = play.layout.places[0], play.match.field

    def grey(cell):
        x, y = place.at(*field.bubble(cell)[:2])
        return np.ptp(rig.picture()[int(x), int(y)]) < 20

    top, *_, bottom = field.board.cells.nonzero()[0]
    rig.wait(20)
    assert (grey(top), grey(bottom)) == (False, True)
    rig.wait(60)
    assert grey(top)


def test_reduced_motion_has_no_particles(boot):
    counts = []
    for calm in (False, True):
        rig = boot(reduced_motion=calm)
        effects = rig.play().views[0].effects
        for aim in (314, -313):
            rig.wait(100)
            Mouse(rig).shoot(aim)
            rig.land()
        counts.append(len(effects._live))
    assert counts[0] > counts[1] == sum(rig.scene.hud._last[:2])


def test_any_text_is_shown_safely():
    assert legible("café")[0] == "café"
    assert legible("Привет")[0] == "Привет"
    assert legible("泡\x00\u202e\n")[0] == "<6CE1><0><202E><A>"


@pytest.mark.parametrize(
    "file",
    [
        "sprites/aero/manifest.json",
        "sprites/aero/sheet-field0.webp",
        "sprites/aero/backdrop-tall.jpg",
        "sfx/aero/pop.wav",
        "music/aero.ogg",
    ],
)
@pytest.mark.parametrize("state", ["missing", "damaged"])
def test_a_bad_asset_gives_one_line_that_names_it(tmp_path, monkeypatch, capsys, file, state):
    # Only Aero is copied: the theme that is not in use is never loaded.
    for part in ("sprites/aero", "sfx/aero", "music"):
        shutil.copytree(assets.root() / part, tmp_path / part)
    if state == "missing":
        (tmp_path / file).unlink()
    else:
        (tmp_path / file).write_bytes((tmp_path / file).read_bytes()[:30])
    monkeypatch.setattr(assets, "root", lambda: tmp_path)
    assert main(["--seed", "a", "--size", "360x640", "--data-dir", str(tmp_path / "data")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert f"{file} is {state}" in line
