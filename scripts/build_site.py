"""Builds the game as a static site. It needs Node.js."""

import argparse
import gzip
import io
import json
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import brotli
from PIL import Image
from site_build import fonts, music, notices, packages, page, python
from site_build.cache import CACHE, ROOT, WEB, Files, cached, digest, files_in, under

COMPRESSIBLE = (".html", ".js", ".json", ".wasm", ".bin", ".txt")
COUNTED = (".wasm", ".bin")  # by the page's progress bar
MARK = "manifest.webmanifest"  # of a folder that may be replaced
SOURCES = (
    *("bubble_pop/**/*.py", "bubble_pop/data/**/*", "bubble_pop/locale/*", "pyproject.toml"),
    *("sprites/**/*", "sfx/**/*", "music/*", "web/*", "web/js/*"),
    *(
        "scripts/build_site.py",
        "scripts/site_build/*",
        "scripts/licences/*",
        "scripts/licences/texts/*",
    ),
)


def sources() -> str:
    files = [file for pattern in SOURCES for file in files_in(ROOT, pattern).items()]
    return digest(*(name.encode() + data for name, data in files))


def baked(pool: ThreadPoolExecutor) -> tuple[Files, Files, dict[str, object]]:
    """The art, the music, and the table that backend/browser/baked.py reads."""
    pictures = {
        name: data
        for name, data in files_in(ROOT, "sprites/**/*").items()
        if not name.endswith(".json")
    }
    effects, tracks = files_in(ROOT, "sfx/**/*.flac"), sorted(ROOT.glob("music/*.ogg"))
    sounds: dict[str, object] = {name: [name, []] for name in effects}
    loops = {}
    for track, (data, loop) in zip(tracks, pool.map(music.looped, tracks), strict=True):
        loops[name := f"music/{track.stem}.mp3"] = data
        sounds[f"music/{track.name}"] = [name, loop]
    sizes = {name: Image.open(io.BytesIO(data)).size for name, data in pictures.items()}
    return pictures | effects, loops, {"pictures": sizes, "sounds": sounds}


def assemble(pool: ThreadPoolExecutor) -> Files:
    art, loops, table = baked(pool)
    faces = fonts.build()
    table["typefaces"] = {face: letters for face, (letters, _file) in faces.items()}
    runtime, game = python.build(json.dumps(table).encode())
    font_files = {face: f"{face.split()[0].lower()}.woff2" for face in faces}
    scripts = files_in(WEB / "js")
    code = scripts | {"game.bin": game} | {font_files[face]: faces[face][1] for face in faces}
    parts = {"code": code, "python": runtime, "art": art, "music": loops}
    code["files.json"] = b""
    code["files.json"] = json.dumps({name: [*files] for name, files in parts.items()}).encode()

    folders, site = {}, {"licences.html": notices.build([*faces])}
    for name, files in parts.items():
        folders[name] = f"{name}-{digest(*map(str.encode, files), *files.values())}"
        site |= under(folders[name], files)
    weight = sum(len(data) for name, data in site.items() if name.endswith(COUNTED))
    return site | page.build(
        {"folders": folders, "weight": weight, "lock": python.lock()},
        {face: f"{folders['code']}/{file}" for face, file in font_files.items()},
        [f"{folders['code']}/{name}" for name in scripts],
    )


def compressed(name: str, data: bytes) -> Files:
    """For a host that can send a file that was compressed beforehand."""
    return {
        f"{name}.br": cached(lambda: brotli.compress(data, lgwin=24), data),
        f"{name}.gz": cached(lambda: gzip.compress(data, mtime=0), data, b"gzip"),
    }


def write(site: Files, out: Path) -> None:
    """Beside it first, so that a build which fails leaves the last one whole."""
    part = out.with_name(f"{out.name}.part")
    shutil.rmtree(part, ignore_errors=True)
    for name, data in site.items():
        (part / name).parent.mkdir(parents=True, exist_ok=True)
        (part / name).write_bytes(data)
    shutil.rmtree(out, ignore_errors=True)
    part.rename(out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "web")
    out = parser.parse_args().out.resolve()
    ours = (out / MARK).exists() and any(out.glob("code-*/game.bin"))
    if out.exists() and not ours and (out.is_file() or any(out.iterdir())):
        sys.exit(f"{out} holds something else, and is left alone. Choose an empty folder.")
    last = CACHE / f"page-{sources()}"
    if ours and last.exists() and last.read_bytes() == (out / "index.html").read_bytes():
        print(f"The site in {out} is up to date")
        return
    packages.install_pyodide()
    print("Building the site. This takes a few minutes, the first time.", file=sys.stderr)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        site = assemble(pool)
        names = [name for name in site if name.endswith(COMPRESSIBLE)]
        for copies in pool.map(compressed, names, [site[name] for name in names]):
            site |= copies
    write(site, out)
    last.write_bytes(site["index.html"])
    print(f"The site is in {out}")


if __name__ == "__main__":
    main()
