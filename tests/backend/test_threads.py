"""What SDL and FreeType allow only on the loop's own thread is done there, whoever collects."""

import gc
import subprocess
import sys
import threading
import time

import pygame
import pytest
import tour
from PIL import ImageFont
from pygame._sdl2.video import Texture

from bubble_pop.app import TICK
from bubble_pop.audio.speaker import CALLS
from bubble_pop.backend.jobs import Job, Queue
from bubble_pop.backend.pygame import desktop, fonts, renderer, sdl
from bubble_pop.backend.pygame.mixer import decode
from bubble_pop.content import assets
from bubble_pop.storage import campaign_levels
from tests.rig import Pad, Rig

pytestmark = pytest.mark.threaded


@pytest.fixture
def uses(monkeypatch):
    """What has been done to textures, fonts and controllers, and on which thread."""
    seen = set()

    def watched(kind, make):
        def note(what):
            seen.add((kind, what, threading.current_thread().name))

        class Watched:
            def __init__(self, *arguments, **more):
                note("opened")
                vars(self)["real"] = make(*arguments, **more)

            def __getattr__(self, name):
                note("used")
                return getattr(self.real, name)

            def __setattr__(self, name, value):
                setattr(self.real, name, value)

            def __del__(self):
                note("freed")

        return Watched

    class Target(Texture):  # the renderer takes only a real one
        def __del__(self):
            seen.add(("target", "freed", threading.current_thread().name))

    Target.from_surface = watched("texture", Texture.from_surface)
    monkeypatch.setattr(renderer, "Texture", Target)
    monkeypatch.setattr(pygame, "Font", watched("font", pygame.Font))
    monkeypatch.setattr(pygame, "Joystick", watched("stick", pygame.Joystick))
    monkeypatch.setattr(ImageFont, "truetype", watched("font", ImageFont.truetype))
    monkeypatch.setattr(fonts, "_Variable", fonts._Variable.__wrapped__)
    fonts._opened.cache_clear()
    yield seen
    fonts._opened.cache_clear()


def elsewhere(seen):
    return {use for use in seen if use[2] != "MainThread"}


def collect_on_another_thread():
    other = threading.Thread(target=gc.collect, name="saving")
    other.start()
    other.join()


def test_what_a_closed_game_held_is_freed_by_the_loop_whichever_thread_collects(uses, tmp_path):
    gc.disable()
    try:
        rig = Rig(tmp_path)
        Pad(rig)
        rig.flow.play(campaign_levels.level(45))
        for _ in range(30):
            rig.app.frame(TICK)
        rig.flow.close()
        sticks, rig.plugged[:] = [stick.id for stick in rig.plugged], []
        del rig
        collect_on_another_thread()
    finally:
        gc.enable()
    rig = Rig(tmp_path)
    Pad.detach(*sticks)
    rig.wait(100)
    rig.close()
    assert elsewhere(uses) == set()
    assert {kind for kind, what, _ in uses if what == "freed"} >= {"texture", "target", "stick"}


def test_sprites_that_are_let_go_in_play_do_not_pile_up(rig):
    def alive():
        return sum(isinstance(one, Texture) for one in gc.get_objects())

    rig.play()
    rig.wait(100)
    before = alive()
    for number in range(2000):
        rig.stage.art.pen.sprite(str(number), 100, 10).finish()
    assert before < alive() < before + 500


@pytest.mark.slow
@pytest.mark.parametrize("language", ["ja", "ru"])
def test_no_screen_touches_a_font_or_a_texture_on_another_thread(uses, tmp_path, language):
    for flow in tour.flows(desktop.backend(), tmp_path, (360, 640), language=language):
        flow.tick = drawing(flow)
        for _ in tour.screens(flow):
            collect_on_another_thread()
    assert elsewhere(uses) == set()
    assert {("font", "used", "MainThread"), ("texture", "freed", "MainThread")} <= uses


def drawing(flow):
    """The tour only ticks. This also draws each screen as it comes, as the loop does."""

    def tick(real=flow.tick):
        real()
        if flow.stack.sliding_in and not flow.stack.rehearse():
            flow.stack.draw(0)

    return tick


def test_nor_does_the_second_thread_write_a_new_screens_words(uses, boot):
    rig = boot(language="ru")
    rig.flow.options()
    for _ in range(30):
        rig.app.frame(TICK)
        rig.backend.work.wait()
    assert elsewhere(uses) == set()
    assert ("font", "used", "MainThread") in uses


CRASH = """
import gc, sys, threading, pathlib
from tests.rig import Rig
rig = Rig(pathlib.Path(sys.argv[1]), size=(1280, 720))
screen, done = rig.stage.screen, threading.Event()
def black():
    return rig.backend.images.blank(screen.size, (0, 0, 0, 255))
def collect():
    while not done.wait(0.001):
        gc.collect()
gc.freeze()
threading.Thread(target=collect).start()
for _ in range(60):
    cycle = [screen.sprite(black) for _ in range(5)]
    for sprite in cycle:
        sprite.draw(640, 360)
    screen.finish()
    cycle.append(cycle)
    del cycle, sprite
    screen.renderer.present()
done.set()
rig.close()
"""


@pytest.mark.slow
def test_a_collection_while_a_frame_is_presented_does_not_crash(tmp_path):
    assert subprocess.run([sys.executable, "-c", CRASH, tmp_path], timeout=120).returncode == 0


def test_a_job_that_two_threads_want_at_once_is_done_once():
    begun, made = threading.Event(), []

    def make():
        made.append(object())
        begun.set()
        time.sleep(0.2)  # in which the second would get in, but for the lock
        return made[-1]

    job = Job(make, Queue())
    other = threading.Thread(target=job.get)
    other.start()
    begun.wait()
    assert [job.get()] == made
    other.join()


@pytest.mark.parametrize("damage", ["missing", "damaged"])
def test_a_bad_asset_is_reported_at_once_although_nothing_is_drawn(
    boot, monkeypatch, tmp_path, damage
):
    rig = boot(reduced_motion=True)
    while rig.app.frame(TICK):
        pass
    rig.backend.work.wait()
    monkeypatch.setattr(assets, "root", lambda: tmp_path)
    (tmp_path / "sfx" / "voices").mkdir(parents=True)
    for call in CALLS if damage == "damaged" else ():
        (tmp_path / "sfx" / "voices" / f"skip-{call}.flac").write_text("noise")
    rig.stage.speaker.set_cast(["skip"])
    assert not rig.app.frame(TICK)
    rig.backend.work.wait()
    with pytest.raises(assets.AssetError, match=rf"skip-\w+.flac is {damage}"):
        rig.app.frame(TICK)


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL's lock by its symbol")
def test_a_sound_is_decoded_without_the_mixers_lock(rig):
    """Whoever holds it silences the music."""
    library, sounds = sdl._library(), []
    devices = [number for number in range(1, 17) if library.SDL_GetAudioDeviceStatus(number)]
    other = threading.Thread(target=lambda: sounds.append(decode("music", "aero-tense.ogg")))
    assert devices
    for device in devices:
        library.SDL_LockAudioDevice(device)
    try:
        other.start()
        other.join(20)
        done = not other.is_alive()
    finally:
        for device in devices:
            library.SDL_UnlockAudioDevice(device)
        other.join()
    assert done and sounds[0].get_length() > 1
