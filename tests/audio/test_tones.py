"""The tones of play by ear, through the real decoder and resampler, and mixed here."""

from functools import cache
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from scipy import signal
from sound import dsp
from sound.tones import loudness

from bubble_pop.audio.speaker import DUCKED, Speaker
from bubble_pop.audio.tones import COLORS, TIMBRES, TONES, Tones
from bubble_pop.backend.jobs import Queue
from bubble_pop.backend.pygame.mixer import Mixer
from bubble_pop.content import assets, bubble_names
from bubble_pop.rules import events
from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.grid import ROW_HEIGHT, ROWS
from bubble_pop.rules.shot import MAX_AIM, trace

TICK = dsp.RATE // 60
RED = 1


class Studio(Mixer):
    """A speaker whose mixer notes what it is asked for."""

    def __init__(self, mono=False):
        super().__init__(SimpleNamespace(wait=list))
        self.jobs, self.now, self.played, self.loaded, self.volumes = Queue(), 0, [], [], []
        work = SimpleNamespace(background=self.jobs)
        self.speaker = Speaker(SimpleNamespace(mixer=self, work=work), mono=mono)
        self.speaker.set_volumes(10, 10)
        self.tones = Tones(self.speaker)

    def load(self, *path):
        self.loaded.append(path)
        return super().load(*path)

    def play(self, clip, left, right):
        samples = pygame.sndarray.array(clip) / 32768
        sound = samples.reshape(len(samples), -1)[:, 0]
        self.played.append(SimpleNamespace(at=self.now, sound=sound, left=left, right=right))

    def set_music_volumes(self, music, layer):
        self.volumes.append((music, layer))

    def roll(self, ticks):
        for _ in range(ticks):
            self.now += 1
            self.tones.tick()
            self.speaker.tick()

    def bubble(self, value, row=6, x=4.5, width=9):
        self.tones.bubble(value, x, 0.5 + row * ROW_HEIGHT, width)
        self.roll(8)
        return self.played[-1]

    def mix(self, side):
        parts = [(one.at / 60, getattr(one, side) * one.sound) for one in self.played]
        return dsp.layer(self.now / 60 + 1, parts)


@pytest.fixture
def studio():
    yield (studio := Studio())
    studio.speaker.close()


def pitch(sound):
    """In semitones: its lowest strong partial, once it has settled."""
    power = np.abs(np.fft.rfft(sound[len(sound) // 3 :], 1 << 14))
    first = np.argmax(power > 0.4 * power.max())
    return 12 * np.log2(first + power[first : int(first * 1.3)].argmax())


def side(note):
    return (note.right - note.left) / max(note.right, note.left)


@cache
def phone():
    return signal.butter(4, [500, 6000], "bandpass", fs=dsp.RATE, output="sos")


def envelope(sound):
    """How its loudness moves, through a small speaker. Nothing here depends on its pitch."""
    heard = np.abs(signal.sosfilt(phone(), np.pad(sound, (0, 16_000 - len(sound)))))
    shape = heard.reshape(-1, 200).mean(axis=1)
    return shape / np.linalg.norm(shape)


def test_every_bubble_has_a_timbre_and_every_file_is_used():
    assert set(TIMBRES) == {*bubble_names.NAMES, *range(1, 9)}
    assert COLORS == bubble_names.COLORS
    files = list((assets.root() / "sfx" / "tones").iterdir())
    assert {file.stem for file in files} == {file for file, _step in TONES.values()}
    assert sum(file.stat().st_size for file in files) < 150_000


@pytest.mark.parametrize("value", [EMPTY, *range(1, 10)])
def test_each_row_is_about_a_whole_tone_below_the_last(studio, value):
    pitches = [pitch(studio.bubble(value, row).sound) for row in range(ROWS)]
    assert np.diff(pitches) == pytest.approx([-2] * (ROWS - 1), abs=0.7)


def test_what_is_off_the_field_takes_the_nearest_note_and_side(studio):
    assert np.array_equal(studio.bubble(RED, -3).sound, studio.bubble(RED, 0).sound)
    assert np.array_equal(studio.bubble(RED, 15).sound, studio.bubble(RED, 12).sound)
    assert studio.bubble(RED, x=-2).right == 0


@pytest.mark.parametrize("width", [9, 17])
def test_pan_spans_the_field_at_one_loudness(studio, width):
    notes = [studio.bubble(RED, x=x, width=width) for x in np.arange(0.5, width, 0.5)]
    assert [side(note) for note in notes] == pytest.approx(np.linspace(-1, 1, len(notes)))
    assert [np.hypot(note.left, note.right) for note in notes] == pytest.approx([1] * len(notes))


def test_in_mono_a_side_is_no_louder_than_the_middle(studio):
    studio.speaker.set_mono(True)
    assert studio.bubble(RED, x=0.5).left == studio.bubble(RED).left == studio.played[0].right


def test_colors_are_equally_loud_at_every_height(studio):
    levels = [loudness(studio.bubble(v, row).sound) for v in range(1, 9) for row in range(ROWS)]
    assert 20 * np.log10(max(levels) / min(levels)) < 2.2


def test_the_first_four_colors_differ_in_their_envelopes_alone(studio):
    heard = [envelope(studio.bubble(v, row).sound) for v in range(1, 5) for row in range(ROWS)]
    for row in range(ROWS):
        for one, other in combinations(heard[row::ROWS], 2):
            assert np.linalg.norm(one - other) > 0.35


@pytest.mark.parametrize("aim", [0, -420, 420, 600, -MAX_AIM])
@pytest.mark.parametrize("pops", [False, True])
def test_a_preview_is_each_wall_and_then_the_landing(studio, aim, pops):
    shot = trace(Board(), aim)
    studio.tones.aim(shot, 4, 9, pops)
    studio.roll(60)
    xs = [x for x, _y in shot.path[1:]] + [shot.path[-1][0]] * pops
    assert [side(note) for note in studio.played] == pytest.approx([(x - 4.5) / 4 for x in xs])
    assert (np.diff([note.at for note in studio.played]) >= 2).all()
    assert max(note.at * TICK + len(note.sound) for note in studio.played) < 0.36 * dsp.RATE


def test_a_preview_lands_on_the_cell_that_it_is_given(studio):
    studio.tones.aim(trace(Board(), 0), RED, 9, False, at=(6.5, 0.5 + 3 * ROW_HEIGHT))
    studio.roll(9)
    assert side(studio.played[0]) == 0.5
    assert np.array_equal(studio.played[0].sound, studio.bubble(RED, 3).sound)


def test_a_new_preview_drops_the_rest_of_the_last_and_the_last_of_all_is_heard(studio):
    studio.tones.aim(trace(Board(), -MAX_AIM), RED, 9, True)
    for way in (-1, 0, 1):
        studio.tones.edge(way)
    studio.roll(60)
    assert [(note.at, side(note)) for note in studio.played] == [(0, -1), (4, 1)]


@pytest.mark.parametrize("value", TIMBRES)
def test_a_held_key_leaves_room_for_the_music_and_a_pop(studio, value):
    straight = trace(Board(), 0)
    for tick in range(180):
        studio.tones.aim(straight, value, 9, True, (0.5, 12 - tick // 14 * ROW_HEIGHT))
        studio.roll(1)
    assert len(studio.played) >= 45
    assert dsp.peak(studio.mix("left")) + 0.23 + 0.11 + 0.2 < 0.98


def test_a_real_shot_climbs_to_its_wall_and_lands_in_its_color(studio):
    shot = trace(Board(), -420)
    studio.tones.hear(events.Fired(0, shot, RED), 9)
    studio.roll(9)
    studio.tones.hear(events.Rebounded(0, *shot.path[1]), 9)
    studio.roll(7)
    studio.tones.hear(events.Landed(0, 0, events.Bubble(6.5, 0.5, RED)), 9)  # early
    studio.roll(60)
    *flight, landing = studio.played
    assert [note.at for note in studio.played] == [4, 8, 9, 12, 16, 16]
    assert side(flight[2]) == -1 < side(flight[0]) < 0
    assert (np.diff([pitch(flight[n].sound) for n in (0, 1, 3, 4)]) > 0).all()
    assert side(landing) == pytest.approx(0.5)
    assert np.array_equal(landing.sound, studio.bubble(RED, 0).sound)


def test_tones_are_made_once_in_the_background_and_outlast_a_theme_and_a_device(studio):
    def tones_loaded():
        return sum("tones" in path for path in studio.loaded)

    files = len({file for file, _step in TONES.values()})
    studio.speaker.set_theme("aero")
    assert not studio.loaded
    studio.jobs.work()
    studio.speaker.set_theme("candy")
    Tones(studio.speaker)
    first = studio.bubble(RED, 1)
    assert tones_loaded() == files
    studio.speaker.reopen()
    studio.jobs.work()
    assert tones_loaded() == 2 * files
    assert np.array_equal(studio.bubble(RED, 1).sound, first.sound)
    assert (len(studio.played), tones_loaded()) == (2, 2 * files)


def test_tones_wait_for_a_device(monkeypatch):
    pygame.mixer.quit()
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "nonesuch")
        studio = Studio()
    studio.tones.edge(1)
    studio.roll(9)
    studio.speaker.reopen()
    studio.tones.edge(-1)
    studio.speaker.close()
    assert [side(note) for note in studio.played] == [-1]


def test_the_music_and_its_layer_duck_quickly_and_come_back_gently(studio):
    studio.speaker.tense = True
    studio.roll(50)
    studio.volumes.clear()
    studio.roll(50)
    assert not studio.volumes
    studio.speaker.ducked = True
    studio.roll(50)
    assert (len(studio.volumes), studio.volumes[-1]) == (6, (DUCKED, DUCKED))
    studio.speaker.ducked = False
    studio.roll(100)
    rising = np.array(studio.volumes[5:])
    assert (len(rising), *rising[-1]) == (61, 1, 1)
    assert 0 < np.diff(rising, axis=0).min() < np.diff(rising, axis=0).max() < 0.03
