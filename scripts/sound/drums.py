"""Percussion. Each drum takes a seed, so that repeated hits differ a little."""

from collections.abc import Callable

import numpy as np

from sound.dsp import Signal, clock, cycles, decay, fade, glide, modes, noise, rise, sine

Drum = Callable[[int], Signal]


def kick(seed: int) -> Signal:
    t = clock(0.28)
    body = np.tanh(1.5 * sine(cycles(glide(t, 190, 56, 0.022))) * decay(t, 0.065))
    return fade(body + 0.12 * noise(t, 900, 3500, seed) * decay(t, 0.005), 0.001, 0.08)


def snare(seed: int) -> Signal:
    t = clock(0.3)
    shell = modes(t, 196, [(1, 0.8, 0.035), (1.7, 0.4, 0.025)])
    return fade(shell + 0.6 * noise(t, 1100, 7000, seed) * decay(t, 0.055), 0.001, 0.1)


def clap(seed: int) -> Signal:
    t = clock(0.22)
    hands = np.where(t < 0.018, decay(t % 0.009, 0.003), decay(t - 0.018, 0.03))
    return fade(noise(t, 900, 3800, seed) * hands, 0.0005, 0.06)


def hat(seed: int) -> Signal:
    t = clock(0.1)
    return fade(noise(t, 6500, 12_000, seed) * decay(t, 0.017), 0.0005, 0.03)


def shaker(seed: int) -> Signal:
    t = clock(0.12)
    return fade(noise(t, 4800, 10_500, seed) * rise(t, 0.014) * decay(t, 0.022), 0.001, 0.03)


def cymbal(seed: int) -> Signal:
    t = clock(2.2)
    wash = noise(t, 4200, 11_000, seed) * decay(t, 0.5)
    return fade(wash + 0.4 * noise(t, 2200, 5000, seed + 1) * decay(t, 0.2), 0.004, 0.8)


def tom(hz: float) -> Drum:
    def hit(seed: int) -> Signal:
        t = clock(0.4)
        skin = sine(cycles(glide(t, 1.6 * hz, hz, 0.04))) * decay(t, 0.09)
        return fade(skin + 0.15 * noise(t, 600, 3000, seed) * decay(t, 0.01), 0.001, 0.1)

    return hit


def woodblock(hz: float) -> Drum:
    def hit(seed: int) -> Signal:
        t = clock(0.11)
        wood = modes(t, hz, [(1, 1, 0.016), (1.58, 0.4, 0.009), (2.7, 0.25, 0.005)])
        return fade(wood + 0.3 * noise(t, 1500, 6000, seed) * decay(t, 0.002), 0.0004, 0.03)

    return hit


def heartbeat(seed: int) -> Signal:
    """Saturated, so that a small speaker plays its overtones."""
    t = clock(0.24)
    thump = np.tanh(3 * sine(cycles(glide(t, 150, 62, 0.03))) * decay(t, 0.04))
    return fade(thump + 0.25 * noise(t, 180, 500, seed) * decay(t, 0.025), 0.003, 0.08)
