"""Mix and master a track. Every step treats time as a circle, so the loop has no seam."""

from collections.abc import Iterator

import numpy as np
from scipy import ndimage, signal

from sound import dsp, performance
from sound.dsp import Signal
from sound.score import Fader, Track

# The master's loudness as a share of its peak: the limiter then touches only the top few dB.
LOUDNESS_TO_PEAK = 0.2
TREBLE_LIFT = 0.7
ECHO_REPEATS = 4
ECHO_FEEDBACK = 0.45


def render(track: Track) -> Signal:
    """The finished loop, shaped (2, samples)."""
    mix, reverb_send = np.zeros((2, 2, track.length))
    echo_send = np.zeros(track.length)
    for stem, fader in _stems(track):
        stem *= 10 ** (fader.level / 20) / loudness(stem)
        mix += stem
        if fader.reverb:
            reverb_send += fader.reverb * stem
        if fader.echo:
            echo_send += fader.echo * stem.mean(axis=0)
    echoes = _echo(echo_send, delay=int(track.beat_samples * track.echo_beats))
    mix += echoes + _reverb(reverb_send + 0.4 * echoes, track.reverb_seconds)
    mix = _equalise(mix)
    return _limit(mix * (track.peak * LOUDNESS_TO_PEAK / loudness(mix)), track.peak)


def loudness(stereo: Signal) -> float:
    """RMS of the passages that sound, weighted roughly as the ear weights it."""
    mono = stereo.mean(axis=0)
    weighted = dsp.highpass(mono, 80, order=1) + 0.6 * dsp.highpass(mono, 1500, order=1)
    block = dsp.samples(0.4)
    power = np.pad(weighted**2, (0, -len(mono) % block)).reshape(-1, block).mean(axis=1)
    return float(np.sqrt(power[power > power.max() / 20].mean()))


def _stems(track: Track) -> Iterator[tuple[Signal, Fader]]:
    # Going by the sections makes a misspelt part an error instead of a silence.
    for name in sorted({name for section in track.sections for name in section.lines}):
        yield performance.play_line(track, name), track.instruments[name][1]
    for name in sorted({name for section in track.sections for name in section.beats}):
        yield performance.play_drum(track, name), track.drums[name][1]


def _with_run_up(loop: Signal, seconds: float) -> Signal:
    """Put the loop's end before its start, so that a filter is already ringing there."""
    return np.concatenate([loop[..., -dsp.samples(seconds) :], loop], axis=-1)


def _echo(send: Signal, delay: int) -> Signal:
    """Darkened repeats that alternate between left and right."""
    dark = dsp.lowpass(_with_run_up(send, 0.1), 3000)[-len(send) :]
    echoes = np.zeros((2, len(send)))
    for repeat in range(ECHO_REPEATS):
        echoes[repeat % 2] += ECHO_FEEDBACK**repeat * np.roll(dark, (repeat + 1) * delay)
    return echoes


def _reverb(send: Signal, seconds: float) -> Signal:
    responses = np.stack([dsp.reverb_response(seconds, seed) for seed in (1, 2)])
    wet: Signal = signal.oaconvolve(_with_run_up(send, seconds), responses, "valid", axes=1)
    return wet[:, -send.shape[1] :]


def _equalise(mix: Signal) -> Signal:
    """Cut rumble, which only uses up headroom, and lift the treble of these mellow instruments."""
    clean = dsp.highpass(_with_run_up(mix, 0.5), 38)
    return (clean + TREBLE_LIFT * dsp.highpass(clean, 2800, order=1))[:, -mix.shape[1] :]


def _limit(mix: Signal, ceiling: float) -> Signal:
    needed = ceiling / np.maximum(np.abs(mix).max(axis=0), ceiling)
    # Holding the gain for longer than it is smoothed keeps every peak under the ceiling.
    width = dsp.samples(0.012)
    gain: Signal = ndimage.minimum_filter1d(needed, 2 * width + 1, mode="wrap")
    for _ in range(2):
        gain = ndimage.uniform_filter1d(gain, width, mode="wrap")
    return mix * gain
