"""Every renderer draws what the software one does. The frames are left in build/platforms/."""

import json
import shutil

import numpy as np
import pytest
from PIL import Image, ImageFilter

from tests.platforms.conftest import ROOT

pytestmark = pytest.mark.platform
FRAMES = [
    "drop",
    "pause",
    "resized",
    "resting",
    "rotated",
    "slide",
    "slide-back",
    "title",
    "versus",
]
# The system, its scale in percent, and the renderer.
SYSTEMS = [
    pytest.param("windows", 100, "direct3d", marks=pytest.mark.short),
    ("windows", 150, "direct3d"),
    ("windows", 100, "opengl"),
    ("windows", 150, "opengl"),
    ("x11", 100, "opengl"),
    pytest.param("x11", 100, "opengles2", marks=pytest.mark.short),
    ("wayland", 200, "opengl"),
]
MOST_APART = 24  # of 255, after a blur: renderers filter and round edges each in their own way


def draw(system, name, *arguments):
    folder = ROOT / "build" / "platforms" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    facts = json.loads(system.run("-m", "tests.platforms.frames", folder, *arguments))
    return facts, {file.stem: Image.open(file).convert("RGB") for file in folder.iterdir()}


def apart(one, other):
    blurred = (np.asarray(picture.filter(ImageFilter.BoxBlur(3)), int) for picture in (one, other))
    return int(np.abs(np.subtract(*blurred)).max())


@pytest.mark.parametrize(("name", "percent", "renderer"), SYSTEMS)
def test_the_frames_are_the_software_renderers(request, name, percent, renderer):
    system = request.getfixturevalue(name)
    if name == "windows":
        system = system(percent)
    # Of the same build, since each wheel's FreeType draws letters in its own way.
    software = system.using(SDL_VIDEODRIVER="dummy")
    if renderer != "direct3d":  # which SDL must choose by itself, as it does for a player
        system = system.using(SDL_RENDER_DRIVER=renderer)
    facts, frames = draw(system, f"{name}-{percent}-{renderer}", "800x600")
    scale = percent / 100
    pixels = [round(800 * scale), round(600 * scale)]
    assert facts == {"driver": name, "renderer": renderer, "point": scale, "pixels": pixels}

    _, expected = draw(software, f"{name}-{percent}-software", "{}x{}".format(*pixels), scale)
    assert sorted(frames) == FRAMES
    differences = {frame: apart(frames[frame], expected[frame]) for frame in FRAMES}
    assert max(differences.values()) <= MOST_APART, differences
