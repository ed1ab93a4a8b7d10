"""The real mix, captured by SDL's disk driver."""

import dataclasses
import subprocess
import sys
import time
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
import soundfile
from scipy.signal import correlate

from bubble_pop.audio.cues import Cues
from bubble_pop.audio.speaker import Speaker
from bubble_pop.audio.tones import Tones
from bubble_pop.backend.pygame import desktop
from bubble_pop.backend.pygame.sound_device import RATE
from bubble_pop.content import assets
from bubble_pop.rules import Setup
from bubble_pop.rules.events import (
    Arrived,
    Attacked,
    Bubble,
    Descended,
    Earned,
    Finished,
    Fired,
    Landed,
    Popped,
    Rise,
    Stopped,
)
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.specials import BOMB, LIGHTNING, STAR

SOLO = Setup("tulip")
THEMES = ["aero", "candy"]
LATER_TRACKS = [
    pytest.param(f"{theme}-{n}", marks=pytest.mark.slow) for theme in THEMES for n in (2, 3, 4)
]
FRAME = 4  # bytes


class Tape:
    """Time is counted in captured samples, so a busy machine changes nothing."""

    def __init__(self, file, theme, music=0, effects=10):
        self.file, self.speaker = file, Speaker(desktop.backend())
        self.speaker.set_theme(theme)
        self.speaker.set_volumes(music, effects)
        self.speaker.set_music(theme)
        self.cues = Cues(self.speaker, SOLO)

    def now(self):
        return self.file.stat().st_size // FRAME

    def roll(self, ticks):
        start = self.now()
        for tick in range(ticks):
            while self.now() < start + tick * RATE // 60:
                time.sleep(0.0005)
            self.cues.tick()
            self.speaker.tick()

    def alone(self, name, pan=0):
        """One sound, by itself."""
        start = self.now()
        self.speaker.play(name, pan)
        while pygame.mixer.get_busy():
            time.sleep(0.001)
        self.roll(4)
        return self.samples()[start:]

    def samples(self):
        return np.fromfile(self.file, np.int16, self.now() * 2).reshape(-1, 2) / 32768


@pytest.fixture
def tape(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("there, SDL lets nobody read the mix while it is written")

    def tape(*arguments, delay=3, **settings):
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "mix.raw"))
        monkeypatch.setenv("SDL_DISKAUDIODELAY", str(delay))
        return Tape(tmp_path / "mix.raw", *arguments, **settings)

    yield tape
    pygame.mixer.quit()


def pitch(samples):
    return np.abs(np.fft.rfft(samples.mean(axis=1), 1 << 16)).argmax() * RATE / (1 << 16)


def popped(matched, dropped=0, combo=1):
    return Popped(0, (Bubble(4.5, 3, 1),) * matched, (Bubble(4.5, 5, 2),) * dropped, combo, 0)


def listening(play):
    return Cues(SimpleNamespace(play=play, set_cast=list), SOLO)


def notes(event, kind="pop"):
    played = []
    cues = listening(lambda name, *how: played.append(name))
    cues.hear(event)
    for _ in range(200):
        cues.tick()
    return [name for name in played if name.startswith(kind)]


@pytest.mark.parametrize("theme", THEMES)
def test_each_link_of_a_chain_reaction_rises_higher(tape, theme):
    mix = tape(theme)
    mix.speaker.set_cast(["skip"])
    rising = tuple(Rise(Bubble(1, y, 2), (4, 2), 40 * y) for y in range(1, 5))
    first = dataclasses.replace(popped(3), rising=rising)
    assert notes(first, "rise") == ["rise0", "rise1", "rise2", "rise3"]
    assert notes(dataclasses.replace(first, link=2), "rise")[0] == "rise2"
    assert (np.diff([pitch(mix.alone(name)) for name in notes(first, "rise")]) > 0).all()


@pytest.mark.parametrize("theme", THEMES)
def test_the_pitch_rises_along_a_chain_and_with_the_combo(tape, theme):
    mix = tape(theme)
    heard = {name: pitch(mix.alone(name)) for name in notes(popped(30))}
    for size, combo in ((3, 1), (8, 2), (30, 1), (30, 9)):
        chain = [heard[name] for name in notes(popped(size, combo=combo))]
        assert len(chain) >= min(size, 6)
        assert (np.diff(np.log2(chain)) > 1.5 / 12).all()
    firsts = [heard[notes(popped(3, combo=combo))[0]] for combo in range(1, 7)]
    assert firsts == sorted(set(firsts))
    assert max(heard.values()) / min(heard.values()) == pytest.approx(4, rel=0.03)


def test_the_pops_of_a_chain_follow_each_other_by_a_thirtieth_of_a_second():
    played, ticks = [], 0
    cues = listening(lambda *_: played.append(ticks / 60))
    cues.hear(popped(8))
    while (ticks := ticks + 1) < 60:
        cues.tick()
    assert np.diff(played) == pytest.approx([0.035] * 7, abs=0.005)


@pytest.mark.parametrize("track", [*THEMES, *LATER_TRACKS])
def test_nothing_clips_when_a_big_drop_plays_over_the_music(tape, track):
    mix = tape(track.partition("-")[0], music=10)
    mix.speaker.set_music(track)
    mix.speaker.tense = True
    mix.roll(50)
    for event in (Landed(0, 0, Bubble(4.5, 3, 1)), popped(12, 30), Fired(0, None, 1), Descended(0)):
        mix.cues.hear(event)
    mix.roll(10)
    mix.cues.hear(popped(12, 30, combo=2))
    mix.cues.hear(Finished(0, "cleared"))
    mix.roll(90)
    assert 0.3 < np.abs(mix.samples()).max() < 0.99


@pytest.mark.parametrize("fields", [1, 2, 4])
def test_nor_with_every_special_at_once_or_several_fields(tape, fields):
    mix = tape("candy", music=10)
    mix.cues = Cues(mix.speaker, VersusSetup("tulip", players=fields) if fields > 1 else SOLO)
    specials = tuple(Bubble(4.5, 3, value) for value in (BOMB, STAR, LIGHTNING)) * (fields == 1)
    for player in range(fields):
        pop = dataclasses.replace(popped(12, 30), player=player, set_off=specials)
        extra = Earned(0, BOMB) if specials else Attacked(player, pop.matched[0], 39, 0, 0)
        for event in (Landed(player, 0, pop.matched[0]), pop, extra, Finished(0, "cleared")):
            mix.cues.hear(event)
        for event in () if specials else (Arrived(player, (0,) * 5), Stopped(player, "lost")):
            mix.cues.hear(event)
    mix.roll(90)
    assert 0.2 < np.abs(mix.samples()).max() < 0.99


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_nor_with_the_tones_of_play_by_ear(tape, theme):
    mix = tape(theme, music=10)
    mix.speaker.tense, tones = True, Tones(mix.speaker)
    mix.roll(50)
    for color in (2, 3, BOMB):
        landed = Landed(0, 0, Bubble(0.5, 11, color))
        tones.hear(landed, 9)
        mix.cues.hear(landed)
        mix.cues.hear(dataclasses.replace(popped(12, 30), set_off=(Bubble(0.5, 11, BOMB),)))
        for _ in range(15):
            tones.bubble(color, 0.5, 11, 9)
            for _ in range(4):
                tones.tick()
            mix.roll(4)
    assert 0.3 < np.abs(mix.samples()).max() < 0.99


def test_a_tone_at_a_wall_is_only_on_that_side(tape):
    mix = tape("aero")
    Tones(mix.speaker).bubble(1, 8.5, 3, 9)
    mix.roll(20)
    left, right = np.abs(mix.samples()).max(axis=0)
    assert left < 0.001 < 0.05 < right


def test_in_versus_each_player_has_a_side(tape):
    mix = tape("aero")
    Cues(mix.speaker, VersusSetup("tulip")).hear(Fired(1, None, 1))
    mix.roll(40)
    left, right = np.abs(mix.samples()).sum(axis=0)
    assert right > 1.5 * left


def test_mute_is_silent(tape):
    mix = tape("aero", music=0, effects=0)
    mix.speaker.tense = True
    mix.cues.hear(popped(12, 30))
    mix.roll(60)
    assert len(mix.samples()) > RATE / 2
    assert not mix.samples().any()


def test_a_pause_holds_the_music_and_its_tension(tape):
    mix = tape("aero", music=10)
    mix.speaker.tense = True
    mix.roll(50)
    mix.speaker.set_music("aero", held=True)
    mix.roll(30)
    assert mix.samples().any()
    assert not mix.samples()[-RATE // 4 :].any()


def test_sounds_come_from_their_side(tape):
    mix = tape("aero")
    left, right = np.abs(mix.alone("land", -0.6)).sum(axis=0)
    assert left > 1.5 * right


@pytest.mark.parametrize("track", ["aero", "candy", "title", "aero-versus", *LATER_TRACKS])
@pytest.mark.slow
def test_the_loop_has_no_seam(tape, track):
    whole, _ = soundfile.read(assets.root() / "music" / f"{track}.ogg")
    mix = tape("aero", music=10, delay=0)
    mix.speaker.set_music(None)
    mix.speaker.set_music(track)
    while pygame.mixer.music.get_pos() < 1000 * (len(whole) / RATE + 1):
        time.sleep(0.005)
    pygame.mixer.quit()
    heard = mix.samples()[:, 0]
    # Find the track's last half second in the mix: its first must follow at once.
    half = RATE // 2
    # By least squares, since plain correlation prefers a louder passage on the same chord.
    energy = np.cumsum(np.append(0, heard**2))
    misfit = energy[half:] - energy[:-half] - 2 * correlate(heard, whole[-half:, 0], "valid")
    end = misfit.argmin() + half
    expected = np.concatenate([whole[-half:, 0], whole[:half, 0]])
    assert np.abs(heard[end - half : end + half] - expected).max() < 0.002
    steps = np.abs(np.diff(heard[end - half : end + half]))
    assert steps[half - 1] < np.percentile(steps, 99.9) * 1.5


def test_pausing_just_as_a_sound_ends_does_not_freeze():
    code = """
import sys, time
from bubble_pop.backend.pygame import desktop
from bubble_pop.audio.speaker import Speaker
speaker = Speaker(desktop.backend())
speaker.set_theme("aero"); speaker.set_volumes(9, 9); speaker.set_music("aero")
sys.setswitchinterval(60)  # keep the GIL while the sound ends
for held in (True, False):
    speaker.play("menu")
    until = time.monotonic() + 0.3
    while time.monotonic() < until: pass
    speaker.set_music("aero", held)
speaker.play("menu")
speaker.close()
"""
    assert subprocess.run([sys.executable, "-c", code], check=False, timeout=30).returncode == 0


def test_sound_comes_when_a_speaker_does_and_returns_when_it_is_replugged(boot, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    rig = boot()
    for _ in ("after boot", "replugged during play"):
        rig.wait(200)
        assert not pygame.mixer.get_init()
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        rig.wait(200)
        rig.stage.speaker.play("pop3")
        assert (pygame.mixer.music.get_busy(), pygame.Channel(1).get_busy()) == (True, True)
        rig.play()
        monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
        rig.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
