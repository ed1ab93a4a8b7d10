"""What the game takes from a Linux desktop: a place in its menu, and its fonts."""

import os
import shutil
import subprocess

import pygame
import pytest

from bubble_pop.backend.pygame import fonts
from bubble_pop.view.drawing import typefaces
from tests.platforms.conftest import ROOT
from tests.waiting import wait_for

pytestmark = [pytest.mark.platform, pytest.mark.short]


@pytest.mark.parametrize("name", ["100% fun", "%f", "a=b", "Games [new]", "it's \"$é`", "a\\n"])
def test_the_apps_menu_entry_starts_it_from_any_folder(tmp_path, name):
    app = shutil.copytree(ROOT / "scripts" / "app", tmp_path / name)
    (app / "bubble-pop").write_text('#!/bin/sh\nprintf %s "$1" >"$XDG_DATA_HOME/started"\n')
    (app / "bubble-pop").chmod(0o755)
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    subprocess.run(["sh", app / "add-to-menu"], env=env, check=True)
    entry, started = tmp_path / "applications" / "bubble-pop.desktop", tmp_path / "started"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    subprocess.run(["gio", "launch", entry, tmp_path / "my level.txt"], env=env, check=True)
    wait_for(lambda: started.exists() and started.read_text())
    assert started.read_text() == str(tmp_path / "my level.txt")


@pytest.mark.parametrize("name", ["अनिल", "محمد علي", "שלום", "สมชาย", "கொடி", "Արամ"])
def test_a_name_is_drawn_whole_with_a_font_of_the_system(name):
    [(text, face)] = typefaces.runs(fonts, name)
    assert text == name and face not in typefaces.FACES


def test_and_its_letters_are_joined_and_ordered_as_their_script_has_it():
    for name in ("क्षि", "ببب"):
        [(_text, face)] = typefaces.runs(fonts, name)
        assert fonts.width(name, face, 40) < 0.8 * pygame.Font(face, 40).size(name)[0]
    [(_text, face)] = typefaces.runs(fonts, "שי")
    ink = pygame.surfarray.array_alpha(fonts.write("שי", face, 40, (0, 0, 0)))
    assert ink[:10].sum() < ink[-10:].sum()  # the small second letter is on the left
