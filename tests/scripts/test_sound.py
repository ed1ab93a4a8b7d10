"""The committed effects and music, and the scripts that bake them."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
import soundfile
import synth_effects
import synth_music
from sound import bosses, drums, dsp, effects, expedition, mixing, notation, tones, voices
from sound.dsp import RATE, peak, rms, samples
from sound.effects.common import IMPACT_SECONDS
from sound.files import ROOT
from sound.score import Fader, Section
from sound.tracks import TRACKS

THEMES = list(effects.THEMES)
SONGS = [theme + kind for theme in THEMES for kind in ("", "-2", "-3", "-4", "-versus")]
EFFECTS = list(product(THEMES, effects.PEAKS))
VOICES = [("voices", f"{key}-{call}") for key, call in product(voices.THROATS, voices.CALLS)]
BOSS_SOUNDS = [("bosses", name) for name in bosses.SOUNDS]
EXPEDITION = [("expedition", name) for name in expedition.SOUNDS]
TONES = [("tones", name) for name in tones.SOUNDS]
LOUD = ["win", "descent", "bomb", "lightning", "star", "attack", "record", "knockout", "hit"]
PENTATONIC_CLIMB = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24]


@cache
def effect(theme, name):
    return soundfile.read(ROOT / "sfx" / theme / f"{name}.flac")[0]


@cache
def music(name):
    return soundfile.read(ROOT / "music" / f"{name}.ogg", dtype="float32")[0]


@cache
def music_peak(name):
    return peak(music(name))


def power_spectrum(sound):
    """One bin per hertz."""
    return np.abs(np.fft.rfft(sound, RATE)) ** 2


@cache
def pop_chain(theme):
    """Thirty pops as the game plays them: 35 ms apart, up the scale, then on the top note."""
    pop = effect(theme, "pop")
    index = np.arange(len(pop))
    notes = [np.interp(np.arange(0, len(pop), 2 ** (n / 12)), index, pop) for n in PENTATONIC_CLIMB]
    return dsp.layer(1.3, [(0.035 * n, notes[min(n, len(notes) - 1)]) for n in range(30)])


@pytest.mark.slow
def test_committed_effects_are_what_the_script_bakes(tmp_path):
    synth_effects.main(["--out", str(tmp_path), "--only", *THEMES])
    for theme, name in EFFECTS:
        baked, _ = soundfile.read(tmp_path / theme / f"{name}.flac")
        np.testing.assert_allclose(baked, effect(theme, name), atol=1e-4, err_msg=f"{theme} {name}")


@pytest.mark.slow
def test_committed_tones_are_what_the_script_bakes():
    for name in tones.SOUNDS:
        np.testing.assert_allclose(
            tones.render(name), effect("tones", name), atol=1.1 * tones.GRAIN
        )


@pytest.mark.parametrize("name", [f"{song}-tense" for song in SONGS])
@pytest.mark.slow
def test_committed_tense_layer_is_what_the_script_bakes(tmp_path, name):
    synth_music.main(["--out", str(tmp_path), "--only", name])
    baked, _ = soundfile.read(tmp_path / f"{name}.ogg")
    # Another build of the Vorbis encoder makes other errors.
    assert rms(baked - music(name)) < 0.2 * rms(baked)


@pytest.mark.soak
@pytest.mark.parametrize("name", ["title", *SONGS])
def test_committed_track_is_its_score(name):
    rendered = mixing.render(TRACKS[name]).T
    assert rms(rendered - music(name)) < 0.15 * rms(rendered)


@pytest.mark.parametrize(("theme", "name"), EFFECTS + VOICES + BOSS_SOUNDS + EXPEDITION + TONES)
def test_effect_starts_at_once_and_has_clean_ends(theme, name):
    info = soundfile.info(ROOT / "sfx" / theme / f"{name}.flac")
    assert (info.samplerate, info.channels, info.subtype) == (RATE, 1, "PCM_16")
    sound = effect(theme, name)
    assert peak(sound[:2]) < 0.01 * peak(sound)
    assert peak(sound[: samples(0.01)]) > 0.05 * peak(sound)
    assert peak(sound[-20:]) < 1e-4
    assert abs(sound.mean()) < 1e-5


@pytest.mark.parametrize("theme", THEMES)
def test_pop_is_short_and_on_the_tonic(theme):
    pop = effect(theme, "pop")
    power = power_spectrum(pop)
    pitch = int(power.argmax())
    assert len(pop) < samples(0.2)
    assert 390 <= pitch <= 540
    assert abs(1200 * np.log2(pitch / notation.hz(TRACKS[theme].tonic))) < 10
    assert power[pitch - 30 : pitch + 30].sum() > 0.6 * power.sum()


@pytest.mark.parametrize("theme", THEMES)
def test_pop_does_not_alias_two_octaves_up(theme):
    power = power_spectrum(effect(theme, "pop"))
    assert power[RATE // 8 :].sum() < 1e-4 * power.sum()


@pytest.mark.parametrize("song", SONGS)
@pytest.mark.slow
def test_strongest_notes_of_the_track_are_the_pops_scale(song):
    theme = song.partition("-")[0]
    mono = music(song).mean(axis=1)
    power = (np.abs(np.fft.rfft(mono[: len(mono) // RATE * RATE].reshape(-1, RATE))) ** 2).sum(0)
    hz = np.arange(200, 2000)
    tonic = power_spectrum(effect(theme, "pop")).argmax()
    degrees = np.round(12 * np.log2(hz / tonic)).astype(int) % 12
    strongest = np.bincount(degrees, power[hz]).argsort()[-5:]
    assert sorted(strongest) == PENTATONIC_CLIMB[:5]


@pytest.mark.parametrize("theme", THEMES)
def test_ceiling_lands_on_time(theme):
    sound = np.abs(effect(theme, "descent"))
    assert np.argmax(sound > 0.5 * sound.max()) / RATE == pytest.approx(IMPACT_SECONDS, abs=0.01)


@pytest.mark.parametrize("theme", THEMES)
def test_go_answers_ready_with_the_tonic(theme):
    tonic = notation.hz(TRACKS[theme].tonic)
    for name, ratio in (("ready", 1.5), ("go", 2)):
        assert power_spectrum(effect(theme, name)).argmax() == pytest.approx(
            ratio * tonic, rel=0.01
        )


@pytest.mark.parametrize("theme", THEMES)
def test_effects_fit_the_time_that_the_game_gives_them(theme):
    assert len(effect(theme, "count")) < samples(4 / 60)
    assert len(effect(theme, "record")) <= samples(1.3)
    assert len(effect(theme, "bounce")) < samples(0.1)


@pytest.mark.parametrize("theme", THEMES)
def test_rise_climbs_more_than_an_octave(theme):
    start, _, end, _ = np.array_split(effect(theme, "rise"), 4)
    assert power_spectrum(end).argmax() > 2 * power_spectrum(start).argmax()


@pytest.mark.parametrize("theme", THEMES)
def test_free_is_a_short_rising_trill_that_may_overlap_itself(theme):
    free = effect(theme, "free")
    start, _, end, _ = np.array_split(free, 4)
    assert len(free) < samples(0.5)
    assert power_spectrum(end).argmax() > 1.3 * power_spectrum(start).argmax()
    flock = dsp.layer(1, [(0.035 * n, free) for n in range(6)])
    assert peak(flock) <= max(effects.PEAKS.values())


@pytest.mark.parametrize("key", voices.THROATS)
def test_committed_voice_is_what_the_script_bakes(key):
    np.testing.assert_allclose(
        voices.render(key, "hurt"), effect("voices", f"{key}-hurt"), atol=1e-4
    )


def test_calls_are_short_and_about_as_loud_as_each_other():
    for voice in VOICES:
        sound = effect(*voice)
        assert samples(0.2) <= len(sound) <= samples(0.9), voice
        assert 0.028 < rms(sound) < 0.045, voice
        assert peak(sound) < 0.201, voice


def test_committed_boss_sounds_are_what_the_script_bakes():
    for name in ("skip-roar", "sting", "snore", "deflate", "hiccup"):
        np.testing.assert_allclose(bosses.render(name), effect("bosses", name), atol=1e-4)


@pytest.mark.parametrize("name", expedition.SOUNDS)
def test_committed_expedition_sound_is_what_the_script_bakes(name):
    sound = effect("expedition", name)
    np.testing.assert_allclose(expedition.render(name), sound, atol=1e-4)
    assert peak(sound) <= max(effects.PEAKS.values())


@pytest.mark.parametrize("theme", THEMES)
def test_a_charm_is_brief_and_softer_than_a_pop(theme):
    charm = effect("expedition", "charm")
    assert len(charm) <= samples(0.2)
    assert peak(charm) < 0.4 * peak(effect(theme, "pop"))


def test_no_two_voices_have_the_same_spectrum():
    def bands(key):
        power = sum(power_spectrum(effect("voices", f"{key}-{call}")) for call in voices.CALLS)
        thirds = np.add.reduceat(power, np.geomspace(80, 5120, 19).astype(int))
        return 10 * np.log10(thirds / thirds.sum() + 1e-4)

    heard = {key: bands(key) for key in voices.THROATS}
    for a, b in combinations(heard, 2):
        assert rms(heard[a] - heard[b]) > 4, (a, b)


def pitch(sound):
    """The shortest period at which the sound nearly repeats, in hertz."""
    likeness = np.fft.irfft(power_spectrum(sound))[: RATE // 40]
    likeness[: np.argmax(likeness < 0)] = 0
    return RATE / np.argmax(likeness > 0.9 * likeness.max())


@pytest.mark.parametrize("key", ["lottie", "dawdle", "prickle", "inka"])
def test_clear_voices_end_higher_when_they_win_and_lower_when_they_lose(key):
    for call, direction in (("win", 1), ("lose", -1)):
        eighths = np.array_split(effect("voices", f"{key}-{call}"), 8)
        assert direction * np.log2(pitch(eighths[6]) / pitch(eighths[0])) > 0.25, call


def test_candy_loses_to_four_notes_that_sink_by_semitones():
    lose = effect("candy", "lose")
    wahs = [lose[samples(0.36 * n + 0.08) :][: samples(0.2)] for n in range(4)]
    pitches = [power_spectrum(wah)[:350].argmax() for wah in wahs]
    assert 12 * np.diff(np.log2(pitches)) == pytest.approx([-1] * 3, abs=0.3)


@pytest.mark.parametrize("name", TRACKS)
def test_music_is_stereo_and_as_long_as_its_score(name):
    assert soundfile.info(ROOT / "music" / f"{name}.ogg").samplerate == RATE
    loop = music(name)
    assert loop.shape == (TRACKS[name].length, 2)
    assert rms(loop[:, 0] - loop[:, 1]) > 0.2 * rms(loop)
    assert abs(loop.mean()) < 1e-4
    assert name.endswith("-tense") or 60 <= len(loop) / RATE <= 90


@pytest.mark.parametrize("name", TRACKS)
def test_loop_has_no_seam(name):
    loop = music(name)
    steps_nearby = np.diff(loop[-samples(0.1) :], axis=0)
    assert peak(loop[0] - loop[-1]) < 1.5 * peak(steps_nearby)
    # A fade-out would hide a jump, but leave a hole.
    assert rms(loop[-samples(0.005) :]) > 0.05 * rms(loop)


@pytest.mark.parametrize(
    ("drum", "fader"),
    [
        (drums.cymbal, Fader(0)),
        (drums.hat, Fader(0, reverb=1)),
        (drums.woodblock(880), Fader(0, echo=1)),
    ],
    ids=["note", "reverb", "echo"],
)
def test_tail_of_the_last_hit_wraps_to_the_start(drum, fader):
    last_hit = Section("A", {}, {"drum": ".... .... .... ...X"})
    track = replace(TRACKS["aero-tense"], drums={"drum": (drum, fader)}, sections=[last_hit])
    loop = mixing.render(track)
    assert rms(loop[:, samples(0.02) : samples(0.5)]) > 0.05 * rms(loop)


@pytest.mark.parametrize("song", SONGS)
def test_tense_layer_stays_in_step(song):
    layer = music(f"{song}-tense")
    assert len(layer) == 2 * TRACKS[song].beats_per_bar * TRACKS[song].beat_samples
    assert TRACKS[f"{song}-tense"].swing == TRACKS[song].swing
    assert len(music(song)) % len(layer) == 0


def test_peaks():
    for name in TRACKS:
        limit = 0.12 if name.endswith("-tense") else 0.34
        assert limit / 2 < music_peak(name) <= limit
    for theme in THEMES:
        assert 0.1 < peak(effect(theme, "pop")) <= 0.2


@pytest.mark.parametrize(("song", "loud"), list(product(SONGS, LOUD)))
def test_busiest_moment_does_not_clip(song, loud):
    theme = song.partition("-")[0]
    shot = [(0, effect(theme, name)) for name in ("shoot", "land")]
    burst = dsp.layer(1.3, [*shot, (0, pop_chain(theme))])
    # Adding peaks covers every timing of the other sounds against the burst.
    others = peak(effect(theme, "drop")) + peak(effect(theme, loud))
    assert peak(burst) + others + music_peak(song) + music_peak(f"{song}-tense") < 0.98


@pytest.mark.parametrize("song", SONGS)
def test_results_do_not_clip(song):
    theme = song.partition("-")[0]
    names = ["win", "record", "stamp"]
    assert music_peak(song) + sum(peak(effect(theme, name)) for name in names) < 0.98


@pytest.mark.slow
def test_tracks_are_equally_loud():
    levels = [mixing.loudness(music(name).T) for name in ["title", *SONGS]]
    assert 20 * np.log10(max(levels) / min(levels)) < 0.5


def test_there_are_no_stray_files():
    paths = [*ROOT.glob("sfx/*/*.flac"), *ROOT.glob("music/*.ogg")]
    assert len(paths) == len(EFFECTS + VOICES + BOSS_SOUNDS + EXPEDITION + TONES) + len(TRACKS)


@pytest.mark.parametrize("name", TRACKS)
def test_no_two_parts_hold_a_semitone_clash(name):
    track = TRACKS[name]
    for section in track.sections:
        harmony = notation.read_chords(section.chords, track.voicings)
        lines = [
            notation.read_line(s, harmony, track.eighths_per_bar) for s in section.lines.values()
        ]
        held = [note for line in lines for note in line if note.length >= 2]
        for low, high in product(held, held):
            if high.pitch - low.pitch in (1, 13):
                end = min(low.start + low.length, high.start + high.length)
                assert end - max(low.start, high.start) < 2, (section.chords, low, high)


def test_line_follows_the_chords_and_repeats():
    harmony = notation.read_chords("C | C G", {"C": "C3 E4", "G": "G2 D4"})
    notes = notation.read_line("Bb4:3 - 0+1':4", harmony)
    assert [(note.start, note.length, note.pitch) for note in notes] == [
        *[(0, 3, 70), (4, 4, 48), (4, 4, 76)],
        *[(8, 3, 70), (12, 4, 43), (12, 4, 74)],
    ]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [("C4:7", "7 eighths"), ("H4:8", "not a note"), ("-:8 | -:8", "do not fit")],
)
def test_badly_written_line_is_refused(line, complaint):
    with pytest.raises(ValueError, match=complaint):
        notation.read_line(line, [[(60,)]] * 3)


def test_a_waltz_has_three_beats_in_a_bar():
    harmony = notation.read_chords("C | G", {"C": "C3", "G": "G2"})
    notes = notation.read_line("0:2 -:4", harmony, eighths_per_bar=6)
    assert [(note.start, note.pitch) for note in notes] == [(0, 48), (6, 43)]
    assert notation.read_drums(".... X... ....", 2, eighths_per_bar=6) == [(2, 1), (8, 1)]


def test_short_drum_bar_is_refused():
    with pytest.raises(ValueError, match="12 steps"):
        notation.read_drums("x... x... x...", 1)
