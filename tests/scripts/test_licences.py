"""The notices of the app and the site. The platform and web tests read those of real builds."""

import tomllib
from importlib import metadata
from pathlib import Path

import build_app
import pytest
from licences import gathering, libraries

from bubble_pop.backend.drawing import FREDOKA, NOTO
from bubble_pop.backend.pygame import fonts

WITH_LIBRARIES = ("pygame-ce", "numpy", "pillow", "soundfile", "prismatoid")


def index(*files, packages=()):
    return gathering.gather(packages, list(map(Path, files)))[gathering.INDEX]


def test_each_kept_text_is_used_and_says_where_it_is_from():
    origins = tomllib.loads((libraries.FOLDER / "origins.toml").read_text("utf-8"))
    kept = {file.stem for file in libraries.FOLDER.glob("texts/*")}
    assert kept == set(origins) == {name for one in libraries.ALL for name in one.texts}


def test_a_library_whose_licence_promises_its_source_says_where_that_is():
    for one in libraries.ALL:
        assert bool(one.texts) != bool(one.package), one.name
        assert one.source or not any("gpl" in name or "mpl" in name for name in one.texts), one.name


def test_every_library_in_the_installed_wheels_has_its_notice():
    packages = list(map(metadata.distribution, WITH_LIBRARIES))
    files = [file for one in packages for file in one.files if libraries.COMPILED.search(file.name)]
    lines = index(*files, packages=packages).splitlines()
    assert {"SDL", "HarfBuzz", "libmp3lame", "Prism", "numpy"} <= set(lines)
    assert "Pyodide" not in lines


@pytest.mark.parametrize(
    ("file", "library"),
    [
        ("libSDL2_mixer-2-481b7319.0.so.0.900.0", "SDL_mixer"),
        ("SDL2_mixer.dll", "SDL_mixer"),
        ("libSDL2_mixer-2.0.0.900.0.dylib", "SDL_mixer"),
        ("libcrypto-3-x64.dll", "OpenSSL"),
        ("VCRUNTIME140_1.dll", "Microsoft Visual C++ runtime"),
        ("libpython3.11.so.1.0", "Python"),
        ("_lzma.pyd", "xz"),
    ],
)
def test_a_library_is_known_by_its_name_on_each_system(file, library):
    assert library in index(file).splitlines()


def test_a_module_of_the_same_name_is_not_taken_for_it():
    assert index("api.py", "ssl.py") == index()


@pytest.mark.parametrize("file", ["libnew.so.1.2", "libzebra-1f.so", "NEW.DLL", "libnew.1.dylib"])
def test_an_app_with_a_library_that_has_no_notice_is_refused(tmp_path, monkeypatch, file):
    monkeypatch.setattr(gathering, "owners", lambda files: [])
    with pytest.raises(SystemExit, match=f"no licence notice for {file}: see scripts/licences/"):
        build_app.add_notices(tmp_path, [Path("libz.so.1"), Path(file)])
    assert not tmp_path.exists()


def test_so_is_one_whose_notice_should_be_in_a_package_and_is_not():
    with pytest.raises(SystemExit, match="no licence notice for OpenBLAS"):
        index("libscipy_openblas64_.so", packages=[metadata.distribution("segno")])


def test_so_is_a_package_that_has_none(tmp_path):
    (tmp_path / "METADATA").write_text("Name: bare\nVersion: 1\n")
    with pytest.raises(SystemExit, match="no licence notice for bare"):
        index(packages=[metadata.Distribution.at(tmp_path)])


def test_a_font_is_credited_to_its_own_authors():
    text = index(fonts.file(FREDOKA), fonts.file(NOTO))
    assert "Milena B Brandao" in text and "Adobe" in text
