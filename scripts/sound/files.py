"""Write sounds in the formats that the game loads."""

from pathlib import Path

import numpy as np
import soundfile

from sound.dsp import RATE, Signal

ROOT = Path(__file__).resolve().parents[2]
# libsndfile's scale runs from 0 (largest) to 1; this is Vorbis quality 2.8.
OGG_COMPRESSION = 0.72
# libsndfile's Vorbis encoder crashes on one long write.
OGG_BLOCK = 8192


def write_flac(path: Path, mono: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.round(mono * 32767).astype(np.int16), RATE)


def write_ogg(path: Path, stereo: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=OGG_COMPRESSION) as file:
        for start in range(0, stereo.shape[1], OGG_BLOCK):
            file.write(stereo[:, start : start + OGG_BLOCK].T)
