import math
import shutil
import weakref
from pathlib import Path

import driver
import numpy as np
import pygame
import pytest
from tour_versus import FOUR

from bubble_pop.app import TICK
from bubble_pop.bot import best_aim, outcomes
from bubble_pop.cli import main
from bubble_pop.content import assets, campaign_route
from bubble_pop.flow.modes import campaign
from bubble_pop.rules import Setup, trace
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.storage import campaign_levels
from bubble_pop.view.drawing.sprite import Sprite
from tests.rig import Keys, Mouse


def guide_of(rig, aim, monkeypatch):
    """Where the guide's dots and its landing ring are drawn, on the field."""
    view, drawn = rig.scene.views[0], []
    with monkeypatch.context() as patch:
        patch.setattr(Sprite, "draw", lambda *call: drawn.append(call))
        patch.setattr(Sprite, "draw_each", lambda dot, at: drawn.extend((dot, *xy) for xy in at))
        view.stations[0].guide.draw(aim, None)
    ring = view.kit.ghosts[view.field.launcher.current]
    spots = [(sprite is ring, view.place.from_canvas(x, y)) for sprite, x, y in drawn]
    return [at for is_ring, at in spots if not is_ring], [at for is_ring, at in spots if is_ring]


def test_the_guide_is_the_shot_at_every_angle(rig, monkeypatch):
    field = rig.play().match.field
    for aim, cell in enumerate(outcomes(field.board, field.launcher.current).cells, -700):
        dots, (ring,) = guide_of(rig, aim, monkeypatch)
        assert math.dist(ring, field.board.grid.centre(cell)) < 1e-6
        for rebound in trace(field.board, aim).path[1:-1]:
            assert min(math.dist(rebound, dot) for dot in (*dots, ring)) < 1


def test_a_shorter_guide_gives_less_away(rig, monkeypatch):
    rig.play()
    seen = []
    for guide in ("full", "one rebound", "off"):
        rig.stage.choose("guide", guide)
        seen.append([len(part) for part in guide_of(rig, 700, monkeypatch)])
    assert seen[0][0] > seen[1][0] > seen[2][0] == 0
    assert [rings for _, rings in seen] == [1, 0, 0]


@pytest.mark.parametrize(
    "setup",
    [Setup("tulip"), EndlessSetup("tulip"), VersusSetup("tulip"), FOUR],
    ids=lambda s: s.key,
)
def test_what_is_remembered_between_frames_is_what_would_be_drawn_afresh(rig, setup):
    play = rig.play(setup)
    for _ in range(25):
        until = play.age + 23
        driver.autoplay(rig.flow, play, lambda: rig.stack.draw(0) or play.age >= until)  # noqa: B023
        remembered = rig.picture()
        rig.stage.arrange()
        assert (rig.picture() == remembered).all()


@pytest.mark.parametrize("theme", ["aero", "candy"])
@pytest.mark.parametrize(
    "setup",
    [
        Setup("tulip"),
        EndlessSetup("tulip"),
        FOUR,
        *map(campaign_levels.level, (121, 123, 130, 176, 180)),
    ],
    ids=lambda setup: setup.key,
)
@pytest.mark.slow
def test_every_frame_that_reuses_the_last_is_as_if_drawn_whole(boot, setup, theme):
    rig = boot(theme=theme, size=(640, 480))
    play, screen = rig.play(setup), rig.stage.screen

    def check():
        rig.stack.draw(0)
        if play.age % 7 == 0:
            reused = screen.renderer.pixels()
            rig.stage.repaint()
            rig.stack.draw(0)
            assert (screen.renderer.pixels() == reused).all(), play.age
        return play.age > 700

    driver.autoplay(rig.flow, play, check)
    assert play.age > 150


def test_a_press_is_seen_and_heard_in_the_very_next_frame(rig):
    rig.play()
    before = rig.picture()
    Keys(rig).set("fire", True)
    assert rig.app.frame(0)
    assert (rig.match.flying, pygame.Channel(1).get_busy()) == (True, True)
    assert (rig.picture() != before).any()


@pytest.mark.parametrize("size", [(360, 640), (640, 480)], ids=str)
@pytest.mark.parametrize(
    "setup",
    [Setup("tulip"), *map(campaign_levels.level, (4, 121, 123, 130))],
    ids=lambda s: s.label,
)
@pytest.mark.threaded
def test_nothing_is_loaded_or_scaled_during_play(boot, monkeypatch, setup, size):
    rig = boot(size=size)
    rig.play(setup)
    rig.wait(100)  # by when earlier screens' sprites have been let go
    rig.backend.work.wait()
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
        driver.fire(play, best_aim(play.match.field))
        rig.land()
    rig.wait(80)
    assert play.match.outcome == "cleared"
    assert calls == []


@pytest.mark.threaded
def test_nor_in_a_round_of_four_with_chains(rig, monkeypatch):
    play = rig.play(FOUR)
    rig.wait(100)
    rig.backend.work.wait()
    calls = []
    for module, name in ((pygame.image, "load"), (pygame, "Sound")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, f=real: calls.append(a) or f(*a))
    driver.autoplay(
        rig.flow, play, lambda: (play.age % 16 == 0 and rig.stack.draw(0)) or play.match.resting
    )
    assert (play.match.winners, calls) == (["blue"], [])


def test_a_screen_that_was_left_is_freed_with_its_pictures(rig):
    left = weakref.ref(rig.play(FOUR))
    pose = rig.scene.views[1].stations[1].poses["look3"]
    rig.flow.go_home()
    for _ in range(100):
        rig.app.frame(TICK)
    assert left() is None
    assert rig.play(FOUR).views[1].stations[1].poses["look3"] is not pose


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
        driver.fire(rig.scene, aim)
        for tick in range(150):
            rig.app.update(TICK)
            if rig.stack.moving:
                rig.stack.draw(0)
                shown = None
            elif shown is None:
                shown = pygame.surfarray.array3d(stage.screen.renderer.surface())
            elif tick % 10 == 0:
                assert (rig.picture() == shown).all()
    assert rig.match.field.descents


def test_a_screen_that_was_slow_to_lay_out_still_slides_in(rig):
    rig.widget("Options").activate()
    rig.app.frame(0.5)
    sliding = rig.picture()
    rig.wait(30)
    assert (sliding != rig.picture()).mean() > 0.2


def test_drawing_interpolates_between_ticks(rig):
    rig.play()
    Keys(rig).hold("fire", 4)
    pictures = []
    for blend in (0, 0.5):
        rig.stack.draw(blend)
        pictures.append(pygame.surfarray.array3d(rig.stage.screen.renderer.surface()))
    assert (pictures[0] != pictures[1])[:, 200:480].any()


@pytest.mark.slow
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


def test_a_loss_greys_the_field_from_the_bottom_up(rig):
    play = rig.play()
    driver.shoot_until(rig.flow, play, lambda: False, 0)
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
    assert counts[0] > counts[1] == len(rig.scene.hud._last.matched)


@pytest.mark.parametrize(
    "file",
    [
        "sprites/aero/manifest.json",
        "sprites/aero/burst/1-half.webp",
        "sprites/aero/backdrop-tall.jpg",
        "sfx/aero/pop.flac",
        "music/aero.ogg",
    ],
)
@pytest.mark.parametrize("state", ["missing", "damaged"])
@pytest.mark.threaded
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
    assert f"{Path(file)} is {state}" in line


def test_a_screen_that_was_never_seen_does_not_slide_out(rig, monkeypatch):
    rig.flow.options()
    rig.settle()
    rig.flow.go_home()
    drawn = []
    monkeypatch.setattr(rig.scene, "draw", drawn.append)
    rig.flow.open_records()
    for _ in range(24):
        rig.app.frame(TICK)
    assert drawn == []


def test_the_map_slides_from_chapter_to_chapter(rig):
    rig.stack.push(campaign.world_map(rig.flow))
    rig.settle()
    rig.scene.choose(campaign_route.CHAPTERS[1].path[0])
    rig.wait(9)
    sliding = rig.picture()
    rig.wait(30)
    assert rig.heading.startswith("2")
    assert (sliding != rig.picture()).mean() > 0.2


@pytest.mark.parametrize(("made_at", "ticks"), [(0, 8), (12, 15), (99, 22)])
def test_a_menu_waits_a_little_for_its_sprites(rig, monkeypatch, made_at, ticks):
    monkeypatch.setattr("bubble_pop.scenes.slide.Slide.longest_wait", 20)
    rig.flow.options()
    assert not rig.app.draw()  # a rehearsal
    waited = 0
    while rig.stack.sliding_in:
        if waited == made_at:
            rig.backend.work.background.work()
            rig.backend.work.between_frames.work()
        rig.flow.tick()
        waited += 1
    assert waited == ticks


@pytest.mark.parametrize("size", [(401, 333), (400, 332)], ids=str)
def test_a_large_rounded_box_looks_as_one_picture_would(rig, size):
    art, screen, box = rig.stage.art, rig.stage.screen, pygame.Rect((7, 9), size)

    def picture(draw):
        screen.fill(pygame.Rect((0, 0), screen.size), (90, 0, 200))
        draw()
        largest = max(texture.height for texture, _box, _style in screen.frame.draws if texture)
        screen.finish()
        return screen.renderer.pixels(), largest

    whole, _tall = picture(lambda: art.rounded(size, (250, 200, 0), 20.4).draw_over(box))
    capped, tall = picture(lambda: art.draw_rounded(box, (250, 200, 0), 20.4))
    assert np.array_equal(capped, whole) and tall < 50
