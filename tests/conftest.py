import gc
import os
import random
from functools import lru_cache

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ |= {"LANG": "C.UTF-8", "LANGUAGE": ""}
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["BUBBLE_POP_VOICE"] = "off"  # even for a test that tries another sound driver
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

steady = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("seeded", derandomize=True, max_examples=100, **steady)
settings.register_profile("soak", derandomize=False, max_examples=2000, **steady)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


def pytest_collection_finish():
    gc.freeze()  # as the game does, so that its collections are as quick


@pytest.fixture(scope="session")
def load_once():
    import pygame

    from bubble_pop.content import assets

    load, sprites = pygame.image.load, assets.root() / "sprites"
    kept = lru_cache(800)(load)
    return lambda path: kept(path) if str(path).startswith(str(sprites)) else load(path)


@pytest.fixture(scope="session")
def sound_once():
    import pygame

    from bubble_pop.backend.pygame.mixer import decode as load
    from bubble_pop.content import assets

    samples = {}

    def sound(*parts):
        key = assets.root(), pygame.mixer.get_init(), parts
        if key not in samples:
            samples[key] = load(*parts).get_raw()
        return pygame.Sound(buffer=samples[key])

    return sound


@pytest.fixture(autouse=True)
def _decode_once(request, monkeypatch, load_once, sound_once):
    """Decoding is a third of a short test's time. The long ones watch memory, so they keep none."""
    if not request.node.get_closest_marker("soak"):
        monkeypatch.setattr("pygame.image.load", load_once)
        monkeypatch.setattr("bubble_pop.backend.pygame.mixer.decode", sound_once)


@pytest.fixture(autouse=True)
def _make_only_what_is_used(request, monkeypatch):
    """Most of a screen's sprites are never drawn in a short test."""
    if not any(map(request.node.get_closest_marker, ("slow", "soak", "threaded"))):
        monkeypatch.setattr("bubble_pop.backend.pygame.work.Work.go_on", lambda self: None)
        monkeypatch.setattr("bubble_pop.app.SPARE_SECONDS", 0)


@pytest.fixture(autouse=True)
def _slide_on_time(monkeypatch):
    """A test's ticks take no time, in which a screen's sprites could be made."""
    monkeypatch.setattr("bubble_pop.scenes.slide.Slide.longest_wait", 0)


@pytest.fixture(autouse=True)
def _keep_freed_memory(request, monkeypatch):
    """Handing it back, only to ask for it again, is slow, and only the long tests watch it."""
    if not request.node.get_closest_marker("soak"):
        monkeypatch.setattr("bubble_pop.backend.pygame.memory._ask_glibc", lambda *request: None)


@pytest.fixture(autouse=True)
def _keep_pytests_report_of_a_crash(monkeypatch):
    """A game that a test starts in this process would send it to its own log, for good."""
    for name in ("enable", "disable"):
        monkeypatch.setattr(f"faulthandler.{name}", lambda *file: None)


@pytest.fixture(autouse=True)
def _open_no_file_manager(monkeypatch):
    """Random input presses Open folder too."""
    monkeypatch.setattr("bubble_pop.backend.pygame.sdl.open_url", lambda url: None)


@pytest.fixture(autouse=True)
def downloads(monkeypatch, tmp_path):
    """Random input presses Download and Export too."""
    folder = tmp_path / "Downloads"
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: folder)
    return folder


@pytest.fixture
def browser(monkeypatch):
    """The desktop, answering as a browser does. Gives the files that it has downloaded."""
    offered = {}
    answers = {"in_browser": True, "offer_file": offered.__setitem__}
    for name, answer in (
        answers | {"ask_for_file": lambda: True, "downloads": lambda: None}
    ).items():
        monkeypatch.setattr(f"bubble_pop.backend.pygame.system.{name}", answer)
    return offered


@pytest.fixture(autouse=True)
def system_languages(monkeypatch):
    """Windows and macOS do not go by LANG."""
    from bubble_pop.language import catalogues
    from bubble_pop.language.words import ENGLISH

    monkeypatch.setattr("bubble_pop.backend.pygame.system.languages", (found := []).copy)
    yield found
    catalogues.speak(ENGLISH)


@pytest.fixture(autouse=True)
def world(monkeypatch):
    """Host and Join reach a made-up network. Only a process of its own gets the real one."""
    from made_up import World

    random.seed(1)  # from which a room draws its seeds
    world = World()
    monkeypatch.setattr("bubble_pop.net.real_network.Network", world.machine)
    return world


@pytest.fixture
def boot(tmp_path):
    """Starts the game on one data folder, closing the copy before."""
    from tests.rig import Rig

    rigs = []

    def boot(**settings):
        for rig in rigs:
            rig.close()
        rigs.append(Rig(settings.pop("data", tmp_path / "data"), **settings))
        return rigs[-1]

    yield boot
    for rig in rigs:
        rig.close()


@pytest.fixture
def rig(boot):
    return boot()
