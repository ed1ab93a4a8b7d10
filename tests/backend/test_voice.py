"""The desktop's voice, with made-up engines. tests/platforms/test_speech.py has a real one."""

import os
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from bubble_pop.backend.pygame import system
from bubble_pop.backend.pygame.speech import dispatcher, readers, voice
from bubble_pop.backend.pygame.speech.child import Child
from bubble_pop.backend.pygame.speech.library import voice_for
from bubble_pop.backend.voice import Guess
from tests.waiting import wait_for

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's processes")
# Stands in for the library, in the child. It crashes or sticks when it is told to.
PRISM = """
import os, time, types
class PrismError(Exception): ...
class Backend:
    name, voices_count, voice, speaking = "Parrot", 2, 0, True
    features = types.SimpleNamespace(supports_output=True, supports_is_speaking=True)
    get_voice_language = ["en-GB", "ja-JP"].__getitem__
    def output(self, text, interrupt):
        print("chatter", flush=True)
        if text == "crash": os._exit(11)
        if text == "stick": time.sleep(60)
        with open(os.path.dirname(__file__) + "/said", "a", encoding="utf-8") as said:
            print(self.voice, text, interrupt, file=said)
class Context:
    backends_count, id_of, name_of, priority_of = 1, str, str, len
    def create(self, name): return Backend()
"""


class Engine:
    name, gone, tells = "made up", False, None

    def __init__(self):
        self.said, self.free = [], threading.Event()
        self.free.set()

    def find(self):
        self.speaking()
        return self

    def say(self, text, language, cutting_in):
        self.said.append(text)
        self.free.wait()

    def speaking(self):
        if self.gone:
            raise OSError
        return self.tells

    def close(self):
        pass


@pytest.fixture
def engine(monkeypatch):
    for name in ("WHILE_SILENT", "FIRST_RETRY", "LAST_RETRY"):
        monkeypatch.setattr(voice, name, 0.01)
    yield (engine := Engine())
    engine.free.set()


@pytest.fixture
def speaker(engine):
    with closing(voice.Voice(engine.find)) as speaker:
        yield speaker


def test_cutting_in_drops_what_waits_and_the_rest_keeps_its_order(speaker, engine):
    engine.free.clear()
    speaker.say("one", "en", False)
    wait_for(lambda: engine.said)
    for text, cutting_in in (("two", False), ("three", True), ("four\r\n.\0 five", False)):
        speaker.say(text, "en", cutting_in)
    engine.free.set()
    wait_for(lambda: len(engine.said) == 3)
    assert engine.said == ["one", "three", "four . five"]


def test_a_stuck_engine_is_lost_and_holds_up_neither_speech_nor_closing(
    speaker, engine, monkeypatch
):
    engine.free.clear()
    monkeypatch.setattr(voice, "PATIENCE", 0.05)
    speaker.say("one", "en", False)
    wait_for(lambda: engine.said and speaker.lost)
    speaker.say("two", "en", True)
    assert not speaker.speaking
    speaker.close()
    assert engine.said == ["one"]


def test_a_voice_that_comes_back_says_the_latest(speaker, engine):
    engine.gone = True
    wait_for(lambda: speaker.lost)
    speaker.say("old", "en", True)
    speaker.say("new", "en", True)
    engine.gone = False
    wait_for(lambda: engine.said and not speaker.lost)
    assert engine.said == ["new"]


def test_an_engine_that_can_tell_is_believed_over_the_guess(speaker, engine):
    speaker.say("long " * 200, "en", True)
    assert speaker.speaking
    engine.tells = False
    wait_for(lambda: not speaker.speaking)


def test_closing_cuts_off_a_long_speech(speaker, engine):
    speaker.say("long " * 200, "en", True)
    speaker.close()
    wait_for(lambda: engine.said[-1:] == [""])


def test_the_guess_adds_up_until_something_cuts_in(monkeypatch):
    monkeypatch.setattr("bubble_pop.backend.voice.time.monotonic", lambda: 100)
    guess, left = Guess(), []
    for text, cutting_in in (("a" * 30, False), ("a" * 15, False), ("あ" * 6, True)):
        guess.add(text, cutting_in)
        left.append(guess.seconds_left)
    assert left == [2, 3, 1]


@pytest.mark.parametrize("driver", ["dummy", "disk"])
def test_a_game_that_plays_no_sound_finds_no_voice_and_no_screen_reader(driver, monkeypatch):
    monkeypatch.delenv("BUBBLE_POP_VOICE")
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    monkeypatch.setattr(readers.Processes, "running", lambda self: True)
    assert not system.has_screen_reader()
    with pytest.raises(OSError, match="turned off"):
        voice.best_engine()
    with closing(system.voice()) as speaker:
        wait_for(lambda: speaker.lost)


def test_asking_for_a_screen_reader_loads_no_speech():
    code = """import sys, threading
from bubble_pop.backend.pygame import system
system.has_screen_reader()
print(threading.active_count(), *(name for name in sys.modules if "speech." in name))"""
    env = os.environ | {"BUBBLE_POP_VOICE": "on", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    found = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert found.split() == ["1", "bubble_pop.backend.pygame.speech.readers"]


@linux_only
def test_orca_is_noticed_as_it_comes_and_goes(tmp_path):
    def name(pid, text):
        (tmp_path / pid).mkdir(exist_ok=True)
        (tmp_path / pid / "comm").write_text(f"{text}\n")

    orca = readers.Processes("orca", str(tmp_path))
    name("1", "speech-dispatch")
    name("2", "orca-slicer")
    name("3", "bash")
    assert not orca.running()
    name("3", "orca")  # as after a fork
    assert [orca.running() for _ in range(3)] == [True] * 3
    (tmp_path / "3" / "comm").unlink()
    assert not orca.running()


@pytest.mark.parametrize(
    ("voices", "rate"), [('{"default": {"rate": 80}}', 60), ("{}", None), ("[", None), ("1", None)]
)
def test_the_speed_that_is_set_in_orca_is_kept(voices, rate, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "orca").mkdir()
    settings = f'{{"profiles": {{"default": {{"voices": {voices}}}}}}}'
    (tmp_path / "orca" / "user-settings.conf").write_text(settings)
    assert dispatcher.orcas_rate() == rate


def test_the_usual_voice_is_kept_unless_it_cannot_speak_the_language():
    spoken = ["en-US", "pt-PT", "en-GB", "pt_BR", "de"]
    assert [voice_for(code, spoken, 2) for code in ("en", "pt_BR", "de", "ja")] == [2, 3, 4, 2]


@pytest.mark.parametrize("fault", ["crash", pytest.param("stick", marks=pytest.mark.slow)])
def test_a_library_that_fails_in_its_process_is_started_again(fault, engine, tmp_path, monkeypatch):
    (tmp_path / "prism.py").write_text(PRISM)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    children, said = [], tmp_path / "said"
    with closing(voice.Voice(lambda: children.append(Child()) or children[-1])) as speaker:
        speaker.say("one", "en", True)
        speaker.say(fault, "en", False)
        speaker.say("泡", "ja", False)
        wait_for(lambda: said.exists() and "泡" in said.read_text("utf-8", "replace"))
    assert said.read_text("utf-8").splitlines() == ["0 one True", "1 泡 False"]
    assert [child.name for child in children] == ["Parrot"] * 2
    wait_for(lambda: all(child.process.returncode is not None for child in children))
