"""Any name can be read, and the fonts open wherever the game is installed."""

import os
import shutil
import subprocess
import sys
import tomllib
from importlib.resources import files
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageFont

from bubble_pop.backend.drawing import FREDOKA, NOTO, NUNITO, PLAIN
from bubble_pop.backend.pygame import fonts, system_fonts
from bubble_pop.view.drawing import typefaces


@pytest.fixture
def installed(monkeypatch):
    """The system's fonts, which are none at first."""
    monkeypatch.setattr(system_fonts, "fonts_for", lambda letter: found)
    found = []
    typefaces._drawable.cache_clear()
    yield found
    typefaces._drawable.cache_clear()


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("अनिल wins!", [("anil wins!", FREDOKA)]),
        ("Sam🫧", [("Sam", FREDOKA), ("★", NOTO)]),
        ("👍🏽❤\ufe0f", [("★★", NOTO)]),
        ("حمد", [("hmd", FREDOKA)]),
        ("Zoe\u0308", [("Zoë", FREDOKA)]),
        ("a\x00\u202e\nb", [("a b", FREDOKA)]),
        ("\u200b", [("", FREDOKA)]),
    ],
)
def test_what_no_font_has_is_replaced_by_something_friendly(installed, text, drawn):
    assert typefaces.runs(fonts, text) == drawn


def test_a_font_of_the_system_draws_whole_words_and_a_damaged_one_is_passed_over(
    installed, monkeypatch, tmp_path
):
    (tmp_path / "damaged.ttf").write_text("no font")
    installed += [str(tmp_path / "damaged.ttf"), fonts.file(NOTO)]
    monkeypatch.setattr(typefaces, "FACES", (FREDOKA, NUNITO, PLAIN))
    assert typefaces.runs(fonts, "Hi 김 민준!") == [
        ("Hi ", FREDOKA),
        ("김 민준", installed[1]),
        ("!", FREDOKA),
    ]


def test_any_text_is_drawn_with_letters_that_its_fonts_have(rig):
    @given(st.text(st.characters(), max_size=12))
    def check(text):
        assert all(fonts.has(face, c) for part, face in typefaces.runs(fonts, text) for c in part)
        assert rig.stage.art.pen.sprite(text, 2000, 20, outlined=True).height > 20

    check()


@pytest.mark.parametrize("outline", [0, 6])
@pytest.mark.parametrize("face", [NUNITO, NOTO, PLAIN])
def test_every_face_sits_on_one_line(face, outline):
    def foot(face):
        drawn = fonts.write("H", face, 60, (0, 0, 0), outline)
        return drawn.get_bounding_rect(128).bottom - drawn.height / 2

    assert abs(foot(face) - foot(FREDOKA)) <= 1


def test_pillow_never_opens_the_japanese_font(boot, monkeypatch):
    """On Windows, under a path that is not ASCII, it would hold a whole copy for each size."""
    opened, real = [], ImageFont.truetype
    monkeypatch.setattr(ImageFont, "truetype", lambda *a, **k: opened.append(a[0]) or real(*a, **k))
    fonts._Variable.cache_clear()
    rig = boot(language="ja")
    rig.picture()
    rig.stage.art.pen.write("Żółć 開始", pygame.Rect(0, 0, 200, 40), 20)
    assert {Path(file).name for file in opened} == {"Nunito[wght].ttf"}


def test_the_fonts_are_found_in_a_folder_with_any_name(tmp_path):
    folder = tmp_path / "Games [new] 100% é"
    for package in ("font_fredoka_one", "fontpkg_nunito", "noto_cjk_sans_jp_bold"):
        shutil.copytree(str(files(package)), folder / package)
    code = """from bubble_pop.backend.pygame import fonts
for face in fonts.FACES[:3]:
    print("[new]" in fonts.file(face), fonts.has(face, "a"), fonts.width("a", face, 20) > 5)
"""
    env = os.environ | {"PYTHONPATH": str(folder), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    said = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert said.split() == ["True"] * 9


def test_the_font_packages_are_pinned_exactly():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    fonts = [one for one in project["dependencies"] if one.startswith(("font", "noto"))]
    assert len(fonts) == 4 and all("==" in one for one in fonts)
