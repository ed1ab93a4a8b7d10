"""What a browser is compared with: the desktop's pictures, and its results."""

import json
from functools import cache

import numpy as np
from PIL import Image, ImageFilter

from bubble_pop.storage import replay_file
from tests.web.tab import ROOT

REPLAYS = ("tests/formats/*/replay*.json", "bubble_pop/bench/*.json", "bubble_pop/data/*/*.json")
REPLAYED = """
import pathlib
from bubble_pop.storage import replay_file
results = []
for text in texts:
    (file := pathlib.Path("/tmp/replay.json")).write_text(text, "utf-8")
    results.append(replay_file.load(file)[1].result())
results
"""


def as_json(value):
    return json.loads(json.dumps(value))


@cache
def desktops_results():
    files = [file for pattern in REPLAYS for file in sorted(ROOT.glob(pattern))]
    assert len(files) >= 200
    return {file: as_json(replay_file.load(file)[1].result()) for file in files}


def results_in(tab):
    texts = [file.read_text("utf-8") for file in desktops_results()]
    return dict(zip(desktops_results(), tab.python(f"texts = {texts!r}{REPLAYED}"), strict=True))


def apart(one, other):
    """On average, and in the worst patch, out of 255. It blurs, as edges round differently."""
    blur = ImageFilter.BoxBlur(2)
    one, other = (np.asarray(each.convert("RGB").filter(blur), int) for each in (one, other))
    gaps = Image.fromarray(np.abs(one - other).max(axis=2).astype(np.uint8))
    return round(float(np.mean(gaps)), 1), int(np.max(gaps.reduce(16)))
