"""Real speech, through speech-dispatcher and espeak-ng. It is kept in build/platforms."""

import io
import os
import signal
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import soundfile
from scipy.signal import spectrogram

from bubble_pop.backend.pygame import system
from bubble_pop.backend.pygame.speech.child import Child
from bubble_pop.backend.pygame.speech.voice import Voice
from tests.platforms.conftest import ROOT, server
from tests.platforms.dispatcher import RATE, Daemon
from tests.platforms.test_playing import playing
from tests.waiting import wait_for

pytestmark = pytest.mark.platform
LONG = "This sentence goes on for a good while, and nobody wants to hear the end of it. " * 3
LANGUAGES = ("en", "de", "es", "fr", "it", "ja", "pl", "pt_BR", "ru")
ALIKE = 0.8


@pytest.fixture
def daemon(monkeypatch):
    # Not tmp_path, which can be too long for a socket.
    with tempfile.TemporaryDirectory() as folder, closing(Daemon(Path(folder))) as daemon:
        for name, value in daemon.env.items():
            monkeypatch.setenv(name, value)
        daemon.start()
        yield daemon


@pytest.fixture
def voice(daemon):
    with closing(system.voice()) as voice:
        yield voice


def keep(name, sound):
    (folder := ROOT / "build" / "platforms").mkdir(parents=True, exist_ok=True)
    soundfile.write(folder / f"speech-{name}.wav", sound / 2**15, RATE)


def picture(sound):
    """Its spectrogram without the pauses, stretched to one length."""
    power = spectrogram(sound / abs(sound).max(), nperseg=512, noverlap=384)[2][:128]
    bands = power.reshape(16, 8, -1).sum(axis=1)
    bands = bands[:, bands.sum(axis=0) > 1e-2]
    return np.log([[part.mean() + 1e-4 for part in np.array_split(band, 40)] for band in bands])


def likeness(sound, text, language):
    """To what espeak-ng makes of these words by itself."""
    command = ["espeak-ng", "--stdout", "-s", "170", "-v", language.replace("_", "-").lower(), text]
    own = soundfile.read(io.BytesIO(subprocess.check_output(command)))[0]
    one, other = (it - it.mean(axis=1, keepdims=True) for it in map(picture, (sound, own)))
    return np.corrcoef(one.ravel(), other.ravel())[0, 1]


def test_each_language_is_spoken_in_its_own_voice(daemon, voice):
    for language in LANGUAGES:
        voice.say("758", language, cutting_in=False)
        keep(language, sound := daemon.take())
        alike = {other: likeness(sound, "758", other) for other in LANGUAGES}
        assert max(alike, key=alike.get) == language and alike[language] > ALIKE, alike
        assert not voice.speaking and not voice.lost


def test_cutting_in_ends_what_is_said_and_all_that_is_queued(daemon, voice):
    for _ in range(3):
        voice.say(LONG, "en", cutting_in=False)
    wait_for(lambda: daemon.seconds > 1)
    assert voice.speaking
    voice.say("Left bank, joins two red.", "en", cutting_in=True)
    voice.say(".", "en", cutting_in=False)  # which, unescaped, would end a message early
    voice.say("Drops five.", "en", cutting_in=False)
    keep("cut", sound := daemon.take())
    assert 3 < len(sound) / RATE < 8  # uncut, it is 40 seconds
    assert not voice.speaking and not voice.lost


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_a_daemon_that_dies_or_hangs_is_lost_until_there_is_another(daemon, voice, fault):
    voice.say(LONG, "en", cutting_in=True)
    wait_for(lambda: daemon.seconds > 0.3)
    daemon.process.send_signal(fault)
    wait_for(lambda: voice.lost)
    assert not voice.speaking
    daemon.kill()
    daemon.take()
    voice.say("Wieder da", "de", cutting_in=True)
    daemon.start()
    assert likeness(daemon.take(), "Wieder da", "de") > ALIKE and not voice.lost


def test_the_library_speaks_from_its_own_process_and_outlives_a_crash(daemon):
    children = []
    with closing(Voice(lambda: children.append(Child()) or children[-1])) as voice:
        for language in ("de", "pt_BR"):
            voice.say("758", language, cutting_in=True)
            assert likeness(daemon.take(), "758", language) > ALIKE
            count = len(children)
            children[-1].process.send_signal(signal.SIGSEGV)
            wait_for(lambda count=count: len(children) > count and not voice.lost)
    assert children[0].name == "Speech Dispatcher"


def test_the_game_speaks_and_plays_on_while_its_voice_is_dead(daemon, x11, tmp_path):
    said = tmp_path / "said.txt"

    def lines():
        return said.read_text("utf-8").splitlines()

    options = "--seed", "tulip", "--size", "640x480", "--language", "de", "--transcript", said
    with playing(x11.using(**daemon.env), tmp_path, "--speak", *options) as game:
        wait_for(lambda: daemon.seconds > 2 and len(lines()) > 2)
        for key in ("l", "b"):  # the first cuts off the welcome
            count = len(lines())
            game.keys(key)
            wait_for(lambda count=count: len(lines()) > count)
            keep(f"game-{key}", sound := daemon.take())
        alike = [likeness(sound, " ".join(lines()[count:]), code) for code in ("de", "en")]
        assert alike[0] > max(alike[1], 0.5), alike
        count = len(lines())
        daemon.kill()
        wait_for(lambda: any("doctor" in line for line in lines()[count:]))
        game.keys("space")
        wait_for(lambda: game.recorded().get("angles"))
        daemon.start()
        wait_for(lambda: daemon.seconds > 1)


def test_orca_turns_it_on_and_a_mere_daemon_does_not(daemon, x11, tmp_path):
    said, desktop = tmp_path / "said.txt", x11.using(**daemon.env)
    assert "Speech Dispatcher; no screen reader" in desktop.run("-m", "bubble_pop", "doctor")
    with playing(desktop, tmp_path, "--seed", "tulip", "--transcript", said) as game:
        game.keys("space")
        wait_for(lambda: game.recorded().get("angles"))
        assert said.read_text("utf-8") == ""
        # Its own session, so that its buses go with it.
        command = "dbus-run-session", "orca"
        env = desktop.env | {"PATH": "/usr/bin:/bin", "GSETTINGS_BACKEND": "memory"}
        with server(*command, env=env, start_new_session=True) as orca:
            try:
                wait_for(lambda: "Play by ear is on" in said.read_text("utf-8"))
                wait_for(lambda: daemon.seconds > 5)  # more than Orca's own greeting
            finally:
                os.killpg(orca.pid, signal.SIGKILL)
        wait_for(lambda: "Play by ear is off" in said.read_text("utf-8"))
