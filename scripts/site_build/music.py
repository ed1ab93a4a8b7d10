"""The music as MP3, which every phone plays: an iPhone reads Ogg only from iOS 18.4."""

import io
from pathlib import Path

import numpy as np
import soundfile

from site_build.cache import cached

# Decoders differ in the silence that they put first. With the loop's end before it and its
# beginning after it, any stretch of the loop's own length joins up.
OVERLAP = 0.25  # seconds
EFFORT = 0.45  # about 130 kbit/s


def looped(source: Path) -> tuple[bytes, list[float]]:
    """With where its loop starts and ends."""

    def make() -> bytes:
        samples, rate = soundfile.read(source, dtype="float32", always_2d=True)
        padded = np.pad(samples, [(round(OVERLAP * rate),) * 2, (0, 0)], "wrap")
        how = {"format": "MP3", "compression_level": EFFORT, "bitrate_mode": "VARIABLE"}
        soundfile.write(out := io.BytesIO(), padded, rate, **how)
        return out.getvalue()

    return cached(make, source.read_bytes()), [OVERLAP, OVERLAP + soundfile.info(source).duration]
